//! The page: its root, and what only the root can put together.

pub mod address;
pub mod case;
pub mod dialogs;
pub mod dropping;
pub mod header;
pub mod lab;
pub mod programs;
mod root;
pub mod share;

pub use programs::{start_all_pages, start_labs, stop_labs, take_dropped};
