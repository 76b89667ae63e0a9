//! How one scenario differs from another.

use super::Scenario;
use super::settings::{InForce, Selection, Setting, Value};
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
    pub fn between(before: &Scenario, after: &Scenario, at: Selection) -> Vec<Self> {
        let later = after.settings(at);
        let changes = before.settings(at).into_iter().filter_map(|InForce { setting, value }| {
            Some(Self { setting, at, from: value, to: later.iter().find(|one| one.setting == setting)?.value })
        });
        changes.filter(|change| change.from != change.to).collect()
    }

    /// In the scenario as a whole, and in every item and pool that both have.
    pub fn all_between(before: &Scenario, after: &Scenario) -> Vec<Self> {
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
    pub fn subject(&self, scenario: &Scenario) -> Option<String> {
        let model = scenario.model();
        if self.setting.place.is_of_pool() {
            return model.pools(self.at).map(|pools| pools.names[pools.in_hand].clone());
        }
        self.setting.place.is_of_item().then(|| model.item_name(self.at.item))
    }

    /// By the engine's name for the setting, and with the engine's spelling of the new value.
    pub fn for_engine(&self, scenario: &Scenario) -> Phrase {
        let name = match (self.setting.key, self.subject(scenario)) {
            (Some(key), Some(subject)) => say!("fix-key-of", key = key, subject = subject),
            (Some(key), None) => say!("fix-key", key = key),
            (None, _) => scenario.label(self.setting, self.at),
        };
        self.told(name, self.setting.spelt_for_engine(self.to))
    }

    /// By the label of its control.
    pub fn for_reader(&self, scenario: &Scenario) -> Phrase {
        self.told(scenario.label(self.setting, self.at), None)
    }

    pub fn told(&self, name: Phrase, spelling: Option<String>) -> Phrase {
        let from = self.setting.value_phrase(self.from);
        let to = self.setting.value_phrase(self.to);
        say!("fix-change", name = name, from = from, to = to, spelt = spelling.unwrap_or("same".into()))
    }
}

pub struct Differences {
    pub changes: Vec<Change>,
    /// Whether there is more to it than those, such as another query or something done by hand.
    pub has_more: bool,
}

impl Differences {
    pub fn between(before: &Scenario, after: &Scenario) -> Self {
        let changes = Change::all_between(before, after);
        // The same scenario can be spelt in many ways, so it is told by its results whether the changes explain all.
        let redone = changes
            .iter()
            .try_fold(before.clone(), |scenario, change| scenario.with_value(change.setting, change.at, change.to));
        let measures = |scenario: &Scenario| scenario.trial().ok().map(|report| report.run.measures());
        let has_more = redone.map_or(true, |redone| redone != *after && measures(&redone) != measures(after));
        Self { changes, has_more }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::units::GIB;
    use crate::base::words::in_english;
    use crate::labs::examples;
    use crate::labs::impala::settings::{ESTIMATE, POOL_MEMORY};

    #[test]
    fn a_change_to_any_pool_or_query_is_found_and_named() {
        let before = examples::named("impala-shared-hosts").unwrap();
        let second_pool = Selection { item: 0, pool: Some(1) };
        let after = before.with_value(POOL_MEMORY, second_pool, Value::Bytes(9 * GIB)).unwrap();
        let after = after.with_value(ESTIMATE, 3, Value::Bytes(GIB)).unwrap();
        let Differences { changes, has_more } = Differences::between(&before, &after);
        let told: Vec<_> = changes.iter().map(|change| in_english(&change.for_reader(&after))).collect();
        assert_eq!(told, ["Memory of the pool (root.adhoc): no limit → 9g", "Q4’s estimate per host: 1536m → 1g"]);
        assert!(!has_more);
        assert!(Differences::between(&before, &before.with_copy_of(3).unwrap()).has_more);
    }
}
