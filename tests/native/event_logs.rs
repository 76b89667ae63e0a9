//! Event logs: what is read from them, what is predicted against real reruns, and logs that are cut or damaged.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};
use std::path::Path;

use crate::common::{self, assert_holds, int, items, json, lines, run, scenario};
use serde_json::{Value, json};
use spillway::{Error, explain_event_log};

const PLAIN: &str = "logs/formats/local-1798278962132";

type Files = Vec<(String, Vec<u8>)>;

/// A folder stands for its files, which are given out of order.
fn files(log: &str) -> Files {
    let path = Path::new("tests/fixtures/event-logs").join(log);
    let mut paths =
        std::fs::read_dir(&path).map_or(vec![path], |entries| entries.map(|entry| entry.unwrap().path()).collect());
    paths.sort();
    paths.iter().map(|path| (path.display().to_string(), std::fs::read(path).unwrap())).collect()
}

fn read(files: Files) -> Result<Value, Error> {
    let files = files.into_iter().map(|(name, bytes)| (name, Cursor::new(bytes))).collect();
    explain_event_log(files).map(|explanation| json(&explanation.to_json()))
}

fn read_one(bytes: impl Into<Vec<u8>>) -> Result<Value, Error> {
    read(vec![("log".into(), bytes.into())])
}

fn replay(log: &str) -> Value {
    read(files(log)).unwrap()["scenario"].take()
}

fn plain_text() -> String {
    String::from_utf8(files(PLAIN).remove(0).1).unwrap()
}

fn cases() -> impl Iterator<Item = Value> {
    lines(include_str!("../fixtures/event-logs/cases.jsonl"))
}

fn with(mut document: Value, settings: &Value) -> Value {
    document["conf"].as_object_mut().unwrap().extend(settings.as_object().unwrap().clone());
    document
}

fn told(document: &Value) -> String {
    scenario(document).run().unwrap().to_string().replace('\u{a0}', " ")
}

fn fixes(document: &Value) -> Vec<Value> {
    items(&json(&scenario(document).fixes().unwrap().to_json())["fixes"]).to_vec()
}

#[test]
fn every_log_in_every_container_gives_its_facts() {
    let exact: Vec<_> = cases().filter(|case| case["facts"].is_object()).collect();
    assert!(exact.len() > 60);
    for case in exact {
        assert_holds(case["facts"].clone(), &read(files(case["log"].as_str().unwrap())).unwrap()["event_log"]);
    }
}

#[test]
fn predictions_come_as_close_to_real_reruns_as_the_manual_says() {
    let mut replays = BTreeMap::new();
    let mut scores: BTreeMap<&str, (usize, usize)> = BTreeMap::new();
    for case in cases().filter(|case| case["measured"]["failed"] == false) {
        let log = case["log"].as_str().unwrap().to_owned();
        let document = replays.entry(log).or_insert_with_key(|log| replay(log)).clone();
        let (real, got) = (&case["measured"], &run(&with(document, &case["set"]))["summary"]);
        let mut score = |name, is_right: bool| {
            let (right, all) = scores.entry(name).or_default();
            (*right, *all) = (*right + usize::from(is_right), *all + 1);
        };
        score("stages", got["spilling_stages"] == real["spilling_stages"]);
        if int(&real["memory_spilled_bytes"]) > 0 {
            let times = int(&got["memory_spilled_bytes"]) as f64 / int(&real["memory_spilled_bytes"]) as f64;
            score("within a factor of two", (0.5..=2.0).contains(&times));
            score("within a quarter", (0.8..=1.25).contains(&times));
        }
        if int(&real["blocks_cached"]) > 0 {
            score(
                "in memory",
                (int(&got["blocks_in_memory_at_end"]) - int(&real["blocks_in_memory_at_end"])).abs() <= 1,
            );
        }
    }
    let stated = [
        ("in memory", (50, 50)),
        ("stages", (214, 220)),
        ("within a factor of two", (112, 119)),
        ("within a quarter", (111, 119)),
    ];
    assert_eq!(scores, BTreeMap::from(stated));
}

