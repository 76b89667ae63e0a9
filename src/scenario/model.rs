//! What a scenario's document is read into.

use std::fmt::Debug;
use std::panic::RefUnwindSafe;

use serde_json::Value as Json;

use super::settings::{InForce, Selection, Setting};
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::words::Phrase;

/// What the controls need to know of a model.
pub trait Model: Debug + Send + Sync + RefUnwindSafe + 'static {
    /// The settings that apply to a selection, the most telling first.
    fn settings(&self, at: Selection) -> Vec<InForce>;

    /// What the engine would pass over in silence.
    fn warnings(&self, document: &Json) -> Vec<Phrase>;

    /// The key that the user would write to change a setting, if any would do.
    fn key_of(&self, setting: &'static Setting) -> Option<&'static str> {
        setting.key
    }

    /// For a model that has a list of things.
    fn items(&self) -> Option<Items> {
        None
    }

    fn item_name(&self, item: usize) -> String {
        item.saturating_add(1).to_string()
    }

    /// For a model that has pools.
    fn pools(&self, _at: Selection) -> Option<Pools> {
        None
    }
}

/// A model that can be edited, which is done by reading an edited document.
pub trait Readable: Model + Sized {
    /// `earlier` is the model before the edit. What no edit can change may be taken from it.
    fn read(scenario: &Field, earlier: Option<&Self>) -> Result<Self, Error>;

    /// Fails if the engine would not start. It may take as long as a run on the page does, and no longer.
    fn check(&self) -> Result<(), Error>;
}

/// The things of which a scenario has a list, and of which the sliders edit one at a time.
#[derive(Clone, Copy)]
pub struct Items {
    /// The field that lists them.
    pub list: &'static str,
    /// The message that names one in a menu.
    pub label: &'static str,
}

pub struct Pools {
    pub names: Vec<String>,
    /// The place of the one that the sliders edit, and of the one that the item in hand belongs to.
    pub in_hand: usize,
    pub of_item: usize,
}
