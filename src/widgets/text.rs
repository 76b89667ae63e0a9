//! The language in use, and phrases as text or HTML.

use std::cell::RefCell;
use std::rc::Rc;

use gloo::utils::{document_element, window};
use yew::prelude::*;

use super::ruler;
use crate::base::error::Error;
use crate::base::words::markup::{self, Style};
use crate::base::words::{Catalogue, Language, Line, Phrase, Text};
use crate::drawing::Typesetter;

thread_local!(static TYPESETTER: RefCell<Option<Rc<Typesetter>>> = const { RefCell::new(None) });

/// `t!("message-id", name = value, …)` is a message as plain text.
macro_rules! t {
    ($($phrase:tt)*) => {
        $crate::widgets::text::plain(&$crate::base::words::say!($($phrase)*))
    };
}
pub(crate) use t;

/// The first of the browser's languages that there is a catalogue for.
pub fn preferred_language() -> Language {
    let tags = window().navigator().languages();
    tags.iter().find_map(|tag| Language::tagged(&tag.as_string()?)).unwrap_or(Language::ENGLISH)
}

pub fn switch_to(language: Language, catalogue: Catalogue) {
    document_element().set_attribute("lang", language.code).ok();
    ruler::forget_fonts();
    TYPESETTER.set(Some(Rc::new(Typesetter::new(catalogue, ruler::measure))));
}

/// The one on screen.
pub fn language() -> Language {
    document_element().get_attribute("lang").and_then(|code| Language::tagged(&code)).unwrap_or(Language::ENGLISH)
}

pub fn typesetter() -> Rc<Typesetter> {
    TYPESETTER.with_borrow(Clone::clone).expect("the app shows nothing until its words have arrived")
}

pub fn plain(phrase: &Phrase) -> String {
    typesetter().catalogue.plain(phrase)
}

pub fn said(text: &Text) -> String {
    typesetter().say(text)
}

pub fn rich(phrase: &Phrase) -> Html {
    let source = typesetter().catalogue.marked_up(phrase);
    let spans = markup::spans(&source).into_iter().map(|markup::Span { style, text, closer }| match style {
        Style::Plain => Html::from(text),
        Style::Code => html!(<code translate="no">{ breakable(&text) }</code>),
        Style::Strong => html!(<strong>{ text }</strong>),
        Style::Term { tone, entry: "" } => html!(<span class={format!("chip {tone}")}>{ text }</span>),
        Style::Term { tone, entry } => {
            let class = if tone.is_empty() { "term".into() } else { format!("term chip {tone}") };
            html! {
                <span class="unbroken">
                    <button type="button" {class} popovertarget={format!("term-{entry}")}>{ text }</button>{ closer }
                </span>
            }
        }
    });
    spans.collect()
}

/// A long key wraps after a dot.
pub fn breakable(key: &str) -> Html {
    let parts = key.split_inclusive('.');
    parts.flat_map(|part| [Html::from(part), if part == "." { Html::default() } else { html!(<wbr/>) }]).collect()
}

pub fn sums(sums: &[Phrase]) -> Html {
    html!(<p class="sums">{ sums.iter().map(|sum| html!(<span>{ rich(sum) }</span>)).collect::<Html>() }</p>)
}

pub fn engine_line(line: Option<&str>) -> Html {
    let quoted =
        |line| html!(<p class="engine-line"><span>{ t!("engine-says") }</span><samp lang="en">{ line }</samp></p>);
    line.map(quoted).unwrap_or_default()
}

pub fn line(line: &Line) -> Html {
    html! {
        <div class="line">
            <p>{ rich(&line.sentence) }</p>
            { sums(&line.sums) }
            { engine_line(line.engine_line.as_deref()) }
        </div>
    }
}

pub fn error(error: &Error) -> Html {
    html!(<><p>{ rich(error.phrase()) }</p>{ engine_line(error.engine_line()) }</>)
}

/// For a download or a worker that has failed.
pub fn failure_notice(reason: &Phrase, retry: Callback<MouseEvent>) -> Html {
    html! {
        <div class="notice failure" role="alert">
            <p>{ rich(reason) }</p>
            { button("quiet", t!("try-again"), retry) }
        </div>
    }
}

pub fn button(class: &'static str, label: String, onclick: Callback<MouseEvent>) -> Html {
    html!(<button type="button" {class} {onclick}>{ label }</button>)
}

/// A path on a grid of 24.
pub struct Icon(&'static str);

impl Icon {
    pub const PLAY: Self = Self("M8 5v14l12-7z");
    pub const PAUSE: Self = Self("M7 5h4v14H7zM13 5h4v14h-4z");
    pub const BACK: Self = Self("M5 6h2.5v12H5zM19 6v12l-10-6z");
    pub const FORWARD: Self = Self("M16.5 6H19v12h-2.5zM5 6v12l10-6z");
    pub const REPLAY: Self = Self("M12 5V2L7 6l5 4V7a6 6 0 1 1-6 6H4a8 8 0 1 0 8-8z");
    pub const ENLARGE: Self = Self("M5 5h6v2H7v4H5zM13 5h6v6h-2V7h-4zM5 13h2v4h4v2H5zM17 13h2v6h-6v-2h4z");
    /// These two are stroked, where the others are filled.
    pub const PREVIOUS: Self = Self("M14.5 6l-6 6l6 6");
    pub const NEXT: Self = Self("M9.5 6l6 6l-6 6");
}

pub fn icon_button(class: &'static str, label: String, Icon(outline): Icon, onclick: Callback<MouseEvent>) -> Html {
    html! {
        <button type="button" {class} aria-label={label.clone()} title={label} {onclick}>
            <svg viewBox="0 0 24 24" aria-hidden="true"><path d={outline}/></svg>
        </button>
    }
}

/// Yew looks at a key only in a list. With this, a new key makes the element anew.
pub fn keyed(element: Html) -> Html {
    std::iter::once(element).collect()
}
