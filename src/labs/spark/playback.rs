//! The executor before and after any beat, found by replaying its steps.

use std::cell::RefCell;
use std::rc::Rc;

use super::block_names::BlockNames;
use super::narration::scale_of;
use crate::base::words::amount::Scale;
use crate::drawing::motion::ease_in_out;
use crate::drawing::story::beats_through;
use crate::engines::spark::executor::{Block, ByMode, Executor, Mode, Pools, TaskId};
use crate::engines::spark::layout::{Layout, Manager};
use crate::engines::spark::trace::{Ask, Beat, Event, Totals, Trace};

/// How long blocks, tasks and the boundary take to slide to their new places.
pub const SLIDE_MS: f64 = 450.0;
const SLIDE_START_MS: f64 = 80.0;
const SLIDE_START_AFTER_EVICTION_MS: f64 = 650.0;
/// A task that has to spill rests this long at its limit.
const REST_AT_PEAK_MS: f64 = 350.0;
const DRAIN_MS: f64 = 600.0;

/// One mode's memory.
pub struct Memory {
    pub pools: Pools,
    /// Most recently used first, after whatever is being unrolled.
    pub blocks: Vec<PlacedBlock>,
    /// By id.
    pub tasks: Vec<PlacedTask>,
}

#[derive(Clone, Copy)]
pub struct PlacedBlock {
    /// The bytes between it and the left wall.
    pub offset: i64,
    pub block: Block,
}

#[derive(Clone, Copy)]
pub struct PlacedTask {
    /// The bytes between it and the right wall.
    pub offset: i64,
    pub task: TaskId,
    pub bytes: i64,
}

impl Memory {
    fn of(executor: &Executor, in_memory: &[Block], mode: Mode) -> Self {
        let pools = executor.pools(mode);
        let mut memory = Self { pools, blocks: Vec::new(), tasks: Vec::new() };
        let mut offset = pools.unroll_used;
        for &block in in_memory.iter().rev().filter(|block| block.level.mode() == mode) {
            memory.blocks.push(PlacedBlock { offset, block });
            offset += block.bytes;
        }
        let mut offset = 0;
        for (task, bytes) in executor.tasks(mode) {
            memory.tasks.push(PlacedTask { offset, task, bytes });
            offset += bytes;
        }
        memory
    }

    /// A task that is not there holds nothing, at the place where it would be.
    pub fn place_of(&self, task: TaskId) -> PlacedTask {
        let next = self.tasks.get(self.tasks.partition_point(|other| other.task < task));
        match next {
            Some(&placed) if placed.task == task => placed,
            _ => PlacedTask { offset: next.map_or(self.pools.execution_used, |next| next.offset), task, bytes: 0 },
        }
    }

    pub fn has_task(&self, task: TaskId) -> bool {
        self.tasks.binary_search_by_key(&task, |placed| placed.task).is_ok()
    }
}

pub struct Snapshot {
    pub memory: ByMode<Memory>,
    /// Those that are not in memory as well.
    pub on_disk: Vec<Block>,
    pub sleepers: Vec<TaskId>,
    pub totals: Totals,
}

impl Snapshot {
    fn of(executor: &Executor, totals: Totals) -> Self {
        let in_memory = executor.blocks_in_memory();
        Self {
            memory: ByMode::new(|mode| Memory::of(executor, &in_memory, mode)),
            on_disk: executor.blocks_on_disk().filter(|block| block.last_use.is_none()).copied().collect(),
            sleepers: executor.sleepers().iter().map(|sleeper| sleeper.task).collect(),
            totals,
        }
    }
}

/// One beat in progress.
pub struct Transition<'a> {
    pub layout: &'a Layout,
    pub scale: Scale,
    pub beat: Option<&'a Beat>,
    /// Time into the beat.
    pub ms: f64,
    pub before: Rc<Snapshot>,
    /// Just before the beat's first spill. Without one it is the same as `after`.
    pub peak: Rc<Snapshot>,
    pub after: Rc<Snapshot>,
    pub names: BlockNames,
}

