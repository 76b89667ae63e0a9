//! The views of a job, and the controls that each puts first.

use super::measures::{DRIVER_HEAP, OF_SCAN, PIPELINE_WAVES, PYTHON, RESULT_SIZE, TASK_MEMORY, WAVES};
use super::settings::*;
use crate::labs::kind::{Controls, ShowsVerdict, View};
use crate::labs::spark::settings::{CORES, EXECUTOR_MEMORY, OFF_HEAP};

/// The driver's three limits.
pub const HOME: View = View::home(
    Controls::These(&[DATA_SIZE, MAX_RESULT_SIZE, DRIVER_MEMORY, ACTION, KEPT, MACHINE_MEMORY, SHAPE, ARROW]),
    &[RESULT_SIZE, DRIVER_HEAP, PYTHON],
);

/// From files to partitions to waves of tasks.
pub const FILES: View = View {
    name: "files",
    controls: Controls::These(&[FILE_COUNT, FILE_SIZE, MAX_PARTITION_BYTES, SPLITTABLE, EXECUTORS, CORES, OPEN_COST]),
    results: OF_SCAN,
    has_strips: true,
    shows_verdict: ShowsVerdict::IfProblem,
    measure: Some(WAVES),
};

/// A longer job on the same files. It ends in a write, so the driver's verdict is not about it.
pub const STAGES: View = View {
    name: "stages",
    controls: Controls::These(&[
        SHUFFLE_PARTITIONS,
        EXECUTOR_MEMORY,
        JOIN_ON,
        BROADCAST_JOIN,
        ADAPTIVE,
        EXECUTORS,
        CORES,
        TASK_CPUS,
        DATA_SIZE,
        KEYS,
    ]),
    results: &[TASK_MEMORY, PIPELINE_WAVES],
    has_strips: true,
    shows_verdict: ShowsVerdict::IfProblem,
    measure: Some(TASK_MEMORY),
};

/// A killed container opens here, and beside that the driver's "fits" would be misread.
pub const PROCESSES: View = View {
    name: "processes",
    controls: Controls::These(&[
        EXECUTOR_MEMORY,
        OVERHEAD,
        DRIVER_MEMORY,
        PLATFORM,
        PYTHON_MEMORY,
        OFF_HEAP,
        ACTION,
        MAX_RESULT_SIZE,
    ]),
    shows_verdict: ShowsVerdict::IfProblem,
    ..HOME
};
