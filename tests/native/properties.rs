//! What must hold for any scenario. Each test draws its own from fixed seeds.

use crate::common::random::{admission, for_seeds, job, script, workload};
use crate::common::{self, example, int, items, json, run, scenario};
use serde_json::{Value, json};

#[test]
fn bytes_are_conserved_and_storage_never_takes_what_a_task_holds() {
    for_seeds(60, |rng| {
        let script = script(rng);
        let mut sizes = std::collections::HashMap::new();
        let mut held = 0;
        let output = run(&script);
        for (step, state) in items(&script["steps"]).iter().zip(items(&output["steps"])) {
            let of = |key| int(&state[key]);
            if step["op"] == "cache" && state["outcome"] != "exists" {
                sizes.insert(step["block"].to_string(), int(&step["bytes"]));
            }
            assert_eq!(
                of("storage_pool") + of("execution_pool"),
                int(&output["layout"]["storage"]) + int(&output["layout"]["execution"])
            );
            assert!(
                (0..=of("storage_pool")).contains(&of("storage_used"))
                    && (0..=of("execution_pool")).contains(&of("execution_used"))
            );
            assert_eq!(
                of("storage_used") - of("unroll_used"),
                items(&state["memory"]).iter().map(|block| sizes[&block.to_string()]).sum::<i64>()
            );
            assert_eq!(
                of("execution_used"),
                items(&state["tasks"]).iter().map(|task| int(&task["bytes"])).sum::<i64>()
            );
            let lets_go = step["op"] == "release" || step["op"] == "end_task";
            assert!(lets_go || of("execution_used") >= held, "{step} took from a task");
            held = of("execution_used");
        }
    });
}

#[test]
fn a_workload_is_its_steps_and_every_task_ends() {
    for_seeds(40, |rng| {
        let workload = workload(rng);
        let told = run(&workload);
        let replayed = run(&json(&scenario(&workload).steps().unwrap().to_json()));
        let steps = items(&replayed["steps"]);
        assert!(steps.iter().all(|step| step["outcome"] != "blocked"), "{workload}");
        let evicted: usize = steps.iter().map(|step| items(&step["evicted"]).len()).sum();
        assert_eq!(evicted as i64, int(&told["totals"]["dropped_blocks"]) + int(&told["totals"]["evicted_to_disk"]));
        assert!(
            steps.last().is_none_or(|last| last["execution_used"] == 0
                && last["unroll_used"] == 0
                && last["waiting"] == json!([])),
            "{workload}"
        );
    });
}

#[test]
fn nothing_overtakes_in_a_queue_and_no_pool_is_overdrawn() {
    for_seeds(80, |rng| {
        let scenario = admission(rng, 30);
        let output = run(&scenario);
        for pool in items(&scenario["pools"]) {
            let all = items(&scenario["queries"]).iter().zip(items(&output["queries"]));
            let mut fates: Vec<_> = all
                .filter(|(query, fate)| query["pool"] == pool["name"] && fate["outcome"] != "rejected")
                .map(|(_, fate)| fate)
                .collect();
            fates.sort_by_key(|fate| int(&fate["at_ms"]));
            let left_queue = |fate: &Value| fate["admitted_at_ms"].as_i64().unwrap_or(int(&fate["ended_at_ms"]));
            assert!(fates.is_sorted_by_key(|fate| left_queue(fate)), "{scenario}");
            for now in fates.iter().filter_map(|fate| fate["admitted_at_ms"].as_i64()) {
                let running = fates.iter().filter(|fate| {
                    fate["outcome"] == "admitted" && (left_queue(fate)..int(&fate["ended_at_ms"])).contains(&now)
                });
                let charges: Vec<_> = running.map(|fate| int(&fate["cluster_bytes"])).collect();
                assert!(charges.iter().sum::<i64>() <= int(&pool["max_mem_resources"]));
                assert!(pool["max_requests"] == -1 || charges.len() as i64 <= int(&pool["max_requests"]));
            }
        }
    });
}

#[test]
fn a_scan_loses_no_byte_however_many_files_there_are() {
    for_seeds(200, |rng| {
        let files: Vec<_> = (0..3).map(|_| (1 << rng.u8(..34)) + rng.i64(0..999)).collect();
        let counts = [rng.i64(0..20), rng.i64(0..1000), 10_000_000];
        let groups: Value = files
            .iter()
            .zip(counts)
            .map(|(bytes, count)| json!({"bytes": bytes, "count": count, "splittable": rng.bool()}))
            .collect();
        let output =
            run(&json!({"format": 1, "kind": "spark-scan", "spark": "3.5", "cores": rng.u16(1..999), "files": groups}));
        let in_one = |group: &Value| {
            items(&group["splits"]).iter().map(|splits| int(&splits["bytes"]) * int(&splits["count"])).sum::<i64>()
        };
        let packed: i64 =
            items(&output["partition_groups"]).iter().map(|group| in_one(group) * int(&group["count"])).sum();
        assert_eq!(packed, files.iter().zip(counts).map(|(bytes, count)| bytes * count).sum::<i64>());
        assert!(items(&output["partition_groups"]).len() < 20);
    });
}

/// Verdicts from best to worst, as far as a run with a problem can have them.
const PROBLEMS: [&str; 13] = [
    "at_risk",
    "to_disk",
    "short_grant",
    "spills",
    "uncached",
    "drops",
    "timed_out",
    "rejected",
    "stops_at_python",
    "stops_at_heap",
    "stops_at_result_size",
    "unfinished",
    "task_fails",
];

