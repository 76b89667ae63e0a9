//! The messages of Spark from 1.x to 4.x, and of YARN, Kubernetes, the JVM and Python around it.

mod cache;
mod container;
mod driver;
mod heap;
mod lost;
mod startup;
mod task;

pub use cache::STORAGE_FIGURE;
pub use driver::SCAN;

use super::Recogniser;

/// Among findings of one severity, this is the order.
pub const TABLES: &[&[Recogniser]] =
    &[driver::TABLE, task::TABLE, heap::TABLE, container::TABLE, startup::TABLE, lost::TABLE, cache::TABLE];

const HEAPS: &[&str] = &["driver_memory_bytes", "executor_memory_bytes"];
