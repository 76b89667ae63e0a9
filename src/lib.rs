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

mod advice;
mod charts;
mod conclusion;
mod draws;
mod error;
mod escape;
mod event_log;
#[cfg(any(test, fuzzing))]
mod exercise;
mod exhibit;
mod facts;
mod fields;
#[cfg(test)]
mod figure_tests;
mod history;
mod impala;
mod intake;
mod kind;
mod kinds;
mod lessons;
mod limits;
mod link;
mod measure;
#[cfg(test)]
mod message_tests;
mod names;
mod practice;
mod scenario;
mod scene;
mod settings;
#[cfg(any(test, feature = "site"))]
mod site;
mod spark;
mod state;
mod story;
mod tail;
mod tone;
#[cfg(test)]
mod truth_tests;
#[cfg(feature = "page")]
mod ui;
mod units;
mod verdict;
mod words;

pub use advice::Fixes;
pub use error::Error;
pub use event_log::packing::is_event_log;
#[cfg(fuzzing)]
pub use exercise::everything_said;
pub use history::columns::is_history;
pub use intake::{Explanation, explain, explain_event_log, explain_history};
pub use scenario::{Exports, Report, Scenario};
#[cfg(feature = "site")]
#[doc(hidden)]
pub use site::finish_site;
#[cfg(feature = "page")]
#[doc(hidden)]
pub use ui::{answer_as_advisor, answer_as_reader, start_page};