#[test]
fn the_first_fix_is_more_partitions_and_a_real_rerun_with_it_spilled_nothing() {
    for (before, after) in [
        ("../../../static/samples/orders.zstd", "logs/orders-fixed.zstd"),
        ("logs/visits-small.zstd", "logs/visits-fixed.zstd"),
    ] {
        let fix = fixes(&replay(before)).remove(0);
        let rerun = replay(after);
        assert!(fix["setting"].as_str().unwrap().starts_with("spark.sql.shuffle.partitions"), "{fix}");
        assert!(int(&fix["before"]["memory_spilled_bytes"]) > 1 << 30);
        assert_eq!(fix["scenario"]["conf"], rerun["conf"]);
        assert_eq!(
            [&fix["after"], &run(&rerun)["summary"]].map(|summary| int(&summary["memory_spilled_bytes"])),
            [0, 0]
        );
    }
}

#[test]
fn the_example_is_what_the_sample_log_gives() {
    let mut example = common::example("job-orders");
    assert_eq!(example["ran"].as_object_mut().unwrap().shift_remove("sample"), Some(true.into()));
    assert_eq!(replay("../../../static/samples/orders.zstd"), example);
}

#[test]
fn no_fix_is_larger_than_the_machine() {
    let mut document = replay("logs/visits-small.zstd");
    let largest = |document: &Value| {
        fixes(document).iter().map(|fix| int(&run(&fix["scenario"])["tried"]["container"]["total"])).max()
    };
    document["machine"] = json!({"memory": "64g"});
    assert!(largest(&document) > Some(800 << 20));
    document["machine"] = json!({"memory": "800m"});
    assert!(largest(&document).is_some_and(|largest| largest <= 800 << 20));
}

#[test]
fn a_healthy_job_is_told_so_and_a_smaller_heap_is_neither_offered_nor_called_fine() {
    let document = replay("logs/visits.zstd");
    assert_eq!((run(&document)["verdict"].as_str(), fixes(&document).len()), (Some("clean"), 0));
    assert_eq!(run(&with(document, &json!({"spark.executor.memory": "768m"})))["verdict"], "unknown");
}

#[test]
fn a_slider_that_cannot_help_says_why() {
    let more = json!({"spark.sql.shuffle.partitions": "2000"});
    assert!(told(&with(replay("logs/sort-a.zstd"), &more)).contains("merges small partitions again"));
    assert!(told(&with(replay("logs/skew-a.zstd"), &more)).contains("more partitions cannot split"));
    assert!(told(&with(replay("logs/rdd-distinct-a.zstd"), &more)).contains("changes nothing here"));
}

#[test]
fn a_job_that_died_is_never_called_fine() {
    let document = replay("logs/collect-list-a.zstd");
    for settings in [json!({}), json!({"spark.executor.memory": "8g"})] {
        assert_ne!(run(&with(document.clone(), &settings))["verdict"], "clean");
    }
}

#[test]
fn only_changed_settings_are_exported_in_the_platforms_terms() {
    let changed = scenario(&replay("logs/sort-a.zstd")).with_setting("spark.executor.memory", "3g").unwrap();
    assert_eq!(json(&changed.exports(&[]).to_json())["exports"][0]["text"], "--conf spark.driver.memory=3g");
    assert_eq!(changed.with_setting("spark.executor.memroy", "3g").unwrap_err().code(), "unknown_field");
}

#[test]
fn none_of_a_logs_own_words_enters_the_scenario() {
    fn marked(value: Value, key: &str) -> Value {
        const PRIVATE: [&str; 9] = [
            "App Name",
            "User",
            "Host",
            "Stage Name",
            "Details",
            "Callsite",
            "description",
            "details",
            "physicalPlanDescription",
        ];
        match value {
            Value::String(text) if PRIVATE.contains(&key) => format!("secret {text}").into(),
            Value::Array(values) => values.into_iter().map(|value| marked(value, key)).collect(),
            Value::Object(mut members) => {
                if key.ends_with("Properties") {
                    members.insert("spark.hadoop.password".into(), "secret".into());
                    members.insert("spark.executor.memoryOverhead".into(), "secret".into());
                }
                members.into_iter().map(|(key, value)| (key.clone(), marked(value, &key))).collect()
            }
            other => other,
        }
    }
    let event_first = |event: Value| {
        format!("{{\"Event\":{},{}\n", event["Event"], &marked(without_name(event.clone()), "").to_string()[1..])
    };
    let text: String = lines(&plain_text()).map(event_first).collect();
    assert!(text.matches("secret").count() > 30);
    assert!(!read_one(text).unwrap()["scenario"].to_string().contains("secret"));
}

