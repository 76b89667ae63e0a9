//! The page's state, apart from the browser.

pub mod paste;
mod reducer;
pub mod shelf;

pub use reducer::{Action, Outcome, State};
