//! Reading and changing a scenario's settings and items. Sliders, strips, fixes and lessons all go through here.

use serde_json::Value as Json;

use super::provenance::{self, Source, Spot};
use super::settings::{InForce, Selection, Setting, Target, Value};
use super::{Model, Readable, Scenario};
use crate::base::error::Error;
use crate::base::fields::edit_list;
use crate::base::words::{Phrase, say};

impl<M: Model + ?Sized> Scenario<M> {
    /// Those that apply to a selection, the most telling first, with their values.
    pub fn settings(&self, at: impl Into<Selection>) -> Vec<InForce> {
        let at = at.into();
        let mut settings = self.model().settings(at);
        if at.item >= self.item_count() {
            settings.retain(|one| !one.setting.place.is_of_item());
        }
        settings
    }

    /// `None` if the setting does not apply.
    pub fn value(&self, setting: &Setting, at: impl Into<Selection>) -> Option<Value> {
        self.settings(at).into_iter().find(|one| one.setting == setting).map(|one| one.value)
    }

    /// Where there are several pools, it names the one that it means.
    pub fn label(&self, setting: &Setting, at: impl Into<Selection>) -> Phrase {
        let at = at.into();
        let label = setting.label(&self.model().item_name(at.item));
        let pools = setting.place.is_of_pool().then(|| self.model().pools(at)).flatten();
        match pools.filter(|pools| pools.names.len() > 1) {
            Some(pools) => say!("setting-in-pool", label = label, pool = &pools.names[pools.in_hand]),
            None => label,
        }
    }

    pub fn target(&self, at: Selection) -> Target {
        let pool = self.model().pools(at).map_or(0, |pools| pools.in_hand);
        Target { list: self.item_list(), item: at.item, pool }
    }

    pub fn item_list(&self) -> &'static str {
        self.model().items().map_or("", |items| items.list)
    }

    /// How many datasets, listed queries or groups of files there are to edit.
    pub fn item_count(&self) -> usize {
        self.document()[self.item_list()].as_array().map_or(0, Vec::len)
    }

    /// The document with a copy of an item, which comes last.
    pub fn copying_item(&self, item: usize) -> Json {
        self.edited_items(|items| items.extend(items.get(item).cloned()))
    }

    /// The document without an item.
    pub fn removing_item(&self, item: usize) -> Json {
        let mut document = self.edited_items(|items| {
            if item < items.len() {
                items.remove(item);
            }
        });
        provenance::remove_item(&mut document, item);
        document
    }

    /// The document with an item in another pool.
    pub fn moving_item(&self, item: usize, pool: &str) -> Json {
        let mut document = self.edited_items(|items| {
            if let Some(item) = items.get_mut(item) {
                item["pool"] = pool.into();
            }
        });
        provenance::record(&mut document, Spot::pool_of_item(item), Source::Changed);
        document
    }

    fn edited_items(&self, edit: impl FnOnce(&mut Vec<Json>)) -> Json {
        let mut document = self.document().clone();
        edit_list(&mut document, self.item_list(), edit);
        document
    }
}

impl<M: Readable> Scenario<M> {
    /// A setting that does not apply changes nothing.
    pub fn with_value(&self, setting: &Setting, at: impl Into<Selection>, value: Value) -> Result<Self, Error> {
        self.with_values(at, &[(setting, value)])
    }

    pub fn with_values(&self, at: impl Into<Selection>, values: &[(&Setting, Value)]) -> Result<Self, Error> {
        let at = at.into();
        let target = self.target(at);
        let mut document = self.document().clone();
        for &(setting, value) in values.iter().filter(|(setting, _)| self.value(setting, at).is_some()) {
            setting.write(&mut document, target, value);
            provenance::record(&mut document, Spot::of(setting, target), Source::Changed);
        }
        self.with_document(document)
    }

    /// As a case in which only these settings, of the first item and its pool, are the user's.
    pub fn with_known(&self, settings: &[&Setting]) -> Result<Self, Error> {
        let mut document = self.document().clone();
        provenance::start(&mut document);
        for setting in settings {
            provenance::record(&mut document, Spot::of(setting, self.target(Selection::default())), Source::Read);
        }
        self.with_document(document)
    }
}