fn without_name(mut event: Value) -> Value {
    event.as_object_mut().unwrap().remove("Event");
    event
}

#[test]
fn a_log_cut_anywhere_gives_what_it_has_and_says_so() {
    for suffix in ["", ".zstd", ".lz4", ".lzf", ".snappy", ".gz"] {
        let whole = files(&format!("{PLAIN}{suffix}")).remove(0).1;
        let mut tasks_before = 0;
        for tenths in 5..10 {
            let cut = read_one(&whole[..whole.len() * tenths / 10]).unwrap();
            assert!(
                cut["event_log"]["complete"] == false && int(&cut["event_log"]["tasks"]) >= tasks_before,
                "{suffix}"
            );
            assert!(told(&cut["scenario"]).contains("The log stops before"));
            tasks_before = int(&cut["event_log"]["tasks"]);
        }
        assert!(tasks_before > 0, "{suffix}");
    }
}

#[test]
fn a_log_saved_on_windows_gives_the_same_scenario() {
    let saved = format!("\u{feff}{}\r\n", plain_text().replace('\n', "\r\n"));
    assert_eq!(read_one(saved).unwrap()["scenario"], replay(PLAIN));
}

#[test]
fn damage_is_refused_with_its_cause() {
    let refusal = |result: Result<Value, Error>| result.unwrap_err().to_string();
    let broken = plain_text().replacen(r#"{"Event":"SparkListenerTaskEnd""#, "{oops", 1);
    let line = broken.lines().position(|line| line.starts_with("{oops")).unwrap() + 1;
    assert!(refusal(read_one(broken)).contains(&format!("Line {line} ")));
    let mut packed = files(&format!("{PLAIN}.lz4")).remove(0).1;
    packed[5000] ^= 0xff;
    assert!(refusal(read_one(packed)).contains("is damaged"));
    assert!(
        refusal(read([files("logs/sort-a.zstd"), files("logs/sort-b.zstd")].concat())).contains("not parts of one")
    );
    assert!(refusal(read_one(gzipped(&b"a,b\n1,2\n"[..]))).contains("not a Spark event log"));
}

fn gzipped(mut text: impl Read) -> Vec<u8> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    std::io::copy(&mut text, &mut packer).unwrap();
    packer.flush().unwrap();
    packer.finish().unwrap()
}

#[test]
fn a_small_file_that_unpacks_without_end_is_refused_at_a_limit() {
    let bomb = [gzipped(&br#"{"Event":""#[..]), gzipped(std::io::repeat(b'a').take(1 << 20)).repeat(20_000)].concat();
    assert_eq!(read_one(bomb).unwrap_err().code(), "too_large");
}

#[test]
fn a_missing_part_of_a_rolling_log_is_named() {
    let mut parts = files("logs/formats/eventlog_v2_local-1798281727051");
    parts.retain(|(name, _)| !name.contains("events_7_"));
    let explained = read(parts).unwrap();
    assert!(explained.to_string().contains("Part 7") && told(&explained["scenario"]).contains("may be too low"));
}

/// 400 GiB in 200 partitions, on machines of 64 GiB.
#[test]
fn tables_from_sparks_own_page_lead_to_more_partitions() {
    let mut document = common::explain(&[include_str!("../fixtures/event-logs/ui-tables.txt")])["scenario"].take();
    assert_holds(
        json!({"kind": "spark-replay", "conf": {"spark.executor.memory": "24g", "spark.executor.cores": "4", "spark.executor.instances": "12"}}),
        &document,
    );
    document["machine"] = json!({"memory": "64g", "cores": 16});
    let fix = fixes(&document).remove(0);
    assert_holds(
        json!({"setting": "spark.sql.shuffle.partitions", "from": "200", "after": {"memory_spilled_bytes": 0}}),
        &fix,
    );
    assert_holds(json!({"executors": 2, "idle_cores": 8, "machines": 6}), &run(&document)["as_ran"]["machine"]);
}

#[test]
fn a_log_needs_no_name() {
    assert_eq!(read(vec![(String::new(), plain_text().into())]).unwrap()["scenario"], replay(PLAIN));
}
