//! What can be tried on a real job.

use super::model::Job;
use super::model::sizing::DEFAULT_ADVISORY_BYTES;
use crate::base::units::{GIB, MIB};
use crate::engines::spark::application::stages::DEFAULT_SHUFFLE_PARTITIONS;
use crate::engines::spark::conf;
use crate::engines::spark::platform::Platform;
pub use crate::labs::pyspark::settings::{EXECUTORS, SHUFFLE_PARTITIONS};
pub use crate::labs::spark::settings::{CORES, EXECUTOR_MEMORY, FRACTION, OFF_HEAP, STORAGE_FRACTION};
use crate::labs::spark::settings::{count, executor_memory, off_heap, readable, region_fraction, storage_fraction};
use crate::scenario::settings::Place::{Conf as InConf, Inside};
use crate::scenario::settings::Value::{self, Bytes, Count, NotSet};
use crate::scenario::settings::{Off, Setting, Table, Unit};

pub const TABLE: Table<Job> = &[
    (SHUFFLE_PARTITIONS, |job, _| count(&job.conf, conf::SHUFFLE_PARTITIONS, DEFAULT_SHUFFLE_PARTITIONS)),
    (INITIAL_PARTITIONS, |job, _| {
        job.conf.text(conf::INITIAL_PARTITIONS).and(count(&job.conf, conf::INITIAL_PARTITIONS, 1))
    }),
    (EXECUTOR_MEMORY, |job, _| executor_memory(&job.conf)),
    (CORES, |job, _| count(&job.conf, conf::EXECUTOR_CORES, 1)),
    (EXECUTORS, |job, _| count(&job.conf, conf::EXECUTOR_INSTANCES, 1).filter(|_| job.ran.platform != Platform::Local)),
    (ADVISORY_SIZE, |job, _| {
        readable(job.conf.bytes(conf::ADVISORY_SIZE).map(|bytes| Bytes(bytes.unwrap_or(DEFAULT_ADVISORY_BYTES))))
    }),
    (FRACTION, |job, _| region_fraction(&job.conf)),
    (STORAGE_FRACTION, |job, _| storage_fraction(&job.conf)),
    (OFF_HEAP, |job, _| off_heap(&job.conf)),
    (NODE_MEMORY, |job, _| Some(Value::bytes_if_set(job.machine_memory))),
    (NODE_CORES, |job, _| Some(if job.machine_cores > 0 { Count(job.machine_cores) } else { NotSet })),
];

#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub const FIRST: &[&Setting] =
    &[INITIAL_PARTITIONS, SHUFFLE_PARTITIONS, ADVISORY_SIZE, EXECUTOR_MEMORY, CORES, EXECUTORS];
/// They describe the cluster, and change nothing in a run.
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub const OF_MACHINE: [&Setting; 2] = [NODE_MEMORY, NODE_CORES];

/// Where a job sets it, it overrules the number of shuffle partitions.
pub const INITIAL_PARTITIONS: &Setting =
    &Setting::amount("initial_partitions", InConf(conf::INITIAL_PARTITIONS), Unit::Count.between(1, 10_000));
pub const ADVISORY_SIZE: &Setting =
    &Setting::amount("advisory_size", InConf(conf::ADVISORY_SIZE), Unit::Bytes.between(MIB, 2 * GIB));
pub const NODE_MEMORY: &Setting = &Setting::amount(
    "node_memory",
    Inside("machine", "memory"),
    Unit::Bytes.between(2 * GIB, 1024 * GIB).or(Off::NotSet),
);
pub const NODE_CORES: &Setting =
    &Setting::amount("node_cores", Inside("machine", "cores"), Unit::Count.between(1, 128).or(Off::NotSet));
