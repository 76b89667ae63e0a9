//! The settings to take away. One of the user's own files is shown as its difference from what they gave.

use yew::prelude::*;

use super::browser::download;
use super::copyable::{CopyButton, Copyable};
use super::text::{plain, rich, t};
use crate::scenario::exports::{Export, Exports};

pub fn view(exports: &Exports) -> Html {
    let export = |export: &Export| match export.form.diff() {
        Some(diff) => edited_file(export, diff),
        None => html!(<Copyable name={plain(&export.title())} text={export.text.clone()}/>),
    };
    html! {
        <section class="exports">
            <h2>{ t!("export-title") }</h2>
            { exports.notes.iter().map(|note| html!(<p>{ rich(note) }</p>)).collect::<Html>() }
            <div class="tiles">{ exports.texts.iter().map(export).collect::<Html>() }</div>
        </section>
    }
}

fn edited_file(export: &Export, diff: &str) -> Html {
    let (name, text) = (export.name, AttrValue::from(export.text.clone()));
    let title = plain(&export.title());
    let save = {
        let text = text.clone();
        move |_| download(name, "application/xml", &text)
    };
    let line = |line: &str| match line.chars().next() {
        Some('+') => html!(<ins>{ line }</ins>),
        Some('-') => html!(<del>{ line }</del>),
        _ => html!(<span>{ line }</span>),
    };
    // The lines before the first hunk only repeat the file's name.
    let hunks = diff.lines().skip_while(|line| !line.starts_with("@@"));
    html! {
        <div class="copyable edited">
            <div class="row">
                <h3>{ &title }</h3>
                <span class="spacer"/>
                <CopyButton name={title.clone()} text={&text}/>
                <button type="button" class="quiet" aria-label={t!("export-save-named", name = name)} onclick={save}>
                    { t!("export-save") }
                </button>
            </div>
            <pre class="diff" translate="no">{ hunks.map(line).collect::<Html>() }</pre>
            <details>
                <summary>{ t!("export-whole-file") }</summary>
                <textarea readonly=true aria-label={title} rows="12" wrap="off" value={text} translate="no"/>
            </details>
        </div>
    }
}
