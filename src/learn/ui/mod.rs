pub mod essay;
pub mod exhibit;
pub mod front;
pub mod guide;
pub mod lesson_card;
pub mod mounted;
pub mod practice;
pub mod progress;
pub mod projector;

/// Brings the figures of an essay, or of the front door, to life.
pub fn start_essay() {
    crate::widgets::files::run_as("essay");
    let document = gloo::utils::document();
    if let Some(root) = document.get_element_by_id("essay") {
        essay::start(root);
    } else if let Some(root) = document.get_element_by_id("front-figures") {
        yew::Renderer::<front::FrontDoor>::with_root(root).render();
    }
}
