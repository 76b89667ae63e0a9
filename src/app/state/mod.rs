//! The page's state, apart from the browser.

pub mod handover;
pub mod paste;
mod reducer;
pub mod shelf;

#[cfg(feature = "page")]
pub use reducer::LastChange;
pub use reducer::{Action, State};
