//! The front door. Its text is in `index.html` already, in every language.

use gloo::utils::document_element;
use yew::prelude::*;

use super::exhibit::Venue;
use super::mounted::{Figure, Mounted};
use crate::app::link::Route;
use crate::base::words::Language;
use crate::widgets::{browser, text};

/// Takes over from `loader.js`: the app has its own header, and says when the front door shows.
pub fn show_for(route: Route, language: Language) {
    for stand_in in browser::all("#opening, #front header") {
        stand_in.remove();
    }
    let page = if route == Route::Learn { "front" } else { "app" };
    if document_element().get_attribute("data-page").as_deref() != Some(page) {
        document_element().set_attribute("data-page", page).ok();
    }
    for version in browser::all("#front > [lang]") {
        version
            .toggle_attribute_with_force("hidden", version.get_attribute("lang").as_deref() != Some(language.code))
            .ok();
    }
}

#[function_component]
pub fn FrontDoor() -> Html {
    let figures = use_memo((), |()| Figure::all_in(&format!("#front > [lang={}]", text::language().code)));
    figures.iter().map(|figure| html!(<Mounted figure={figure.clone()} venue={Venue::FrontDoor}/>)).collect()
}
