//! What was recorded or stored earlier still stands for the same thing. Never edit `fixtures/format-1`.

use crate::common::{assert_holds, example, files, json, lines, run, scenario};
use serde_json::json;

#[test]
fn every_format_1_file_opens_whole_and_gives_the_same_result() {
    let stored = files("tests/fixtures/format-1");
    let cases = stored.iter().filter(|(name, _)| name == "scenarios.jsonl").flat_map(|(_, text)| lines(text));
    let kinds: Vec<_> = cases
        .map(|case| {
            assert_eq!(json(&scenario(&case["scenario"]).to_json()), case["scenario"]);
            assert_holds(case["expect"].clone(), &run(&case["scenario"]));
            case["scenario"]["kind"].clone()
        })
        .collect();
    assert_eq!(kinds, ["spark-executor", "spark-workload", "impala-admission", "spark-scan", "pyspark-job"]);
}

#[test]
fn every_format_1_job_and_day_opens_whole_and_gives_the_same_figures() {
    for case in lines(include_str!("../fixtures/format-1/jobs-and-days.jsonl")) {
        assert_eq!(json(&scenario(&case["scenario"]).to_json()), case["scenario"]);
        assert_holds(case["expect"].clone(), &run(&case["scenario"]));
    }
}

/// After changing an example or the workload's model, record them again with `./dev record`.
#[test]
fn every_example_workload_issues_the_steps_that_were_replayed() {
    let recorded: Vec<_> = lines(include_str!("../fixtures/cases/spark-examples.jsonl")).collect();
    for (name, text) in files("static/examples").iter().filter(|(name, _)| name.starts_with("spark-")) {
        let steps = json(&scenario(&json(text)).steps().unwrap().to_json());
        assert!(recorded.iter().any(|case| case["scenario"] == steps), "{name} has not been replayed");
    }
}

#[test]
fn the_published_experiments_print_their_figures() {
    for (name, figure) in [("1", "780.00"), ("2", "768.23"), ("3", "756.00"), ("4a", "510.00"), ("4b", "600.00")] {
        let message = format!(
            "Rejected query from pool root.hqueue: request memory needed {figure} MB is greater than pool max mem resources 500.00 MB."
        );
        assert_holds(json!({"queries": [{"message": message}]}), &run(&example(&format!("published-{name}"))));
    }
    assert_holds(json!({"queries": [{"figures": {"at_least": "40.00 MB"}}]}), &run(&example("published-5a")));
    assert_holds(json!({"queries": [{"outcome": "admitted"}]}), &run(&example("published-5b")));
}
