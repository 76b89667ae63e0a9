//! Reading and changing a scenario's settings and items. Sliders, strips, fixes and lessons all go through here.

use serde_json::Value as Json;

use super::Scenario;
use super::provenance::{self, Source, Spot};
use super::settings::{InForce, Selection, Setting, Target, Value};
use crate::base::error::Error;
use crate::base::fields::edit_list;
use crate::base::words::{Phrase, say};

impl Scenario {
    /// Those that apply to a selection, the most telling first, with their values.
    pub(crate) fn settings(&self, at: impl Into<Selection>) -> Vec<InForce> {
        let at = at.into();
        let mut settings = self.model().settings(at);
        if at.item >= self.item_count() {
            settings.retain(|one| !one.setting.place.is_of_item());
        }
        settings
    }

    /// `None` if the setting does not apply.
    pub(crate) fn value(&self, setting: &Setting, at: impl Into<Selection>) -> Option<Value> {
        self.settings(at).into_iter().find(|one| one.setting == setting).map(|one| one.value)
    }

    /// Where there are several pools, it names the one that it means.
    pub(crate) fn label(&self, setting: &Setting, at: impl Into<Selection>) -> Phrase {
        let at = at.into();
        let label = setting.label(&self.model().item_name(at.item));
        let pools = setting.place.is_of_pool().then(|| self.model().pools(at)).flatten();
        match pools.filter(|pools| pools.names.len() > 1) {
            Some(pools) => say!("setting-in-pool", label = label, pool = &pools.names[pools.in_hand]),
            None => label,
        }
    }

    /// A setting that does not apply changes nothing.
    pub(crate) fn with_value(&self, setting: &Setting, at: impl Into<Selection>, value: Value) -> Result<Self, Error> {
        self.with_values(at, &[(setting, value)])
    }

    pub(crate) fn with_values(&self, at: impl Into<Selection>, values: &[(&Setting, Value)]) -> Result<Self, Error> {
        let at = at.into();
        let target = self.target(at);
        let mut document = self.document().clone();
        for &(setting, value) in values.iter().filter(|(setting, _)| self.value(setting, at).is_some()) {
            setting.write(&mut document, target, value);
            provenance::record(&mut document, Spot::of(setting, target), Source::Changed);
        }
        self.with_document(document)
    }

    /// As a case in which only these settings, of the first item and its pool, are the reader's.
    pub(crate) fn with_known(&self, settings: &[&Setting]) -> Result<Self, Error> {
        let mut document = self.document().clone();
        provenance::start(&mut document);
        for setting in settings {
            provenance::record(&mut document, Spot::of(setting, self.target(Selection::default())), Source::Read);
        }
        self.with_document(document)
    }

    pub(crate) fn target(&self, at: Selection) -> Target {
        let pool = self.model().pools(at).map_or(0, |pools| pools.in_hand);
        Target { list: self.item_list(), item: at.item, pool }
    }

