//! The address bar, which always holds the scenario.

use gloo::file::File;
use gloo::utils::{history, window};
use wasm_bindgen::JsValue;

use crate::app::link::Link;
use crate::app::state::shelf::{Shelf, Stub};
use crate::base::error::Error;

pub fn fragment() -> String {
    window().location().hash().unwrap_or_default()
}

/// The whole address of a link to this site.
pub fn url_of(link: &Link) -> Result<String, Error> {
    Ok(crate::widgets::browser::url_of(&link.to_fragment()?))
}

/// Of the browser's history.
pub enum Step {
    /// Back returns to what the address held before.
    New,
    Same,
}

fn stub() -> Option<Stub> {
    serde_json::from_str(&history().state().ok()?.as_string()?).ok()
}

/// The link of the present step, with what the shelf keeps for it, and the first thing that could not be read.
pub fn read(shelf: &Shelf<File>) -> (Link, Option<Error>) {
    let (mut link, fault) = Link::parse(&fragment());
    let loss = stub().and_then(|stub| shelf.restore(&mut link, stub).err());
    (link, fault.or(loss))
}

pub fn write(link: &Link, shelf: &mut Shelf<File>, step: Step) -> Result<(), Error> {
    // A scenario too large for a link leaves the address with the route alone.
    let whole = link.to_fragment();
    let fragment = whole.clone().or_else(|_| link.without_scenarios().to_fragment())?;
    let stub = link.document.as_ref().and_then(|document| shelf.keep(document, whole.is_err()));
    if fragment != self::fragment() || stub != self::stub() {
        let state = stub.and_then(|stub| serde_json::to_string(&stub).ok()).map_or(JsValue::NULL, JsValue::from);
        match step {
            Step::New => history().push_state_with_url(&state, "", Some(&fragment)).ok(),
            Step::Same => history().replace_state_with_url(&state, "", Some(&fragment)).ok(),
        };
    }
    whole.map(drop)
}
