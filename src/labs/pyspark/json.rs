//! The `--json` output of a job and of a scan.

use std::iter::repeat_n;

use serde_json::{Map, Value, json};

use crate::engines::spark::application::gate::{Gate, GateKind};
use crate::engines::spark::application::{Application, Outcome};
use crate::engines::spark::container::Container;
use crate::engines::spark::scan::{Partitions, Plan, Scan};
use crate::labs::spark::json::layout;

/// Beyond this many splits, only `partition_groups` describes them.
const LISTED_SPLITS: i64 = 10_000;

pub fn scan(scan: &Scan, plan: &Plan) -> Value {
    let group = |alike: &Partitions| {
        let splits: Value =
            alike.splits.iter().map(|splits| json!({"bytes": splits.bytes, "count": splits.count})).collect();
        json!({"count": alike.copies, "splits": splits})
    };
    let mut output = json!({
        "max_split_bytes": plan.max_split_bytes,
        "partition_count": plan.partition_count(),
        "split_count": plan.split_count(),
        "rule_of_thumb_count": scan.rule_of_thumb(),
        "partition_groups": plan.partitions.iter().map(group).collect::<Value>(),
    });
    if plan.split_count() <= LISTED_SPLITS {
        let listed = plan.partitions.iter().flat_map(|alike| {
            let lengths: Value =
                alike.splits.iter().flat_map(|splits| repeat_n(splits.bytes, splits.count as usize)).collect();
            repeat_n(json!({"splits": lengths}), alike.copies as usize)
        });
        output["partitions"] = listed.collect();
    }
    output
}

pub fn job(job: &Application, outcome: &Outcome) -> Value {
    let Outcome { plan, executors, pipeline, driver, delivery, .. } = outcome;
    let stages = pipeline.stages.iter().map(|stage| {
        json!({
            "work": stage.work.name(),
            "tasks": stage.schedule.tasks,
            "tasks_are_estimated": stage.merged,
            "waves": stage.schedule.waves,
            "task_share_bytes": stage.schedule.task_share,
            "task_need_bytes": stage.need,
            "spills": stage.spills(),
        })
    });
    let gates: Map<_, _> =
        GateKind::ALL.iter().map(|&kind| (kind.name().to_owned(), gate(delivery.gates.get(kind)))).collect();
    let stop = delivery.stop.as_ref();
    json!({
        "scan": scan(&job.scan, plan),
        "executors": {
            "count": executors.count,
            "slots": executors.slots(),
            "layout": layout(&executors.layout),
            "container": container(executors.container),
        },
        "pipeline": {"jobs": pipeline.jobs, "stages": stages.collect::<Value>()},
        "driver": {
            "heap": driver.heap,
            "container": container(driver.container),
            "band": delivery.gates.band().name(),
            "gates": gates,
            "stops_at": stop.map(|stop| stop.cause.gate().name()),
            "error": stop.map(|stop| &stop.line),
        },
        "pandas_alone": gate(outcome.pandas_alone),
        "band_if_aggregated": outcome.delivery_if_aggregated.gates.band().name(),
    })
}

fn gate(gate: Gate) -> Value {
    json!({"band": gate.band.name(), "estimated_bytes": gate.need, "limit_bytes": gate.limit})
}

pub fn container(container: Container) -> Value {
    let Container { heap, overhead, off_heap, python, .. } = container;
    json!({"heap": heap, "overhead": overhead, "off_heap": off_heap, "python": python, "total": container.total()})
}
