//! One executor's part of a stage, as moves. A few waves of tasks stand for all of them.

use super::repartition::Amounts;
use super::sizing::Sizing;
use super::{Operator, Table, Tasks, need};
use crate::engines::spark::executor::{BlockId, TaskId};
use crate::engines::spark::runner::{Fetch, Growth, Move};

/// So many tasks are played, or so many waves if that is more.
const MOST_TASKS: i64 = 24;
const MOST_WAVES: i64 = 2;
/// Of a table with more on one executor, several blocks are played as one.
const MOST_BLOCKS: i64 = 48;
/// An operator takes in its rows in at most so many moves, between which the other tasks have theirs.
const MOST_GROWTHS: i64 = 12;
/// A task that needs more than this many times the whole memory spills in proportion, and is played smaller.
const MOST_FILLINGS: i64 = 3;

/// A task that is played, and how many of the cluster's it stands for.
pub struct Sample {
    pub task: TaskId,
    pub weight: f64,
}

/// The blocks that stand for a table on one executor.
#[derive(Clone, Copy)]
pub struct Blocks {
    table: Table,
    pub count: i64,
    bytes: i64,
}

impl Blocks {
    pub fn of(table: Table, sizing: &Sizing) -> Self {
        let on_executor = sizing.on_one_executor(table.blocks);
        let count = on_executor.min(MOST_BLOCKS);
        Self { table, count, bytes: (table.block_bytes as f64 * on_executor as f64 / count as f64) as i64 }
    }

    /// How many of the cluster's blocks each stands for.
    pub fn weight(self) -> f64 {
        self.table.blocks as f64 / self.count as f64
    }

    pub fn id(self, place: i64) -> BlockId {
        BlockId::Rdd { rdd: self.table.rdd, partition: place as u32 }
    }

    pub fn fetch(self, place: i64, for_task: Option<TaskId>) -> Move {
        // Unrolling several blocks as one would ask for far too much.
        let is_unrolled = self.bytes == self.table.block_bytes;
        Move::Fetch(Fetch { block: self.id(place), bytes: self.bytes, level: self.table.level, is_unrolled, for_task })
    }
}

pub struct Work<'a> {
    pub operators: &'a [Operator],
    pub tasks: &'a [Tasks],
    /// The table, and how many of its blocks the stage touches in the whole cluster.
    pub blocks: Option<(Blocks, i64)>,
    /// What one task could get with the executor to itself, and the size of a page.
    pub memory: i64,
    pub page: i64,
}

impl Work<'_> {
    /// Each task goes to the first core that is free. Its time is in proportion to its bytes: half of it filling its
    /// operators, and half holding them.
    pub fn moves(&self, sizing: &Sizing) -> (Vec<Move>, Vec<Sample>) {
        let total: i64 = self.tasks.iter().map(|tasks| tasks.count).sum();
        let running = sizing.running(total);
        let touched = self
            .blocks
            .map_or(0, |(blocks, touched)| ((touched as f64 / blocks.weight()).ceil() as i64).min(blocks.count));
        let wanted = sizing.on_one_executor(total).min(MOST_TASKS.max(MOST_WAVES * running)).max(touched);
        let picks = self.picks(total, wanted);
        let mut free_at = vec![0.0_f64; running as usize];
        let mut timed = Vec::new();
        let mut samples = Vec::new();
        for (place, &group) in (0..).zip(&picks) {
            let tasks = &self.tasks[group];
            let task = place + 1;
            let block = self.blocks.filter(|_| place < touched).map(|(blocks, _)| blocks);
            let bytes = tasks.loads.iter().map(|load| load.bytes as f64).sum::<f64>();
            let length = bytes + block.map_or(1.0, |blocks| blocks.table.block_bytes as f64);
            let core = free_at.iter_mut().min_by(|left, right| left.total_cmp(right)).expect("a task has a core");
            let start = std::mem::replace(core, *core + length);
            timed.extend(block.map(|blocks| (start, blocks.fetch(place, Some(task)))));

            let shrinking =
                (need(self.operators, &tasks.loads) as f64 / (MOST_FILLINGS * self.memory.max(1)) as f64).max(1.0);
            let growths = self.growths(task, &Amounts::of(tasks).times(1.0 / shrinking).to_tasks(1));
            let mut taken = 0.0;
            for growth in growths {
                timed.push((start + length / 2.0 * taken / bytes, Move::Grow(growth)));
                taken += growth.bytes as f64 * shrinking;
            }
            timed.push((start + length, Move::Finish(task)));
            let alike = picks.iter().filter(|other| **other == group).count();
            samples.push(Sample { task, weight: shrinking * tasks.count as f64 / alike as f64 });
        }
        timed.sort_by(|(left, _), (right, _)| left.total_cmp(right));
        (timed.into_iter().map(|(_, what)| what).collect(), samples)
    }

    /// The group of each task that is played: evenly through the stage, and then one of each group that is missing.
    fn picks(&self, total: i64, wanted: i64) -> Vec<usize> {
        let group_at = |rank: i64| {
            let mut before = 0;
            self.tasks.iter().position(|tasks| {
                before += tasks.count;
                rank < before
            })
        };
        let mut picks: Vec<_> =
            (0..wanted).filter_map(|place| group_at((2 * place + 1) * total / (2 * wanted))).collect();
        for group in 0..self.tasks.len() {
            if !picks.contains(&group) {
                picks.insert(picks.partition_point(|other| *other < group), group);
            }
        }
        picks
    }

    fn growths(&self, task: TaskId, tasks: &Tasks) -> Vec<Growth> {
        let mut growths = Vec::new();
        for (operator, &load) in self.operators.iter().zip(&tasks.loads).filter(|(_, load)| load.bytes > 0) {
            let count = (load.bytes / self.page).clamp(1, MOST_GROWTHS);
            growths.extend((1..=count).map(|number| Growth {
                task,
                holder: operator.holder(load),
                bytes: load.bytes * number / count - load.bytes * (number - 1) / count,
                large_record: 0,
                is_last: number == count,
            }));
        }
        growths
    }
}
