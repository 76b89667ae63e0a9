//! The order of a workload's moves. It does not depend on the manager, so two managers can be shown in step.

use super::{Action, Dataset, Tasks, Workload};
use crate::base::error::Error;
use crate::base::limits;
use crate::base::units::MIB;
use crate::engines::spark::executor::{BlockId, Level, TaskId};
use crate::engines::spark::runner::{Fetch, Growth, Move};

/// A task takes in its working set in this many moves.
const GROWTHS: i64 = 3;
/// Tasks never start at quite the same time. The first of a wave is this many moves ahead, which is how the
/// others can come to wait for it.
const HEAD_START: i64 = 2;

/// What a block cached by hand is like when there is no dataset to take after.
const PLAIN_DATASET: Dataset =
    Dataset { blocks: 0, block_bytes: 128 * MIB, level: Level::MemoryOnly, is_unrolled: true };

pub struct Entry {
    pub what: Move,
    pub by_hand: bool,
}

pub fn moves(workload: &Workload) -> Result<Vec<Entry>, Error> {
    let mut own = own_moves(workload)?.into_iter().map(|what| Entry { what, by_hand: false });
    let mut pokes = workload.by_hand.clone();
    pokes.sort_by_key(|poke| poke.at);
    let mut hand = Hand { workload, blocks: 0, last_task: workload.tasks.count * task_rounds(workload) };
    let mut entries = Vec::new();
    let mut made = 0;
    for poke in pokes {
        entries.extend(own.by_ref().take((poke.at - made).min(limits::MOVES.most) as usize));
        made = poke.at;
        entries.push(Entry { what: hand.make(poke.action), by_hand: true });
    }
    entries.extend(own);
    Ok(entries)
}

/// The tasks run between passes, or after the only one, and also first if they are told to.
fn task_rounds(workload: &Workload) -> i64 {
    (workload.passes - 1 + i64::from(workload.tasks.start_first)).max(1)
}

fn own_moves(workload: &Workload) -> Result<Vec<Move>, Error> {
    let blocks: i64 = workload.datasets.iter().map(|dataset| dataset.blocks).sum();
    limits::MOVES.check(blocks * workload.passes + workload.tasks.count * (GROWTHS + 1) * task_rounds(workload))?;
    let slots = workload.slots()?;
    let pass = one_pass(&workload.datasets);
    let mut moves = Vec::new();
    if workload.broadcast_bytes > 0 {
        moves.push(Move::Broadcast);
    }
    let mut passes_left = workload.passes;
    if !workload.tasks.start_first {
        moves.extend(&pass);
        passes_left -= 1;
    }
    for round in 0..task_rounds(workload) {
        let tasks: Vec<_> = (1..=workload.tasks.count).map(|task| round * workload.tasks.count + task).collect();
        for wave in tasks.chunks(slots as usize) {
            moves.extend(one_wave(wave, workload.tasks));
        }
        if round < passes_left {
            // The next pass starts on the first core to come free, while the other tasks still hold their memory.
            let still_running = tasks.chunks(slots as usize).last().map_or(0, |wave| wave.len() - 1);
            let late_finishes = moves.split_off(moves.len() - still_running);
            let (early, late) = pass.split_at(pass.len().div_ceil(2));
            moves.extend(early.iter().chain(&late_finishes).chain(late));
        }
    }
    Ok(moves)
}

/// The datasets are read side by side, a partition at a time, as a join would.
fn one_pass(datasets: &[Dataset]) -> Vec<Move> {
    let longest = datasets.iter().map(|dataset| dataset.blocks).max().unwrap_or(0);
    let reads = (0..longest).flat_map(|partition| {
        let having = datasets.iter().zip(1..).filter(move |(dataset, _)| partition < dataset.blocks);
        having.map(move |(dataset, rdd)| fetch(dataset, BlockId::Rdd { rdd, partition: partition as u32 }))
    });
    reads.collect()
}

fn one_wave(tasks: &[TaskId], work: Tasks) -> Vec<Move> {
    let working_set = work.working_set_bytes;
    let mut moves = Vec::new();
    for round in 0..HEAD_START + GROWTHS {
        // The others go before the first, so that it learns of them while it still wants more.
        for (place, &task) in tasks.iter().enumerate().cycle().skip(1).take(tasks.len()) {
            let growth = if place == 0 { round } else { round - HEAD_START };
            if (0..GROWTHS).contains(&growth) {
                let bytes = working_set * (growth + 1) / GROWTHS - working_set * growth / GROWTHS;
                moves.push(grow(task, work, bytes, growth == GROWTHS - 1));
            }
        }
    }
    moves.extend(tasks.iter().copied().map(Move::Finish));
    moves
}

fn fetch(dataset: &Dataset, block: BlockId) -> Move {
    let &Dataset { block_bytes: bytes, level, is_unrolled, .. } = dataset;
    Move::Fetch(Fetch { block, bytes, level, is_unrolled, for_task: None })
}

fn grow(task: TaskId, work: Tasks, bytes: i64, is_last: bool) -> Move {
    let large_record = if is_last { work.largest_record_bytes } else { 0 };
    Move::Grow(Growth { task, holder: work.holder(), bytes, large_record, is_last })
}

/// Names what the user adds: blocks of one more RDD, and tasks numbered after the workload's own.
struct Hand<'a> {
    workload: &'a Workload,
    blocks: u32,
    last_task: TaskId,
}

impl Hand<'_> {
    fn make(&mut self, action: Action) -> Move {
        let datasets = &self.workload.datasets;
        let first = datasets.first().unwrap_or(&PLAIN_DATASET);
        match action {
            Action::Cache => {
                self.blocks += 1;
                fetch(first, BlockId::Rdd { rdd: datasets.len() as u32 + 1, partition: self.blocks - 1 })
            }
            Action::Read(BlockId::Broadcast(_)) => Move::Broadcast,
            Action::Read(block @ BlockId::Rdd { rdd, .. }) => {
                fetch(datasets.get((rdd as usize).wrapping_sub(1)).unwrap_or(first), block)
            }
            Action::Start => {
                self.last_task += 1;
                grow(self.last_task, self.workload.tasks, self.workload.tasks.working_set_bytes, true)
            }
            Action::Finish => Move::FinishOldest,
        }
    }
}