    pub(super) fn item_list(&self) -> &'static str {
        self.kind().items.map_or("", |items| items.list)
    }

    /// How many datasets, listed queries or groups of files there are to edit.
    pub(crate) fn item_count(&self) -> usize {
        self.document()[self.item_list()].as_array().map_or(0, Vec::len)
    }

    /// The copy comes last.
    pub(crate) fn with_copy_of(&self, item: usize) -> Result<Self, Error> {
        self.with_document(self.edited_items(|items| items.extend(items.get(item).cloned())))
    }

    pub(crate) fn without(&self, item: usize) -> Result<Self, Error> {
        let mut document = self.edited_items(|items| {
            if item < items.len() {
                items.remove(item);
            }
        });
        provenance::remove_item(&mut document, item);
        self.with_document(document)
    }

    pub(crate) fn with_item_in_pool(&self, item: usize, pool: &str) -> Result<Self, Error> {
        let mut document = self.edited_items(|items| {
            if let Some(item) = items.get_mut(item) {
                item["pool"] = pool.into();
            }
        });
        provenance::record(&mut document, Spot::pool_of_item(item), Source::Changed);
        self.with_document(document)
    }

    fn edited_items(&self, edit: impl FnOnce(&mut Vec<Json>)) -> Json {
        let mut document = self.document().clone();
        edit_list(&mut document, self.item_list(), edit);
        document
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;
    use crate::base::units::{GIB, MIB};
    use crate::labs::examples;
    use crate::labs::{self, impala, pyspark};
    use crate::scenario::settings::typed;

    #[test]
    fn every_stop_of_every_control_can_be_set_read_back_shown_and_typed() {
        for scenario in examples::of_every_shape() {
            for InForce { setting, .. } in scenario.settings(0) {
                let stops = setting.stops();
                assert!((2..=106).contains(&stops.len()), "{}", setting.name);
                for (place, &stop) in stops.iter().enumerate() {
                    assert_eq!(setting.place_of(&stops, stop), place, "{}", setting.name);
                    if stops.len() < 8 || place % 4 == 0 || place + 1 == stops.len() {
                        check_stop(&scenario, setting, stop);
                    }
                }
            }
        }
    }

    #[test]
    fn every_setting_applies_to_some_scenario_that_the_tests_use() {
        let scenarios = examples::of_every_shape();
        for kind in labs::ALL {
            for setting in (kind.settings)() {
                let mut of_kind = scenarios.iter().filter(|scenario| scenario.kind() == *kind);
                assert!(of_kind.any(|scenario| scenario.value(setting, 0).is_some()), "{kind:?}: {}", setting.name);
            }
        }
    }

    fn check_stop(scenario: &Scenario, setting: &Setting, stop: Value) {
        let distance = |value: Value| (value.amount().unwrap() - stop.amount().unwrap()).abs();
        let read = scenario.with_value(setting, 0, stop).unwrap().value(setting, 0).unwrap();
        // The size of the data is met to the nearest file.
        let is_met_roughly = || setting == pyspark::settings::DATA_SIZE && distance(read) <= 65.0 * MIB as f64;
        assert!(read == stop || is_met_roughly(), "{} {stop:?}: {read:?}", setting.name);
        if let Some(range) = setting.range() {
            let typed = typed::read(&typed::shown(stop, range), range).unwrap();
            assert!(typed == stop || distance(typed) <= stop.amount().unwrap() / 200.0, "{} {stop:?}", setting.name);
        }
    }

    #[test]
    fn a_name_means_one_setting_in_all_kinds() {
        for setting in labs::ALL.iter().flat_map(|kind| (kind.settings)()) {
            let found = Setting::named(setting.name).unwrap();
            assert_eq!(
                format!("{:?}", (found.place, found.control)),
                format!("{:?}", (setting.place, setting.control))
            );
        }
    }

    #[test]
    fn a_value_is_read_as_its_engine_reads_it() {
        let mut document = examples::named("impala-busy-pool").unwrap().document().clone();
        document["cluster"]["physical_memory"] = "10g".into();
        for (written, bytes) in [("1.5g", 1536 * MIB), ("500 mb", 500 * MIB), ("10%", GIB)] {
            document["stream"]["estimate"] = written.into();
            let scenario = Scenario::from_document(document.clone()).unwrap();
            assert_eq!(scenario.value(impala::settings::STREAM_ESTIMATE, 0), Some(Value::Bytes(bytes)), "{written}");
        }
        let mut document = examples::named("spark-one-dataset").unwrap().document().clone();
        document["conf"]["spark.executor.memory"] = "1.5g".into();
        let refused = Scenario::from_document(document).unwrap();
        assert_eq!(refused.value(labs::spark::settings::EXECUTOR_MEMORY, 0), Some(Value::Unreadable));
    }

    #[test]
    fn an_option_is_replaced_however_it_was_spelt_and_can_overrule_its_pool() {
        let mut document = examples::named("published-4a").unwrap().document().clone();
        document["queries"][0]["options"] = json!({"mem_limit": "1g"});
        document["pools"][0]["default_options"] = json!({"MEM_LIMIT": "2g"});
        let scenario = Scenario::from_document(document).unwrap();
        let unset = scenario.with_value(impala::settings::MEM_LIMIT, 0, Value::NotSet).unwrap();
        assert_eq!(unset.document()["queries"][0]["options"], json!({"MEM_LIMIT": 0}));
    }
}
