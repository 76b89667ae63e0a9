//! What can be asked of an executor, and what it answers.

use std::fmt;
use std::ops::{Index, IndexMut};

use crate::base::names::named_enum;

pub type TaskId = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum BlockId {
    Broadcast(u64),
    Rdd { rdd: u32, partition: u32 },
}

impl BlockId {
    pub fn parse(name: &str) -> Option<Self> {
        if name.contains('+') {
            return None;
        }
        if let Some(number) = name.strip_prefix("broadcast_") {
            return number.parse().ok().map(Self::Broadcast);
        }
        let (rdd, partition) = name.strip_prefix("rdd_")?.split_once('_')?;
        Some(Self::Rdd { rdd: rdd.parse().ok()?, partition: partition.parse().ok()? })
    }

    pub fn rdd(self) -> Option<u32> {
        match self {
            Self::Rdd { rdd, .. } => Some(rdd),
            Self::Broadcast(_) => None,
        }
    }
}

impl fmt::Display for BlockId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rdd { rdd, partition } => write!(out, "rdd_{rdd}_{partition}"),
            Self::Broadcast(number) => write!(out, "broadcast_{number}"),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mode {
    OnHeap,
    OffHeap,
}

impl Mode {
    pub const BOTH: [Self; 2] = [Self::OnHeap, Self::OffHeap];

    pub fn off_heap_if(off_heap: bool) -> Self {
        if off_heap { Self::OffHeap } else { Self::OnHeap }
    }
}

/// One of something for the heap, and one for the memory off it.
#[derive(Clone, Copy, Debug, Default)]
pub struct ByMode<T> {
    on_heap: T,
    off_heap: T,
}

impl<T> ByMode<T> {
    pub fn new(mut make: impl FnMut(Mode) -> T) -> Self {
        Self { on_heap: make(Mode::OnHeap), off_heap: make(Mode::OffHeap) }
    }
}

impl<T> Index<Mode> for ByMode<T> {
    type Output = T;

    fn index(&self, mode: Mode) -> &T {
        match mode {
            Mode::OnHeap => &self.on_heap,
            Mode::OffHeap => &self.off_heap,
        }
    }
}

impl<T> IndexMut<Mode> for ByMode<T> {
    fn index_mut(&mut self, mode: Mode) -> &mut T {
        match mode {
            Mode::OnHeap => &mut self.on_heap,
            Mode::OffHeap => &mut self.off_heap,
        }
    }
}

named_enum! {
    pub enum Level {
        MemoryOnly = "MEMORY_ONLY",
        MemoryAndDisk = "MEMORY_AND_DISK",
        OffHeap = "OFF_HEAP",
    }
}

impl Level {
    pub fn has_disk(self) -> bool {
        self != Self::MemoryOnly
    }

    pub fn mode(self) -> Mode {
        Mode::off_heap_if(self == Self::OffHeap)
    }
}

named_enum! {
    /// What a step does, apart from its operands.
    pub enum Op {
        Cache = "cache",
        Read = "read",
        Pin = "pin",
        Unpin = "unpin",
        Unpersist = "unpersist",
        Unroll = "unroll",
        ReleaseUnroll = "release_unroll",
        Acquire = "acquire",
        Release = "release",
        EndTask = "end_task",
    }
}

/// In the two releases, `bytes: None` means all that the task holds.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Step {
    Cache { block: BlockId, bytes: i64, level: Level },
    Read { block: BlockId },
    Pin { task: TaskId, block: BlockId },
    Unpin { task: TaskId, block: BlockId },
    Unpersist { block: BlockId },
    Unroll { task: TaskId, block: BlockId, bytes: i64, mode: Mode },
    ReleaseUnroll { task: TaskId, bytes: Option<i64>, mode: Mode },
    Acquire { task: TaskId, bytes: i64, mode: Mode },
    Release { task: TaskId, bytes: Option<i64>, mode: Mode },
    EndTask { task: TaskId },
}

impl Step {
    pub fn op(self) -> Op {
        match self {
            Self::Cache { .. } => Op::Cache,
            Self::Read { .. } => Op::Read,
            Self::Pin { .. } => Op::Pin,
            Self::Unpin { .. } => Op::Unpin,
            Self::Unpersist { .. } => Op::Unpersist,
            Self::Unroll { .. } => Op::Unroll,
            Self::ReleaseUnroll { .. } => Op::ReleaseUnroll,
            Self::Acquire { .. } => Op::Acquire,
            Self::Release { .. } => Op::Release,
            Self::EndTask { .. } => Op::EndTask,
        }
    }

