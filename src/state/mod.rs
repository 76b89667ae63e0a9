//! The page's state, apart from the browser.

pub mod attempt;
pub mod clock;
pub mod cue;
pub mod inquiry;
pub mod lab_layout;
pub mod paste;
mod reducer;
pub mod remarks;
pub mod shelf;

pub use reducer::{Action, Outcome, State};
