//! What happened in an executor, in beats: the units that are narrated and animated, each of one or more steps.

use std::ops::Range;

use super::executor::{
    Attempt, BlockId, ByMode, Eviction, Executor, Level, Mode, Outcome, Pools, Refusal, Step, TaskId, Wake,
};
use super::layout::Layout;
use crate::base::error::Error;
use crate::base::limits;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Event {
    Put(Put),
    /// `outcome` is a hit, a reload, or a read from disk.
    Read {
        block: BlockId,
        bytes: i64,
        outcome: Outcome,
    },
    Ask(Ask),
    Finished {
        task: TaskId,
        released: i64,
    },
    /// A scripted step that is none of the above.
    Other {
        step: Step,
        outcome: Outcome,
    },
}

/// A block offered to the cache.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Put {
    pub block: BlockId,
    pub bytes: i64,
    pub level: Level,
    /// It had been computed before and was not kept.
    pub recomputed: bool,
    /// The most that was reserved while it was unrolled.
    pub unroll_peak: i64,
    pub refusal: Option<Refusal>,
}

/// A task's requests for execution memory in one beat.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ask {
    pub task: TaskId,
    pub granted: i64,
    pub spilled: i64,
    pub spills: i64,
    /// The place of the step at which it first gave memory back to spill.
    pub first_spill: Option<usize>,
    /// It was asleep until now.
    pub resumed: bool,
    /// The last attempt that got less than it asked for.
    pub short: Option<Attempt>,
    pub end: AskEnd,
}

impl Ask {
    /// Before anything has been asked.
    pub fn by(task: TaskId) -> Self {
        Self {
            task,
            granted: 0,
            spilled: 0,
            spills: 0,
            first_spill: None,
            resumed: false,
            short: None,
            end: AskEnd::GoesOn,
        }
    }
}

