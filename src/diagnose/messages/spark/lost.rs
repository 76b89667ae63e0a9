//! Signs that a process or a machine failed, which by themselves do not say that memory was the cause.

use super::container::{EVICTED, PHYSICAL, POD, VIRTUAL};
use super::heap::{DRIVER_HEAP, EXECUTOR_HEAP, MACHINE, SOME_HEAP};
use crate::diagnose::Severity::Fatal;
use crate::diagnose::messages::{Recogniser, recogniser};
use crate::diagnose::remedies::spark as remedy;

pub const DISK_FULL: &str = "spark_disk_full";
const EXECUTOR_LOST: &str = "spark_executor_lost";

/// Each says why a process died.
const CAUSES: &[&str] = &[
    PHYSICAL,
    VIRTUAL,
    POD,
    EVICTED,
    DRIVER_HEAP,
    EXECUTOR_HEAP,
    SOME_HEAP,
    MACHINE,
    DISK_FULL,
    "spark_executor_exited_out_of_memory",
    "spark_direct_memory_exhausted",
    "spark_array_too_large",
    "spark_threads_exhausted",
    "spark_stack_overflow",
    "spark_class_space_exhausted",
    "spark_python_memory_exhausted",
];

pub const TABLE: &[Recogniser] = &[
    Recogniser {
        needs: Some("spark|executor|shuffle|task|container"),
        yields_to: &["impala_scratch_exhausted"],
        remedies: &[remedy::more_disk],
        ..recogniser(
            DISK_FULL,
            Fatal,
            &[
                "No space left on device",
                "Disk quota exceeded",
                "low on resource: ephemeral-storage",
                "local-dirs (are bad|usable space is below)",
                "Failed to create local dir",
                "(exit code|exited with code):? 53([^0-9]|$)",
            ],
            "Lost task 1.0 in stage 2.0: java.io.IOException: No space left on device",
        )
    },
    Recogniser {
        needs: Some("executor|spark"),
        unless: Some("MapRedTask|TezTask"),
        yields_to: CAUSES,
        remedies: &[remedy::which_log],
        ..recogniser(
            EXECUTOR_LOST,
            Fatal,
            &[
                "Executor heartbeat timed out",
                "Remote RPC client disassociated",
                "Container released on a lost node",
                "Unable to send heartbeats to driver",
                "(exit code( is)?|exit status|exited with code):? (56|143)([^0-9]|$)",
                "ExecutorLostFailure",
                "Lost executor [0-9]",
            ],
            "ERROR YarnScheduler: Lost executor 7 on node3: Executor heartbeat timed out after 140210 ms",
        )
    },
    Recogniser {
        yields_to: CAUSES,
        remedies: &[remedy::which_log],
        ..recogniser(
            "spark_fetch_failed",
            Fatal,
            &["Missing an output location for shuffle", "FetchFailedException", "FetchFailed[(]"],
            "MetadataFetchFailedException: Missing an output location for shuffle 4",
        )
    },
    Recogniser {
        yields_to: CAUSES,
        ..recogniser(
            "spark_driver_lost",
            Fatal,
            &[
                "Answer from Java side is empty",
                "driver has stopped unexpectedly",
                "Driver is up but is not responsive",
                "error occurred while trying to connect to the Java server",
            ],
            "py4j.protocol.Py4JNetworkError: Answer from Java side is empty",
        )
    },
];
