//! The views of a job, and the controls that each puts first.

use super::measures::TASK_MEMORY;
use super::settings::*;
use crate::labs::kind::{Controls, ShowsVerdict, View};
use crate::labs::spark::settings::{CORES, EXECUTOR_MEMORY, OFF_HEAP};

/// From files to the driver.
pub const HOME: View = View {
    name: "home",
    controls: Controls::These(&[
        ACTION,
        DATA_SIZE,
        KEPT,
        MAX_RESULT_SIZE,
        DRIVER_MEMORY,
        MACHINE_MEMORY,
        SHAPE,
        ARROW,
        FILE_COUNT,
        FILE_SIZE,
        SPLITTABLE,
        EXECUTORS,
        CORES,
        MAX_PARTITION_BYTES,
        OPEN_COST,
    ]),
    shows_verdict: ShowsVerdict::Always,
    measure: None,
};

/// A longer job on the same files. It ends in a write, so the driver's verdict is not about it.
pub const STAGES: View = View {
    name: "stages",
    controls: Controls::These(&[
        JOIN_ON,
        BROADCAST_JOIN,
        ADAPTIVE,
        SHUFFLE_PARTITIONS,
        EXECUTORS,
        CORES,
        TASK_CPUS,
        EXECUTOR_MEMORY,
        DATA_SIZE,
        KEYS,
    ]),
    shows_verdict: ShowsVerdict::IfProblem,
    measure: Some(TASK_MEMORY),
};

/// A killed container opens here, and beside that the driver's "fits" would be misread.
pub const PROCESSES: View = View {
    name: "processes",
    controls: Controls::These(&[
        EXECUTOR_MEMORY,
        PLATFORM,
        OVERHEAD,
        PYTHON_MEMORY,
        OFF_HEAP,
        DRIVER_MEMORY,
        ACTION,
        MAX_RESULT_SIZE,
    ]),
    shows_verdict: ShowsVerdict::IfProblem,
    measure: None,
};
