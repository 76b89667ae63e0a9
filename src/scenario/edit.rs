//! What a control asks to be done with the scenario that is open, whatever its model is.

use serde_json::Value as Json;

use super::measure::Gauge;
use super::poke::Poke;
use super::settings::{InForce, Selection, Setting, Value};
use super::{Model, Scenario};
use crate::base::error::Error;

pub enum Edit {
    /// Settings of what is selected.
    Set(Vec<InForce>),
    /// One of them, by a slider or a handle that is still held.
    Drag(InForce),
    /// That slider or handle is let go.
    Release,
    /// The marks of how things were before the last change can go.
    Settle,
    /// A setting, as text from a field.
    Type {
        setting: &'static Setting,
        text: String,
    },
    Select(Selection),
    /// Another document, at the same moment. Without `at`, the selection stays.
    Revise {
        document: Json,
        at: Option<Selection>,
    },
    Poke(Poke),
    /// What strips and the map measure.
    Measure(Option<Gauge>),
    /// Play into the decisive event again.
    Watch,
    Complain(Error),
}

impl Edit {
    pub fn set(setting: &'static Setting, value: Value) -> Self {
        Self::Set(vec![InForce { setting, value }])
    }

    /// For an edit that may have failed.
    pub fn revise<M: Model + ?Sized>(edited: Result<Scenario<M>, Error>) -> Self {
        edited.map_or_else(Self::Complain, |scenario| Self::Revise { document: scenario.document().clone(), at: None })
    }
}
