//! The wasm of the labs, practice and the guide. For the user's own files it makes way for `own`.

use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

#[wasm_bindgen]
pub fn start() {
    spillway::start_labs();
}

/// Returns what `own` needs to go on where this has stopped.
#[wasm_bindgen]
pub fn stop() -> String {
    spillway::stop_labs()
}
