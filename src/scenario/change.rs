//! How one scenario differs from another.

use super::settings::{InForce, Selection, Setting, Value};
use super::{Model, Scenario};
use crate::base::words::{Phrase, say};

/// Of longer lists, only so many items and pools are compared.
const MOST_COMPARED: usize = 200;

/// A setting whose value differs between two scenarios.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Change {
    pub setting: &'static Setting,
    pub at: Selection,
    pub from: Value,
    pub to: Value,
}

impl Change {
    pub fn between<M: Model + ?Sized>(before: &Scenario<M>, after: &Scenario<M>, at: Selection) -> Vec<Self> {
        let later = after.settings(at);
        let changes = before.settings(at).into_iter().filter_map(|InForce { setting, value }| {
            Some(Self { setting, at, from: value, to: later.iter().find(|one| one.setting == setting)?.value })
        });
        changes.filter(|change| change.from != change.to).collect()
    }

    /// In the scenario as a whole, and in every item and pool that both have.
    pub fn all_between<M: Model + ?Sized>(before: &Scenario<M>, after: &Scenario<M>) -> Vec<Self> {
        let of = |at: Selection, is_meant: fn(&Setting) -> bool| {
            Change::between(before, after, at).into_iter().filter(move |change| is_meant(change.setting))
        };
        let is_general = |setting: &Setting| !setting.place.is_of_item() && !setting.place.is_of_pool();
        let mut changes: Vec<_> = of(Selection::default(), is_general).collect();
        for pool in 0..before.pool_names().len().min(after.pool_names().len()).min(MOST_COMPARED) {
            changes.extend(of(Selection { item: 0, pool: Some(pool) }, |setting| setting.place.is_of_pool()));
        }
        for item in 0..before.item_count().min(after.item_count()).min(MOST_COMPARED) {
            changes.extend(of(item.into(), |setting| setting.place.is_of_item()));
        }
        changes
    }

    /// The pool, query or dataset that it is a setting of.
    pub fn subject(&self, scenario: &Scenario<impl Model + ?Sized>) -> Option<String> {
        let model = scenario.model();
        if self.setting.place.is_of_pool() {
            return model.pools(self.at).map(|pools| pools.names[pools.in_hand].clone());
        }
        self.setting.place.is_of_item().then(|| model.item_name(self.at.item))
    }

    /// By the engine's name for the setting, and with the engine's spelling of the new value.
    pub fn for_engine(&self, scenario: &Scenario<impl Model + ?Sized>) -> Phrase {
        let name = match (self.setting.key, self.subject(scenario)) {
            (Some(key), Some(subject)) => say!("fix-key-of", key = key, subject = subject),
            (Some(key), None) => say!("fix-key", key = key),
            (None, _) => scenario.label(self.setting, self.at),
        };
        self.told(name, self.setting.spelt_for_engine(self.to))
    }

    /// By the label of its control.
    #[cfg_attr(not(feature = "page"), allow(dead_code))]
    pub fn for_user(&self, scenario: &Scenario<impl Model + ?Sized>) -> Phrase {
        self.told(scenario.label(self.setting, self.at), None)
    }

    pub fn told(&self, name: Phrase, spelling: Option<String>) -> Phrase {
        let from = self.setting.value_phrase(self.from);
        let to = self.setting.value_phrase(self.to);
        say!("fix-change", name = name, from = from, to = to, spelt = spelling.unwrap_or("same".into()))
    }
}
