//! A scenario in the making. Whatever is put somewhere first stays, so what was read goes in before what is assumed.

use serde_json::Value as Json;

use crate::base::error::Error;
use crate::diagnose::context::Context;
use crate::labs::LabScenario;
use crate::labs::kind::Kind;
use crate::scenario::FORMAT;
use crate::scenario::provenance::{self, Source, Spot};
use crate::scenario::settings::{Place, Setting, Target};

pub struct Draft<'a> {
    pub(super) document: Json,
    pub(super) context: &'a Context,
    /// The first item, which is the user's own, and its pool.
    pub(super) target: Target,
    pub(super) wanted: Vec<&'static Setting>,
    kind: &'static Kind,
    sources: Vec<(Spot, Source)>,
}

impl<'a> Draft<'a> {
    /// `fields` is an object. Its fields keep their order in the scenario, even those that are still null.
    pub(super) fn new(kind: &'static Kind, fields: Json, context: &'a Context) -> Self {
        let mut document = serde_json::json!({"format": FORMAT, "kind": kind.name});
        for (name, value) in fields.as_object().into_iter().flatten() {
            document[name] = value.clone();
        }
        let target = Target { list: kind.items.map_or("", |items| items.list), item: 0, pool: 0 };
        Self { document, context, target, wanted: Vec::new(), kind, sources: Vec::new() }
    }

    /// Looking at a place creates it, empty.
    pub(super) fn at(&mut self, place: impl Into<Place>) -> &mut Json {
        let place = place.into();
        &mut place.parent(&mut self.document, self.target)[place.field()]
    }

    pub(super) fn assume(&mut self, place: impl Into<Place>, value: impl Into<Json>) {
        let place = self.at(place);
        if place.is_null() {
            *place = value.into();
        }
    }

    /// Puts in something that the text gave.
    pub(super) fn read(&mut self, setting: &Setting, value: Option<impl Into<Json>>) {
        self.put(setting, value, Source::Read);
    }

    /// Puts in something that follows from a figure in the text.
    pub(super) fn imply(&mut self, setting: &Setting, value: Option<impl Into<Json>>) {
        self.put(setting, value, Source::Implied);
    }

    fn put(&mut self, setting: &Setting, value: Option<impl Into<Json>>, source: Source) {
        if let Some(value) = value.filter(|_| self.at(setting).is_null()) {
            *self.at(setting) = value.into();
            self.know(Spot::of(setting, self.target), source);
        }
    }

    pub(super) fn know(&mut self, spot: Spot, source: Source) {
        self.sources.push((spot, source));
    }

    pub(super) fn want(&mut self, settings: &[&'static Setting]) {
        self.wanted.extend(settings);
    }

    /// Of the user's settings, those that were in force and for which `is_used` holds.
    pub(super) fn take_spark_settings(&mut self, is_used: impl Fn(&str) -> bool) {
        let context = self.context;
        for (key, value) in context.spark.conf().filter(|(key, _)| is_used(key) && context.unapplied(key).is_none()) {
            self.document["conf"][key] = value.into();
            for setting in (self.kind.settings)().into_iter().filter(|setting| setting.key == Some(key)) {
                self.know(Spot::of_scenario(setting), Source::Read);
            }
        }
    }

    pub(super) fn scenario(&self) -> Result<LabScenario, Error> {
        let mut document = self.document.clone();
        drop_empty(&mut document);
        provenance::start(&mut document);
        for &(spot, source) in &self.sources {
            provenance::record(&mut document, spot, source);
        }
        LabScenario::read(document)
    }
}

fn drop_empty(value: &mut Json) {
    match value {
        Json::Object(members) => {
            members.values_mut().for_each(drop_empty);
            members.retain(|_, member| !member.is_null() && member.as_object().is_none_or(|inner| !inner.is_empty()));
        }
        Json::Array(items) => items.iter_mut().for_each(drop_empty),
        _ => {}
    }
}
