//! The packaged page, in a real browser. Run with `./dev browser`.
#![cfg(target_arch = "wasm32")]

mod case;
#[path = "../common/json.rs"]
mod common;
#[path = "../native/conformance.rs"]
mod conformance;
mod course;
mod day;
mod downloads;
mod figures;
mod job;
mod labs;
mod learning;
mod measures;
mod page;
mod reach;
mod site;

wasm_bindgen_test::wasm_bindgen_test_configure!(run_in_browser);
