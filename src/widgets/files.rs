//! The files that the page downloads after it has started. Their names carry a hash, so each page lists them.

use std::cell::Cell;

use gloo::utils::{document, window};
use wasm_bindgen::JsCast;
use wasm_bindgen_futures::JsFuture;
use web_sys::Response;

use crate::base::words::{Catalogue, Language};

thread_local!(static FAILURES: Cell<u32> = const { Cell::new(0) });

thread_local!(static PROGRAM: Cell<&'static str> = const { Cell::new("") });

/// Says which of the site's binaries this is, before anything is downloaded.
pub fn run_as(program: &'static str) {
    PROGRAM.set(program);
}

pub fn program() -> &'static str {
    PROGRAM.get()
}

/// The address of a file, by the name that it has before it is hashed.
pub fn address_of(name: &str) -> Option<String> {
    let listed = document().query_selector(&format!(r#"meta[name="file:{name}"]"#)).ok()??;
    let address = listed.get_attribute("content")?;
    Some(match FAILURES.get() {
        0 => address,
        failures => format!("{address}?try={failures}"),
    })
}

/// Makes the next downloads go to new addresses, because a cache may have kept the error page that came instead.
pub fn note_failure() {
    FAILURES.set(FAILURES.get() + 1);
}

/// Each program has its own words. `more` are messages that only this page has.
pub async fn fetch_words(language: Language, more: &str) -> Option<Catalogue> {
    let source = fetch_text(&format!("{}_{}.ftl", program(), language.code)).await;
    let catalogue = source.and_then(|source| Catalogue::parse(language, format!("{source}\n{more}")));
    if catalogue.is_none() {
        note_failure();
    }
    catalogue
}

async fn fetch_text(name: &str) -> Option<String> {
    let response: Response = JsFuture::from(window().fetch_with_str(&address_of(name)?)).await.ok()?.unchecked_into();
    if !response.ok() {
        return None;
    }
    JsFuture::from(response.text().ok()?).await.ok()?.as_string()
}
