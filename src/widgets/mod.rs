//! The components and the browser's services that features share.
//!
//! In markup, what comes and goes is an `if`, never an `Option`: Yew matches children by their place from the end, so
//! an `Option` that appears would have everything before it made anew, with the focus and what was typed.

pub mod advisor;
pub mod browser;
pub mod conclusion;
pub mod controls;
pub mod copyable;
pub mod exports;
pub mod files;
pub mod fixes;
pub mod focus;
pub mod frames;
pub mod handles;
pub mod pace;
pub mod paint;
pub mod player;
pub mod ruler;
pub mod shared;
pub mod text;
pub mod worker;