impl Transition<'_> {
    /// When things begin to move sideways: after any blocks have fallen.
    pub fn slide_start(&self) -> f64 {
        let evicts = self.beat.is_some_and(|beat| !beat.evicted.is_empty());
        if evicts { SLIDE_START_AFTER_EVICTION_MS } else { SLIDE_START_MS }
    }

    /// How far they have moved, from 0 to 1.
    pub fn slide(&self) -> f64 {
        ease_in_out(self.ms, self.slide_start(), SLIDE_MS)
    }

    /// For numbers, which jump where shapes glide.
    pub fn shown(&self) -> &Snapshot {
        if self.slide() < 0.5 {
            &self.before
        } else if self.drained() < 0.5 {
            &self.peak
        } else {
            &self.after
        }
    }

    pub fn drain_start(&self) -> f64 {
        self.slide_start() + SLIDE_MS + REST_AT_PEAK_MS
    }

    /// How far a spill has got, from 0 to 1.
    pub fn drained(&self) -> f64 {
        ease_in_out(self.ms, self.drain_start(), DRAIN_MS)
    }

    /// Those that have any memory.
    pub fn modes(&self) -> &'static [Mode] {
        if self.layout.off_heap.total() > 0 { &Mode::BOTH } else { &[Mode::OnHeap] }
    }

    pub fn is_unified(&self) -> bool {
        self.layout.manager == Manager::Unified
    }

    /// The request for execution memory, if that is what this beat is.
    pub fn ask(&self) -> Option<Ask> {
        match self.beat?.event {
            Event::Ask(ask) => Some(ask),
            _ => None,
        }
    }
}

/// Playing forward costs only the steps of each new beat.
pub struct Replay {
    cursor: RefCell<Cursor>,
}

struct Cursor {
    executor: Executor,
    steps_done: usize,
    /// The last snapshots that were asked for, each with its number of steps.
    recent: Vec<(usize, Rc<Snapshot>)>,
}

impl Replay {
    pub fn new(trace: &Trace) -> Self {
        let cursor = Cursor { executor: Executor::new(&trace.layout), steps_done: 0, recent: Vec::new() };
        Self { cursor: RefCell::new(cursor) }
    }

    pub fn transition<'a>(&self, trace: &'a Trace, beat: Option<usize>, ms: f64, names: BlockNames) -> Transition<'a> {
        let mut cursor = self.cursor.borrow_mut();
        let beats_before = beat.unwrap_or(0);
        let present = beat.map(|beat| &trace.beats[beat]);
        let steps = present.map_or(0..0, |beat| beat.steps.clone());
        let first_spill = present.and_then(|beat| beat.first_spill());
        let before = cursor.after(steps.start, beats_before, trace);
        let peak = first_spill.map(|step| (step, cursor.after(step, beats_before, trace)));
        let after = cursor.after(steps.end, beats_through(beat), trace);
        cursor.recent = vec![(steps.start, before.clone()), (steps.end, after.clone())];
        cursor.recent.extend(peak.clone());
        Transition {
            layout: &trace.layout,
            scale: scale_of(&trace.layout),
            beat: present,
            ms,
            before,
            peak: peak.map_or_else(|| after.clone(), |(_, peak)| peak),
            after,
            names,
        }
    }
}

impl Cursor {
    /// After so many steps, with the totals of so many beats.
    fn after(&mut self, steps: usize, beats: usize, trace: &Trace) -> Rc<Snapshot> {
        if let Some((_, snapshot)) = self.recent.iter().find(|(known, _)| *known == steps) {
            return snapshot.clone();
        }
        if steps < self.steps_done {
            self.executor = Executor::new(&trace.layout);
            self.steps_done = 0;
        }
        for &step in &trace.steps[self.steps_done..steps] {
            self.executor.apply(step);
        }
        self.steps_done = steps;
        Rc::new(Snapshot::of(&self.executor, trace.totals_of_first(beats)))
    }
}
