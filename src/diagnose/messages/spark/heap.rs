//! A process that has run out of some kind of memory. Which one it was decides what to change.

use super::HEAPS;
use super::container::{PHYSICAL, POD};
use super::driver::{BROADCAST, NESTED_LOOP};
use crate::base::words::Relation::Exceeds;
use crate::diagnose::Severity::Fatal;
use crate::diagnose::case::Builder::Application;
use crate::diagnose::case::job;
use crate::diagnose::figures::compare;
use crate::diagnose::messages::{Recogniser, recogniser};
use crate::diagnose::remedies::spark as remedy;
use crate::diagnose::signs::Sign;

pub const DRIVER_HEAP: &str = "spark_driver_heap_exhausted";
pub const EXECUTOR_HEAP: &str = "spark_executor_heap_exhausted";
pub const SOME_HEAP: &str = "spark_heap_exhausted";
pub const WORKER: &str = "spark_python_worker_memory_exhausted";
pub const MACHINE: &str = "spark_machine_out_of_memory";

const OUT_OF_HEAP: &str = "OutOfMemoryError:? (Java heap space|GC overhead limit exceeded)";
const IN_A_TASK: &str = concat!(
    r"(executor [0-9]+|executor driver|[(]TID [0-9]+, [^,)]+)[)]:? ([a-z.]+Exception.*Caused by:)? (java\.lang\.)?OutOfMemory",
    r"|Exception in task [0-9.]+ in stage [0-9.~]+ [(]TID [0-9]+[)]:? java\.lang\.OutOfMemory",
    "|Executor task launch worker|executor … (exit )?code 52|Aborting task java|OnOutOfMemoryError"
);
const IN_THE_DRIVER: &str = concat!(
    "collectToPython|toPandas|collect([(]|at|AsArrow)|executeCollect|task-result-getter|taskresult_",
    "|dag-scheduler|broadcast-exchange|thread \"main\" … spark",
    r"|error occurred while calling [a-z0-9._:]+ (java\.util\.concurrent\.ExecutionException:)* java\.lang\.OutOfMemory"
);
const IN_A_WORKER: &str = r"pyspark/worker\.py|PythonException|thrown from the Python worker";
/// Anything but the end of OutOfMemoryError or OutOfDirectMemoryError.
const OUT_OF_PYTHON: &[&str] = &["(^|[^ft]|[^o]f|[^c]t)(Arrow|Array)? MemoryError"];
const PYTHON_ASKED: &[&str] =
    &["(malloc|realloc) of size <requested_bytes> failed", "MemoryError: Unable to allocate <requested_bytes> for"];

