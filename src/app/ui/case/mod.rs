//! Your case: one box to paste into or drop files on, and what was made of it.

pub mod reader;
pub mod streaming;

use gloo::file::File;
use wasm_bindgen::JsCast;
use web_sys::ClipboardEvent;
use yew::prelude::*;

use crate::app::document::Document;
use crate::app::link::Link;
use crate::app::state::Action;
use crate::app::state::paste::{Attachment, Paste, PasteEdit};
use crate::base::words::{amount, say};
use crate::diagnose::ui::ReadingState;
use crate::spark_job::ui::bring::BringJob;
use crate::widgets::browser::{chosen_files, value_of};
use crate::widgets::shared::Shared;
use crate::widgets::text::{button, rich, t};

/// A text box takes seconds to lay out more than this, so a larger paste is held like a file.
const LARGEST_IN_BOX: usize = 200_000;

struct Sample {
    name: &'static str,
    /// A message id.
    label: &'static str,
    text: &'static str,
}

/// They are small, and part of the wasm, so that no download can fail.
const SAMPLES: [Sample; 6] = [
    Sample {
        name: "rejected",
        label: "case-example-rejected",
        text: include_str!("../../../../static/pastes/rejected.txt"),
    },
    Sample {
        name: "pool-files",
        label: "case-example-pool-files",
        text: include_str!("../../../../static/pastes/pool-files.txt"),
    },
    Sample {
        name: "to-pandas",
        label: "case-example-to-pandas",
        text: include_str!("../../../../static/pastes/to-pandas.txt"),
    },
    Sample {
        name: "container",
        label: "case-example-container",
        text: include_str!("../../../../static/pastes/container.txt"),
    },
    Sample { name: "submit", label: "case-example-submit", text: include_str!("../../../../static/pastes/submit.txt") },
    Sample {
        name: "listing",
        label: "case-example-listing",
        text: include_str!("../../../../static/pastes/listing.txt"),
    },
];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub paste: Paste,
    pub edit: Callback<PasteEdit>,
    pub attach: Callback<Vec<File>>,
    pub try_sample_day: Callback<MouseEvent>,
    pub send: Callback<Action>,
}

#[function_component]
pub fn CasePage(Props { paste, edit, attach, try_sample_day, send }: &Props) -> Html {
    let retries = use_state(|| 0);
    let progress = reader::use_reading(paste, *retries, edit);
    let retry = Callback::from(move |_| retries.set(*retries + 1));
    let reading = if let ReadingState::Read(reading) = &progress.state { Some(reading.clone()) } else { None };
    let pasted = reading.as_ref().and_then(|reading| reading.numbers.clone());
    let link = use_memo(reading.map(Shared), |reading| reading.as_ref()?.link()?.ok());
    let route = (*link).as_ref().and_then(|link| link.route);
    let open = Callback::from({
        let send = send.clone();
        move |_| (*link).clone().into_iter().for_each(|link| send.emit(Action::open(link)))
    });
    html! {
        <main class="article">
            <h2><label for="paste">{ t!("case-title") }</label></h2>
            <p>{ rich(&say!("case-accepts")) }{ " " }<strong>{ t!("case-private") }</strong></p>
            <textarea id="paste" class="paste" spellcheck="false"
                placeholder={t!("case-placeholder")} value={AttrValue::from(paste.text.clone())}
                oninput={edit.reform(|event: InputEvent| PasteEdit::Type(value_of(&event)))}
                onpaste={attach_if_long(edit.clone())}/>
            <div class="row">
                <label class="quiet file">
                    { t!("case-choose") }
                    <input type="file" multiple=true onchange={attach.reform(|event| chosen_files(&event))}/>
                </label>
                { attachments(paste, edit) }
                if !paste.texts().is_empty() {
                    { button("quiet", t!("case-clear"), edit.reform(|_| PasteEdit::Replace(""))) }
                }
            </div>
            { samples(paste, edit) }
            { crate::diagnose::ui::view(&progress, route, open, retry) }
            <BringJob {pasted} typed={paste.numbers.clone()} {attach}
                type_in={edit.reform(|(number, text)| PasteEdit::Number(number, text))}
                open={send.reform(|job| Action::open(Link::to(Document::Job(job))))}/>
            { crate::impala_day::ui::bring::view(attach, try_sample_day.clone()) }
        </main>
    }
}

fn attachments(paste: &Paste, edit: &Callback<PasteEdit>) -> Html {
    let buttons = paste.files.iter().enumerate().map(|(index, file)| {
        let label = t!("case-detach", name = &file.name, size = amount::spark(file.text.len() as i64));
        button("quiet attached", label, edit.reform(move |_| PasteEdit::Detach(index)))
    });
    buttons.collect()
}

/// A sample replaces what is there, so they are offered only while that is nothing or another sample.
fn samples(paste: &Paste, edit: &Callback<PasteEdit>) -> Html {
    let is_sample = SAMPLES.iter().any(|sample| *sample.text == *paste.text);
    if !paste.files.is_empty() || !(is_sample || paste.text.trim().is_empty()) {
        return Html::default();
    }
    let buttons = SAMPLES.iter().map(|sample| {
        let onclick = edit.reform(|_| PasteEdit::Replace(sample.text));
        html!(<button type="button" class="quiet" name={sample.name} {onclick}>{ t!(sample.label) }</button>)
    });
    html!(<div class="row"><span class="muted">{ t!("case-try") }</span>{ buttons.collect::<Html>() }</div>)
}

fn attach_if_long(edit: Callback<PasteEdit>) -> impl Fn(Event) {
    move |event| {
        let clipboard = event.unchecked_ref::<ClipboardEvent>().clipboard_data();
        let text = clipboard.and_then(|data| data.get_data("text/plain").ok()).unwrap_or_default();
        if text.len() > LARGEST_IN_BOX {
            event.prevent_default();
            edit.emit(PasteEdit::Attach(Attachment { name: t!("case-long-paste"), text: text.into() }));
        }
    }
}
