//! What can be tried on a real job.

use super::model::sizing::DEFAULT_ADVISORY_BYTES;
use super::model::{Platform, Replay};
use crate::base::units::{GIB, MIB};
use crate::engines::spark::conf;
use crate::engines::spark::job::stages::DEFAULT_SHUFFLE_PARTITIONS;
pub use crate::labs::pyspark::settings::{EXECUTORS, SHUFFLE_PARTITIONS};
pub use crate::labs::spark::settings::{CORES, EXECUTOR_MEMORY, FRACTION, OFF_HEAP, STORAGE_FRACTION};
use crate::labs::spark::settings::{count, executor_memory, off_heap, readable, region_fraction, storage_fraction};
use crate::scenario::settings::Place::{Conf as InConf, Inside};
use crate::scenario::settings::Value::{self, Bytes, Count, NotSet};
use crate::scenario::settings::{Off, Setting, Table, Unit};

pub const TABLE: Table<Replay> = &[
    (SHUFFLE_PARTITIONS, |replay, _| count(&replay.conf, conf::SHUFFLE_PARTITIONS, DEFAULT_SHUFFLE_PARTITIONS)),
    (INITIAL_PARTITIONS, |replay, _| {
        replay.conf.text(conf::INITIAL_PARTITIONS).and(count(&replay.conf, conf::INITIAL_PARTITIONS, 1))
    }),
    (EXECUTOR_MEMORY, |replay, _| executor_memory(&replay.conf)),
    (CORES, |replay, _| count(&replay.conf, conf::EXECUTOR_CORES, 1)),
    (EXECUTORS, |replay, _| {
        count(&replay.conf, conf::EXECUTOR_INSTANCES, 1).filter(|_| replay.ran.platform != Platform::Local)
    }),
    (ADVISORY_SIZE, |replay, _| {
        readable(replay.conf.bytes(conf::ADVISORY_SIZE).map(|bytes| Bytes(bytes.unwrap_or(DEFAULT_ADVISORY_BYTES))))
    }),
    (FRACTION, |replay, _| region_fraction(&replay.conf)),
    (STORAGE_FRACTION, |replay, _| storage_fraction(&replay.conf)),
    (OFF_HEAP, |replay, _| off_heap(&replay.conf)),
    (NODE_MEMORY, |replay, _| Some(Value::bytes_if_set(replay.machine_memory))),
    (NODE_CORES, |replay, _| Some(if replay.machine_cores > 0 { Count(replay.machine_cores) } else { NotSet })),
];

pub const FIRST: &[&Setting] =
    &[INITIAL_PARTITIONS, SHUFFLE_PARTITIONS, ADVISORY_SIZE, EXECUTOR_MEMORY, CORES, EXECUTORS];
/// They describe the cluster, and change nothing in a run.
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
