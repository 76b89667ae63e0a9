//! The front door. Its text is in `index.html` already, in every language, and `static/loader.js` shows the right one.

use gloo::events::EventListener;
use gloo::utils::window;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::exhibit::Venue;
use super::mounted::{Figure, Mounted};
use crate::base::words::Language;
use crate::widgets::{browser, files, text};

/// The language of the front door, if that is on screen.
fn language_on_screen() -> Option<Language> {
    let version = browser::all("[data-page=front] #front > [lang]:not([hidden])").pop()?;
    Language::tagged(&version.get_attribute("lang")?)
}

#[function_component]
pub fn FrontDoor() -> Html {
    let language = use_state_eq(|| None::<Language>);
    use_effect_with(language.setter(), |language| {
        let language = language.clone();
        let follow = move || spawn_local(show(language.clone()));
        follow();
        let listener = EventListener::new(&window(), "hashchange", move |_| follow());
        move || drop(listener)
    });
    let figures = use_memo(*language, |language| {
        language.map(|language| Figure::all_in(&format!("#front > [lang={}]", language.code))).unwrap_or_default()
    });
    let code = language.map_or("", |language| language.code);
    let mounted = |(place, figure): (usize, &Figure)| html!(<Mounted key={format!("{code} {place}")} figure={figure.clone()} venue={Venue::FrontDoor}/>);
    figures.iter().enumerate().map(mounted).collect()
}

/// Without its words the figure stays a still, which is no loss that needs telling.
async fn show(shown: UseStateSetter<Option<Language>>) {
    let Some(language) = language_on_screen() else { return };
    if let Some(catalogue) = files::fetch_words(language, "").await.filter(|_| language_on_screen() == Some(language)) {
        text::switch_to(language, catalogue);
        shown.set(Some(language));
    }
}