impl Beat {
    pub fn first_spill(&self) -> Option<usize> {
        if let Event::Ask(ask) = self.event { ask.first_spill } else { None }
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AskEnd {
    GoesOn,
    Sleeps,
    Fails { wanted: i64, got: i64 },
}

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Totals {
    pub spilled_bytes: i64,
    pub dropped_blocks: i64,
    pub evicted_to_disk: i64,
    pub recomputed_blocks: i64,
    /// Offered to the cache and kept nowhere.
    pub uncached_blocks: i64,
    /// Offered to the cache and kept on disk only.
    pub written_to_disk: i64,
    pub short_grants: i64,
    pub waits: i64,
    pub failed_tasks: i64,
    /// Still waiting for memory or for a core when the run ends.
    pub unfinished_tasks: i64,
    /// What the others are out of.
    pub offered_blocks: i64,
    pub granted_bytes: i64,
    pub tasks: i64,
}

impl Totals {
    pub fn evicted_blocks(self) -> i64 {
        self.dropped_blocks + self.evicted_to_disk
    }

    /// How often a block was pushed out of memory, or never let in.
    pub fn blocks_not_kept(self) -> i64 {
        self.evicted_blocks() + self.uncached_blocks + self.written_to_disk
    }

    fn add(&mut self, event: Event, evicted: &[Eviction]) {
        let to_disk = evicted.iter().filter(|eviction| eviction.level.has_disk()).count() as i64;
        self.evicted_to_disk += to_disk;
        self.dropped_blocks += evicted.len() as i64 - to_disk;
        match event {
            Event::Put(put) => {
                self.offered_blocks += 1;
                self.recomputed_blocks += i64::from(put.recomputed);
                let refused = if put.level.has_disk() { &mut self.written_to_disk } else { &mut self.uncached_blocks };
                *refused += i64::from(put.refusal.is_some());
            }
            Event::Ask(ask) => {
                self.spilled_bytes = self.spilled_bytes.saturating_add(ask.spilled);
                self.granted_bytes = self.granted_bytes.saturating_add(ask.granted);
                self.short_grants += i64::from(ask.short.is_some_and(|attempt| !attempt.sleeps));
                self.waits += i64::from(ask.end == AskEnd::Sleeps);
                let fails = i64::from(matches!(ask.end, AskEnd::Fails { .. }));
                self.failed_tasks += fails;
                self.tasks += fails;
            }
            Event::Other { outcome: Outcome::Refused(_) | Outcome::Unsupported, .. } => self.uncached_blocks += 1,
            Event::Finished { .. } => self.tasks += 1,
            _ => {}
        }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Beat {
    /// Which move of the workload or script this is, so that two managers can be shown at the same point.
    pub turn: usize,
    pub steps: Range<usize>,
    pub event: Event,
    pub evicted: Vec<Eviction>,
    pub woken: Vec<Wake>,
    pub mode: Mode,
    pub before: Pools,
    pub after: Pools,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Trace {
    pub layout: Layout,
    pub kept: Keep,
    pub steps: Vec<Step>,
    pub beats: Vec<Beat>,
    pub totals: Totals,
}

impl Trace {
    /// Whether this is the last beat, and leaves tasks waiting.
    pub fn is_stuck_after(&self, beat: usize) -> bool {
        beat + 1 == self.beats.len() && self.totals.unfinished_tasks > 0
    }

    pub fn totals_of_first(&self, beats: usize) -> Totals {
        if beats == self.beats.len() {
            return self.totals;
        }
        let mut totals = Totals::default();
        for beat in &self.beats[..beats] {
            totals.add(beat.event, &beat.evicted);
        }
        totals
    }
}

/// How much of a run its trace keeps.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Keep {
    Beats,
    /// Only the last beat stays.
    Totals,
}

/// Issues steps to an executor and writes down what they did.
pub struct Tracer {
    pub executor: Executor,
    pub trace: Trace,
    before: ByMode<Pools>,
    evicted: Vec<Eviction>,
    woken: Vec<Wake>,
}

impl Tracer {
    /// `turns` only sets room aside: a list that grows by doubling leaves as much again behind it.
    pub fn new(layout: Layout, keep: Keep, turns: usize) -> Self {
        let executor = Executor::new(&layout);
        let before = ByMode::new(|mode| executor.pools(mode));
        let beats = Vec::with_capacity(if keep == Keep::Beats { turns } else { 1 });
        let trace = Trace { layout, kept: keep, steps: Vec::with_capacity(turns), beats, totals: Totals::default() };
        Self { executor, trace, before, evicted: Vec::new(), woken: Vec::new() }
    }

    pub fn issue(&mut self, step: Step) -> Result<Outcome, Error> {
        limits::STEPS.check(self.trace.steps.len() + 1)?;
        limits::ATTEMPTS.check(self.executor.attempts())?;
        let effect = self.executor.apply(step);
        self.trace.steps.push(step);
        self.evicted.extend(effect.evicted);
        self.woken.extend(effect.woken);
        Ok(effect.outcome)
    }

    /// `waiting_for_core` counts the tasks that the memory manager has never seen.
    pub fn finish(mut self, waiting_for_core: usize) -> Trace {
        let unfinished = (self.executor.sleepers().len() + waiting_for_core) as i64;
        self.trace.totals.unfinished_tasks = unfinished;
        self.trace.totals.tasks += unfinished;
        self.trace
    }

    /// Closes a beat over the steps issued since the last one.
    pub fn beat(&mut self, turn: usize, mode: Mode, event: Event) -> &Beat {
        self.trace.totals.add(event, &self.evicted);
        let steps = self.trace.beats.last().map_or(0, |beat| beat.steps.end)..self.trace.steps.len();
        if self.trace.kept == Keep::Totals {
            self.trace.beats.clear();
        }
        let after = ByMode::new(|mode| self.executor.pools(mode));
        self.trace.beats.push(Beat {
            turn,
            steps,
            event,
            evicted: std::mem::take(&mut self.evicted),
            woken: std::mem::take(&mut self.woken),
            mode,
            before: self.before[mode],
            after: after[mode],
        });
        self.before = after;
        &self.trace.beats[self.trace.beats.len() - 1]
    }
}
