//! What a set of settings comes to, for a job that has run.

use super::Ran;
use crate::base::error::Error;
use crate::base::limits::{self, LARGEST_SIZE};
use crate::base::units::MIB;
use crate::engines::spark::application::stages::DEFAULT_SHUFFLE_PARTITIONS;
use crate::engines::spark::conf::{self, Conf};
use crate::engines::spark::container::{Container, ContainerRule};
use crate::engines::spark::heap::executor_xmx;
use crate::engines::spark::layout::{Layout, Manager};
use crate::engines::spark::platform::Platform;

pub const DEFAULT_ADVISORY_BYTES: i64 = 64 * MIB;

#[derive(Clone, Debug, PartialEq)]
pub struct Sizing {
    pub layout: Layout,
    pub executors: i64,
    pub cores: i64,
    /// How many tasks an executor runs at once.
    pub slots: i64,
    pub container: Container,
    pub shuffle_partitions: i64,
    pub advisory_bytes: i64,
    /// Adaptive execution merges no further than to a partition for each core.
    pub keeps_cores_busy: bool,
}

impl Sizing {
    pub fn new(conf: &Conf, ran: &Ran) -> Result<Self, Error> {
        // The heap that the JVM reports keeps its proportion to the one that is set.
        let growth = executor_xmx(conf)? as f64 / executor_xmx(&ran.conf)?.max(1) as f64;
        let heap = ((ran.heap as f64 * growth).round() as i64).min(LARGEST_SIZE);
        let cores = conf.count(conf::EXECUTOR_CORES)?.unwrap_or(1);
        let slots = conf.task_slots(cores)?;
        limits::CORES.check(cores.max(slots))?;
        let executors = conf.count(conf::EXECUTOR_INSTANCES)?.unwrap_or(1);
        Ok(Self {
            layout: Layout::new(conf, heap, Manager::Unified)?,
            executors: if ran.platform == Platform::Local { 1 } else { executors },
            cores,
            slots,
            container: container_of(conf, ran.platform)?,
            shuffle_partitions: partitions(conf)?,
            advisory_bytes: conf.bytes(conf::ADVISORY_SIZE)?.unwrap_or(DEFAULT_ADVISORY_BYTES).max(1),
            keeps_cores_busy: conf.flag(conf::PARALLELISM_FIRST)?.unwrap_or(true),
        })
    }

    pub fn all_slots(&self) -> i64 {
        self.executors * self.slots
    }

    /// Of the cluster, by all the executors.
    pub fn memory_asked(&self) -> i64 {
        self.container.total().saturating_mul(self.executors)
    }

    /// How many of a stage's tasks an executor runs at once.
    pub fn running(&self, tasks: i64) -> i64 {
        self.on_one_executor(tasks).clamp(1, self.slots)
    }

    pub fn on_one_executor(&self, count: i64) -> i64 {
        (count + self.executors - 1) / self.executors
    }
}

/// The key that decides how many partitions a shuffle has. Mirrors `SQLConf.numShufflePartitions`, for settings in
/// which the initial number stands only if adaptive execution merges partitions.
pub fn partitions_key(conf: &Conf) -> &'static str {
    if conf.text(conf::INITIAL_PARTITIONS).is_some() { conf::INITIAL_PARTITIONS } else { conf::SHUFFLE_PARTITIONS }
}

pub fn partitions(conf: &Conf) -> Result<i64, Error> {
    Ok(conf.count(partitions_key(conf))?.unwrap_or(DEFAULT_SHUFFLE_PARTITIONS))
}

/// Where there are no containers, no overhead is asked for.
fn container_of(conf: &Conf, platform: Platform) -> Result<Container, Error> {
    let on = |platform| Container::executor(conf, platform, true);
    match platform {
        Platform::Yarn | Platform::Emr | Platform::Dataproc | Platform::Managed => on(ContainerRule::Yarn),
        Platform::Kubernetes => on(ContainerRule::KubernetesClient),
        Platform::Local | Platform::Standalone | Platform::Glue | Platform::Databricks => {
            Ok(Container { overhead: 0, factor: None, ..on(ContainerRule::Yarn)? })
        }
    }
}
