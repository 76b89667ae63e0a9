//! The Impala lab's kind: queries on their way through admission control.

pub mod export;
pub mod figure;
pub mod json;
pub mod measures;
pub mod narration;
pub mod now;
pub mod pools;
mod run;
pub mod settings;
mod story;
pub mod sums;

use std::sync::Arc;

use serde_json::Value as Json;

use super::kind::{Controls, Detail, Example, Kind, Lab, Simulation, View, example};
use super::{LabModel, LabRun};
use crate::base::error::Error;
use crate::base::fields::{Field, closest};
use crate::base::limits;
use crate::base::route::Route;
use crate::base::words::{Phrase, say};
use crate::drawing::charts::map::Sides;
use crate::engines::impala::{Admission, QueryOption, controller};
use crate::scenario::exports::{Exports, Request};
use crate::scenario::settings::{InForce, Selection, in_force, listed_in};
use crate::scenario::{Items, Model, Pools, Readable};

pub use run::{AdmissionRun, verdict_of};

const fn published(number: &'static str, example: Example) -> Example {
    Example { published_as: Some(number), ..example }
}

pub const LAB: Lab = Lab {
    route: Route::Impala,
    spell_size: crate::base::words::amount::exactly_in_impala,
    examples: &[
        example!("impala-full-queue"),
        example!("impala-busy-pool"),
        example!("impala-shared-hosts"),
        example!("impala-large-cluster"),
        published("1", example!("published-1")),
        published("2", example!("published-2")),
        published("3", example!("published-3")),
        published("4a", example!("published-4a")),
        published("4b", example!("published-4b")),
        published("5a", example!("published-5a")),
        published("5b", example!("published-5b")),
    ],
};

pub const ADMISSION: Kind = Kind {
    name: "impala-admission",
    lab: &LAB,
    topic: "impala",
    fields: Admission::KEYS,
    read: |scenario| Ok(LabModel::Admission(Admission::read(scenario)?.into())),
    items: Some(Items { list: "queries", label: "items-query" }),
    settings: || listed_in(settings::TABLE),
    measures: measures::ALL,
    views: &[View::home(
        Controls::These(&[settings::POOL_MEMORY, settings::MAX_LIMIT, settings::MAX_QUEUED]),
        &[measures::ADMITTED, measures::QUEUED, measures::REJECTED],
    )],
    map: Sides { across: settings::POOL_MEMORY, up: settings::MAX_LIMIT },
};

impl Model for Admission {
    fn settings(&self, at: Selection) -> Vec<InForce> {
        in_force(settings::TABLE, self, at)
    }

    fn items(&self) -> Option<Items> {
        ADMISSION.items
    }

    fn item_name(&self, item: usize) -> String {
        self.query_name(item)
    }

    fn pools(&self, at: Selection) -> Option<Pools> {
        let names = self.pools.iter().map(|pool| pool.name.clone()).collect();
        Some(Pools { names, in_hand: settings::pool_index(self, at), of_item: self.pool_index_of(at.item) })
    }

    /// The model keeps only the options that it knows, so slips have to be looked for in the document.
    fn warnings(&self, document: &Json) -> Vec<Phrase> {
        let known: Vec<_> = QueryOption::ALL.iter().map(|option| option.name()).collect();
        let pools = document["pools"].as_array().into_iter().flatten().map(|pool| &pool["default_options"]);
        let queries = document["queries"].as_array().into_iter().flatten().map(|query| &query["options"]);
        let names = pools.chain(queries).filter_map(Json::as_object).flat_map(|options| options.keys());
        let unknown = names.filter(|name| QueryOption::named(name).is_none());
        let slips =
            unknown.filter_map(|name| Some(say!("warning-misspelt-key", key = name, meant = closest(name, &known)?)));
        slips.take(limits::MOST_WARNINGS).collect()
    }
}

impl Simulation for Admission {
    fn run(self: Arc<Self>, _: Detail) -> Result<LabRun, Error> {
        Ok(LabRun::Admission(Arc::new(AdmissionRun { trace: controller::run(&self)?, admission: self })))
    }

    fn exports(&self, request: Request) -> Exports {
        export::all(self, request)
    }

    fn is_too_long_to_repeat(&self) -> bool {
        self.queries.len() > limits::MOST_REPEATED
    }
}

impl Readable for Admission {
    fn read(scenario: &Field, _: Option<&Self>) -> Result<Self, Error> {
        Self::read(scenario)
    }

    fn check(&self) -> Result<(), Error> {
        controller::run(self).map(drop)
    }
}

impl Admission {
    /// For a model that was read from a shortened list of queries.
    pub fn with_the_rest_of(mut self, whole: &Self) -> Self {
        let left_out = whole.queries[self.listed..whole.listed].iter().cloned();
        self.queries.splice(self.listed..self.listed, left_out);
        Self { listed: whole.listed, ..self }
    }
}
