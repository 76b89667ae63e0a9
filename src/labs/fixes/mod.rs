//! The search for the smallest changes that end a lab's problem.

mod dial;
pub mod finder;
mod search;