pub const TABLE: &[Recogniser] = &[
    Recogniser {
        needs: Some(IN_THE_DRIVER),
        unless: Some(IN_A_TASK),
        yields_to: &[NESTED_LOOP, BROADCAST],
        from_context: &["driver_memory_bytes", "executor_memory_bytes", "max_result_size_bytes"],
        remedies: &[remedy::more_driver_heap, remedy::arrow_for_heap, remedy::how_to_set],
        builder: Some(Application(job::driver_heap)),
        can_be_built: |context| {
            context.may_be_python() && context.shows(Sign::Collects) && !context.shows(Sign::Broadcasts)
        },
        ..recogniser(
            DRIVER_HEAP,
            Fatal,
            &[OUT_OF_HEAP],
            "Py4JJavaError: An error occurred while calling o63.collectToPython.\n: java.lang.OutOfMemoryError: Java heap space",
        )
    },
    Recogniser {
        needs: Some(IN_A_TASK),
        from_context: HEAPS,
        remedies: &[remedy::more_executor_heap, remedy::fewer_tasks, remedy::how_to_set],
        ..recogniser(
            EXECUTOR_HEAP,
            Fatal,
            &[OUT_OF_HEAP, r"exited with (exit )?code 52([^0-9]|$)"],
            "Lost task 3.0 in stage 1.0 (TID 7) (node2 executor 4): java.lang.OutOfMemoryError: Java heap space",
        )
    },
    Recogniser {
        needs: Some("spark|executor|yarn|container"),
        yields_to: &[EXECUTOR_HEAP, DRIVER_HEAP],
        from_context: HEAPS,
        remedies: &[remedy::more_executor_heap, remedy::fewer_tasks, remedy::how_to_set],
        ..recogniser(
            "spark_executor_exited_out_of_memory",
            Fatal,
            &[
                "(exit code( is)?|exit status|exited with code):? 52([^0-9]|$)",
                "STATE_STORE … because of an out of memory exception",
                "state store with id … because of an out of memory",
            ],
            "Container marked as failed. Exit status: 52. Diagnostics: Exception from container-launch.",
        )
    },
    Recogniser {
        yields_to: &[
            DRIVER_HEAP,
            EXECUTOR_HEAP,
            NESTED_LOOP,
            BROADCAST,
            "spark_executor_exited_out_of_memory",
            "impala_java_heap_exhausted",
        ],
        from_context: HEAPS,
        remedies: &[remedy::more_local_heap],
        ..recogniser(
            SOME_HEAP,
            Fatal,
            &[OUT_OF_HEAP, "OutOfMemoryError thrown from the UncaughtExceptionHandler"],
            "java.lang.OutOfMemoryError: GC overhead limit exceeded",
        )
    },
    Recogniser {
        remedies: &[remedy::arrow_for_python],
        extras: PYTHON_ASKED,
        needs: Some("spark|pandas|arrow|collect|py4j|numpy|^MemoryError:?$"),
        unless: Some(IN_A_WORKER),
        builder: Some(Application(job::python)),
        ..recogniser(
            "spark_python_memory_exhausted",
            Fatal,
            OUT_OF_PYTHON,
            "pyarrow.lib.ArrowMemoryError: malloc of size 67108800 failed",
        )
    },
    Recogniser {
        remedies: &[remedy::more_for_python_workers],
        extras: PYTHON_ASKED,
        needs: Some(IN_A_WORKER),
        ..recogniser(WORKER, Fatal, OUT_OF_PYTHON, "PythonException: Traceback (most recent call last):\nMemoryError")
    },
    Recogniser {
        remedies: &[remedy::more_for_python_workers],
        yields_to: &[WORKER, PHYSICAL, POD],
        ..recogniser(
            "spark_python_worker_crashed",
            Fatal,
            &[r"Python worker exited unexpectedly \(crashed\)"],
            "SparkException: Python worker exited unexpectedly (crashed)",
        )
    },
    Recogniser {
        remedies: &[remedy::fewer_tasks, remedy::overhead_with_direct_memory],
        sums: &[compare(&["used_bytes", "requested_bytes"], Exceeds, "direct_limit_bytes")],
        ..recogniser(
            "spark_direct_memory_exhausted",
            Fatal,
            &[
                r"failed to allocate <requested_bytes> byte\(s\) of direct memory \(used: <used_bytes>, max: <direct_limit_bytes>\)",
                r"Cannot reserve <requested_bytes> of direct buffer memory \(allocated: <used_bytes>, limit: <direct_limit_bytes>\)",
                "Cannot reserve [0-9~]+ bytes of direct buffer memory",
                "OutOfMemoryError:? Direct buffer memory",
            ],
            "OutOfDirectMemoryError: failed to allocate 16777216 byte(s) of direct memory (used: 3808428032, max: 3817865216)",
        )
    },
    recogniser(
        "spark_class_space_exhausted",
        Fatal,
        &["OutOfMemoryError:? (Metaspace|PermGen space|Compressed class space)"],
        "java.lang.OutOfMemoryError: Metaspace",
    ),
    recogniser(
        "spark_threads_exhausted",
        Fatal,
        &["unable to create (new )?native thread", "can't start new thread"],
        "java.lang.OutOfMemoryError: unable to create new native thread",
    ),
    Recogniser {
        needs: Some("spark|py4j|executor"),
        ..recogniser(
            "spark_stack_overflow",
            Fatal,
            &[r"java\.lang\.StackOverflowError"],
            "java.lang.StackOverflowError\n at org.apache.spark.sql.catalyst.trees.TreeNode.mapChildren",
        )
    },
    Recogniser {
        extras: &["failed to (map|allocate) <requested_bytes>"],
        from_context: HEAPS,
        yields_to: &["spark_threads_exhausted"],
        ..recogniser(
            MACHINE,
            Fatal,
            &[
                "insufficient memory for the Java Runtime Environment",
                "Could not reserve enough space for … object heap",
                "commit_memory[(] … Cannot allocate memory",
                "(Cannot run program|OSError) … Cannot allocate memory",
            ],
            "There is insufficient memory for the Java Runtime Environment to continue.\nNative memory allocation (mmap) failed to map 715849728 bytes for committing reserved memory.",
        )
    },
];
