//! The kind that plays a whole day of Impala's queries. It has a page of its own, in place of a lab.

pub mod account;
pub mod advisor;
mod conclusion;
mod editing;
mod export;
pub mod figure;
pub mod harms;
pub mod history;
pub mod model;
pub mod outlook;
pub mod peaks;
pub mod reading;
mod run;
pub mod settings;
pub mod story;
pub mod study;
pub mod suggestion;
#[cfg(test)]
mod tests;
#[cfg(feature = "page")]
pub mod ui;

use std::sync::Arc;

use model::{Day, Gap};
use serde_json::Value as Json;

use crate::base::error::Error;
use crate::base::words::Phrase;
use crate::drawing::story::Poke;
use crate::engines::impala::Admission;
use crate::labs::impala::{self, ADMISSION};
use crate::labs::kind::{Controls, Detail, Kind, Lab, Model, Pools, Proposals, Run, ShowsVerdict, View, example};
use crate::scenario::Scenario;
use crate::scenario::exports::{Exports, Request};
use crate::scenario::settings::{InForce, Selection, Setting};

pub const LAB: Lab = Lab {
    name: "day",
    is_taught: false,
    spell_size: crate::base::words::amount::exactly_in_impala,
    examples: &[example!("day-three-pools")],
};

pub const AS_RAN: View =
    View { name: "ran", controls: Controls::These(&[]), shows_verdict: ShowsVerdict::Always, measure: None };
pub const WHAT_IF: View = View { name: "what_if", ..AS_RAN };

pub const DAY: Kind = Kind {
    name: ADMISSION.name,
    lab: &LAB,
    topic: "day",
    fields: Day::KEYS,
    read: |scenario| Ok(Arc::new(Day::read(scenario)?)),
    items: None,
    settings: settings::all,
    measures: run::MEASURES,
    views: &[AS_RAN, WHAT_IF],
    map_across: impala::settings::POOL_MEMORY,
    map_up: impala::settings::MAX_LIMIT,
};

impl Model for Day {
    fn run(self: Arc<Self>, _: Detail) -> Result<Arc<dyn Run>, Error> {
        Ok(Arc::new(run::DayRun::new(&self)?))
    }

    fn check_for_worker(&self) -> Option<Result<(), Error>> {
        Some(Ok(()))
    }

    fn settings(&self, at: Selection) -> Vec<InForce> {
        settings::in_force(self, at)
    }

    /// A pool that was not there on the day has only the cluster's.
    fn as_ran(&self, at: Selection) -> Vec<InForce> {
        let Some(history) = &self.history else { return Vec::new() };
        let Some(pool) = self.pool_as_ran(at.pool.unwrap_or(0)) else {
            return self.settings(at).into_iter().filter(|one| !one.setting.place.is_of_pool()).collect();
        };
        Admission { pools: vec![history.pools[pool].clone()], ..self.design.clone() }.settings(Selection::default())
    }

    fn proposals(&self, scenario: &Scenario) -> Option<Result<Proposals, Error>> {
        Some(suggestion::proposals(scenario, self))
    }

    fn item_name(&self, _: usize) -> String {
        String::new()
    }

    fn pools(&self, at: Selection) -> Option<Pools> {
        self.design.pools(at)
    }

    fn warnings(&self, document: &Json) -> Vec<Phrase> {
        self.design.warnings(document)
    }

    fn exports(&self, request: Request) -> Exports {
        export::all(self, request)
    }

    fn undoings(&self) -> Vec<Poke> {
        Vec::new()
    }

    fn is_too_long_to_repeat(&self) -> bool {
        true
    }
}

impl Day {
    /// Whether a limit that the pools ran with is a stand-in, because the file that has it was not given.
    pub fn assumes(&self, setting: &Setting) -> bool {
        self.lacks(if setting == impala::settings::POOL_MEMORY { Gap::NoPoolMemory } else { Gap::NoPoolLimits })
    }

    /// It is played without a limit, but only because none was given.
    pub fn is_memory_unknown(&self, pool: usize) -> bool {
        let has_none = self.design.pools.get(pool).is_some_and(|pool| pool.max_mem_resources < 0);
        has_none && self.lacks(Gap::NoPoolMemory) && self.pool_as_ran(pool).is_some()
    }

    /// The place, in the history, of the pool that this one was on the day.
    pub fn pool_as_ran(&self, pool: usize) -> Option<usize> {
        let history = self.history.as_ref()?;
        let name = &self.design.pools.get(pool)?.name;
        let namesake = history.pools.iter().position(|old| old.name == *name);
        namesake.or_else(|| self.senders_to(pool).next())
    }
}
