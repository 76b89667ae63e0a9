//! Settings that stop Spark from starting. A line given to `spark_says` is Spark's own, as each release prints it.

use super::Version::{self, V2_4, V3_5, V4_3};
use super::conf::{self, Conf};
use super::size::SizeFault;
use crate::base::error::Error;
use crate::base::fields::shortened;
use crate::base::words::{Phrase, amount, say};

fn typed(conf: &Conf, key: &str) -> String {
    shortened(conf.text(key).unwrap_or_default())
}

fn invalid(conf: &Conf, key: &str, wanted: Phrase) -> Error {
    Error::new("invalid_value", say!("error-invalid-field", field = key, wanted = wanted, found = typed(conf, key)))
}

fn illegal_value(conf: &Conf, key: &str) -> String {
    format!("Illegal value for config key {key}: For input string: \"{}\"", typed(conf, key))
}

fn type_mismatch(conf: &Conf, key: &str, kind: &str) -> String {
    let value = typed(conf, key);
    match conf.version {
        V4_3 => format!(
            "[INVALID_CONF_VALUE.TYPE_MISMATCH] The value '{value}' in the config \"{key}\" is invalid. \
             It should be a/an '{kind}' value. SQLSTATE: 22022"
        ),
        _ => format!("{key} should be {kind}, but was {value}"),
    }
}

fn unmet_requirement(version: Version, key: &str, value: &str, requirement: &str) -> String {
    match version {
        V2_4 => requirement.into(),
        V3_5 => format!("'{value}' in {key} is invalid. {requirement}"),
        V4_3 => format!(
            "[INVALID_CONF_VALUE.REQUIREMENT] The value '{value}' in the config \"{key}\" is invalid. \
             {requirement} SQLSTATE: 22022"
        ),
    }
}

pub fn size(conf: &Conf, key: &str, fault: &SizeFault) -> Error {
    const RULE: &str = "Size must be specified as bytes (b), kibibytes (k), mebibytes (m), gibibytes (g), \
                        tebibytes (t), or pebibytes(p). E.g. 50b, 100k, or 250m.";
    let complaint = match fault {
        SizeFault::Fraction(number) => format!("{RULE}\nFractional values are not supported. Input was: {number}"),
        SizeFault::Suffix(suffix) => format!("{RULE}\nInvalid suffix: \"{suffix}\""),
        SizeFault::Unreadable => format!("{RULE}\nFailed to parse byte string: {}", typed(conf, key)),
        SizeFault::Overflow { number, unit } => {
            format!(
                "Conversion of {number} exceeds Long.MAX_VALUE in {unit}. Try a larger unit (e.g. MiB instead of KiB)"
            )
        }
    };
    let error = invalid(conf, key, say!("expected-spark-size"));
    match (key, conf.version) {
        (conf::EXECUTOR_MEMORY, _) => error.spark_says(format!("Illegal value for config key {key}: {complaint}")),
        (conf::OFF_HEAP_SIZE, V4_3) => error.spark_says(type_mismatch(conf, key, "bytes in BYTE")),
        (conf::OFF_HEAP_SIZE, _) => error.spark_says(complaint),
        _ => error,
    }
}

pub fn integer(conf: &Conf, key: &str) -> Error {
    let error = invalid(conf, key, say!("expected-whole-number"));
    match (key, conf.version) {
        (conf::HEAP, V3_5 | V4_3) => error.spark_says(type_mismatch(conf, key, "long")),
        (conf::HEAP | conf::RESERVED, _) => error.spark_says(illegal_value(conf, key)),
        _ => error,
    }
}

pub fn count(conf: &Conf, key: &str) -> Error {
    invalid(conf, key, say!("expected-integer", least = 1, most = i32::MAX))
}

pub fn at_least(conf: &Conf, key: &str, least: i64) -> Error {
    invalid(conf, key, say!("expected-at-least", least = least))
}

pub fn decimal(conf: &Conf, key: &str) -> Error {
    invalid(conf, key, say!("expected-decimal")).spark_says(illegal_value(conf, key))
}

