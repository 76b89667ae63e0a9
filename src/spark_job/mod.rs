//! The kind that replays a real Spark job. It has a page of its own, in place of a lab.

pub mod account;
mod conclusion;
pub mod event_log;
pub mod figure;
pub mod fit;
mod fixes;
pub mod forecast;
pub mod model;
mod platform;
pub mod reading;
mod run;
pub mod settings;
pub mod totals;
#[cfg(feature = "page")]
pub mod ui;

use std::sync::Arc;

use model::sizing::Sizing;
use model::{Job, Obstacle};
use serde_json::{Value as Json, json};

use crate::base::error::Error;
use crate::base::words::Phrase;
use crate::drawing::story::Poke;
use crate::labs::kind::{Controls, Detail, Items, Kind, Lab, Model, Pools, Proposals, Run, View, example};
use crate::labs::spark::conf::warnings;
use crate::labs::spark::settings::EXECUTOR_MEMORY;
use crate::scenario::exports::{Exports, Request};
use crate::scenario::settings::{InForce, Selection, Setting, in_force, listed_in};
use crate::scenario::{FORMAT, Scenario};

pub use run::stage_run;

/// With more groups of tasks than this, a strip would take many seconds.
const MOST_REPEATED_GROUPS: usize = 250;

pub const LAB: Lab = Lab {
    name: "job",
    is_taught: false,
    spell_size: crate::base::words::amount::exactly_in_spark,
    examples: &[example!("job-orders")],
};

pub const REPLAY: Kind = Kind {
    name: "spark-replay",
    lab: &LAB,
    topic: "replay",
    fields: Job::KEYS,
    read: |scenario| Ok(Arc::new(Job::read(scenario)?)),
    items: Some(Items { list: "stages", label: "items-stage" }),
    settings: || listed_in(settings::TABLE),
    measures: run::MEASURES,
    views: &[View::only(Controls::These(settings::FIRST))],
    map_across: settings::SHUFFLE_PARTITIONS,
    map_up: EXECUTOR_MEMORY,
};

pub fn scenario_of(job: &Job) -> Result<Scenario, Error> {
    let mut document = json!({"format": FORMAT, "kind": REPLAY.name});
    for (key, value) in job.to_fields().as_object().into_iter().flatten() {
        document[key] = value.clone();
    }
    Scenario::from_document(document)
}

impl Job {
    pub fn sizings(&self) -> Result<Sizings, Error> {
        Ok(Sizings { as_ran: Sizing::new(&self.ran.conf, &self.ran)?, tried: Sizing::new(&self.conf, &self.ran)? })
    }

    pub fn with_own_settings(&self) -> Self {
        Self { conf: self.ran.conf.clone(), stages: Vec::new(), tables: Vec::new(), ran: self.ran.clone(), ..*self }
    }
}

#[derive(Clone, Debug)]
pub struct Sizings {
    pub as_ran: Sizing,
    pub tried: Sizing,
}

impl Sizings {
    pub fn differ(&self) -> bool {
        self.as_ran != self.tried
    }
}

impl Model for Job {
    fn run(self: Arc<Self>, detail: Detail) -> Result<Arc<dyn Run>, Error> {
        let sizings = self.sizings()?;
        let forecast = forecast::Forecast::new(&self, &sizings, detail)?;
        Ok(Arc::new(run::JobRun { job: self, sizings, forecast }))
    }

    fn check_for_worker(&self) -> Option<Result<(), Error>> {
        Some(self.sizings().map(drop))
    }

    fn settings(&self, at: Selection) -> Vec<InForce> {
        in_force(settings::TABLE, self, at)
    }

    fn first_item(&self) -> usize {
        self.worst_stage()
    }

    fn as_ran(&self, at: Selection) -> Vec<InForce> {
        let settings = in_force(settings::TABLE, &self.with_own_settings(), at);
        let are_known = self.ran.obstacle != Some(Obstacle::NoSettings);
        settings.into_iter().filter(|one| are_known && one.setting.key.is_some()).collect()
    }

    fn proposals(&self, scenario: &Scenario) -> Option<Result<Proposals, Error>> {
        Some(fixes::proposals(scenario, self))
    }

    fn key_of(&self, setting: &'static Setting) -> Option<&'static str> {
        self.platform_key(setting)
    }

    fn item_name(&self, item: usize) -> String {
        self.stages.get(item).map(|stage| stage.id.to_string()).unwrap_or_default()
    }

    fn pools(&self, _: Selection) -> Option<Pools> {
        None
    }

    fn warnings(&self, _: &Json) -> Vec<Phrase> {
        warnings(&self.conf)
    }

    /// Only what differs from the run.
    fn exports(&self, _: Request) -> Exports {
        self.exported_changes()
    }

    fn undoings(&self) -> Vec<Poke> {
        Vec::new()
    }

    fn is_too_long_to_repeat(&self) -> bool {
        self.stages.iter().map(|stage| stage.tasks.len()).sum::<usize>() > MOST_REPEATED_GROUPS
    }
}
