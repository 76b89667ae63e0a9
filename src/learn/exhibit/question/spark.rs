//! Questions about an executor's memory.

use super::{Choice, NumberKind, Quiz};
use crate::base::units::MIB;
use crate::base::words::amount::Scale;
use crate::base::words::say;
use crate::engines::spark::executor::BlockId;
use crate::engines::spark::layout::share;
use crate::engines::spark::trace::{Beat, Event};
use crate::labs::container::ContainerRun;
use crate::labs::spark::block_names::BlockNames;
use crate::labs::spark::things::Piece;
use crate::learn::facts::Moment;
use crate::learn::facts::spark::Past;

fn mebibytes() -> NumberKind {
    NumberKind::Size(Scale::fitting_spark(MIB))
}

fn need_of_task(moment: Moment) -> Option<i64> {
    Some(moment.report.run.executor()?.workload.as_ref()?.tasks.working_set_bytes)
}

pub fn shared_memory(moment: Moment) -> Option<Quiz> {
    let layout = &Past::at(moment)?.trace.layout;
    let slips = [(share(layout.heap, &[layout.fractions.region]), say!("slip-reserve"))];
    Some(Quiz::number(layout.on_heap.total(), mebibytes(), slips))
}

pub fn task_side(moment: Moment) -> Option<Quiz> {
    let layout = &Past::at(moment)?.trace.layout;
    let slips = [(share(layout.heap, &[layout.fractions.legacy_shuffle]), say!("slip-margin"))];
    Some(Quiz::number(layout.on_heap.execution, mebibytes(), slips))
}

pub fn task_fate(moment: Moment) -> Option<Quiz> {
    let totals = Past::at(moment)?.trace.totals;
    Quiz::one_of([
        (say!("answer-task-fits"), totals.spilled_bytes == 0 && totals.failed_tasks == 0),
        (say!("answer-task-spills"), totals.spilled_bytes > 0),
        (say!("answer-task-fails"), totals.failed_tasks > 0),
    ])
}

pub fn borrowed(moment: Moment) -> Option<Quiz> {
    let slips = [(need_of_task(moment)?, say!("slip-whole-need"))];
    Some(Quiz::number(Past::at(moment)?.borrowed(), mebibytes(), slips))
}

pub fn most_held(moment: Moment) -> Option<Quiz> {
    let past = Past::at(moment)?;
    let slips =
        [(need_of_task(moment)?, say!("slip-past-mark")), (past.beats.last()?.before.idle(), say!("slip-only-free"))];
    Some(Quiz::number(past.most_held(), mebibytes(), slips))
}

pub fn block_that_leaves(moment: Moment) -> Option<Quiz> {
    let past = Past::at(moment)?;
    let (last, earlier) = past.beats.split_last()?;
    let [eviction] = last.evicted[..] else { return None };
    let names = BlockNames::plain_for(past.trace);
    let read_again = past.blocks_read_again();
    let own_table = past.last_put().and_then(|put| put.block.rdd());
    let cached = |beat: &Beat| if let Event::Put(put) = beat.event { Some(put.block) } else { None };
    let mut blocks: Vec<_> = earlier.iter().filter_map(cached).collect();
    blocks.sort_by_key(|block| block.rdd());
    let choice = |block: BlockId| Choice {
        label: names.name(block).into(),
        is_right: block == eviction.block,
        thing: Some(Piece::Block(block).id()),
        why_not: Some(if block.rdd() == own_table {
            say!("slip-own-table")
        } else if read_again.contains(&block) {
            say!("slip-read-again")
        } else {
            say!("slip-used-later")
        }),
    };
    Some(Quiz::Choose(blocks.into_iter().map(choice).collect()))
}

pub fn block_fate(moment: Moment) -> Option<Quiz> {
    let put = Past::at(moment)?.last_put().filter(|put| !put.level.has_disk())?;
    Quiz::one_of([
        (say!("answer-block-cached"), put.refusal.is_none()),
        (say!("answer-block-waits"), false),
        (say!("answer-block-not-cached"), put.refusal.is_some()),
    ])
}

pub fn evicted_fate(moment: Moment) -> Option<Quiz> {
    let evicted = &Past::at(moment)?.beats.last()?.evicted;
    Quiz::one_of([
        (say!("answer-evicted-dropped"), evicted.iter().any(|eviction| !eviction.level.has_disk())),
        (say!("answer-evicted-to-disk"), evicted.iter().any(|eviction| eviction.level.has_disk())),
    ])
}

/// The limit that the manager holds the tasks to, once all of them are running.
pub fn task_limit(moment: Moment) -> Option<Quiz> {
    let attempt_in = |beat: &Beat| if let Event::Ask(ask) = beat.event { ask.short } else { None };
    let attempt = Past::at(moment)?.beats.iter().filter_map(attempt_in).max_by_key(|attempt| attempt.active_tasks)?;
    let slips = [(attempt.cap() / 2, say!("slip-half-limit")), (need_of_task(moment)?, say!("slip-whole-need"))];
    Some(Quiz::number(attempt.cap(), mebibytes(), slips))
}

pub fn container_size(moment: Moment) -> Option<Quiz> {
    let ContainerRun { fit, .. } = moment.report.run.container()?;
    Some(Quiz::number(fit.limit, mebibytes(), [(fit.container.heap, say!("slip-heap-only"))]))
}
