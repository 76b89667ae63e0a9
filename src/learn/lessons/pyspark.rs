use super::{Goal, Lesson, Need, need};
use crate::base::units::{GIB, KIB};
use crate::base::verdict::Verdict;
use crate::engines::spark::application::driver::Action;
use crate::engines::spark::application::stages::JoinColumn;
use crate::engines::spark::heap::driver_xmx;
use crate::labs::LabReport;
use crate::labs::pyspark::figure::home::parts::*;
use crate::labs::pyspark::figure::processes::parts as processes;
use crate::labs::pyspark::figure::stages::parts as stages;
use crate::labs::pyspark::settings::*;
use crate::labs::pyspark::{ApplicationRun, LAB, measures, views};
use crate::labs::spark::settings::{CORES, EXECUTOR_MEMORY};
use crate::scenario::settings::Value::{Bytes, Choice, Flag, Unlimited};

const USUAL: Lesson = Lesson::usual(&LAB, "pyspark-to-pandas");

pub const LESSONS: &[Lesson] = &[
    Lesson {
        id: "java-error",
        chapter: "processes",
        parts: &[processes::MACHINES, processes::GAUGES, processes::MESSAGE],
        view: Some(&views::PROCESSES),
        setup: &[(MAX_RESULT_SIZE, Unlimited), (MACHINE_MEMORY, Bytes(64 * GIB))],
        controls: &[EXECUTOR_MEMORY, DRIVER_MEMORY],
        goal: Goal::Run(&[HEAP_FITS_MACHINE, DOES_NOT_STOP, NOT_AT_RISK]),
        solution: &[(DRIVER_MEMORY, Bytes(8 * GIB))],
        ..USUAL
    },
    Lesson {
        id: "partitions",
        chapter: "partitions",
        parts: &[FILES, PARTITIONS, WAVES],
        example: "pyspark-small-files",
        setup: &[(ACTION, action(Action::Write))],
        controls: &[OPEN_COST, MAX_PARTITION_BYTES, CORES],
        guess: Some(|report| holds(report, |run| run.outcome.reading.tasks == 1)),
        goal: Goal::Run(&[need("lack-one-wave", |report| holds(report, |run| run.outcome.reading.waves == 1))]),
        solution: &[(OPEN_COST, Bytes(256 * KIB))],
        ..USUAL
    },
    Lesson {
        id: "stages",
        chapter: "stages",
        parts: &[stages::CODE, stages::STAGES, stages::TASKS],
        view: Some(&views::STAGES),
        measure: Some(measures::PIPELINE_WAVES),
        setup: &[
            (ADAPTIVE, Flag(false)),
            (BROADCAST_JOIN, broadcast_join(false)),
            (JOIN_ON, Choice(JoinColumn::Other.name())),
        ],
        controls: &[JOIN_ON, BROADCAST_JOIN, ADAPTIVE, SHUFFLE_PARTITIONS],
        goal: Goal::Run(&[
            need("lack-three-stages", |report| holds(report, |run| run.outcome.pipeline.stages.len() == 3)),
            need("lack-last-wave", |report| {
                holds(report, |run| run.outcome.pipeline.stages.last().is_some_and(|last| last.schedule.waves == 1))
            }),
        ]),
        solution: &[(JOIN_ON, Choice(JoinColumn::GroupKey.name())), (ADAPTIVE, Flag(true))],
        ..USUAL
    },
    Lesson {
        id: "three-gates",
        chapter: "gates",
        parts: &[ONE_TASK, GATES, NEEDS, MESSAGE],
        controls: &[MAX_RESULT_SIZE, DRIVER_MEMORY, ARROW, ACTION],
        goal: Goal::Run(&[
            need("lack-all-rows", |report| {
                holds(report, |run| matches!(run.job.action, Action::ToPandas | Action::Collect))
            }),
            HEAP_FITS_MACHINE,
            DOES_NOT_STOP,
            NOT_AT_RISK,
        ]),
        solution: &[(MAX_RESULT_SIZE, Bytes(2 * GIB)), (ARROW, Flag(true))],
        ..USUAL
    },
    Lesson {
        id: "aggregate",
        chapter: "aggregate",
        parts: &[GATES, NEEDS, MESSAGE],
        example: "pyspark-200-gb",
        controls: &[ACTION, DRIVER_MEMORY, MAX_RESULT_SIZE, DATA_SIZE],
        goal: Goal::Run(&[
            need("lack-200", |report| holds(report, |run| run.outcome.plan.bytes() >= 199 * GIB)),
            need("lack-frame", |report| {
                holds(report, |run| matches!(run.job.action, Action::ToPandas | Action::Aggregate))
            }),
            HEAP_FITS_MACHINE,
            DOES_NOT_STOP,
            NOT_AT_RISK,
        ]),
        solution: &[(ACTION, action(Action::Aggregate))],
        ..USUAL
    },
];

const DOES_NOT_STOP: Need = need("lack-no-stop", |report| holds(report, |run| run.outcome.delivery.stop.is_none()));
const HEAP_FITS_MACHINE: Need = need("lack-heap-in-machine", |report| {
    holds(report, |run| driver_xmx(run.job.conf()).is_ok_and(|heap| heap <= run.job.machine_memory))
});
const NOT_AT_RISK: Need = need("lack-no-risk", |report| report.verdict() == Verdict::Fits);

fn holds(report: &LabReport, test: fn(&ApplicationRun) -> bool) -> bool {
    report.run.application().is_some_and(test)
}
