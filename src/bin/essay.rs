//! The wasm of the front door and the essays.

use wasm_bindgen::prelude::wasm_bindgen;

fn main() {}

#[wasm_bindgen]
pub fn start() {
    spillway::start_essay();
}
