//! The `--json` output of a workload and of a script.

use serde_json::{Value, json};

use super::block_names::BlockNames;
use super::narration::narrate_in;
use super::run::verdict_of;
use super::{ExecutorRun, SCRIPT};
use crate::base::words::Catalogue;
use crate::engines::spark::conf::{self, Conf};
use crate::engines::spark::executor::{Effect, Eviction, Executor, Mode, Outcome, Step};
use crate::engines::spark::layout::{Layout, Manager};
use crate::engines::spark::script::write_step;
use crate::engines::spark::trace::{Totals, Trace};
use crate::scenario::FORMAT;
use crate::scenario::output::Output;

/// In a longer script only the last step lists the blocks and tasks, or the output would grow with the square.
const STEPS_WITH_LISTS: usize = 1000;

pub(super) fn run<'a>(run: &'a ExecutorRun, words: &'a Catalogue) -> Output<'a> {
    let trace = run.trace();
    let other = run.managers.other.as_ref().map(|other| {
        let verdict = verdict_of(other.totals).name();
        json!({"layout": layout(&other.layout), "totals": totals(other.totals), "verdict": verdict})
    });
    let mut fields = json!({"layout": layout(&trace.layout), "totals": totals(trace.totals), "other_manager": other});
    if run.workload.is_none() {
        return Output { fields, list: Some(("steps", Box::new(steps(trace)))) };
    }
    fields["step_count"] = trace.steps.len().into();
    Output { fields, list: Some(("events", Box::new(events(trace, words)))) }
}

/// The script that issues the same steps as a trace.
pub fn as_script<'a>(conf: &Conf, trace: &'a Trace) -> Output<'a> {
    let mut fields = json!({"format": FORMAT, "kind": SCRIPT.name, "spark": conf.version.name()});
    // The recorder that replays steps on real Spark takes only strings.
    fields["conf"] = conf.entries().collect();
    fields["conf"][conf::HEAP] = trace.layout.heap.to_string().into();
    Output { fields, list: Some(("steps", Box::new(trace.steps.iter().copied().map(write_step)))) }
}

fn steps(trace: &Trace) -> impl Iterator<Item = Value> {
    let mut executor = Executor::new(&trace.layout);
    let count = trace.steps.len();
    trace.steps.iter().enumerate().map(move |(index, &step)| {
        let mut entry = effect(step, &executor.apply(step));
        add_state(&mut entry, &executor, count <= STEPS_WITH_LISTS || index + 1 == count);
        entry
    })
}

fn events(trace: &Trace, words: &Catalogue) -> impl Iterator<Item = Value> {
    trace.beats.iter().enumerate().map(|(index, beat)| {
        json!({
            "text": words.plain(&narrate_in(trace, index, BlockNames::Spark).sentence),
            "first_step": beat.steps.start,
            "step_count": beat.steps.len(),
            "evicted": evictions(&beat.evicted),
            "storage_used": beat.after.storage_used,
            "execution_used": beat.after.execution_used,
        })
    })
}

fn totals(totals: Totals) -> Value {
    json!({
        "spilled_bytes": totals.spilled_bytes,
        "dropped_blocks": totals.dropped_blocks,
        "evicted_to_disk": totals.evicted_to_disk,
        "recomputed_blocks": totals.recomputed_blocks,
        "uncached_blocks": totals.uncached_blocks,
        "written_to_disk": totals.written_to_disk,
        "waits": totals.waits,
        "failed_tasks": totals.failed_tasks,
        "unfinished_tasks": totals.unfinished_tasks,
    })
}

pub fn layout(layout: &Layout) -> Value {
    let mut output = json!({
        "manager": layout.manager.name(),
        "heap": layout.heap,
        "reserved": layout.reserved,
        "user": layout.user(),
        "storage": layout.on_heap.storage,
        "execution": layout.on_heap.execution,
        "off_heap_storage": layout.off_heap.storage,
        "off_heap_execution": layout.off_heap.execution,
    });
    if layout.manager == Manager::Static {
        output["unroll_cap"] = layout.unroll_cap.into();
    }
    output
}

fn evictions(evicted: &[Eviction]) -> Value {
    let place = |eviction: &Eviction| if eviction.level.has_disk() { "disk" } else { "dropped" };
    evicted.iter().map(|eviction| json!({"block": eviction.block.to_string(), "to": place(eviction)})).collect()
}

fn effect(step: Step, effect: &Effect) -> Value {
    let mut entry = json!({"outcome": effect.outcome.name()});
    match (step, effect.outcome) {
        (Step::Cache { .. }, Outcome::Disk(refusal) | Outcome::Refused(refusal)) => {
            entry["reason"] = refusal.name().into()
        }
        (_, Outcome::Attempted(attempt)) => entry["granted"] = attempt.granted.into(),
        (_, Outcome::Released(bytes)) => entry["released"] = bytes.into(),
        _ => {}
    }
    entry["evicted"] = evictions(&effect.evicted);
    entry["woken"] = effect.woken.iter().map(|wake| json!({"task": wake.task, "granted": wake.granted})).collect();
    entry
}

fn add_state(entry: &mut Value, executor: &Executor, with_lists: bool) {
    add_pools(entry, executor, Mode::OnHeap, with_lists);
    if executor.split(Mode::OffHeap).total() > 0 {
        add_pools(&mut entry["off_heap"], executor, Mode::OffHeap, with_lists);
    }
    if with_lists {
        let mut disk: Vec<_> = executor.blocks_on_disk().map(|block| block.id.to_string()).collect();
        disk.sort_unstable();
        entry["memory"] = executor.blocks_in_memory().iter().map(|block| block.id.to_string()).collect();
        entry["disk"] = disk.into();
        entry["waiting"] = executor.sleepers().iter().map(|sleeper| sleeper.task).collect();
    }
}

fn add_pools(entry: &mut Value, executor: &Executor, mode: Mode, with_lists: bool) {
    let pools = executor.pools(mode);
    entry["storage_used"] = pools.storage_used.into();
    entry["storage_pool"] = pools.storage_pool.into();
    entry["execution_used"] = pools.execution_used.into();
    entry["execution_pool"] = pools.execution_pool.into();
    entry["unroll_used"] = pools.unroll_used.into();
    if with_lists {
        entry["tasks"] =
            executor.tasks(mode).iter().map(|(task, bytes)| json!({"task": task, "bytes": bytes})).collect();
    }
}
