//! The kind that shows one container, and why it is killed or refused. It opens in the Spark lab.

mod figure;
mod run;
pub mod settings;
mod story;

use std::sync::Arc;

use serde_json::Value as Json;

use super::kind::{Controls, Detail, Kind, Model, Pools, Run, View};
use super::spark::{LAB, conf};
use crate::base::error::Error;
use crate::base::words::Phrase;
use crate::drawing::story::Poke;
use crate::engines::spark::container_use::ContainerUse;
use crate::scenario::exports::{Exports, Request};
use crate::scenario::settings::{InForce, Selection, in_force, listed_in};

pub use run::ContainerRun;

pub const CONTAINER: Kind = Kind {
    name: "spark-container",
    lab: &LAB,
    topic: "container",
    fields: ContainerUse::KEYS,
    read: |scenario| Ok(Arc::new(ContainerUse::read(scenario)?)),
    items: None,
    settings: || listed_in(settings::TABLE),
    measures: run::MEASURES,
    views: &[View::only(Controls::MostTelling(4))],
    map_across: settings::OVERHEAD,
    map_up: settings::EXECUTOR_MEMORY,
};

impl Model for ContainerUse {
    fn run(self: Arc<Self>, _: Detail) -> Result<Arc<dyn Run>, Error> {
        Ok(Arc::new(ContainerRun { fit: self.fit()?, model: self }))
    }

    fn settings(&self, at: Selection) -> Vec<InForce> {
        in_force(settings::TABLE, self, at)
    }

    /// A container has no items.
    fn item_name(&self, _: usize) -> String {
        String::new()
    }

    fn pools(&self, _: Selection) -> Option<Pools> {
        None
    }

    fn warnings(&self, _: &Json) -> Vec<Phrase> {
        conf::warnings(&self.conf)
    }

    fn exports(&self, request: Request) -> Exports {
        conf::exports(&self.conf, None, request.provenance)
    }

    fn undoings(&self) -> Vec<Poke> {
        Vec::new()
    }

    fn is_too_long_to_repeat(&self) -> bool {
        false
    }
}