pub fn flag(conf: &Conf, key: &str) -> Error {
    let line = if key == conf::LEGACY_MODE { illegal_value(conf, key) } else { type_mismatch(conf, key, "boolean") };
    invalid(conf, key, say!("expected-flag")).spark_says(line)
}

pub fn fraction_out_of_range(key: &str, value: f64) -> Error {
    Error::new("invalid_fraction", say!("refusal-fraction", key = key, value = value))
        .spark_says(format!("{key} should be between 0 and 1 (was '{value:?}')."))
}

pub fn storage_fraction_of_one(version: Version, value: f64) -> Error {
    let requirement = "Storage fraction must be in [0,1)";
    Error::new("invalid_fraction", say!("refusal-storage-fraction", version = version.name()))
        .spark_says(unmet_requirement(version, conf::STORAGE_FRACTION, &format!("{value:?}"), requirement))
}

pub fn no_execution_memory() -> Error {
    Error::new("invalid_fraction", say!("refusal-no-execution-memory"))
        .spark_says("requirement failed: onHeapExecutionMemory must be > 0".into())
}

pub fn negative_off_heap(version: Version, size: i64) -> Error {
    let value = if version == V4_3 { format!("{size}b") } else { size.to_string() };
    let requirement = "The off-heap memory size must not be negative";
    Error::new("invalid_value", say!("refusal-negative-off-heap")).spark_says(unmet_requirement(
        version,
        conf::OFF_HEAP_SIZE,
        &value,
        requirement,
    ))
}

pub fn off_heap_size_missing(version: Version) -> Error {
    let least = if version == V4_3 { "at least 1MiB" } else { "> 0" };
    Error::new("off_heap_size_missing", say!("refusal-off-heap-size")).spark_says(format!(
        "requirement failed: spark.memory.offHeap.size must be {least} when spark.memory.offHeap.enabled == true"
    ))
}

pub fn heap_too_small(version: Version, heap: i64, least: i64) -> Error {
    let line = too_small(version, ["driver", "System", "SYSTEM", "heap size"], heap, least);
    let phrase = say!("refusal-heap", heap = amount::spark(heap), least = amount::spark(least));
    Error::new("heap_too_small", phrase).spark_says(line)
}

pub fn executor_memory_too_small(version: Version, memory: i64, least: i64) -> Error {
    let line = too_small(version, ["executor", "Executor", "CONFIG", "executor memory"], memory, least);
    let phrase = say!("refusal-executor-memory", memory = amount::spark(memory), least = amount::spark(least));
    Error::new("executor_memory_too_small", phrase).spark_says(line)
}

fn too_small(version: Version, [role, subject, subclass, remedy]: [&str; 4], bytes: i64, least: i64) -> String {
    let fact = format!("{subject} memory {bytes} must be at least {least}.");
    let quote = if version == V2_4 { "" } else { "\"" };
    let advice = format!(
        "Please increase {remedy} using the --{role}-memory option or {quote}spark.{role}.memory{quote} in Spark configuration."
    );
    let class = format!("INVALID_{}_MEMORY", role.to_ascii_uppercase());
    match version {
        V2_4 => format!("{fact} {advice}"),
        V3_5 => format!("[{class}] {fact} {advice}"),
        V4_3 => format!("[{class}.{subclass}_MEMORY] Insufficient {role} memory: {fact}\n{advice} SQLSTATE: F0000"),
    }
}

/// The launcher pastes the driver's memory into `-Xmx`, so this line is the JVM's.
pub fn driver_xmx(conf: &Conf) -> Error {
    let value = typed(conf, conf::DRIVER_MEMORY);
    let line = match value.parse::<u64>() {
        Ok(_) => "Too small maximum heap".into(),
        Err(_) => format!("Invalid maximum heap size: -Xmx{value}"),
    };
    invalid(conf, conf::DRIVER_MEMORY, say!("expected-xmx")).spark_says(line)
}
