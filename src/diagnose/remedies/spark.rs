//! What to set in Spark, in the terms of the user's platform.

use crate::base::units::{GIB, KIB, MIB, exact_size};
use crate::base::words::{Phrase, amount, say};
use crate::diagnose::context::Context;
use crate::diagnose::facts::Language;
use crate::diagnose::figures::Figures;
use crate::diagnose::signs::Sign;
use crate::diagnose::spark_settings::{KRYO_BUFFER, MESSAGE_SIZE};
use crate::engines::spark::conf;
use crate::engines::spark::container_use::{Jvm, rounded_up};
use crate::engines::spark::platform::Platform;

/// Kryo's buffer and an RPC message are each one Java array.
const MOST_MEBIBYTES: i64 = 2047;

fn platform_name(context: &Context) -> &'static str {
    context.facts.platform.map_or("unknown", Platform::name)
}

pub fn more_driver_heap(_: &Figures, context: &Context) -> Option<Phrase> {
    Some(more_heap(Jvm::Driver, context))
}

pub fn more_executor_heap(_: &Figures, context: &Context) -> Option<Phrase> {
    Some(more_heap(if context.facts.is_local() { Jvm::Driver } else { Jvm::Executor }, context))
}

pub fn more_for_cache(figures: &Figures, context: &Context) -> Option<Phrase> {
    if context.shows(Sign::StaticManager) || context.facts.is_before(1, 6) {
        return Some(say!("remedy-static-cache"));
    }
    more_executor_heap(figures, context).filter(|_| !context.shows(Sign::CachedToDisk))
}

/// Where there is only one JVM, it is known which one ran out.
pub fn more_local_heap(_: &Figures, context: &Context) -> Option<Phrase> {
    context.facts.is_local().then(|| more_heap(Jvm::Driver, context))
}

fn more_heap(jvm: Jvm, context: &Context) -> Phrase {
    let key = jvm.memory_key();
    let asked = context.spark.size(key);
    match context.facts.platform {
        _ if context.unapplied(key).is_some() => say!("remedy-apply-first", key = key),
        Some(Platform::Glue) => say!("remedy-glue"),
        Some(Platform::Databricks) => say!("remedy-databricks", jvm = jvm.name()),
        // Twice the heap, with its overhead, would not fit.
        _ if asked.zip(context.facts.ceiling).is_some_and(|(heap, most)| heap / 10 * 22 > most.bytes()) => {
            say!("remedy-heap-at-ceiling", key = key)
        }
        _ if jvm == Jvm::Driver => {
            let language = context.facts.language.map_or("unknown", Language::name);
            say!("remedy-driver-heap", now = written_or_none(asked), language = language)
        }
        _ => say!("remedy-executor-heap", now = written_or_none(asked)),
    }
}

fn written_or_none(bytes: Option<i64>) -> String {
    bytes.map_or("none".into(), exact_size)
}

pub fn fewer_tasks(_: &Figures, context: &Context) -> Option<Phrase> {
    let cores = match context.facts.platform {
        Some(Platform::Glue) => return None,
        Some(Platform::Local) => context.spark.text(conf::MASTER).and_then(conf::threads_of),
        _ => context.spark.text(conf::EXECUTOR_CORES).and_then(|cores| cores.parse().ok()),
    };
    let fewer = cores.map_or(0, |cores| cores / 2);
    (cores != Some(1)).then(|| say!("remedy-fewer-tasks", platform = platform_name(context), fewer = fewer))
}

/// A managed service has no directories to point elsewhere.
pub fn more_disk(_: &Figures, context: &Context) -> Option<Phrase> {
    Some(say!("remedy-more-disk", platform = platform_name(context)))
}

/// Only where settings are not given to `spark-submit`.
pub fn how_to_set(_: &Figures, context: &Context) -> Option<Phrase> {
    match context.facts.platform? {
        Platform::Emr => Some(say!("remedy-set-on-emr")),
        Platform::Dataproc => Some(say!("remedy-set-on-dataproc")),
        Platform::Databricks => Some(say!("remedy-set-on-databricks")),
        Platform::Kubernetes if context.shows(Sign::Manifest) => Some(say!("remedy-set-in-manifest")),
        Platform::Local
        | Platform::Standalone
        | Platform::Yarn
        | Platform::Kubernetes
        | Platform::Glue
        | Platform::Managed => None,
    }
}

