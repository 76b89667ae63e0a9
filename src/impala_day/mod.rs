//! A whole day of Impala's queries: its history, its replay with other limits, the advice that follows, and its page.

pub mod account;
pub mod advisor;
mod conclusion;
mod editing;
pub mod export;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod figure;
pub mod harms;
pub mod history;
pub mod model;
pub mod outlook;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod peaks;
pub mod reading;
pub mod run;
pub mod settings;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod story;
pub mod study;
pub mod suggestion;
#[cfg(test)]
mod tests;
#[cfg(feature = "page")]
pub mod ui;

use model::{Day, Gap, Settings};
use serde_json::Value as Json;

use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::words::Phrase;
use crate::engines::impala::Admission;
use crate::labs::impala::pools::HasPools;
use crate::labs::impala::settings::{HOSTS, POOL_MEMORY};
use crate::labs::kind::{Example, example};
use crate::scenario::settings::{InForce, Selection, Setting};
use crate::scenario::{Model, Pools, Readable, Scenario, check_fields};

pub const EXAMPLE: Example = example!("day-three-pools");

pub type DayScenario = Scenario<Day>;

/// Where the user turns on a day's page.
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub enum Look {
    /// To the day as it ran, or with the settings in force.
    With(Settings),
    /// To some minutes of a pool.
    At { pool: usize, clock_ms: i64 },
}

impl Settings {
    pub const ALL: [Self; 2] = [Self::AsRan, Self::Tried];

    /// The `view` of a link or a file that shows the day with these.
    pub fn view_name(self) -> &'static str {
        match self {
            Self::AsRan => "ran",
            Self::Tried => "what_if",
        }
    }

    pub fn of_view(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|settings| settings.view_name() == name)
    }
}

impl Model for Day {
    fn settings(&self, at: Selection) -> Vec<InForce> {
        settings::in_force(self, at)
    }

    fn warnings(&self, document: &Json) -> Vec<Phrase> {
        self.design.warnings(document)
    }

    fn pools(&self, at: Selection) -> Option<Pools> {
        self.design.pools(at)
    }
}

impl Readable for Day {
    fn read(scenario: &Field, earlier: Option<&Self>) -> Result<Self, Error> {
        check_fields(scenario, Self::KEYS, &Settings::ALL.map(Settings::view_name))?;
        Self::read(scenario, earlier.and_then(|day| day.history.as_ref()).map(|history| &history.records))
    }

    /// Impala starts with any limits.
    fn check(&self) -> Result<(), Error> {
        Ok(())
    }
}

impl HasPools for Day {
    fn design(&self) -> &Admission {
        &self.design
    }

    /// A pool that was not there on the day has only the cluster's.
    fn as_ran(&self, at: Selection) -> Vec<InForce> {
        let Some(history) = &self.history else { return Vec::new() };
        let Some(pool) = self.pool_as_ran(at.pool.unwrap_or(0)) else {
            return self.settings(at).into_iter().filter(|one| !one.setting.place.is_of_pool()).collect();
        };
        Admission { pools: vec![history.pools[pool].clone()], ..self.design.clone() }.settings(Selection::default())
    }

    fn assumes(&self, setting: &Setting) -> bool {
        match setting {
            _ if setting == POOL_MEMORY => self.lacks(Gap::NoPoolMemory),
            _ if setting.place.is_of_pool() => self.lacks(Gap::NoPoolLimits),
            _ if setting == HOSTS => {
                (self.lacks(Gap::NoHostCount) || self.has_only_charges()) && self.design.cluster.hosts == 1
            }
            _ => false,
        }
    }

    fn is_memory_unknown(&self, pool: usize) -> bool {
        let has_none = self.design.pools.get(pool).is_some_and(|pool| pool.max_mem_resources < 0);
        has_none && self.lacks(Gap::NoPoolMemory) && self.pool_as_ran(pool).is_some()
    }

    fn arrivals_for_new_pool(&self, pool: usize) -> Option<Json> {
        self.history.is_none().then(|| editing::usual_arrivals(pool))
    }
}

impl Day {
    /// The place, in the history, of the pool that this one was on the day.
    pub fn pool_as_ran(&self, pool: usize) -> Option<usize> {
        let history = self.history.as_ref()?;
        let name = &self.design.pools.get(pool)?.name;
        let namesake = history.pools.iter().position(|old| old.name == *name);
        namesake.or_else(|| self.senders_to(pool).next())
    }
}
