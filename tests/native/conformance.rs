//! What the real engines did, replayed here. This file runs natively, and as wasm in the browser.

use crate::common::{difference, lines, run};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::wasm_bindgen_test as test;

const EXECUTOR: &str = include_str!("../fixtures/cases/spark-executor.jsonl");
const REFUSALS: &str = include_str!("../fixtures/cases/spark-refusals.jsonl");

fn check(cases: &str, count: usize) {
    let wrong = lines(cases)
        .filter_map(|case| Some(format!("{}{}", case["name"], difference(&case["expect"], &run(&case["scenario"]))?)));
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
    assert_eq!(cases.lines().count(), count);
}

#[test]
fn sparks_memory_managers() {
    check(EXECUTOR, 162);
}

#[test]
fn sparks_start_up_checks() {
    check(REFUSALS, 75);
}

#[test]
fn sparks_file_splitting() {
    check(include_str!("../fixtures/cases/spark-scan.jsonl"), 99);
}

#[test]
fn impalas_admission_control() {
    check(include_str!("../fixtures/cases/impala-admission.jsonl"), 195);
}

#[test]
fn the_example_workloads_as_replayed_on_real_spark() {
    check(include_str!("../fixtures/cases/spark-examples.jsonl"), 8);
}

#[test]
fn a_refusal_quotes_sparks_own_line() {
    let refused = lines(EXECUTOR).chain(lines(REFUSALS)).filter(|case| case["expect"].get("error").is_some());
    for case in refused {
        let (_, said) = case["source"].as_str().unwrap().split_once(" said: ").unwrap();
        let ours = run(&case["scenario"]);
        assert_eq!(
            ours["error"]["message"].as_str().unwrap().split_once("Spark says: ").map(|(_, line)| line),
            Some(said)
        );
    }
}
