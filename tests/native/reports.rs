//! Whole reports, each against what a right answer must and must not say. `docs/extending.md` describes the cases.

use crate::common::{explain, items, json, lines, run, scenario};
use regex::RegexBuilder;
use serde_json::{Value, json};

const ENDS_WELL: [&str; 4] = ["clean", "fits", "admitted", "cores_busy"];

fn report(name: &str) -> String {
    std::fs::read_to_string(format!("{}/tests/fixtures/reports/{name}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

fn has(pattern: &Value, place: &Value) -> bool {
    let text = place.to_string().replace(char::is_whitespace, " ");
    RegexBuilder::new(pattern.as_str().unwrap()).case_insensitive(true).build().unwrap().is_match(&text)
}

fn of_each(findings: &Value, keys: &[&str]) -> Value {
    items(findings).iter().flat_map(|finding| keys.iter().map(|key| finding[key].clone())).collect()
}

fn check(case: &Value, text: &str) {
    let output = explain(&[text]);
    let name = &case["file"];
    let patterns = |key| case[key].as_array().into_iter().flatten();
    let own_words = of_each(&output["findings"], &["title", "where", "arithmetic", "change", "will_not_help"]);
    let words = json!([own_words, output["not_understood"]]);
    let is_fatal = items(&output["findings"]).iter().any(|finding| finding["severity"] == "fatal");
    assert_eq!(case["fatal"].as_bool().unwrap_or(is_fatal), is_fatal, "{name}");
    let fixed_settings = match &output["scenario"] {
        Value::Null => json!([]),
        document => {
            let verdict = run(document)["verdict"].clone();
            assert!(!is_fatal || !ENDS_WELL.iter().any(|good| verdict == *good), "{name}");
            scenario(document)
                .fixes()
                .map_or(json!([]), |fixes| of_each(&json(&fixes.to_json())["fixes"], &["setting"]))
        }
    };
    let advice = of_each(&output["findings"], &["change"]);
    for (key, place, is_wanted) in [
        ("says", &words, true),
        ("scenario", &output["scenario"], true),
        ("never_says", &words, false),
        ("never_advises", &advice, false),
        ("never_fixes", &fixed_settings, false),
    ] {
        for pattern in patterns(key) {
            assert_eq!(has(pattern, place), is_wanted, "{name}: {key} {pattern} in {place}");
        }
    }
    for (key, value) in case["reads"].as_object().into_iter().flatten() {
        assert_eq!(&output["values"][key], value, "{name}");
    }
}

#[test]
fn every_report_gets_its_answer_even_as_windows_saves_it() {
    for case in lines(&report("expect.jsonl")) {
        let text = report(case["file"].as_str().unwrap());
        check(&case, &text);
        check(&case, &format!("\u{feff}{}", text.replace('\n', "\r\n")));
    }
}

#[test]
fn a_killed_container_is_drawn_from_the_messages_own_numbers_and_its_fix_leaves_a_margin() {
    let document = explain(&[&report("dataproc-yarn-kill.txt")])["scenario"].clone();
    let output = run(&document);
    assert_eq!((&output["verdict"], &output["limit"]), (&json!("container_killed"), &json!(10_239_i64 << 20)));
    assert_eq!(output["summary"]["overflow_bytes"], 615_i64 << 20);
    let fixes = json(&scenario(&document).fixes().unwrap().to_json());
    assert_eq!(
        (&fixes["fixes"][0]["setting"], &fixes["fixes"][0]["to"]),
        (&json!("spark.executor.memoryOverhead"), &json!("2560m"))
    );
}

#[test]
fn at_the_clusters_maximum_the_fix_takes_the_overhead_from_the_heap() {
    let document = explain(&[&report("kill-at-yarn-maximum.txt")])["scenario"].clone();
    let fixes = json(&scenario(&document).fixes().unwrap().to_json());
    let fixed = run(&fixes["fixes"][0]["scenario"]);
    assert_eq!(fixed["verdict"], "fits", "{fixes}");
    assert!(fixed["container"]["total"].as_i64().unwrap() <= 12_800 << 20);
}

#[test]
fn a_container_whose_heap_spark_would_refuse_is_refused() {
    let with_heap = |heap| {
        let conf = json!({"spark.executor.memory": heap});
        scenario(&json!({"format": 1, "kind": "spark-container", "spark": "3.5", "conf": conf})).run()
    };
    assert_eq!(with_heap("449m").unwrap_err().code(), "heap_too_small");
    assert!(with_heap("450m").is_ok());
}
