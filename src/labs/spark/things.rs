//! The Spark figure as a table, and the history of any block or task in it.

use std::collections::BTreeMap;

use super::block_names::BlockNames;
use super::narration::{narrate, opening, title_of};
use super::playback::Transition;
use super::scores::Score;
use crate::base::words::{Line, Phrase, Text, say};
use crate::drawing::ThingId;
use crate::drawing::story::{Thing, beats_through};
use crate::engines::spark::executor::{Block, BlockId, Mode, TaskId};
use crate::engines::spark::trace::{Beat, Event, Trace};

/// How much of a thing's history is told.
const LAST_EVENTS: usize = 2;

/// Something in the figure that can be asked about.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Boundary,
    Block(BlockId),
    Task(TaskId),
}

impl Piece {
    pub fn id(self) -> ThingId {
        ThingId(match self {
            Self::Boundary => "layout".into(),
            Self::Block(block) => block.to_string(),
            Self::Task(task) => format!("task_{task}"),
        })
    }

    pub fn from_id(id: &ThingId) -> Option<Self> {
        match id.0.strip_prefix("task_") {
            Some(number) => number.parse().ok().map(Self::Task),
            None if *id == Self::Boundary.id() => Some(Self::Boundary),
            None => BlockId::parse(&id.0).map(Self::Block),
        }
    }

    fn is_part_of(self, beat: &Beat) -> bool {
        match (self, beat.event) {
            (Self::Block(block), _) if beat.evicted.iter().any(|eviction| eviction.block == block) => true,
            (Self::Block(block), Event::Put(put)) => put.block == block,
            (Self::Block(block), Event::Read { block: read, .. }) => read == block,
            (Self::Block(block), Event::Other { step, .. }) => step.block() == Some(block),
            (Self::Task(task), Event::Ask(ask)) => ask.task == task,
            (Self::Task(task), Event::Finished { task: finished, .. }) => finished == task,
            (Self::Task(task), Event::Other { step, .. }) => step.task() == Some(task),
            _ => false,
        }
    }

    /// The last few things that happened to it, up to a beat.
    pub fn history(self, trace: &Trace, beat: Option<usize>, names: BlockNames) -> Vec<Line> {
        if self == Self::Boundary {
            return vec![opening(&trace.layout)];
        }
        let past = trace.beats[..beats_through(beat)].iter().rev();
        let latest = past.filter(|beat| self.is_part_of(beat)).take(LAST_EVENTS);
        let mut lines: Vec<_> = latest.map(|beat| narrate(beat, &trace.layout, names)).collect();
        lines.reverse();
        lines
    }
}

/// `past` has the beats so far, under the chosen manager.
pub fn all(past: &[Beat], chosen: &Transition, other: Option<&Transition>) -> Vec<Thing> {
    let mut things: Vec<_> = chosen.modes().iter().flat_map(|&mode| in_memory(chosen, mode)).collect();
    let mut on_disk = chosen.after.on_disk.clone();
    on_disk.sort_by_key(|block| block.id);
    things.extend(on_disk.into_iter().map(|block| block_row(chosen, block, say!("spark-state-disk"))));
    things.extend(lost_blocks(past, chosen));
    things.extend([Some(chosen), other].into_iter().flatten().flat_map(scores));
    things
}

/// Those that were dropped or refused, and are now neither in memory nor on disk.
fn lost_blocks(past: &[Beat], now: &Transition) -> Vec<Thing> {
    let mut lost = BTreeMap::new();
    for beat in past {
        for eviction in beat.evicted.iter().filter(|eviction| !eviction.level.has_disk()) {
            lost.insert(eviction.block, (eviction.bytes, say!("spark-state-dropped")));
        }
        match beat.event {
            Event::Put(put) if put.refusal.is_some() && !put.level.has_disk() => {
                lost.insert(put.block, (put.bytes, say!("spark-state-uncached")));
            }
            Event::Put(put) => drop(lost.remove(&put.block)),
            _ => {}
        }
    }
    let row = |(block, (bytes, state)): (BlockId, (i64, Phrase))| Thing {
        id: Some(Piece::Block(block).id()),
        name: full_name(now, block),
        state,
        amount: now.scale.with_unit(bytes).into(),
    };
    lost.into_iter().map(row).collect()
}

/// With Spark's own name, by which its logs know the block.
fn full_name(now: &Transition, block: BlockId) -> Text {
    match now.names.name(block) {
        name if name == block.to_string() => name.into(),
        name => say!("spark-block-and-id", name = name, id = block.to_string()).into(),
    }
}

fn block_row(now: &Transition, block: Block, state: Phrase) -> Thing {
    let amount = now.scale.with_unit(block.bytes).into();
    Thing { id: Some(Piece::Block(block.id).id()), name: full_name(now, block.id), state, amount }
}

fn in_memory(now: &Transition, mode: Mode) -> Vec<Thing> {
    let memory = &now.after.memory[mode];
    let mark = now.scale.with_unit(now.layout.split(mode).storage);
    let mut things = vec![Thing {
        id: Some(Piece::Boundary.id()),
        name: say!("spark-boundary").into(),
        state: say!("spark-state-boundary", mark = mark, off = mode == Mode::OffHeap),
        amount: now.scale.with_unit(memory.pools.storage_pool).into(),
    }];
    for placed in &memory.tasks {
        let is_asleep = now.after.sleepers.contains(&placed.task);
        things.push(Thing {
            id: Some(Piece::Task(placed.task).id()),
            name: say!("spark-task", task = placed.task).into(),
            state: say!("spark-state-task", asleep = is_asleep, tasks = memory.tasks.len()),
            amount: now.scale.with_unit(placed.bytes).into(),
        });
    }
    for (placed, place) in memory.blocks.iter().rev().zip(1..) {
        let block = placed.block;
        let state = say!("spark-state-block", place = place, pinned = block.pins > 0, level = block.level.name());
        things.push(block_row(now, block, state));
    }
    things
}

fn scores(now: &Transition) -> Vec<Thing> {
    let row = |score: Score| {
        let value = score.of(now);
        let amount = if score.is_size() { now.scale.with_unit(value) } else { value.to_string() };
        Thing { id: None, name: score.label().into(), state: title_of(now.layout.manager), amount: amount.into() }
    };
    Score::ALL.map(row).into()
}
