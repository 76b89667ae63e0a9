//! Questions about a PySpark job.

use super::{NumberKind, Quiz};
use crate::base::words::say;
use crate::engines::spark::application::gate::{Band, GateKind};
use crate::learn::facts::Moment;
use crate::learn::facts::job::scan_in;

pub fn partitions(moment: Moment) -> Option<Quiz> {
    let (scan, plan) = scan_in(moment)?;
    let by_size_alone = (plan.bytes() + plan.limit - 1) / plan.limit;
    let slips = [(by_size_alone, say!("slip-size-alone")), (scan.file_count(), say!("slip-one-a-file"))];
    Some(Quiz::number(plan.partition_count(), NumberKind::Count, slips))
}

pub fn waves(moment: Moment) -> Option<Quiz> {
    let outcome = &moment.report.run.application()?.outcome;
    let slips = [(outcome.reading.tasks / outcome.executors.slots(), say!("slip-last-wave"))];
    Some(Quiz::number(outcome.reading.waves, NumberKind::Count, slips))
}

pub fn stages(moment: Moment) -> Option<Quiz> {
    let stages = moment.report.run.application()?.outcome.pipeline.stages.len() as i64;
    Some(Quiz::number(stages, NumberKind::Count, [(stages - 1, say!("slip-shuffles"))]))
}

/// It has one answer only where the model is sure of every gate as far as the first that fails.
pub fn gate(moment: Moment) -> Option<Quiz> {
    let delivery = &moment.report.run.application()?.outcome.delivery;
    let first_in_doubt = GateKind::ALL.iter().copied().find(|gate| delivery.gates.get(*gate).band != Band::Fits);
    let stops_at = delivery.stop.as_ref().map(|stop| stop.cause.gate());
    if stops_at != first_in_doubt {
        return None;
    }
    Quiz::one_of([
        (say!("answer-gate-a"), stops_at == Some(GateKind::ResultSize)),
        (say!("answer-gate-b"), stops_at == Some(GateKind::DriverHeap)),
        (say!("answer-gate-c"), stops_at == Some(GateKind::Python)),
        (say!("answer-gate-none"), stops_at.is_none()),
    ])
}
