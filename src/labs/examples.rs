//! The examples that the labs list, as scenarios.

use super::kind::{Example, Lab};
use crate::base::words::{Phrase, say};
use crate::labs;
use crate::scenario::Scenario;

impl Example {
    pub fn scenario(&self) -> Scenario {
        Scenario::from_json(self.json).expect("the tests read every example")
    }

    pub fn label(&self) -> Phrase {
        say!(format!("example-{}", self.name))
    }
}

pub fn all() -> impl Iterator<Item = &'static Example> {
    labs::labs().into_iter().flat_map(|lab| lab.examples)
}

pub fn named(name: &str) -> Option<Scenario> {
    all().find(|example| example.name == name).map(Example::scenario)
}

pub fn opening(lab: &Lab) -> Scenario {
    lab.examples[0].scenario()
}

/// One of each kind, and one more for each shape in which other settings apply. It fails if a kind has been added that
/// none of these is of, so that no test passes that kind by.
#[cfg(test)]
pub fn of_every_shape() -> Vec<Scenario> {
    let read = |fields| Scenario::from_json(&format!(r#"{{"format": 1, "spark": "3.5", {fields}}}"#)).unwrap();
    let mut known: Vec<_> = all().map(Example::scenario).collect();
    known.push(opening(&labs::spark::LAB).steps().unwrap());
    known.push(read(r#""kind": "spark-scan", "cores": 4, "files": [{"bytes": "300m"}]"#));
    let of_kind = |kind| known.iter().find(|scenario| scenario.kind() == kind).expect("a kind has no example").clone();
    let other_shapes = [
        r#""kind": "spark-workload", "conf": {"spark.master": "local[2]"}, "tasks": {"count": 2, "working_set": "1g"}"#,
        r#""kind": "spark-workload", "tasks": {"count": 2, "working_set": "1g", "operator": "dataframe_sort"}"#,
        r#""kind": "spark-container", "process": "driver", "beside_heap": "1g", "largest": "2g""#,
        r#""kind": "spark-replay", "conf": {"spark.sql.adaptive.coalescePartitions.initialPartitionNum": "8"},
            "ran": {"source": "numbers", "heap": "1g"}, "stages": [{"id": 1}]"#,
    ];
    labs::ALL.iter().copied().map(of_kind).chain(other_shapes.map(read)).collect()
}
