//! The wasm of the pages for the user's own files, which has the labs too. The workers of a job and a day start from it.

use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

/// `handover` is what `lab` returned when it stopped, if it ran.
#[wasm_bindgen]
pub fn start(handover: Option<String>) {
    spillway::start_all_pages(handover.as_deref());
}

/// Each item is a file, or the entry of a folder.
#[wasm_bindgen]
pub fn take_dropped(items: Vec<wasm_bindgen::JsValue>) {
    spillway::take_dropped(items);
}

#[wasm_bindgen]
pub fn advise_on_job(request: &str) -> String {
    spillway::advise_on_job(request)
}

#[wasm_bindgen]
pub fn advise_on_day(request: &str) -> String {
    spillway::advise_on_day(request)
}
