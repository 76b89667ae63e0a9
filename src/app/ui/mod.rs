//! The page. Only this module knows of the browser, and it decides nothing about memory.
//!
//! In markup, what comes and goes is an `if`, never an `Option`: Yew matches children by their place from the end, so
//! an `Option` that appears would have everything before it made anew, with the focus and what was typed.

pub mod address;
pub mod case;
mod dialogs;
mod dropping;
mod header;
mod lab;
pub mod root;
mod share;

use crate::learn::ui::essay;

pub use crate::widgets::advisor::answer_as_advisor;
pub use case::answer_as_reader;

/// Starts the page. In a worker, which has no document, it does nothing.
pub fn start_page() {
    let Some(document) = web_sys::window().and_then(|window| window.document()) else { return };
    if let Some(root) = document.get_element_by_id("app") {
        yew::Renderer::<root::App>::with_root(root).render();
    } else if let Some(root) = document.get_element_by_id("essay") {
        essay::start(root);
    }
}
