//! Why something failed, from the log's own words.

use std::sync::LazyLock;

use regex::{Regex, RegexSet, RegexSetBuilder};

use crate::engines::spark::cause::Cause;

/// The first pattern that a text has decides, so a wording that is sure stands before one that is vague.
const SIGNS: &[(&str, Cause)] = &[
    (r"gpu\w*oom|gpu ?out ?of ?memory|cuda.{0,20}out of memory|rmm.{0,40}(bad_alloc|out_of_memory)", Cause::GpuMemory),
    (r"not enough memory to build and broadcast|cannot broadcast the table|maxBroadcastTableSize", Cause::Broadcast),
    (r"photon ran out of memory", Cause::OtherMemory),
    (
        r"SparkOutOfMemoryError|(unable to|can't|could not) acquire \d+ bytes|UNABLE_TO_ACQUIRE_MEMORY",
        Cause::SharedMemory,
    ),
    (r"maxResultSize", Cause::ResultSize),
    (r"no space left on device|ephemeral[- ](local )?storage", Cause::Disk),
    (r"(exceeding|beyond( the)?) '?virtual'? memory", Cause::VirtualMemory),
    (r"exceeding (physical )?memory limits|beyond( the)? '?physical'? memory|OOMKilled", Cause::Container),
    (r"direct buffer memory|OutOfDirectMemoryError|of direct memory", Cause::DirectMemory),
    (r"java heap space|gc overhead limit|(exit|exited with) (code|status)( is|:)? 52\b", Cause::Heap),
    (r"OutOfMemoryError", Cause::OtherMemory),
    (r"MemoryError\b", Cause::PythonMemory),
    (
        r"preempt|decommission|deleted by a user or the framework|released on a \*lost\* node|spot (instance|interrupt)",
        Cause::TakenAway,
    ),
    (r"(exit|exited with) (code|status)( is|:)? 137\b", Cause::Killed),
    (r"(exit|exited with) (code|status)( is|:)? 143\b", Cause::Terminated),
    (r"heartbeat timed out", Cause::Heartbeat),
    (r"python worker exited", Cause::PythonWorker),
    (r"FetchFailed", Cause::Fetch),
    (r"ExecutorLost", Cause::ExecutorLost),
    (r"SparkContext was shut down", Cause::Shutdown),
];

/// An executor that goes for one of these reasons was given back by Spark itself.
const DISMISSALS: &[&str] = &[
    r"killed by driver",
    r"\bidle\b",
    r"driver (requested|commanded|terminated)",
    r"explicit termination request",
    r"(exit|exited with) (code|status)( is|:)? 0\b",
    r"cluster termination|autoscal",
];

fn set_of<'a>(patterns: impl Iterator<Item = &'a str>) -> RegexSet {
    RegexSetBuilder::new(patterns).case_insensitive(true).build().expect("the tests use every pattern")
}

pub fn of(text: &str) -> Cause {
    static SET: LazyLock<RegexSet> = LazyLock::new(|| set_of(SIGNS.iter().map(|(pattern, _)| *pattern)));
    SET.matches(text).iter().next().map_or(Cause::Other, |place| SIGNS[place].1)
}

/// `None` for an executor that was given back.
pub fn of_removal(reason: &str) -> Option<Cause> {
    static SET: LazyLock<RegexSet> = LazyLock::new(|| set_of(DISMISSALS.iter().copied()));
    match of(reason) {
        Cause::Other | Cause::Terminated if SET.is_match(reason) => None,
        Cause::Other => Some(Cause::ExecutorLost),
        cause => Some(cause),
    }
}

/// Spark cancels the jobs that it no longer needs, as adaptive execution does, which is no failure.
pub fn is_cancellation(message: &str) -> bool {
    static CANCELLED: LazyLock<Regex> =
        LazyLock::new(|| Regex::new(r"^(\[\w+\] )?Job \d+ cancelled").expect("the tests use it"));
    CANCELLED.is_match(message) && of(message) == Cause::Other && !message.contains("Web UI")
}

/// The id of the stage that the message of a failed job blames.
pub fn stage_blamed_in(message: &str) -> Option<i64> {
    static BLAME: LazyLock<Regex> = LazyLock::new(|| {
        Regex::new(r"due to stage failure:.*?(?:in stage|(?:ShuffleMap|Result)Stage) (\d{1,9})\b")
            .expect("the tests use it")
    });
    BLAME.captures(message)?[1].parse().ok()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cause_is_told_by_its_wording_and_not_by_a_word() {
        for (text, cause) in [
            ("Unable to acquire JDBC Connection", Cause::Other),
            ("Server returned HTTP response code 520", Cause::Other),
            ("Unable to acquire 65536 bytes of memory, got 0", Cause::SharedMemory),
            ("java.lang.OutOfMemoryError: Cannot reserve 4194304 bytes of direct buffer memory", Cause::DirectMemory),
            ("io.netty.util.internal.OutOfDirectMemoryError: failed to allocate 16777216 byte(s)", Cause::DirectMemory),
            ("java.lang.OutOfMemoryError: Metaspace", Cause::OtherMemory),
            ("numpy.core._exceptions._ArrayMemoryError: Unable to allocate 8 GiB", Cause::PythonMemory),
            ("com.nvidia.spark.rapids.jni.GpuRetryOOM: GPU OutOfMemory", Cause::GpuMemory),
            ("Container killed by YARN for exceeding virtual memory limits.", Cause::VirtualMemory),
            ("The executor with id 3 exited with exit code 137(SIGKILL). reason: OOMKilled", Cause::Container),
            ("Command exited with code 52", Cause::Heap),
        ] {
            assert_eq!(of(text), cause, "{text}");
        }
    }

    #[test]
    fn an_executor_that_was_given_back_or_taken_away_is_no_mystery() {
        for (reason, cause) in [
            ("Container container_1_0001_01_000002 exited from explicit termination request.", None),
            ("Executor killed by driver.", None),
            ("Container container_1_0001_01_000004 on host: h1 was preempted.", Some(Cause::TakenAway)),
            ("Executor decommission: Executor 4 is decommissioned.", Some(Cause::TakenAway)),
            ("The executor with id 2 was deleted by a user or the framework.", Some(Cause::TakenAway)),
            ("Container from a bad node. Exit status: 143.", Some(Cause::Terminated)),
            ("Executor Process Lost", Some(Cause::ExecutorLost)),
        ] {
            assert_eq!(of_removal(reason), cause, "{reason}");
        }
    }

    #[test]
    fn a_failed_job_names_its_stage_and_a_cancelled_one_is_no_failure() {
        let aborted = "Job aborted due to stage failure: Task 5 in stage 34.0 failed 4 times: the query was cancelled";
        assert_eq!((stage_blamed_in(aborted), is_cancellation(aborted)), (Some(34), false));
        let refetched =
            "Job aborted due to stage failure: ShuffleMapStage 7 (save at A.scala:9) has failed the maximum";
        assert_eq!(stage_blamed_in(refetched), Some(7));
        assert!(is_cancellation(
            "[SPARK_JOB_CANCELLED] Job 3 cancelled Adaptive query execution has replanned the query"
        ));
        assert!(!is_cancellation("Job 3 cancelled because SparkContext was shut down"));
    }
}
