//! The command's answers, word for word. `cargo insta review` shows what a change has done to them.

use std::fs::File;

use crate::common::{example, scenario};

fn opened(names: &[&str]) -> Vec<(String, File)> {
    names.iter().map(|name| (name.to_string(), File::open(format!("static/samples/{name}")).unwrap())).collect()
}

/// The run, its fixes, and the export of the first of them.
fn answers(scenario: &spillway::Scenario) -> String {
    let fixes = scenario.fixes().unwrap();
    let first = crate::common::json(&fixes.to_json())["fixes"].get(0).map(|fix| fix["scenario"].clone());
    let exports = first.map(|fixed| crate::common::scenario(&fixed).exports(&[]).to_string()).unwrap_or_default();
    format!("{}\n\n{fixes}\n\n{exports}", scenario.run().unwrap())
}

#[test]
fn a_scenario_of_each_lab() {
    for name in ["spark-static-wall", "container-killed", "published-1", "pyspark-to-pandas"] {
        insta::assert_snapshot!(name, answers(&scenario(&example(name))));
    }
}

#[test]
fn the_sample_log() {
    let explanation = spillway::explain_event_log(opened(&["orders.zstd"])).unwrap();
    insta::assert_snapshot!(answers(&explanation.scenario().unwrap()));
}

#[test]
fn the_sample_history() {
    let explanation = spillway::explain_history(opened(&["day.csv.gz", "fair-scheduler.xml", "llama-site.xml"]));
    let day = explanation.unwrap().scenario().unwrap().with_setting("host_memory", "100g").unwrap();
    insta::assert_snapshot!(answers(&day));
}

#[test]
fn the_sample_pastes() {
    for (name, text) in crate::common::files("static/pastes") {
        insta::assert_snapshot!(name, spillway::explain(&[&text]).unwrap());
    }
}
