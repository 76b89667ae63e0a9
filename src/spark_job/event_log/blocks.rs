//! Cached tables: how large their blocks are and, if the log has its block updates, what became of them.

use std::collections::BTreeMap;

use super::events::{BlockUpdate, Input, RddInfo};
use crate::engines::spark::executor::{BlockId, Level};
use crate::spark_job::model::{Cache, Table};

#[derive(Default)]
struct Block {
    /// As its updates tell.
    memory_bytes: i64,
    is_in_memory: bool,
    is_on_disk: bool,
    was_evicted: bool,
    /// What the task that made it read, and what a later task on its partition did.
    first_read: Option<i64>,
    later_read: Input,
}

struct LoggedTable {
    partitions: i64,
    level: Level,
    blocks: BTreeMap<u32, Block>,
    is_unpersisted: bool,
}

#[derive(Default)]
pub struct Blocks {
    tables: BTreeMap<u32, LoggedTable>,
    has_updates: bool,
}

impl Blocks {
    /// Returns the table that a stage touches, which is the last of its RDDs that is kept in memory.
    pub fn touch(&mut self, rdds: &[RddInfo]) -> Option<u32> {
        let rdd = rdds.iter().filter(|rdd| rdd.level.memory && rdd.id <= i32::MAX as u32).max_by_key(|rdd| rdd.id)?;
        let level = match rdd.level {
            level if level.off_heap => Level::OffHeap,
            level if level.disk => Level::MemoryAndDisk,
            _ => Level::MemoryOnly,
        };
        let partitions = rdd.partitions.0.clamp(1, 1_000_000_000);
        let new = || LoggedTable { partitions, level, blocks: BTreeMap::new(), is_unpersisted: false };
        self.tables.entry(rdd.id).or_insert_with(new).is_unpersisted = false;
        Some(rdd.id)
    }

    /// A later task that read just what the first did has computed the block again, and tells nothing of its size.
    pub fn read(&mut self, rdd: u32, partition: u32, input: Input) {
        let Some(table) = self.tables.get_mut(&rdd) else { return };
        let block = table.blocks.entry(partition).or_default();
        match block.first_read {
            None => block.first_read = Some(input.bytes.0),
            Some(first) if first != input.bytes.0 && input.bytes.0 > block.later_read.bytes.0 => {
                block.later_read = input
            }
            Some(_) => {}
        }
    }

    /// An eviction still shows the old size, so it goes by the level.
    pub fn update(&mut self, BlockUpdate { id, level, memory_bytes }: &BlockUpdate) {
        let Some(BlockId::Rdd { rdd, partition }) = BlockId::parse(id) else { return };
        let Some(table) = self.tables.get_mut(&rdd).filter(|table| !table.is_unpersisted) else { return };
        self.has_updates = true;
        let block = table.blocks.entry(partition).or_default();
        block.was_evicted |= block.is_in_memory && !level.memory;
        (block.is_in_memory, block.is_on_disk) = (level.memory, level.disk);
        if level.memory {
            block.memory_bytes = memory_bytes.0;
        }
    }

    /// Returns whether it is a table that was cached.
    pub fn unpersist(&mut self, rdd: u32) -> bool {
        let Some(table) = self.tables.get_mut(&rdd) else { return false };
        table.is_unpersisted = true;
        for block in table.blocks.values_mut() {
            (block.is_in_memory, block.is_on_disk) = (false, false);
        }
        true
    }

    pub fn tables(&self) -> Vec<Table> {
        let table = |(&rdd, table): (&u32, &LoggedTable)| Table {
            rdd,
            blocks: table.partitions,
            block_bytes: table.mean_block_bytes(),
            level: table.level,
            is_cached_before: false,
        };
        self.tables.iter().map(table).collect()
    }

    pub fn measured(&self) -> Option<Cache> {
        let count = |holds: fn(&Block) -> bool| {
            self.tables.values().flat_map(|table| table.blocks.values()).filter(|block| holds(block)).count() as i64
        };
        self.has_updates.then(|| Cache {
            cached: count(|block| block.is_in_memory || block.is_on_disk),
            in_memory: count(|block| block.is_in_memory),
            evicted: count(|block| block.was_evicted),
        })
    }
}

impl LoggedTable {
    /// A block with under half the bytes a record of the best came compressed from disk, and is scaled up.
    fn mean_block_bytes(&self) -> i64 {
        let per_record = |input: Input| input.bytes.0 as f64 / input.records.0.max(1) as f64;
        let best = self.blocks.values().map(|block| per_record(block.later_read)).fold(0.0, f64::max);
        let size = |block: &Block| match block.later_read {
            _ if block.memory_bytes > 0 => block.memory_bytes as f64,
            read if per_record(read) < best / 2.0 => best * read.records.0 as f64,
            read => read.bytes.0 as f64,
        };
        let sizes: Vec<_> = self.blocks.values().map(size).filter(|bytes| *bytes > 0.0).collect();
        ((sizes.iter().sum::<f64>() / sizes.len().max(1) as f64) as i64).min(1 << 40)
    }
}
