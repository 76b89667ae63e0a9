pub mod link;
#[cfg(test)]
mod message_tests;
pub mod state;
#[cfg(feature = "page")]
pub mod ui;
