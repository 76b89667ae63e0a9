//! A job's executors, and how a stage's tasks are dealt out to them.

use super::{Application, DEFAULT_CORES};
use crate::base::error::Error;
use crate::base::limits;
use crate::engines::spark::conf::{self, Conf};
use crate::engines::spark::container::Container;
use crate::engines::spark::executor::{Executor, Mode, Outcome, Step};
use crate::engines::spark::heap;
use crate::engines::spark::layout::{Layout, Manager};

const DEFAULT_COUNT: i64 = 2;

#[derive(Clone, Debug)]
pub struct Executors {
    pub count: i64,
    pub slots_each: i64,
    pub layout: Layout,
    pub container: Container,
}

/// How some tasks run.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Schedule {
    pub tasks: i64,
    pub waves: i64,
    /// How many of them the busiest executor runs at once.
    pub busiest: i64,
    /// The cap that the memory manager gives each of those.
    pub task_share: i64,
}

impl Executors {
    pub fn new(job: &Application) -> Result<Self, Error> {
        let conf = job.conf();
        let slots_each = conf.task_slots(conf.count(conf::EXECUTOR_CORES)?.unwrap_or(DEFAULT_CORES))?;
        limits::CORES.check(slots_each)?;
        let heap = job.collector().max_memory(heap::executor_xmx(conf)?, conf.version);
        Ok(Self {
            count: count(conf)?,
            slots_each,
            layout: Layout::new(conf, heap, Manager::Unified)?,
            container: Container::executor(conf, job.platform, true)?,
        })
    }

    pub fn slots(&self) -> i64 {
        self.count * self.slots_each
    }

    /// Tasks are dealt out to the executors in turn, as by `TaskSchedulerImpl.resourceOffers`.
    pub fn schedule(&self, tasks: i64) -> Schedule {
        let busiest = self.busiest(tasks);
        Schedule { tasks, waves: waves(tasks, self.slots()), busiest, task_share: self.cap_among(busiest) }
    }

    fn busiest(&self, tasks: i64) -> i64 {
        waves(tasks, self.count).clamp(1, self.slots_each)
    }

    fn cap_among(&self, running: i64) -> i64 {
        let mut executor = Executor::new(&self.layout);
        let mut cap = 0;
        for task in 0..running {
            if let Outcome::Attempted(attempt) =
                executor.apply(Step::Acquire { task, bytes: 1, mode: Mode::OnHeap }).outcome
            {
                cap = attempt.cap();
            }
        }
        cap
    }

    /// Modelled: a partition for each running task, and never more than the manager hands out, since rows stream.
    pub fn peak(&self, tasks: i64, partition_bytes: i64) -> i64 {
        partition_bytes.saturating_mul(self.busiest(tasks)).min(self.layout.on_heap.total())
    }
}

pub fn count(conf: &Conf) -> Result<i64, Error> {
    Ok(conf.count(conf::EXECUTOR_INSTANCES)?.unwrap_or(DEFAULT_COUNT))
}

/// How many rounds it takes to run some tasks, so many at a time.
pub fn waves(tasks: i64, slots: i64) -> i64 {
    (tasks + slots - 1) / slots
}
