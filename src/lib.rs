//! Spark's memory managers and Impala's admission control, to the byte.
//!
//! A [`Scenario`] is the whole input, in the JSON that `docs/formats.md` describes. Running one is pure: no clock,
//! no I/O, no unseeded randomness.
//!
//! ```
//! let scenario = spillway::Scenario::from_json(
//!     r#"{"format": 1, "kind": "impala-admission", "impala": "4.5",
//!         "cluster": {"hosts": 3, "host_memory": "8g"},
//!         "pools": [{"name": "root.etl", "max_mem_resources": "500m"}],
//!         "queries": [{"estimate": "260m"}]}"#,
//! )?;
//! assert!(scenario.run()?.to_string().contains("request memory needed 780.00 MB"));
//! # Ok::<(), spillway::Error>(())
//! ```

// Much of the model exists for the page. The lint of the `page` build finds what is really unused.
#![cfg_attr(not(feature = "page"), allow(dead_code, unused_imports))]

mod app;
mod base;
mod diagnose;
mod drawing;
mod engines;
mod impala_day;
mod labs;
mod learn;
mod scenario;
mod spark_job;
#[cfg(feature = "page")]
mod widgets;

#[cfg(feature = "page")]
#[doc(hidden)]
pub use app::ui::{answer_as_advisor, answer_as_reader, start_page};
pub use base::error::Error;
pub use diagnose::{Explanation, explain, explain_event_log, explain_history};
pub use impala_day::history::columns::is_history;
#[cfg(fuzzing)]
pub use labs::exercise::everything_said;
pub use labs::fixes::Fixes;
#[cfg(feature = "site")]
#[doc(hidden)]
pub use learn::site::finish_site;
pub use scenario::{Exports, Report, Scenario};
pub use spark_job::event_log::packing::is_event_log;
