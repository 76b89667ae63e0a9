//! Storage memory: caching, reading, unrolling and eviction. Storage never waits and never takes what a task holds.

use super::{Block, BlockId, Eviction, Executor, Level, Mode, Outcome, Refusal, TaskId, withdraw};

impl Executor {
    /// Mirrors `BlockManager.putBytes`, which falls back on disk when `MemoryStore.putBytes` fails.
    pub(super) fn cache(&mut self, id: BlockId, bytes: i64, level: Level) -> Outcome {
        if self.blocks.get(id).is_some() {
            return Outcome::Exists;
        }
        if level == Level::OffHeap && !self.is_unified() {
            return Outcome::Unsupported;
        }
        let block = Block { id, bytes, level, last_use: None, on_disk: false, pins: 0 };
        match self.store(bytes, id, level.mode()) {
            Ok(()) => {
                self.blocks.touch(block);
                Outcome::Stored
            }
            Err(refusal) if level.has_disk() => {
                self.blocks.put(Block { on_disk: true, ..block });
                Outcome::Disk(refusal)
            }
            Err(refusal) => Outcome::Refused(refusal),
        }
    }

    /// Mirrors `BlockManager.getLocalValues`, and `maybeCacheDiskBytesInMemory` for a block on disk.
    pub(super) fn read(&mut self, id: BlockId) -> Outcome {
        let Some(block) = self.blocks.get(id) else { return Outcome::Miss };
        let outcome = match block.last_use {
            Some(_) => Outcome::Hit,
            None => match self.store(block.bytes, id, block.level.mode()) {
                Ok(()) => Outcome::Reloaded,
                Err(refusal) => return Outcome::Disk(refusal),
            },
        };
        self.blocks.touch(block);
        outcome
    }

    /// A read that keeps its lock. Mirrors `BlockInfoManager.lockForReading`.
    pub(super) fn pin(&mut self, task: TaskId, id: BlockId) -> Outcome {
        let outcome = self.read(id);
        if outcome != Outcome::Miss {
            *self.pins.entry(task).or_default().entry(id).or_default() += 1;
            self.blocks.change_pins(id, 1);
        }
        outcome
    }

    /// Mirrors `BlockInfoManager.unlock`.
    pub(super) fn unpin(&mut self, task: TaskId, id: BlockId) -> Outcome {
        match self.pins.get_mut(&task).and_then(|locks| locks.get_mut(&id)) {
            Some(locks @ 1..) => {
                *locks -= 1;
                self.blocks.change_pins(id, -1);
                Outcome::Done
            }
            _ => Outcome::Noop,
        }
    }

    /// Mirrors `BlockManager.removeBlock`, except that Spark would wait for a pinned block.
    pub(super) fn unpersist(&mut self, id: BlockId) -> Outcome {
        match self.blocks.get(id) {
            None => Outcome::Noop,
            Some(Block { pins: 1.., .. }) => Outcome::Pinned,
            Some(block) => {
                self.remove_from_memory(block, false);
                Outcome::Done
            }
        }
    }

    /// Mirrors `MemoryStore.reserveUnrollMemoryForThisTask`, and `acquireUnrollMemory` of each manager.
    pub(super) fn unroll(&mut self, task: TaskId, id: BlockId, bytes: i64, mode: Mode) -> Outcome {
        let reserved = match (self.is_unified(), mode) {
            (true, _) => self.store(bytes, id, mode),
            (false, Mode::OffHeap) => return Outcome::Unsupported,
            (false, Mode::OnHeap) => {
                // The cap limits what unrolling may evict, not what it may reserve.
                let pools = self.pools(mode);
                let allowed = bytes.min(self.layout.unroll_cap - pools.unroll_used);
                self.take_storage(bytes, allowed - pools.storage_free(), id, mode)
            }
        };
        if let Err(refusal) = reserved {
            return Outcome::Refused(refusal);
        }
        let memory = &mut self.memory[mode];
        memory.pools.unroll_used += bytes;
        *memory.unrolled.entry(task).or_default() += bytes;
        Outcome::Reserved
    }

    /// Mirrors `MemoryStore.releaseUnrollMemoryForThisTask`.
    pub(super) fn release_unroll(&mut self, task: TaskId, bytes: Option<i64>, mode: Mode) -> i64 {
        let memory = &mut self.memory[mode];
        let released = withdraw(&mut memory.unrolled, task, bytes);
        memory.pools.unroll_used -= released;
        memory.pools.storage_used -= released;
        released
    }

    /// Obtains `bytes` of storage for a block, or none. What it borrows on the way stays borrowed. Mirrors
    /// `acquireStorageMemory` of each manager.
    fn store(&mut self, bytes: i64, id: BlockId, mode: Mode) -> Result<(), Refusal> {
        let pools = self.pools(mode);
        let borrowable = if self.is_unified() { pools.execution_free() } else { 0 };
        let limit = pools.storage_pool + borrowable;
        if bytes > limit {
            return Err(Refusal::TooBig { asked: bytes, limit });
        }
        self.pools_mut(mode).lend_to_storage((bytes - pools.storage_free()).clamp(0, borrowable));
        self.take_storage(bytes, bytes - self.pools(mode).storage_free(), id, mode)
    }

    /// Mirrors `StorageMemoryPool.acquireMemory`.
    fn take_storage(&mut self, bytes: i64, to_evict: i64, id: BlockId, mode: Mode) -> Result<(), Refusal> {
        self.evict(to_evict, id.rdd(), mode);
        let free = self.pools(mode).storage_free();
        if bytes > free {
            let evictable = self.blocks.evictable(mode).bytes_outside(id.rdd());
            return Err(Refusal::NoRoom { asked: bytes, free, evictable });
        }
        self.pools_mut(mode).storage_used += bytes;
        Ok(())
    }

    /// Frees at least `bytes` in whole blocks, oldest first, or nothing at all. Returns what it freed. Mirrors
    /// `MemoryStore.evictBlocksToFreeSpace`.
    pub(super) fn evict(&mut self, bytes: i64, spared_rdd: Option<u32>, mode: Mode) -> i64 {
        if self.blocks.evictable(mode).bytes_outside(spared_rdd) < bytes {
            return 0;
        }
        let mut freed = 0;
        while freed < bytes
            && let Some(block) =
                self.blocks.evictable(mode).oldest_outside(spared_rdd).and_then(|id| self.blocks.get(id))
        {
            self.remove_from_memory(block, block.level.has_disk());
            self.evicted.push(Eviction { block: block.id, bytes: block.bytes, level: block.level });
            freed += block.bytes;
        }
        freed
    }

    /// Mirrors `BlockManager.dropFromMemory`.
    fn remove_from_memory(&mut self, block: Block, on_disk: bool) {
        if block.last_use.is_some() {
            self.pools_mut(block.level.mode()).storage_used -= block.bytes;
        }
        self.blocks.put(Block { last_use: None, on_disk, ..block });
    }
}
