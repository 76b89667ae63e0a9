//! Where the values of a user's own case came from. A scenario keeps this in its field `provenance`, so that it
//! travels with links and files. In a scenario that has the field, every value that is not listed is assumed.

use serde_json::{Map, Value as Json};

use super::settings::{Selection, Setting, Target};
use super::{Model, Scenario};
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::names::named_enum;
use crate::base::words::{Phrase, say};

pub const FIELD: &str = "provenance";

named_enum! {
    pub enum Source {
        /// Worked out from a figure in the user's log.
        Implied = "implied",
        Read = "read",
        /// Typed, dragged, or applied as a fix. Only these are exported.
        Changed = "changed",
    }
}

/// One value of a scenario.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    name: &'static str,
    owner: Owner,
}

#[derive(Clone, Copy, PartialEq)]
enum Owner {
    Scenario,
    Item(usize),
    Pool(usize),
}

impl Spot {
    pub fn of(setting: &Setting, target: Target) -> Self {
        match setting.place {
            place if place.is_of_item() => Self::of_item(setting, target.item),
            place if place.is_of_pool() => Self::of_pool(setting, target.pool),
            _ => Self::of_scenario(setting),
        }
    }

    pub fn of_scenario(setting: &Setting) -> Self {
        Self { name: setting.name, owner: Owner::Scenario }
    }

    pub fn of_item(setting: &Setting, item: usize) -> Self {
        Self { name: setting.name, owner: Owner::Item(item) }
    }

    pub fn of_pool(setting: &Setting, pool: usize) -> Self {
        Self { name: setting.name, owner: Owner::Pool(pool) }
    }

    pub fn name_of_pool(pool: usize) -> Self {
        Self { name: "name", owner: Owner::Pool(pool) }
    }

    pub fn pool_of_item(item: usize) -> Self {
        Self { name: "pool", owner: Owner::Item(item) }
    }

    fn key(self) -> String {
        match self.owner {
            Owner::Scenario => self.name.into(),
            Owner::Item(item) => format!("item.{item}.{}", self.name),
            Owner::Pool(pool) => format!("pool.{pool}.{}", self.name),
        }
    }
}

#[derive(Clone, Copy)]
pub struct Provenance<'a>(Option<&'a Map<String, Json>>);

impl<'a> Provenance<'a> {
    pub fn of(document: &'a Json) -> Self {
        Self(document[FIELD].as_object())
    }

    /// Whether the scenario was made from a user's text. Any other was written by someone, so nothing in it is assumed.
    pub fn is_case(self) -> bool {
        self.0.is_some()
    }

    pub fn source(self, spot: Spot) -> Option<Source> {
        let name = self.0?.get(&spot.key())?.as_str()?;
        Source::ALL.iter().copied().find(|source| source.name() == name)
    }

    pub fn is_assumed(self, spot: Spot) -> bool {
        self.is_case() && self.source(spot).is_none()
    }

    pub fn is_exported(self, spot: Spot) -> bool {
        !self.is_case() || self.source(spot) == Some(Source::Changed)
    }
}

pub fn check(scenario: &Field) -> Result<(), Error> {
    let field = scenario.get(FIELD);
    field.members()?.try_for_each(|(_, source)| source.choice::<Source>().map(drop))
}

/// Makes a document a case, with nothing known yet.
pub fn start(document: &mut Json) {
    document[FIELD] = Map::new().into();
}

/// It does nothing to a document that is not a case.
pub fn record(document: &mut Json, spot: Spot, source: Source) {
    if let Some(sources) = document.get_mut(FIELD).and_then(Json::as_object_mut) {
        sources.insert(spot.key(), source.name().into());
    }
}

/// The items after one that is removed move up by one.
pub fn remove_item(document: &mut Json, removed: usize) {
    remove(document, "item.", removed);
}

pub fn remove_pool(document: &mut Json, removed: usize) {
    remove(document, "pool.", removed);
}

fn remove(document: &mut Json, prefix: &str, removed: usize) {
    let Some(sources) = document.get_mut(FIELD).and_then(Json::as_object_mut) else { return };
    let renumbered = |(key, source): (String, Json)| {
        let numbered = key.strip_prefix(prefix).and_then(|rest| rest.split_once('.'));
        match numbered.and_then(|(place, name)| Some((place.parse::<usize>().ok()?, name))) {
            Some((place, _)) if place == removed => None,
            Some((place, name)) if place > removed => Some((format!("{prefix}{}.{name}", place - 1), source)),
            _ => Some((key, source)),
        }
    };
    *sources = std::mem::take(sources).into_iter().filter_map(renumbered).collect();
}

named_enum! {
    /// Where a value came from, in a scenario made from a paste.
    pub enum Origin {
        Yours = "yours",
        /// Worked out from a figure in the user's log.
        Implied = "implied",
        Assumed = "assumed",
        /// Assumed, and among those that matter most.
        Wanted = "wanted",
    }
}

impl Origin {
    /// `None` unless the scenario is a user's own case.
    pub fn of(scenario: &Scenario<impl Model + ?Sized>, setting: &Setting, at: Selection) -> Option<Self> {
        let provenance = Some(scenario.provenance()).filter(|provenance| provenance.is_case())?;
        Some(match provenance.source(Spot::of(setting, scenario.target(at))) {
            Some(Source::Read | Source::Changed) => Self::Yours,
            Some(Source::Implied) => Self::Implied,
            None => Self::Assumed,
        })
    }

    #[cfg_attr(not(feature = "page"), allow(dead_code))]
    pub fn label(self) -> Phrase {
        say!(format!("kind-{}", self.name()))
    }
}
