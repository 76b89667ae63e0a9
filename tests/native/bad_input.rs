//! Bad input gets a message that names its cause, and nothing panics, hangs or overflows.

use crate::common::{example, files, json, lines, run};
use serde_json::{Value, json};
use spillway::Scenario;

#[track_caller]
fn assert_refused(scenario: &Value, code: &str, naming: &str) {
    let error = &run(scenario)["error"];
    assert_eq!(error["code"], code, "{error}");
    assert!(error["message"].as_str().unwrap().contains(naming), "{error}");
}

fn changed(name: &str, pointer: &str, value: Value) -> Value {
    let (mut scenario, (parent, key)) = (example(name), pointer.rsplit_once('/').unwrap());
    scenario.pointer_mut(parent).unwrap()[key] = value;
    scenario
}

#[test]
fn a_wrong_field_is_named() {
    let cases = [
        (
            "published-1",
            "/pools/0/max_queue",
            json!(5),
            "unknown_field",
            "pools[0].max_queue. Did you mean max_queued?",
        ),
        (
            "published-1",
            "/queries/0/pool",
            json!("etl"),
            "invalid_value",
            "queries[0].pool should be one of root.hqueue",
        ),
        ("published-1", "/queries/0/hosts", json!(4), "invalid_value", "from 1 to 3"),
        ("published-1", "/queries/0/estimate", Value::Null, "missing_field", "queries[0].estimate"),
        ("published-1", "/pools", json!([]), "invalid_value", "at least one pool"),
        ("published-1", "/format", json!(2), "newer_format", "format 2"),
        ("spark-one-dataset", "/datasets/0/block_size", json!("1.5g"), "invalid_value", "datasets[0].block_size"),
        ("spark-one-dataset", "/conf/spark.executor.cores", json!("0"), "invalid_value", "spark.executor.cores"),
        ("pyspark-gzip", "/conf/spark.executor.cores", json!("0"), "invalid_value", "spark.executor.cores"),
        ("pyspark-gzip", "/conf/spark.task.cpus", json!("8"), "invalid_value", "spark.task.cpus"),
        (
            "pyspark-gzip",
            "/conf/spark.sql.files.maxPartitionBytes",
            json!("0"),
            "invalid_value",
            "spark.sql.files.maxPartitionBytes",
        ),
        (
            "pyspark-gzip",
            "/conf/spark.driver.memory",
            json!("4GB"),
            "invalid_value",
            "Invalid maximum heap size: -Xmx4GB",
        ),
    ];
    for (name, pointer, value, code, naming) in cases {
        assert_refused(&changed(name, pointer, value), code, naming);
    }
}

#[test]
fn a_key_that_the_engine_would_ignore_draws_a_warning() {
    let spark = run(&changed("spark-one-dataset", "/conf/spark.memory.fracton", json!("0.9")));
    assert_eq!(spark["warnings"], json!(["spark.memory.fracton has no effect. Did you mean spark.memory.fraction?"]));
    let impala = run(&changed("published-4a", "/queries/0/options/memlimit", json!("1m")));
    assert_eq!(impala["warnings"], json!(["memlimit has no effect. Did you mean MEM_LIMIT?"]));
}

#[test]
fn a_few_bytes_that_ask_for_a_huge_run_meet_a_named_limit() {
    let cases = [
        ("impala-busy-pool", "/stream/count", json!(1_000_000_000), "200000 queries"),
        ("impala-busy-pool", "/cluster/hosts", json!(i64::MAX), "10000 hosts"),
        ("spark-one-dataset", "/passes", json!(200_000), "moves"),
        ("spark-one-dataset", "/tasks/working_set", json!("1p"), "1000000 steps"),
        ("spark-one-dataset", "/conf/spark.executor.cores", json!("1000000"), "tasks at once"),
        ("pyspark-100-tb", "/files/0/count", json!(1_000_000_000_000_i64), "of files"),
        ("pyspark-100-tb", "/conf/spark.sql.files.maxPartitionBytes", json!("64"), "limit is"),
    ];
    for (name, pointer, value, naming) in cases {
        assert_refused(&changed(name, pointer, value), "too_large", naming);
    }
    assert_eq!(spillway::explain(&[&" ".repeat(33 << 20)]).unwrap_err().code(), "too_large");
}

