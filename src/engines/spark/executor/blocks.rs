//! Where each block is. This keeps no pools: the callers in `storage` do the accounting.

use std::collections::HashMap;

use super::eviction_order::EvictionOrder;
use super::{BlockId, ByMode, Level, Mode};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Block {
    pub id: BlockId,
    pub bytes: i64,
    pub level: Level,
    /// Set while the block is in memory; larger is more recent.
    pub last_use: Option<u64>,
    pub on_disk: bool,
    pub pins: u32,
}

#[derive(Clone, Default)]
pub struct Blocks {
    by_id: HashMap<BlockId, Block>,
    evictable: ByMode<EvictionOrder>,
    uses: u64,
}

impl Blocks {
    pub fn get(&self, id: BlockId) -> Option<Block> {
        self.by_id.get(&id).copied()
    }

    pub fn evictable(&self, mode: Mode) -> &EvictionOrder {
        &self.evictable[mode]
    }

    /// Replaces the record of a block, and forgets one that is neither in memory nor on disk.
    pub fn put(&mut self, block: Block) {
        let order = &mut self.evictable[block.level.mode()];
        let kept = block.last_use.is_some() || block.on_disk;
        let old = if kept { self.by_id.insert(block.id, block) } else { self.by_id.remove(&block.id) };
        if let Some(Block { last_use: Some(last_use), pins: 0, .. }) = old {
            order.remove(block.id, block.bytes, last_use);
        }
        if let Block { last_use: Some(last_use), pins: 0, .. } = block {
            order.insert(block.id, block.bytes, last_use);
        }
    }

    /// Puts a block in memory as the most recently used.
    pub fn touch(&mut self, block: Block) {
        self.uses += 1;
        self.put(Block { last_use: Some(self.uses), ..block });
    }

    pub fn change_pins(&mut self, id: BlockId, change: i32) {
        if let Some(block) = self.get(id) {
            self.put(Block { pins: block.pins.saturating_add_signed(change), ..block });
        }
    }

    /// Least recently used first.
    pub fn in_memory(&self) -> Vec<Block> {
        let mut blocks: Vec<_> = self.by_id.values().filter(|block| block.last_use.is_some()).copied().collect();
        blocks.sort_by_key(|block| block.last_use);
        blocks
    }

    /// In no order.
    pub fn on_disk(&self) -> impl Iterator<Item = &Block> {
        self.by_id.values().filter(|block| block.on_disk)
    }
}
