//! The two programs that the page has. `static/loader.js` starts the smaller one wherever that will do.

use std::cell::RefCell;

use wasm_bindgen::JsValue;
use yew::AppHandle;
use yew::platform::spawn_local;

use super::dropping;
use super::root::{App, Message, Props};
use crate::widgets::files;

thread_local! {
    static LABS: RefCell<Option<AppHandle<App<false>>>> = const { RefCell::new(None) };
    static ALL_PAGES: RefCell<Option<AppHandle<App<true>>>> = const { RefCell::new(None) };
}

fn start<const HAS_OWN_FILES: bool>(handover: Option<&str>) -> Option<AppHandle<App<HAS_OWN_FILES>>> {
    files::run_as(if HAS_OWN_FILES { "own" } else { "lab" });
    let root = gloo::utils::document().get_element_by_id("app")?;
    Some(yew::Renderer::with_root_and_props(root, Props { handover: handover.map(String::from) }).render())
}

pub fn start_labs() {
    LABS.set(start(None));
}

/// Returns the handover for [`start_all_pages`].
pub fn stop_labs() -> String {
    let Some(app) = LABS.take() else { return String::new() };
    let handover = app.get_component().map(|app| app.handover()).unwrap_or_default();
    app.destroy();
    handover
}

pub fn start_all_pages(handover: Option<&str>) {
    ALL_PAGES.set(start(handover));
}

pub fn take_dropped(items: Vec<JsValue>) {
    spawn_local(async {
        let files = dropping::files_among(items).await;
        if let Some(app) = ALL_PAGES.with_borrow(|app| app.as_deref().cloned()) {
            app.send_message(Message::Given(files));
        }
    });
}
