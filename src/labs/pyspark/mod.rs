//! The PySpark lab's two kinds: a whole job, and the scan of files with which one begins.

pub mod figure;
mod home;
pub mod json;
pub mod measures;
pub mod narration;
mod processes;
mod run;
pub mod settings;
mod stages;
pub mod sums;
pub mod views;

use std::sync::Arc;

use serde_json::Value as Json;

use super::kind::{Controls, Detail, Kind, Lab, Simulation, View, example};
use super::spark::conf;
use super::{LabModel, LabRun};
use crate::base::error::Error;
use crate::base::route::Route;
use crate::base::words::{Phrase, say};
use crate::drawing::charts::map::Sides;
use crate::engines::spark::application::Application;
use crate::engines::spark::conf::{DRIVER_JAVA_OPTIONS, DRIVER_MEMORY};
use crate::engines::spark::heap::driver_xmx;
use crate::engines::spark::scan::Scan;
use crate::scenario::exports::{Exports, Request};
use crate::scenario::settings::{InForce, Selection, in_force, listed_in};
use crate::scenario::{Items, Model};

pub use run::{ApplicationRun, ScanRun};

pub const LAB: Lab = Lab {
    route: Route::Pyspark,
    spell_size: crate::base::words::amount::exactly_in_spark,
    examples: &[
        example!("pyspark-to-pandas"),
        example!("pyspark-200-gb"),
        example!("pyspark-100-tb"),
        example!("pyspark-many-keys"),
        example!("pyspark-small-files"),
        example!("pyspark-gzip"),
    ],
};

const FILE_GROUPS: Items = Items { list: "files", label: "items-files" };

pub const APPLICATION: Kind = Kind {
    name: "pyspark-job",
    lab: &LAB,
    topic: "pyspark",
    fields: Application::KEYS,
    read: |scenario| Ok(LabModel::Application(Application::read(scenario)?.into())),
    items: Some(FILE_GROUPS),
    settings: || listed_in(settings::OF_JOB),
    measures: measures::OF_JOB,
    views: &[views::HOME, views::FILES, views::STAGES, views::PROCESSES],
    map: Sides { across: settings::DATA_SIZE, up: settings::DRIVER_MEMORY },
};

pub const SCAN: Kind = Kind {
    name: "spark-scan",
    lab: &LAB,
    topic: "pyspark",
    fields: Scan::KEYS,
    read: |scenario| Ok(LabModel::Scan(Scan::read(scenario)?.into())),
    items: Some(FILE_GROUPS),
    settings: || listed_in(settings::OF_SCAN),
    measures: measures::OF_SCAN,
    views: &[View::home(Controls::Usual, measures::OF_SCAN)],
    map: Sides { across: settings::FILE_COUNT, up: settings::MAX_PARTITION_BYTES },
};

impl Model for Application {
    fn settings(&self, at: Selection) -> Vec<InForce> {
        in_force(settings::OF_JOB, self, at)
    }

    fn warnings(&self, _: &Json) -> Vec<Phrase> {
        let mut warnings = conf::warnings(self.conf());
        if driver_xmx(self.conf()).is_ok_and(|heap| heap > self.machine_memory) {
            warnings.push(say!("warning-heap-over-machine"));
        }
        warnings
    }
}

impl Simulation for Application {
    fn run(self: Arc<Self>, _: Detail) -> Result<LabRun, Error> {
        Ok(LabRun::Application(Arc::new(ApplicationRun { outcome: self.outcome()?, job: self })))
    }

    fn exports(&self, request: Request) -> Exports {
        let jvm =
            conf::Jvm { collector: self.collector(), options_key: DRIVER_JAVA_OPTIONS, memory_key: DRIVER_MEMORY };
        conf::exports(self.conf(), Some(jvm), request.provenance)
    }
}

impl Model for Scan {
    fn settings(&self, at: Selection) -> Vec<InForce> {
        in_force(settings::OF_SCAN, self, at)
    }

    fn warnings(&self, _: &Json) -> Vec<Phrase> {
        conf::warnings(&self.conf)
    }
}

impl Simulation for Scan {
    fn run(self: Arc<Self>, _: Detail) -> Result<LabRun, Error> {
        Ok(LabRun::Scan(Arc::new(ScanRun { plan: self.plan()?, scan: self })))
    }

    fn exports(&self, request: Request) -> Exports {
        conf::exports(&self.conf, None, request.provenance)
    }
}
