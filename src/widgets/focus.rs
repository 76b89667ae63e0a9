//! Keeps the keyboard's place when the element that has the focus is taken off the page.

use gloo::utils::{body, document};
use wasm_bindgen::JsCast;
use web_sys::{Element, HtmlElement};

/// Where the focus goes if nothing takes its element's place, in order of preference.
const LANDMARKS: [&str; 3] = [".lesson h2", ".totals button", "main h2"];

/// The element that had the focus before a change.
pub struct Held(Element);

impl Held {
    pub fn now() -> Option<Self> {
        document().active_element().filter(|active| *active != *body()).map(Self)
    }

    /// If its element has gone and nothing else has taken the focus, that goes to an element of the same name.
    pub fn restore(self) {
        if self.0.is_connected() || Self::now().is_some() {
            return;
        }
        let namesake = self.0.get_attribute("name").map(|name| format!(r#"[name="{name}"]"#));
        let find = |selector: &str| document().query_selector(selector).ok().flatten();
        if let Some(heir) = namesake.as_deref().into_iter().chain(LANDMARKS).find_map(find) {
            give_to(heir.unchecked_into());
        }
    }
}

pub fn give_to(element: HtmlElement) {
    if element.tab_index() < 0 {
        element.set_tab_index(-1);
    }
    element.focus().ok();
}
