//! Execution memory: each task's cap and floor, forced eviction, sleeping and waking.

use super::{Attempt, Executor, Mode, Outcome, Sleeper, TaskId, Wake, withdraw};

impl Executor {
    /// Mirrors `MemoryManager.acquireExecutionMemory`.
    pub(super) fn acquire(&mut self, task: TaskId, bytes: i64, mode: Mode, woken: &mut Vec<Wake>) -> Outcome {
        let is_new = !self.memory[mode].held.contains_key(&task);
        let request = Sleeper { task, bytes, mode };
        let attempt = self.attempt(request);
        if is_new {
            self.signal(woken);
        }
        if attempt.sleeps {
            self.sleepers.push(request);
        }
        Outcome::Attempted(attempt)
    }

    /// Mirrors `ExecutionMemoryPool.releaseMemory`.
    pub(super) fn release(&mut self, task: TaskId, bytes: Option<i64>, mode: Mode) -> i64 {
        let memory = &mut self.memory[mode];
        let released = withdraw(&mut memory.held, task, bytes);
        memory.pools.execution_used -= released;
        released
    }

    /// Each sleeping task tries once more, oldest first. Mirrors `lock.notifyAll()` in `ExecutionMemoryPool`.
    pub(super) fn signal(&mut self, woken: &mut Vec<Wake>) {
        let mut sleepers = std::mem::take(&mut self.sleepers);
        sleepers.retain(|&sleeper| {
            let attempt = self.attempt(sleeper);
            if !attempt.sleeps {
                woken.push(Wake { task: sleeper.task, granted: attempt.granted });
            }
            attempt.sleeps
        });
        self.sleepers = sleepers;
    }

    /// One turn of the loop in `ExecutionMemoryPool.acquireMemory`. `shareable` is `computeMaxExecutionPoolSize` in
    /// `UnifiedMemoryManager.acquireExecutionMemory`.
    fn attempt(&mut self, Sleeper { task, bytes, mode }: Sleeper) -> Attempt {
        self.attempts += 1;
        let shareable = if self.is_unified() {
            // This comes before the cap, so blocks can go for bytes that are never granted.
            self.reclaim_from_storage(bytes - self.pools(mode).execution_free(), mode);
            self.split(mode).shareable(self.pools(mode).storage_used)
        } else {
            self.pools(mode).execution_pool
        };
        let memory = &mut self.memory[mode];
        let held = *memory.held.entry(task).or_default();
        let mut attempt = Attempt {
            asked: bytes,
            granted: 0,
            sleeps: false,
            held,
            free: memory.pools.execution_free(),
            active_tasks: memory.held.len() as i64,
            shareable,
            execution_pool: memory.pools.execution_pool,
        };
        let grant = bytes.min((attempt.cap() - held).max(0)).min(attempt.free);
        attempt.sleeps = grant < bytes && held + grant < attempt.floor();
        if !attempt.sleeps {
            attempt.granted = grant;
            memory.held.insert(task, held + grant);
            memory.pools.execution_used += grant;
        }
        attempt
    }

    /// Takes idle storage memory, and evicts for whatever storage holds beyond its mark. Mirrors
    /// `maybeGrowExecutionPool` in `UnifiedMemoryManager.acquireExecutionMemory`, and
    /// `StorageMemoryPool.freeSpaceToShrinkPool`.
    fn reclaim_from_storage(&mut self, shortfall: i64, mode: Mode) {
        let pools = self.pools(mode);
        let wanted = shortfall.min(pools.storage_free().max(pools.storage_pool - self.split(mode).storage));
        if wanted > 0 {
            let idle = wanted.min(pools.storage_free());
            let evicted = self.evict(wanted - idle, None, mode);
            self.pools_mut(mode).lend_to_storage(-(idle + evicted));
        }
    }
}