pub fn which_log(_: &Figures, context: &Context) -> Option<Phrase> {
    Some(say!("remedy-which-log", platform = platform_name(context)))
}

pub fn arrow_for_heap(_: &Figures, context: &Context) -> Option<Phrase> {
    let applies = context.shows(Sign::Collects) && context.facts.language == Some(Language::Python);
    applies.then(|| {
        if context.uses_arrow() == Some(true) { say!("remedy-arrow-partitions") } else { say!("remedy-arrow") }
    })
}

pub fn arrow_for_python(_: &Figures, context: &Context) -> Option<Phrase> {
    Some(if context.uses_arrow() == Some(true) { say!("remedy-arrow-is-on") } else { say!("remedy-arrow") })
}

pub fn more_for_python_workers(figures: &Figures, context: &Context) -> Option<Phrase> {
    match context.facts.platform {
        _ if context.spark.text(conf::PYTHON_MEMORY).is_some() => Some(say!("remedy-python-limit")),
        Some(Platform::Glue) => Some(say!("remedy-glue")),
        _ if context.facts.has_overhead() => Some(say!("remedy-python-overhead")),
        _ => fewer_tasks(figures, context),
    }
}

pub fn overhead_with_direct_memory(_: &Figures, context: &Context) -> Option<Phrase> {
    context.facts.has_overhead().then(|| say!("remedy-direct-overhead"))
}

/// Every task sends its metrics with its result, so enough tasks pass the limit with no rows at all.
pub fn many_small_results(figures: &Figures, context: &Context) -> Option<Phrase> {
    let each = figures.get("result_bytes")? / figures.get("task_count").filter(|tasks| *tasks > 0)?;
    match each {
        _ if context.shows(Sign::Broadcasts) => Some(say!("remark-result-is-broadcast")),
        ..=SMALL_RESULT => Some(say!("remark-small-results", each = amount::spark(each))),
        _ => None,
    }
}

const SMALL_RESULT: i64 = 64 * KIB;

pub fn larger_result_limit(figures: &Figures, context: &Context) -> Option<Phrase> {
    let limit = figures.get("max_result_size_bytes")?;
    Some(match context.unapplied(conf::MAX_RESULT_SIZE) {
        Some(_) => say!("remedy-apply-first", key = conf::MAX_RESULT_SIZE),
        None => say!("remedy-result-limit", limit = amount::spark(limit), platform = platform_name(context)),
    })
}

pub fn threshold_already_off(_: &Figures, context: &Context) -> Option<Phrase> {
    let is_off = context.spark.size(conf::BROADCAST_THRESHOLD).is_some_and(|threshold| threshold < 0);
    Some(if is_off { say!("remedy-threshold-is-off") } else { say!("remedy-threshold") })
}

pub fn larger_messages(figures: &Figures, context: &Context) -> Option<Phrase> {
    let enough = (figures.get("message_bytes")? / MIB + 1).unsigned_abs().next_power_of_two() as i64;
    match context.unapplied(MESSAGE_SIZE) {
        Some(_) => Some(say!("remedy-apply-first", key = MESSAGE_SIZE)),
        None if figures.get("message_bytes")? < MOST_MEBIBYTES * MIB => {
            Some(say!("remedy-message-size", mebibytes = enough.min(MOST_MEBIBYTES).to_string()))
        }
        None => None,
    }
}

pub fn larger_kryo_buffer(figures: &Figures, context: &Context) -> Option<Phrase> {
    const USUAL: i64 = 64 * MIB;
    let now = context.spark.size(KRYO_BUFFER).unwrap_or(USUAL);
    let enough = (now * 4).max(rounded_up(now + figures.get("requested_bytes").unwrap_or(0), 256 * MIB));
    Some(match now {
        ..=GIB => say!("remedy-kryo", value = exact_size(enough.min(MOST_MEBIBYTES * MIB))),
        _ => say!("remedy-kryo-at-most"),
    })
}
