//! The end of a long list in a large file is held as text, which must make no difference.

use crate::common::{example, items, json, run, scenario};
use serde_json::{Value, json};
use spillway::Scenario;

fn steps() -> Value {
    let step = |index: i64| json!({"op": "cache", "block": format!("rdd_{}_{index}", index % 2), "bytes": 1 << 20});
    let steps: Value = (0..1200).map(step).collect();
    json!({"format": 1, "kind": "spark-executor", "spark": "3.5", "steps": steps, "conf": {"spark.testing.memory": "2147483648"}})
}

/// Only the last is too large for its pool.
fn queries() -> Value {
    let mut scenario = example("published-5b");
    scenario["pools"][0] = json!({"name": "root.a", "max_mem_resources": "500m"});
    let query = |index: i64| json!({"at_ms": index * 2000, "estimate": if index < 1199 { "100m" } else { "200m" }});
    scenario["queries"] = (0..1200).map(query).collect();
    scenario
}

fn large(mut scenario: Value) -> Value {
    scenario["note"] = " ".repeat(1 << 20).into();
    scenario
}

#[test]
fn it_runs_and_is_saved_like_a_short_one() {
    for small in [steps(), queries()] {
        let large = large(small.clone());
        let indented = Scenario::from_json(&format!("{large:#}").replace('\n', "\r\n\t")).unwrap();
        for read in [scenario(&large), indented] {
            assert!(json(&read.run().unwrap().to_json()) == run(&small));
            assert!(json(&read.to_json()) == large);
        }
    }
}

#[test]
fn a_fault_near_its_end_is_named() {
    let mut misspelt = large(steps());
    misspelt["steps"][1150]["byte"] = 1.into();
    assert!(run(&misspelt)["error"]["message"].as_str().unwrap().contains("steps[1150].byte. Did you mean bytes?"));
    let beyond_a_double = large(queries()).to_string().replace("2398000", "1e999");
    assert_eq!(Scenario::from_json(&beyond_a_double).unwrap_err().code(), "invalid_json");
}

#[test]
fn a_fix_keeps_all_of_it() {
    let fixes = json(&scenario(&large(queries())).fixes().unwrap().to_json());
    let larger_pool = items(&fixes["fixes"]).iter().find(|fix| fix["setting"] == "max_mem_resources").unwrap();
    assert_eq!(larger_pool["to"], "600m");
    assert_eq!(run(&larger_pool["scenario"])["queries"][1199]["outcome"], "admitted");
}