#[test]
fn text_that_is_no_scenario_says_why() {
    let texts = [
        ("", "empty"),
        ("{\"format\": 1, ", "cut off"),
        ("{format: 1}", "line 1 column 2"),
        ("{\n  // the pool\n}", "at “// the pool”"),
        ("```json\n{}\n```", "at “```json”"),
        ("[1]", "an object"),
        (&"[".repeat(9999), "recursion"),
    ];
    for (text, naming) in texts {
        let error = Scenario::from_json(text).unwrap_err();
        assert!(error.to_string().contains(naming), "{error}");
    }
}

#[test]
fn a_number_means_the_same_with_quotes_or_a_point() {
    let clean = changed("impala-busy-pool", "/queries/0/estimate", json!(1 << 28));
    let mut loose = changed("impala-busy-pool", "/queries/0/estimate", json!(268_435_456.0));
    for pointer in ["/format", "/cluster/hosts", "/stream/per_minute"] {
        *loose.pointer_mut(pointer).unwrap() = clean.pointer(pointer).unwrap().to_string().into();
    }
    assert_eq!((run(&loose), run(&loose)["verdict"].is_string()), (run(&clean), true));
}

fn pointers(value: &Value, at: String, found: &mut Vec<String>) {
    match value {
        Value::Object(members) => {
            for (key, member) in members {
                pointers(member, format!("{at}/{key}"), found);
            }
        }
        Value::Array(items) => {
            for (index, item) in items.iter().take(2).enumerate() {
                pointers(item, format!("{at}/{index}"), found);
            }
        }
        _ => {}
    }
    found.push(at);
}

/// Tests are built with overflow checks, so a sum that wraps panics here.
#[test]
fn any_field_at_any_extreme_gives_a_result_or_an_error() {
    let extremes = json!([
        i64::MAX,
        i64::MIN,
        0,
        -1,
        1e308,
        0.5,
        "9223372036854775807",
        "8191p",
        "NaN",
        "",
        "[fail|x]",
        [],
        {},
        null
    ]);
    let mut results = 0;
    let mut errors = 0;
    for case in lines(include_str!("../fixtures/format-1/scenarios.jsonl")) {
        let mut places = Vec::new();
        pointers(&case["scenario"], String::new(), &mut places);
        // One limit is enough for each of these; they are met in the test above, and take a million steps.
        for place in places.iter().filter(|place| !place.ends_with("working_set")) {
            for extreme in extremes.as_array().unwrap() {
                let mut scenario = case["scenario"].clone();
                *scenario.pointer_mut(place).unwrap() = extreme.clone();
                match Scenario::from_json(&scenario.to_string()).and_then(|scenario| scenario.run()) {
                    Ok(report) => {
                        results += usize::from(
                            json(&report.to_json())["verdict"].is_string() && !report.to_string().is_empty(),
                        )
                    }
                    Err(error) => errors += usize::from(!error.to_string().is_empty()),
                }
            }
        }
    }
    assert!(results > 200 && errors > 1000, "{results} results, {errors} errors");
}

#[test]
fn awkward_pastes_are_read_without_a_panic() {
    let huge = "9".repeat(19);
    let mut read = 0;
    for (_, text) in ["pastes", "errors", "impala"]
        .into_iter()
        .flat_map(|folder| files(&format!("tests/fixtures/{folder}")))
        .filter(|(name, _)| !name.ends_with("jsonl"))
    {
        let digits = |with: &str| {
            text.split(|letter: char| letter.is_ascii_digit())
                .filter(|part| !part.is_empty())
                .collect::<Vec<_>>()
                .join(with)
        };
        let half = &text[..text.floor_char_boundary(text.len() / 2)];
        for variant in [digits(&huge), digits("0"), half.replace(' ', "é")] {
            read += usize::from(json(&spillway::explain(&[&variant]).unwrap().to_json())["findings"].is_array());
        }
    }
    assert_eq!(read, 3 * 41);
}
