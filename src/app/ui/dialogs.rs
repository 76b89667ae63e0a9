//! The dialogs, and the help with the keys that one of them holds.

use std::cell::Cell;

use web_sys::HtmlDialogElement;
use yew::prelude::*;

use super::share::Share;
use crate::app::document::Document;
use crate::app::link::Link;
use crate::base::words::{Language, say};
use crate::widgets::browser;
use crate::widgets::player::OnScreen;
use crate::widgets::text::{button, rich, t};

const KEYS_OFF: &str = "spillway.keys-off";

thread_local!(static ARE_KEYS_ON: Cell<bool> = Cell::new(browser::stored(KEYS_OFF).as_deref() != Some("true")));

/// Single-letter keys get in the way of speech input, so they can be switched off.
pub fn are_keys_on() -> bool {
    ARE_KEYS_ON.get()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Dialog {
    Share,
    Help,
    Projector,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub dialog: Dialog,
    pub link: Link,
    pub language: Language,
    pub on_screen: OnScreen,
    pub can_project: bool,
    pub show: Callback<Option<Dialog>>,
}

#[function_component]
pub fn Modal(Props { dialog, link, language, on_screen, can_project, show }: &Props) -> Html {
    let node = use_node_ref();
    use_effect_with(node.clone(), |node| {
        if let Some(dialog) = node.cast::<HtmlDialogElement>() {
            dialog.show_modal().ok();
        }
    });
    let close = Callback::from({
        let node = node.clone();
        move |_| {
            if let Some(dialog) = node.cast::<HtmlDialogElement>() {
                dialog.close();
            }
        }
    });
    let title = match dialog {
        Dialog::Share => t!("share"),
        Dialog::Help => t!("help"),
        Dialog::Projector => t!("projector"),
    };
    let body = match (dialog, link.document.as_ref().map(Document::scenario)) {
        (Dialog::Share, Some(scenario)) => {
            html! {
                <>
                    <Share link={link.clone()} {scenario} language={*language} on_screen={on_screen.clone()}/>
                    if *can_project {
                        { button("quiet projecting", t!("projector-figure"), show.reform(|_| Some(Dialog::Projector))) }
                    }
                </>
            }
        }
        (Dialog::Share, None) | (Dialog::Projector, _) => Html::default(),
        (Dialog::Help, _) => help(),
    };
    html! {
        <dialog ref={node} aria-labelledby="dialog-title" onclose={show.reform(|_| None)}>
            <div class="row">
                <h2 id="dialog-title">{ title }</h2>
                <span class="spacer"/>
                { button("quiet", t!("close"), close) }
            </div>
            { body }
        </dialog>
    }
}

fn help() -> Html {
    let keys = [
        ("K", t!("help-play")),
        ("J", t!("player-back")),
        ("L", t!("player-forward")),
        ("N", t!("lesson-next")),
        ("P", t!("lesson-previous")),
        ("?", t!("help")),
    ];
    let entry = |(key, effect)| html!(<><dt><kbd>{ key }</kbd></dt><dd>{ effect }</dd></>);
    let onchange = |_| {
        ARE_KEYS_ON.set(!are_keys_on());
        browser::store(KEYS_OFF, &(!are_keys_on()).to_string());
    };
    html! {
        <>
            <dl class="keys">{ keys.into_iter().map(entry).collect::<Html>() }</dl>
            <label class="check">
                <input type="checkbox" checked={are_keys_on()} {onchange}/>{ t!("help-keys-on") }
            </label>
            <p>{ rich(&say!("help-figure")) }</p>
            <p class="muted">{ t!("guide-translations") }</p>
        </>
    }
}
