//! What would happen at other settings. Every answer here comes from running the scenario again.

mod dial;
pub mod finder;
mod search;

pub use finder::Fixes;
