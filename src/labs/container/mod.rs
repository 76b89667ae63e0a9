//! The kind that shows one container, and why it is killed or refused. It opens in the Spark lab.

mod figure;
mod run;
pub mod settings;
mod story;

use std::sync::Arc;

use serde_json::Value as Json;

use super::kind::{Controls, Detail, Kind, Simulation, View};
use super::spark::{LAB, conf};
use super::{LabModel, LabRun};
use crate::base::error::Error;
use crate::base::words::Phrase;
use crate::drawing::charts::map::Sides;
use crate::engines::spark::container_use::ContainerUse;
use crate::scenario::Model;
use crate::scenario::exports::{Exports, Request};
use crate::scenario::settings::{InForce, Selection, in_force, listed_in};

pub use run::ContainerRun;

pub const CONTAINER: Kind = Kind {
    name: "spark-container",
    lab: &LAB,
    topic: "container",
    fields: ContainerUse::KEYS,
    read: |scenario| Ok(LabModel::Container(ContainerUse::read(scenario)?.into())),
    items: None,
    settings: || listed_in(settings::TABLE),
    measures: run::MEASURES,
    views: &[View::home(Controls::Usual, run::MEASURES)],
    map: Sides { across: settings::OVERHEAD, up: settings::EXECUTOR_MEMORY },
};

impl Model for ContainerUse {
    fn settings(&self, at: Selection) -> Vec<InForce> {
        in_force(settings::TABLE, self, at)
    }

    fn warnings(&self, _: &Json) -> Vec<Phrase> {
        conf::warnings(&self.conf)
    }
}

impl Simulation for ContainerUse {
    fn run(self: Arc<Self>, _: Detail) -> Result<LabRun, Error> {
        Ok(LabRun::Container(Arc::new(ContainerRun { fit: self.fit()?, model: self })))
    }

    fn exports(&self, request: Request) -> Exports {
        conf::exports(&self.conf, None, request.provenance)
    }
}
