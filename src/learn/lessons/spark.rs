use super::{Goal, Lesson, Need, need};
use crate::base::units::{GIB, MIB};
use crate::engines::spark::executor::{Level, Pools};
use crate::engines::spark::layout::Layout;
use crate::engines::spark::trace::Totals;
use crate::labs::LabReport;
use crate::labs::spark::figure::parts::*;
use crate::labs::spark::settings::*;
use crate::labs::spark::{ExecutorRun, LAB};
use crate::scenario::settings::Value::{Bytes, Choice, Count, Flag, Number};

const USUAL: Lesson = Lesson::usual(&LAB, "spark-one-dataset");

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "heap",
        chapter: "heap",
        parts: &[HEAP_BAR, AMOUNTS, FREE, SPARK_NAMES],
        setup: &[
            (EXECUTOR_MEMORY, Bytes(GIB)),
            (BLOCKS, Count(2)),
            (BLOCK_SIZE, Bytes(64 * MIB)),
            (WORKING_SET, Bytes(96 * MIB)),
        ],
        controls: &[EXECUTOR_MEMORY, FRACTION, COLLECTOR],
        goal: Goal::TooLittleHeap,
        solution: &[(EXECUTOR_MEMORY, Bytes(448 * MIB))],
        ..USUAL
    },
    Lesson {
        id: "wall",
        chapter: "sharing",
        parts: &[HEAP_BAR, AMOUNTS, FREE, SPARK_NAMES, BOUNDARY, DROPPED, SPILL],
        example: "spark-static-wall",
        controls: &[LEGACY_SHUFFLE, LEGACY_STORAGE, LEGACY_SHUFFLE_SAFETY],
        goal: Goal::Run(&[TASKS_FINISH, NO_SPILL, EVERY_BLOCK_STAYS, QUARTER_FOR_USER]),
        solution: &[(LEGACY_SHUFFLE, Number(0.45)), (LEGACY_STORAGE, Number(0.3))],
        ..USUAL
    },
    Lesson {
        id: "storage-borrows",
        chapter: "sharing",
        parts: &[AMOUNTS, FREE, SPARK_NAMES, BOUNDARY, MARK, DROPPED],
        setup: &[(TASKS, Count(0))],
        controls: &[BLOCKS, BLOCK_SIZE],
        goal: Goal::Run(&[
            EVERY_BLOCK_STAYS,
            need("lack-cache-past-mark", |report| {
                ever(report, |pools, layout| pools.storage_used > layout.on_heap.storage)
            }),
        ]),
        solution: &[(BLOCKS, Count(9))],
        ..USUAL
    },
    Lesson {
        id: "execution-borrows",
        chapter: "sharing",
        parts: &[AMOUNTS, FREE, SPARK_NAMES, BOUNDARY, MARK, HANDLE, DROPPED, SPILL],
        setup: &[(BLOCKS, Count(2))],
        controls: &[WORKING_SET, STORAGE_FRACTION],
        goal: Goal::Run(&[
            TASKS_FINISH,
            NO_SPILL,
            need("lack-tasks-past-mark", |report| {
                ever(report, |pools, layout| pools.execution_used > layout.on_heap.execution)
            }),
        ]),
        solution: &[(WORKING_SET, Bytes(768 * MIB))],
        ..USUAL
    },
    Lesson {
        id: "eviction",
        chapter: "eviction",
        parts: &[AMOUNTS, FREE, SPARK_NAMES, MARK, HANDLE, ORDER, DROPPED, SPILL],
        setup: &[(BLOCKS, Count(9)), (WORKING_SET, Bytes(512 * MIB))],
        controls: &[STORAGE_FRACTION, FRACTION],
        guess: Some(|report| totals(report).evicted_blocks() > 0),
        goal: Goal::Run(&[TASKS_FINISH, EVERY_BLOCK_STAYS]),
        solution: &[(STORAGE_FRACTION, Number(0.8))],
        ..USUAL
    },
    Lesson {
        id: "one-way",
        chapter: "mark",
        parts: &[AMOUNTS, FREE, SPARK_NAMES, MARK, HANDLE, DROPPED, SPILL],
        setup: &[
            (START_FIRST, Flag(true)),
            (PASSES, Count(1)),
            (CORES, Count(4)),
            (TASKS, Count(4)),
            (WORKING_SET, Bytes(512 * MIB)),
            (BLOCKS, Count(10)),
        ],
        controls: &[STORAGE_FRACTION, WORKING_SET],
        guess: Some(|report| totals(report).uncached_blocks == 0),
        goal: Goal::Run(&[TASKS_FINISH, NO_SPILL, EVERY_BLOCK_STAYS]),
        solution: &[(WORKING_SET, Bytes(384 * MIB))],
        ..USUAL
    },
    Lesson {
        id: "levels",
        chapter: "levels",
        parts: &[AMOUNTS, FREE, SPARK_NAMES, DROPPED, DISK, SPILL],
        setup: &[(BLOCKS, Count(9)), (WORKING_SET, Bytes(512 * MIB))],
        controls: &[LEVEL, WORKING_SET],
        goal: Goal::Run(&[
            need("lack-eviction", |report| totals(report).evicted_blocks() > 0),
            need("lack-no-recomputing", |report| totals(report).recomputed_blocks + totals(report).dropped_blocks == 0),
        ]),
        solution: &[(LEVEL, Choice(Level::MemoryAndDisk.name()))],
        ..USUAL
    },
    Lesson {
        id: "unroll",
        chapter: "levels",
        parts: &[AMOUNTS, FREE, SPARK_NAMES, UNROLLING, DROPPED],
        setup: &[(EXECUTOR_MEMORY, Bytes(GIB)), (TASKS, Count(0)), (BLOCKS, Count(1)), (BLOCK_SIZE, Bytes(320 * MIB))],
        controls: &[BLOCK_SIZE, BLOCKS],
        guess: Some(EVERY_BLOCK_STAYS.holds),
        goal: Goal::Run(&[
            EVERY_BLOCK_STAYS,
            need("lack-320", |report| ever(report, |pools, _| pools.storage_used >= 320 * MIB)),
        ]),
        solution: &[(BLOCK_SIZE, Bytes(160 * MIB)), (BLOCKS, Count(2))],
        ..USUAL
    },
    Lesson {
        id: "sharing",
        chapter: "cores",
        parts: &[AMOUNTS, FREE, SPARK_NAMES, MARK, HANDLE, SPILL],
        setup: &[(BLOCKS, Count(0)), (CORES, Count(4)), (TASKS, Count(4)), (WORKING_SET, Bytes(768 * MIB))],
        controls: &[CORES, STORAGE_FRACTION],
        goal: Goal::Run(&[TASKS_FINISH, NO_SPILL]),
        solution: &[(CORES, Count(2))],
        ..USUAL
    },
    Lesson {
        id: "fractions",
        chapter: "advice",
        parts: &[HEAP_BAR, AMOUNTS, FREE, SPARK_NAMES, MARK, HANDLE, DROPPED, SPILL],
        setup: &[(BLOCKS, Count(8)), (WORKING_SET, Bytes(512 * MIB))],
        controls: &[FRACTION, STORAGE_FRACTION],
        goal: Goal::Run(&[TASKS_FINISH, NO_SPILL, EVERY_BLOCK_STAYS, QUARTER_FOR_USER]),
        solution: &[(FRACTION, Number(0.7))],
        ..USUAL
    },
];

const TASKS_FINISH: Need =
    need("lack-tasks-finish", |report| totals(report).failed_tasks + totals(report).unfinished_tasks == 0);
const NO_SPILL: Need = need("lack-no-spill", |report| totals(report).spilled_bytes == 0);
const EVERY_BLOCK_STAYS: Need = need("lack-blocks-stay", |report| totals(report).blocks_not_kept() == 0);
const QUARTER_FOR_USER: Need = need("lack-quarter", |report| report.run.unmanaged_share() >= 0.25);

fn totals(report: &LabReport) -> Totals {
    report.run.executor().map(|run| run.trace().totals).unwrap_or_default()
}

fn ever(report: &LabReport, holds: fn(Pools, &Layout) -> bool) -> bool {
    let trace = report.run.executor().map(ExecutorRun::trace);
    trace.is_some_and(|trace| trace.beats.iter().any(|beat| holds(beat.after, &trace.layout)))
}
