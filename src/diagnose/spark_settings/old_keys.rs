//! Two keys that only an early fork of Spark on Kubernetes read. They count if the log proves that they did.

use super::Source;
use super::faults::{Neglect, ignored};
use crate::base::units::{GIB, MIB};
use crate::diagnose::Reading;
use crate::diagnose::context::Context;
use crate::diagnose::figures::could_be_printed_as;
use crate::diagnose::messages::Found;
use crate::engines::spark::container_use::Jvm;
use crate::engines::spark::{Version, size};

pub struct OldKey {
    pub key: &'static str,
    jvm: Jvm,
}

pub const ALL: [OldKey; 2] = [
    OldKey { key: "spark.kubernetes.executor.memoryOverhead", jvm: Jvm::Executor },
    OldKey { key: "spark.kubernetes.driver.memoryOverhead", jvm: Jvm::Driver },
];

pub fn settle_old_keys(found: &[Found], context: &mut Context, reading: &mut Reading) {
    let settings = &mut context.spark;
    let entries = std::mem::take(&mut settings.old_entries);
    let written = || ALL.iter().filter_map(|old| Some((old, &entries.iter().find(|(key, _)| *key == old.key)?.1)));
    let is_proven = written().any(|(old, value)| {
        let heap = settings.size(old.jvm.memory_key()).unwrap_or(GIB);
        let total = size::parse(value, MIB, Version::V4_3).map(|overhead| overhead.saturating_add(heap));
        let mut limits = found.iter().filter_map(|found| found.figures.proven("container_limit_bytes"));
        total.is_ok_and(|total| limits.any(|limit| could_be_printed_as(total, limit)))
    });
    for (old, value) in written() {
        if is_proven {
            settings.set(old.jvm.overhead_key(), value, Source::Aside);
        } else {
            let meant = format!("{}={value}", old.jvm.overhead_key());
            ignored(reading, Neglect::Misspelt, &format!("{}={value}", old.key), &meant);
        }
    }
}
