//! One executor's memory manager and block store, unified or static, a step at a time.

mod blocks;
mod eviction_order;
mod execution;
mod step;
mod storage;

use std::collections::HashMap;

use blocks::Blocks;

use super::layout::{Layout, Manager, Split};

pub use blocks::Block;
pub use step::{Attempt, BlockId, ByMode, Effect, Eviction, Level, Mode, Op, Outcome, Refusal, Step, TaskId, Wake};

/// The two pools of one mode.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Pools {
    pub storage_pool: i64,
    /// Blocks and unrolling.
    pub storage_used: i64,
    pub unroll_used: i64,
    pub execution_pool: i64,
    pub execution_used: i64,
}

impl Pools {
    pub fn storage_free(self) -> i64 {
        self.storage_pool - self.storage_used
    }

    pub fn execution_free(self) -> i64 {
        self.execution_pool - self.execution_used
    }

    pub fn idle(self) -> i64 {
        self.storage_free().saturating_add(self.execution_free())
    }

    /// Moves the boundary; a negative amount goes to execution.
    fn lend_to_storage(&mut self, bytes: i64) {
        self.storage_pool += bytes;
        self.execution_pool -= bytes;
    }
}

#[derive(Clone, Copy)]
pub struct Sleeper {
    pub task: TaskId,
    pub bytes: i64,
    pub mode: Mode,
}

/// Everything that is kept per mode.
#[derive(Clone, Default)]
struct Memory {
    pools: Pools,
    /// The active tasks, which may hold 0.
    held: HashMap<TaskId, i64>,
    unrolled: HashMap<TaskId, i64>,
}

#[derive(Clone)]
pub struct Executor {
    layout: Layout,
    memory: ByMode<Memory>,
    blocks: Blocks,
    pins: HashMap<TaskId, HashMap<BlockId, i32>>,
    /// Oldest first.
    sleepers: Vec<Sleeper>,
    /// By the step in progress.
    evicted: Vec<Eviction>,
    attempts: i64,
}

impl Executor {
    pub fn new(layout: &Layout) -> Self {
        let memory = ByMode::new(|mode| {
            let split = layout.split(mode);
            let pools = Pools { storage_pool: split.storage, execution_pool: split.execution, ..Pools::default() };
            Memory { pools, ..Memory::default() }
        });
        Self {
            layout: layout.clone(),
            memory,
            blocks: Blocks::default(),
            pins: HashMap::new(),
            sleepers: Vec::new(),
            evicted: Vec::new(),
            attempts: 0,
        }
    }

    pub fn apply(&mut self, step: Step) -> Effect {
        let mut woken = Vec::new();
        let names_sleeper = step.task().is_some_and(|task| self.is_asleep(task));
        let outcome = match step {
            Step::EndTask { task } => self.end_task(task, &mut woken),
            _ if names_sleeper => Outcome::Blocked,
            Step::Cache { block, bytes, level } => self.cache(block, bytes, level),
            Step::Read { block } => self.read(block),
            Step::Pin { task, block } => self.pin(task, block),
            Step::Unpin { task, block } => self.unpin(task, block),
            Step::Unpersist { block } => self.unpersist(block),
            Step::Unroll { task, block, bytes, mode } => self.unroll(task, block, bytes, mode),
            Step::ReleaseUnroll { task, bytes, mode } => Outcome::Released(self.release_unroll(task, bytes, mode)),
            Step::Acquire { task, bytes, mode } => self.acquire(task, bytes, mode, &mut woken),
            Step::Release { task, bytes, mode } => {
                let released = self.release(task, bytes, mode);
                self.signal(&mut woken);
                Outcome::Released(released)
            }
        };
        Effect { outcome, evicted: std::mem::take(&mut self.evicted), woken }
    }

    /// Mirrors the clean-up in `Task.run` and `Executor.TaskRunner.run`: `BlockManager.releaseAllLocksForTask`,
    /// `MemoryStore.releaseUnrollMemoryForThisTask` and `MemoryManager.releaseAllExecutionMemoryForTask`.
    fn end_task(&mut self, task: TaskId, woken: &mut Vec<Wake>) -> Outcome {
        self.sleepers.retain(|sleeper| sleeper.task != task);
        for (block, locks) in self.pins.remove(&task).unwrap_or_default() {
            self.blocks.change_pins(block, -locks);
        }
        let mut released = 0_i64;
        for mode in Mode::BOTH {
            self.release_unroll(task, None, mode);
            released = released.saturating_add(self.release(task, None, mode));
        }
        self.signal(woken);
        Outcome::Released(released)
    }

    pub fn pools(&self, mode: Mode) -> Pools {
        self.memory[mode].pools
    }

    /// The active tasks and what each holds, by id.
    pub fn tasks(&self, mode: Mode) -> Vec<(TaskId, i64)> {
        let mut tasks: Vec<_> = self.memory[mode].held.iter().map(|(&task, &bytes)| (task, bytes)).collect();
        tasks.sort_unstable();
        tasks
    }

    pub fn block(&self, id: BlockId) -> Option<Block> {
        self.blocks.get(id)
    }

    /// Least recently used first.
    pub fn blocks_in_memory(&self) -> Vec<Block> {
        self.blocks.in_memory()
    }

    pub fn blocks_on_disk(&self) -> impl Iterator<Item = &Block> {
        self.blocks.on_disk()
    }

    pub fn sleepers(&self) -> &[Sleeper] {
        &self.sleepers
    }

    pub fn is_asleep(&self, task: TaskId) -> bool {
        self.sleepers.iter().any(|sleeper| sleeper.task == task)
    }

    /// How many tries at execution memory there have been, wake-ups included.
    pub fn attempts(&self) -> i64 {
        self.attempts
    }

    pub fn split(&self, mode: Mode) -> Split {
        self.layout.split(mode)
    }

    fn is_unified(&self) -> bool {
        self.layout.manager == Manager::Unified
    }

    fn pools_mut(&mut self, mode: Mode) -> &mut Pools {
        &mut self.memory[mode].pools
    }
}

/// Takes up to `bytes` (or everything) from a task's entry, and drops an entry that is left with nothing.
fn withdraw(accounts: &mut HashMap<TaskId, i64>, task: TaskId, bytes: Option<i64>) -> i64 {
    let held = accounts.remove(&task).unwrap_or(0);
    let taken = bytes.map_or(held, |bytes| bytes.min(held));
    if taken < held {
        accounts.insert(task, held - taken);
    }
    taken
}
