//! The kinds of scenario. Kinds that are drawn alike share a folder.

pub mod advisor;
pub mod container;
pub mod examples;
#[cfg(any(test, fuzzing))]
pub mod exercise;
#[cfg(test)]
pub mod figure_tests;
pub mod fixes;
pub mod impala;
pub mod kind;
pub mod layout;
pub mod pyspark;
pub mod spark;
#[cfg(test)]
mod truth_tests;
#[cfg(feature = "page")]
pub mod ui;

use kind::{Kind, Lab, View};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use crate::base::error::Error;
use crate::base::fields::Field;
use crate::impala_day::model::Day;
use crate::scenario::measure::Measure;
use crate::scenario::settings::Setting;
use crate::{impala_day, spark_job};

/// The one place where a kind is registered. The labs come in this order too.
pub const ALL: &[&Kind] = &[
    &spark::WORKLOAD,
    &spark::SCRIPT,
    &container::CONTAINER,
    &impala::ADMISSION,
    &pyspark::JOB,
    &pyspark::SCAN,
    &spark_job::REPLAY,
    &impala_day::DAY,
];

/// The lab that an address without a route opens.
pub const FIRST_LAB: &Lab = ALL[0].lab;

/// A day has the name of the Impala lab's kind, and differs from it by one field.
pub fn of(scenario: &Field) -> Result<&'static Kind, Error> {
    let named: Vec<_> = ALL.iter().copied().filter(|kind| **kind != impala_day::DAY).collect();
    let kind = scenario.get("kind").one_of(&named, |kind| kind.name)?;
    Ok(if kind.name == impala_day::DAY.name && !scenario.get(Day::FIELD).is_absent() { &impala_day::DAY } else { kind })
}

pub fn taught_labs() -> Vec<&'static Lab> {
    labs().into_iter().filter(|lab| lab.is_taught).collect()
}

pub fn labs() -> Vec<&'static Lab> {
    let mut labs = Vec::new();
    for kind in ALL {
        if !labs.contains(&kind.lab) {
            labs.push(kind.lab);
        }
    }
    labs
}

impl View {
    /// Among the views that are one of several. A kind's only view needs no name.
    pub fn named(name: &str) -> Option<&'static Self> {
        let views = ALL.iter().filter(|kind| kind.views.len() > 1).flat_map(|kind| kind.views);
        views.into_iter().find(|view| view.name == name)
    }
}

impl Setting {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().flat_map(|kind| (kind.settings)()).find(|setting| setting.name == name)
    }
}

impl Measure {
    pub fn named(name: &str) -> Option<&'static Self> {
        ALL.iter().flat_map(|kind| kind.measures).copied().find(|measure| measure.name == name)
    }
}

/// Settings and measures travel to and from a worker by name.
macro_rules! travels_by_name {
    ($type:ty) => {
        impl Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                serializer.serialize_str(self.name)
            }
        }

        impl<'de> Deserialize<'de> for &'static $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                let name = String::deserialize(deserializer)?;
                <$type>::named(&name).ok_or_else(|| de::Error::custom(format!("nothing is called {name}")))
            }
        }
    };
}
travels_by_name!(Setting);
travels_by_name!(Measure);
