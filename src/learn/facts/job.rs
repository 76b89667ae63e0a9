//! Facts about files, their partitions, and the rows on their way to the driver.

use super::Moment;
use crate::base::words::amount::{self, grouped, roughly};
use crate::base::words::{Phrase, say};
use crate::engines::spark::application::gate::Band;
use crate::engines::spark::scan::{Plan, Scan};
use crate::labs::pyspark::ApplicationRun;

/// The files that a job or a scan reads, and their partitions.
pub fn scan_in(moment: Moment<'_>) -> Option<(&Scan, &Plan)> {
    let of_job = moment.report.run.application().map(|run| (&run.job.scan, &run.outcome.plan));
    of_job.or_else(|| moment.report.run.scan().map(|run| (&*run.scan, &run.plan)))
}

pub fn of_scan(moment: Moment) -> Option<Phrase> {
    let (scan, plan) = scan_in(moment)?;
    let files = scan.files.get(moment.item);
    Some(say!(
        "",
        files = grouped(scan.file_count()),
        file_size = amount::spark(files.map_or(0, |files| files.bytes)),
        splittable = files.is_none_or(|files| files.splittable),
        data = amount::spark(plan.bytes()),
        limit = amount::spark(plan.limit),
        open = amount::spark(plan.open_cost),
        splits = grouped(plan.split_count()),
        most_splits = plan.partitions.iter().map(|alike| alike.split_count()).max().unwrap_or(0),
        partitions = plan.partition_count(),
    ))
}

pub fn of_job(moment: Moment) -> Option<Phrase> {
    let ApplicationRun { job, outcome } = moment.report.run.application()?;
    let gates = outcome.delivery.gates;
    let on_machine = amount::exactly_in_spark;
    let stop = match &outcome.delivery.stop {
        Some(stop) => stop.cause.gate().name(),
        None if gates.band() == Band::Fits => "none",
        None => "at_risk",
    };
    Some(say!(
        "",
        waves = outcome.reading.waves,
        shuffle = outcome.pipeline.shuffle_partitions,
        stages = outcome.pipeline.stages.len(),
        join_on = job.join_on.name(),
        executors = outcome.executors.count,
        cores = outcome.executors.slots_each,
        slots = outcome.executors.slots(),
        executor_peak = roughly(outcome.executor_peak),
        pandas = roughly(outcome.pandas_alone.need),
        pandas_band = outcome.pandas_alone.band.name(),
        action = job.action.name(),
        arrow = outcome.driver.arrow,
        keys = grouped(job.rows.keys),
        result = roughly(gates.result_size.need),
        java = roughly(gates.driver_heap.need),
        python = roughly(gates.python.need),
        result_limit = amount::spark(gates.result_size.limit.unwrap_or(0)),
        driver_heap = on_machine(outcome.driver.heap),
        machine = on_machine(job.machine_memory),
        rest = on_machine((job.machine_memory - outcome.driver.heap).max(0)),
        python_room = roughly(gates.python.limit.unwrap_or(0)),
        stop = stop,
    ))
}