/// Better in its verdict or in its number of failed queries, and worse in neither.
fn is_strictly_better(after: &Value, before: &Value) -> bool {
    let rank = |output: &Value| PROBLEMS.iter().position(|verdict| output["verdict"] == *verdict).unwrap();
    let failures = |output: &Value| {
        output["queries"].as_array().into_iter().flatten().filter(|fate| fate["outcome"] != "admitted").count()
    };
    let orders = [rank(after).cmp(&rank(before)), failures(after).cmp(&failures(before))];
    orders.iter().all(|order| order.is_le()) && orders.iter().any(|order| order.is_lt())
}

#[test]
fn every_fix_offered_works_when_it_is_run_again() {
    let offered = std::cell::Cell::new(0);
    for_seeds(12, |rng| {
        for before in [admission(rng, 1), admission(rng, 5), workload(rng), job(rng)] {
            let first = run(&before);
            let fixes = json(&scenario(&before).fixes().unwrap().to_json());
            let mut seen = std::collections::HashSet::new();
            for fix in items(&fixes["fixes"]) {
                assert!(seen.insert(fix["changes"].to_string()), "{fix} is offered twice");
                let after = run(&fix["scenario"]);
                let is_fine = ["clean", "task_waits", "admitted", "queued", "fits"]
                    .iter()
                    .any(|verdict| after["verdict"] == *verdict);
                assert_eq!(fix["complete"], is_fine, "{fix}");
                assert!(is_fine || is_strictly_better(&after, &first), "{fix}");
                assert_eq!((&fix["before"], &fix["after"]), (&first["summary"], &after["summary"]));
                assert!((1..=2).contains(&items(&fix["changes"]).len()), "{fix}");
                offered.set(offered.get() + 1);
            }
        }
    });
    assert!(offered.get() > 50, "only {} fixes were tried", offered.get());
}

#[test]
fn the_fixes_for_the_published_experiments_are_the_least_that_work() {
    let fixes = |name| {
        let found = json(&scenario(&example(name)).fixes().unwrap().to_json());
        items(&found["fixes"])
            .iter()
            .map(|fix| format!("{} {}", fix["setting"].as_str().unwrap(), fix["to"].as_str().unwrap()))
            .collect::<Vec<_>>()
    };
    assert_eq!(
        fixes("published-1")[..2],
        ["max_mem_resources 780m", "max_query_mem_limit, min_query_mem_limit 160m, 160m"]
    );
    assert_eq!(fixes("published-5a")[0], "max_query_mem_limit 40m");
    assert_eq!(fixes("published-5b"), [""; 0]);
}

#[test]
fn a_narrow_range_between_two_kinds_of_rejection_is_found() {
    let mut tight = example("published-4b");
    // 131 MB of buffers need a limit of 163.75 MB, and three hosts allow 166.
    tight["queries"][0]["min_reservation"] = "131m".into();
    let found = json(&scenario(&tight).fixes().unwrap().to_json());
    assert!(items(&found["fixes"]).iter().any(|fix| fix["setting"] == "MEM_LIMIT" && fix["to"] == "165m"), "{found}");
}

#[test]
fn two_levers_that_come_to_the_same_change_give_one_fix_which_says_what_it_gains() {
    let mut inverted = example("published-1");
    inverted["pools"][0]["max_query_mem_limit"] = "100m".into();
    let told = scenario(&inverted).fixes().unwrap().to_string();
    assert_eq!(told.matches("min-query-mem-limit of root.hqueue: 260m → 100m").count(), 1, "{told}");
    assert!(told.contains("Better: Rejected: 1 → 0"), "{told}");
}

#[test]
fn fixes_are_for_the_pool_that_loses_the_most_queries() {
    let queries: Value = (0..9)
        .map(|index| json!({"pool": if index == 0 { "a" } else { "b" }, "at_ms": index * 5000, "estimate": "1g"}))
        .collect();
    let pools = json!([{"name": "a", "max_mem_resources": "1g"}, {"name": "b", "max_mem_resources": "1g"}]);
    let cluster = json!({"hosts": 3, "host_memory": "8g"});
    let day = json!({"format": 1, "kind": "impala-admission", "impala": "4.5", "cluster": cluster, "pools": pools, "queries": queries});
    let found = json(&scenario(&day).fixes().unwrap().to_json());
    let wanted =
        json!({"changes": [{"of": "b", "to": "3g"}], "after": {"pools": {"a": {"rejected": 1}, "b": {"rejected": 0}}}});
    assert!(items(&found["fixes"]).iter().any(|fix| common::difference(&wanted, fix).is_none()), "{found}");
}

#[test]
fn waits_are_measured_among_the_admitted_queries() {
    let queries: Value = (0..21).map(|_| json!({"estimate": "1m", "run_ms": 1000})).collect();
    let pools = json!([{"name": "a", "max_requests": 1, "queue_timeout_ms": 19_500}]);
    let cluster = json!({"hosts": 1, "host_memory": "8g"});
    let output = run(
        &json!({"format": 1, "kind": "impala-admission", "impala": "4.5", "cluster": cluster, "pools": pools, "queries": queries}),
    );
    let summary = json!({"admitted": 20, "timed_out": 1, "queued": 20, "median_wait_ms": 9000, "p95_wait_ms": 18_000});
    common::assert_holds(summary, &output["summary"]["pools"]["a"]);
}
