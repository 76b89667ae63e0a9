//! Whatever the scenario, nothing that is said or drawn panics or is untrue.

mod arithmetic;
mod odd;
#[path = "../../../tests/common/random.rs"]
mod random;

use serde_json::{Value as Json, json};

use super::exercise::{everything_said, said_in};
use super::pyspark::settings::ARROW;
use super::pyspark::views;
use super::{LabReport, LabScenario, examples};
use crate::drawing::Typesetter;
use crate::drawing::story::Frame;
use crate::engines::spark::application::gate::GateKind;
use crate::scenario::report::Details;
use crate::scenario::settings::Value;

/// Returns how many sums there were, and how many had to be told by their result alone.
fn check_sums(report: &LabReport) -> (usize, usize) {
    let mut checked = 0;
    let is_code = |text: &String| text.starts_with("df = ");
    for text in everything_said(report).into_iter().filter(|text| !is_code(text)) {
        assert!(!text.contains("NaN") && !text.contains("inf"), "{text}");
        let is_true = arithmetic::is_true(&text);
        assert_ne!(is_true, Some(false), "{text} in {}", report.scenario.to_compact_json());
        checked += usize::from(is_true.is_some());
    }
    let sums = report.run.transcript().flat_map(|entry| entry.line.sums);
    (checked, sums.filter(|sum| sum.id == "sum-result").count())
}

fn report_of(document: Json) -> Option<LabReport> {
    LabScenario::read(document).unwrap().run().ok()
}

#[test]
fn every_sum_of_an_ordinary_scenario_is_printed_and_true() {
    for example in examples::all() {
        let (checked, bare) = check_sums(&example.scenario().run().unwrap());
        assert!(checked > 0 && bare == 0, "{}", example.name);
    }
    random::for_seeds(25, |rng| {
        for document in [random::script(rng), random::workload(rng), random::admission(rng, 12), random::job(rng)] {
            let report = report_of(document).unwrap();
            assert_eq!(check_sums(&report).1, 0, "{}", report.scenario.to_compact_json());
        }
    });
}

#[test]
fn every_sum_of_an_odd_scenario_is_true() {
    let checked = std::cell::Cell::new(0);
    random::for_seeds(100, |rng| {
        for report in [odd::odd_admission(rng), odd::odd_scan(rng), odd::odd_job(rng)].into_iter().filter_map(report_of)
        {
            checked.set(checked.get() + check_sums(&report).0);
        }
    });
    assert!(checked.get() > 3000, "{}", checked.get());
}

#[test]
fn a_charge_is_told_by_the_rules_that_really_set_it() {
    let told = |cluster: Json, pool: Json, query: Json| {
        let document = json!({"format": 1, "kind": "impala-admission", "impala": "4.5", "cluster": cluster, "pools": [pool], "queries": [query]});
        report_of(document).unwrap().into_report().to_string()
    };
    let capped = json!({"estimate": "1g", "options": {"MEM_LIMIT_EXECUTORS": "16g"}});
    let text = told(json!({"hosts": 3, "host_memory": "8g"}), json!({"name": "a"}), capped);
    assert!(text.contains("16384 MEM_LIMIT_EXECUTORS, lowered to the 8192 MB that a host has"), "{text}");
    let alone = json!({"hosts": 1, "host_memory": "8g", "dedicated_coordinator": true});
    let text = told(alone, json!({"name": "a", "min_query_mem_limit": "1g"}), json!({"estimate": "200m"}));
    assert!(!text.contains("minimum") && text.contains("200 per host × 1 host = a charge of 200 MB"), "{text}");
}

#[test]
fn a_clamp_tells_each_rule_that_changed_the_amount_or_that_none_did() {
    let told = |estimate: &str| {
        let pool = json!({"name": "a", "min_query_mem_limit": "100m", "max_query_mem_limit": "250m"});
        let cluster = json!({"hosts": 3, "host_memory": "8g"});
        let document = json!({"format": 1, "kind": "impala-admission", "impala": "4.5", "cluster": cluster, "pools": [pool], "queries": [{"estimate": estimate}]});
        report_of(document).unwrap().into_report().to_string()
    };
    let cases = [
        ("400m", "400 estimate, lowered to the 250 MB maximum", "250 per host × 3 hosts"),
        ("50m", "50 estimate, raised to the 100 MB minimum", "100 per host × 3 hosts"),
        ("200m", "200 MB estimate, within the clamp", "200 per host × 3 hosts"),
    ];
    for (estimate, step, product) in cases {
        let text = told(estimate);
        assert!(text.contains(step) && text.contains(product), "{text}");
    }
}

#[test]
fn a_split_size_of_nothing_can_be_told_and_drawn() {
    let conf = json!({"spark.sql.files.openCostInBytes": "0"});
    let files = json!([{"bytes": 2, "splittable": false}]);
    let scan = json!({"format": 1, "kind": "spark-scan", "spark": "3.5", "cores": 1000, "conf": conf, "files": files});
    assert!(check_sums(&report_of(scan).unwrap()).0 > 0);
}

#[test]
fn small_files_show_why_the_last_one_still_fits() {
    let files = json!([{"bytes": 1_677_722, "count": 1000}]);
    let scan = json!({"format": 1, "kind": "spark-scan", "spark": "3.5", "cores": 8, "files": files});
    let text = report_of(scan).unwrap().into_report().to_string();
    assert!(text.contains("36.8 MiB of data + 22 earlier splits × 4 MiB open cost = 124.8 MiB"), "{text}");
}

#[test]
fn every_view_of_a_job_that_stops_at_the_size_limit_says_so_and_none_says_that_it_fits() {
    let typesetter = Typesetter::english();
    for uses_arrow in [false, true] {
        let scenario =
            examples::named("pyspark-200-gb").unwrap().with_value(ARROW, 0, Value::Flag(uses_arrow)).unwrap();
        let report = scenario.run().unwrap();
        assert!(report.run.application().unwrap().outcome.delivery.stop_at(GateKind::ResultSize).is_some());
        // The view of the files ends before the driver.
        for view in scenario.kind().views.iter().filter(|view| **view != views::FILES) {
            let said = said_in(&*report.story(0, view), &typesetter).join(" ");
            assert!(said.contains("maxResultSize"), "{}", view.name);
            for claim in ["· fits", "pass gate", "runs out of heap", "let go of the memory"] {
                assert!(!said.contains(claim), "{} says “{claim}”", view.name);
            }
        }
        let story = report.story(0, &views::FILES);
        let at_end = Frame::after(Some(story.beat_count() - 1));
        let scene = story.scene(&typesetter, 940.0, at_end, crate::drawing::Parts::ALL);
        assert!(format!("{scene:?}").contains(" of 13 done"));
    }
}
