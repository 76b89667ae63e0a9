//! The worker that runs a lab's strips, maps and fixes.

use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

#[wasm_bindgen]
pub fn advise_on_lab(request: &str) -> String {
    spillway::advise_on_lab(request)
}
