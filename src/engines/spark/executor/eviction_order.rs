//! The blocks of one mode that may be evicted, least recently used first.
//!
//! Spark walks one list and skips the blocks of the RDD being stored. Keeping a queue for each RDD gives the same
//! order without the walk, so a run stays linear however many blocks are skipped.

use std::collections::{BTreeSet, HashMap};

use super::BlockId;

/// The queue of the broadcasts, which no RDD's number can equal.
const BROADCASTS: u64 = u64::MAX;

#[derive(Clone, Default)]
pub struct EvictionOrder {
    /// (queue, last use)
    queues: BTreeSet<(u64, u64)>,
    /// (last use, queue) of each queue's oldest block
    heads: BTreeSet<(u64, u64)>,
    by_last_use: HashMap<u64, BlockId>,
    bytes_by_queue: HashMap<u64, i64>,
    bytes: i64,
}

fn queue_of(block: BlockId) -> u64 {
    block.rdd().map_or(BROADCASTS, u64::from)
}

impl EvictionOrder {
    pub fn insert(&mut self, block: BlockId, bytes: i64, last_use: u64) {
        self.by_last_use.insert(last_use, block);
        self.change(queue_of(block), bytes, |queues| queues.insert((queue_of(block), last_use)));
    }

    pub fn remove(&mut self, block: BlockId, bytes: i64, last_use: u64) {
        self.by_last_use.remove(&last_use);
        self.change(queue_of(block), -bytes, |queues| queues.remove(&(queue_of(block), last_use)));
    }

    fn change(&mut self, queue: u64, bytes: i64, edit: impl FnOnce(&mut BTreeSet<(u64, u64)>) -> bool) {
        if let Some(head) = self.head(queue) {
            self.heads.remove(&head);
        }
        edit(&mut self.queues);
        self.heads.extend(self.head(queue));
        *self.bytes_by_queue.entry(queue).or_default() += bytes;
        self.bytes += bytes;
    }

    fn head(&self, queue: u64) -> Option<(u64, u64)> {
        self.queues.range((queue, 0)..=(queue, u64::MAX)).next().map(|&(_, last_use)| (last_use, queue))
    }

    pub fn bytes_outside(&self, spared_rdd: Option<u32>) -> i64 {
        self.bytes - spared_rdd.and_then(|rdd| self.bytes_by_queue.get(&rdd.into())).unwrap_or(&0)
    }

    pub fn oldest_outside(&self, spared_rdd: Option<u32>) -> Option<BlockId> {
        let (last_use, _) = self.heads.iter().find(|(_, queue)| Some(*queue) != spared_rdd.map(u64::from))?;
        self.by_last_use.get(last_use).copied()
    }
}