    pub fn task(self) -> Option<TaskId> {
        match self {
            Self::Cache { .. } | Self::Read { .. } | Self::Unpersist { .. } => None,
            Self::Pin { task, .. }
            | Self::Unpin { task, .. }
            | Self::Unroll { task, .. }
            | Self::ReleaseUnroll { task, .. }
            | Self::Acquire { task, .. }
            | Self::Release { task, .. }
            | Self::EndTask { task } => Some(task),
        }
    }

    pub fn block(self) -> Option<BlockId> {
        match self {
            Self::Cache { block, .. }
            | Self::Read { block }
            | Self::Pin { block, .. }
            | Self::Unpin { block, .. }
            | Self::Unpersist { block }
            | Self::Unroll { block, .. } => Some(block),
            _ => None,
        }
    }

    pub fn bytes(self) -> Option<i64> {
        match self {
            Self::Cache { bytes, .. } | Self::Unroll { bytes, .. } | Self::Acquire { bytes, .. } => Some(bytes),
            Self::ReleaseUnroll { bytes, .. } | Self::Release { bytes, .. } => bytes,
            _ => None,
        }
    }

    /// The mode that the step itself names.
    pub fn mode(self) -> Option<Mode> {
        match self {
            Self::Unroll { mode, .. }
            | Self::ReleaseUnroll { mode, .. }
            | Self::Acquire { mode, .. }
            | Self::Release { mode, .. } => Some(mode),
            _ => None,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    Stored,
    /// Written to disk, or read from there, because memory refused it.
    Disk(Refusal),
    Refused(Refusal),
    Exists,
    Unsupported,
    Hit,
    Reloaded,
    Miss,
    Done,
    Noop,
    Pinned,
    Reserved,
    Attempted(Attempt),
    Released(i64),
    /// The step names a sleeping task.
    Blocked,
}

impl Outcome {
    pub fn name(self) -> &'static str {
        match self {
            Self::Stored => "stored",
            Self::Disk(_) => "disk",
            Self::Refused(_) => "refused",
            Self::Exists => "exists",
            Self::Unsupported => "unsupported",
            Self::Hit => "hit",
            Self::Reloaded => "reloaded",
            Self::Miss => "miss",
            Self::Done | Self::Released(_) => "ok",
            Self::Noop => "noop",
            Self::Pinned => "pinned",
            Self::Reserved => "reserved",
            Self::Attempted(Attempt { sleeps: true, .. }) => "waiting",
            Self::Attempted(Attempt { granted: 0, .. }) => "denied",
            Self::Attempted(Attempt { granted, asked, .. }) if granted < asked => "partial",
            Self::Attempted(_) => "granted",
            Self::Blocked => "blocked",
        }
    }
}

/// Why storage could not be had.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Refusal {
    /// Larger than the most that storage could ever get now.
    TooBig {
        asked: i64,
        limit: i64,
    },
    NoRoom {
        asked: i64,
        free: i64,
        evictable: i64,
    },
}

impl Refusal {
    pub fn asked(self) -> i64 {
        let (Self::TooBig { asked, .. } | Self::NoRoom { asked, .. }) = self;
        asked
    }

    pub fn name(self) -> &'static str {
        if matches!(self, Self::TooBig { .. }) { "too_big" } else { "no_room" }
    }
}

/// One try at execution memory, with the operands that decided it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Attempt {
    pub asked: i64,
    pub granted: i64,
    pub sleeps: bool,
    /// What the task held before.
    pub held: i64,
    /// Free execution memory after anything was taken from storage.
    pub free: i64,
    pub active_tasks: i64,
    /// What the active tasks divide among them to get the cap.
    pub shareable: i64,
    pub execution_pool: i64,
}

impl Attempt {
    /// `maxMemoryPerTask` in `ExecutionMemoryPool.acquireMemory`.
    pub fn cap(self) -> i64 {
        self.shareable / self.active_tasks
    }

    /// `minMemoryPerTask` there.
    pub fn floor(self) -> i64 {
        self.execution_pool / (2 * self.active_tasks)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Eviction {
    pub block: BlockId,
    pub bytes: i64,
    pub level: Level,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Wake {
    pub task: TaskId,
    pub granted: i64,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Effect {
    pub outcome: Outcome,
    pub evicted: Vec<Eviction>,
    pub woken: Vec<Wake>,
}
