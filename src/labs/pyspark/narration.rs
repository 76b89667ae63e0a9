//! A PySpark job, in words. Modelled amounts are rounded to two digits and marked as approximate.

use super::{ApplicationRun, sums};
use crate::base::tone::Tone;
use crate::base::units::MIB;
use crate::base::words::amount::{self, grouped};
use crate::base::words::{Line, Phrase, say};
use crate::engines::spark::application::driver::{Action, Cause, Delivery};
use crate::engines::spark::application::executors::Executors;
use crate::engines::spark::application::gate::{GateKind, Passage};
use crate::engines::spark::application::stages::{Pipeline, Stage, Work};
use crate::engines::spark::container::Container;
use crate::engines::spark::scan::{Departure, Plan, Scan};

pub fn cut(scan: &Scan, plan: &Plan) -> Line {
    let whole = scan.files().any(|files| !files.splittable && files.bytes > plan.max_split_bytes);
    let cutting = match (plan.split_count() > scan.file_count(), whole) {
        (_, true) => "gzip",
        (true, _) => "some",
        (false, _) => "none",
    };
    let size = amount::spark(plan.max_split_bytes);
    let sentence = say!("job-cut", cutting = cutting, size = size, splits = grouped(plan.split_count()));
    Line::new(sentence, sums::split_size(plan))
}

/// Its sums are those of the first partition that holds several splits.
pub fn pack(plan: &Plan) -> Line {
    let count = plan.partition_count();
    let shared = plan.partitions.iter().find(|partition| partition.split_count() > 1);
    let sums = shared.map(|partition| sums::fit(partition, plan)).unwrap_or_default();
    let open = amount::spark(plan.open_cost);
    let sentence = say!("job-pack", open = open, count = count, partitions = grouped(count));
    let sentence = match shared.filter(|_| !sums.is_empty() && plan.open_cost > 0) {
        Some(partition) => say!("job-pack-last", packed = sentence, splits = grouped(partition.split_count())),
        None => sentence,
    };
    Line::new(sentence, sums)
}

pub fn departure(scan: &Scan, plan: &Plan) -> Phrase {
    let reason = match scan.departure(plan) {
        None => "agrees",
        Some(Departure::Repacked) => "repacked",
        Some(Departure::Unsplittable) => "unsplittable",
        Some(Departure::OtherLimit) => "limit",
        Some(Departure::SplitShrunk) => "shrunk",
        Some(Departure::SmallFilesPadded) => "padded",
        Some(Departure::TailsTogether) => "tails",
        Some(Departure::FilesShare) => "share",
    };
    say!(
        "job-departure",
        reason = reason,
        size = amount::spark(plan.max_split_bytes),
        open = amount::spark(plan.open_cost)
    )
}

pub fn scan_lines(scan: &Scan, plan: &Plan) -> Vec<Line> {
    vec![
        cut(scan, plan),
        pack(plan),
        Line::new(departure(scan, plan), vec![say!("job-sum-thumb", count = grouped(scan.rule_of_thumb()))]),
    ]
}

pub fn work(work: Work) -> Phrase {
    say!(format!("job-work-{}", work.name()))
}

pub fn adaptive(pipeline: &Pipeline) -> Phrase {
    say!("job-adaptive", on = pipeline.adaptive, partitions = pipeline.shuffle_partitions)
}

pub fn stage(number: usize, stage: Stage, executors: &Executors) -> Line {
    let sentence = say!(
        "job-stage",
        number = number,
        work = work(stage.work),
        count = stage.schedule.tasks,
        tasks = grouped(stage.schedule.tasks),
        merged = stage.merged
    );
    let [need, share] = amount::roughly_apart(stage.need, stage.schedule.task_share);
    let sentence =
        if stage.spills() { say!("job-stage-spills", stage = sentence, need = need, share = share) } else { sentence };
    Line::new(sentence, sums::waves(stage.schedule, executors))
}

pub fn container(container: Container) -> Line {
    let sentence = say!("job-container", total = container.total() / MIB, heap = container.heap / MIB);
    Line::new(sentence, sums::container(container))
}

/// What becomes of the result at one of the three gates.
pub fn gate(kind: GateKind, delivery: &Delivery) -> Line {
    let stop = delivery.stop_at(kind);
    let state = match stop.map(|stop| stop.cause) {
        Some(Cause::HeapWhileFetching) => "fetching",
        Some(Cause::HeapOnPartition) => "partition",
        _ => delivery.passage(kind).name(),
    };
    let tasks = stop.map_or(0, |stop| stop.after_tasks);
    let sentence = match kind {
        GateKind::ResultSize => say!("job-gate-result", state = state, count = tasks, tasks = grouped(tasks)),
        GateKind::DriverHeap => say!("job-gate-heap", state = state),
        GateKind::Python => say!("job-gate-python", state = state),
    };
    Line { sentence, sums: sums::gate(kind, delivery), engine_line: stop.map(|stop| stop.line.clone()) }
}

/// The key to the timeline's marks, which mean the same in every view.
pub fn marks() -> Vec<(Tone, Phrase)> {
    vec![
        (Tone::Data, say!("timeline-data")),
        (Tone::Work, say!("timeline-work")),
        (Tone::Cost, passage(Passage::AtRisk)),
        (Tone::Fail, say!("timeline-fails")),
        (Tone::Ok, passage(Passage::Passes)),
    ]
}

/// What becomes of the rows at a gate, in a word or two.
pub fn passage(passage: Passage) -> Phrase {
    say!("job-band", band = passage.name())
}

/// Introduces the longer job, and keeps it apart from the user's own.
pub fn pipeline(run: &ApplicationRun) -> Line {
    let pipeline = &run.outcome.pipeline;
    say!("job-pipeline", stages = pipeline.stages.len(), jobs = pipeline.jobs).into()
}

/// Where the user's own job stops, if it does.
pub fn own_stop(run: &ApplicationRun) -> Option<Phrase> {
    let gate = run.outcome.delivery.stop.as_ref()?.cause.gate();
    Some(say!("job-own-stop", call = call_of(run.job.action), gate = gate.name()))
}

/// The user's own job from its start to its end, and then the longer one.
pub fn job_lines(run: &ApplicationRun) -> Vec<Line> {
    let ApplicationRun { job, outcome } = run;
    let mut lines = scan_lines(&job.scan, &outcome.plan);
    lines.push(container(outcome.executors.container));
    match job.action {
        Action::Write => lines.push(say!("job-written").into()),
        _ => lines.extend(GateKind::ALL.iter().map(|&kind| gate(kind, &outcome.delivery))),
    }
    lines.push(pipeline(run));
    for (&one, number) in outcome.pipeline.stages.iter().zip(1..) {
        lines.push(stage(number, one, &outcome.executors));
    }
    lines
}

/// The Python that ends the job, in lines that are short enough for a figure.
pub fn code_of(action: Action) -> &'static [&'static str] {
    match action {
        Action::Write => &["df.write.parquet(…)"],
        Action::Collect => &["df.collect()"],
        Action::ToPandas => &["df.toPandas()"],
        Action::ToLocalIterator => &["df.toLocalIterator()"],
        Action::Aggregate => &["df.groupBy(k).count()", "  .toPandas()"],
    }
}

/// The same, on one line.
pub fn call_of(action: Action) -> String {
    code_of(action).iter().map(|code| code.trim()).collect()
}
