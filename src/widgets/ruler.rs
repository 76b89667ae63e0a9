//! How wide a letter is in this browser's fonts.

use std::cell::RefCell;
use std::collections::BTreeMap;

use gloo::utils::{document, document_element, window};
use wasm_bindgen::JsCast;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::drawing::Font;

thread_local!(static RULERS: RefCell<BTreeMap<Font, Option<CanvasRenderingContext2d>>> = RefCell::default());

pub fn measure(font: Font, letter: char) -> f64 {
    let ruler = RULERS.with_borrow_mut(|rulers| rulers.entry(font).or_insert_with(|| ruler_for(font)).clone());
    let metrics = ruler.and_then(|ruler| ruler.measure_text(&letter.to_string()).ok());
    metrics.map_or_else(|| font.estimated_width(letter), |metrics| metrics.width())
}

/// The fonts depend on the language, so they are looked up again when that changes.
pub fn forget_fonts() {
    RULERS.take();
}

fn ruler_for(font: Font) -> Option<CanvasRenderingContext2d> {
    let canvas: HtmlCanvasElement = document().create_element("canvas").ok()?.unchecked_into();
    let ruler: CanvasRenderingContext2d = canvas.get_context("2d").ok()??.unchecked_into();
    let style = window().get_computed_style(&document_element()).ok()??;
    ruler.set_font(&style.get_property_value(&format!("--font-{}", font.name())).ok()?);
    Some(ruler)
}
