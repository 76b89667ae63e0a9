//! The arithmetic of an executor's layout and of its beats.

use super::narration::scale_of;
use crate::base::words::amount::Scale;
use crate::base::words::{Phrase, Relation, Sum, Term, say};
use crate::engines::spark::executor::{Attempt, Refusal};
use crate::engines::spark::layout::Layout;
use crate::engines::spark::trace::{Ask, Beat};

pub fn shared_region(layout: &Layout) -> Sum {
    let scale = scale_of(layout);
    let usable = scale.term("heap", layout.heap) - scale.term("reserved", layout.reserved);
    let product = usable * Term::factor("fraction", layout.fractions.region);
    product.equals(scale.term("amount", layout.on_heap.total()).with_unit())
}

pub fn static_storage(layout: &Layout) -> Sum {
    static_pool(layout, layout.fractions.legacy_storage, layout.fractions.legacy_storage_safety, layout.on_heap.storage)
}

pub fn static_execution(layout: &Layout) -> Sum {
    let fractions = layout.fractions;
    static_pool(layout, fractions.legacy_shuffle, fractions.legacy_shuffle_safety, layout.on_heap.execution)
}

fn static_pool(layout: &Layout, fraction: f64, safety: f64, bytes: i64) -> Sum {
    let scale = scale_of(layout);
    let product = scale.term("heap", layout.heap) * Term::factor("fraction", fraction) * Term::factor("safety", safety);
    product.equals(scale.term("amount", bytes).with_unit())
}

pub fn mark(layout: &Layout) -> Phrase {
    let scale = scale_of(layout);
    let product = scale.term("shared", layout.on_heap.total()) * Term::factor("fraction", layout.fractions.storage);
    product.equals(scale.term("mark", layout.on_heap.storage)).told(say!("spark-sum-mark"))
}

pub struct BeatSums<'a> {
    pub beat: &'a Beat,
    pub scale: Scale,
}

impl BeatSums<'_> {
    fn size(&self, name: &'static str, bytes: i64) -> Term {
        self.scale.term(name, bytes)
    }

    pub fn storing(&self, bytes: i64, unroll_peak: i64) -> Vec<Phrase> {
        let free = self.beat.before.storage_free();
        let needed = bytes.max(unroll_peak);
        let size = self.scale.number(bytes);
        let peak = self.scale.number(needed);
        let unrolled = (peak != size).then(|| say!("spark-sum-unroll-peak", size = size, peak = peak));
        let room = if needed <= free {
            let difference = self.size("free", free) - self.size("size", bytes);
            difference.equals(self.size("left", free - bytes)).told(say!("spark-sum-storage-left"))
        } else {
            self.shortfall(needed, free)
        };
        unrolled.into_iter().chain([room]).chain(self.eviction()).chain(self.boundary()).collect()
    }

    pub fn reclaiming(&self, ask: Ask) -> Vec<Phrase> {
        let before = self.beat.before;
        let free = if self.beat.evicted.is_empty() { before.execution_free() } else { before.idle() };
        let is_short = ask.short.is_none() && ask.granted > free && !ask.resumed;
        let shortfall = is_short.then(|| self.shortfall(ask.granted, free));
        shortfall.into_iter().chain(self.eviction()).chain(self.boundary()).collect()
    }

    fn shortfall(&self, asked: i64, free: i64) -> Phrase {
        let difference = self.size("asked", asked) - self.size("free", free);
        difference.equals(self.size("short", asked - free)).told(say!("spark-sum-short"))
    }

    /// A task's limit, and what cut its request short: that limit, or the memory that was free.
    pub fn limits(&self, attempt: Attempt) -> Vec<Phrase> {
        let cap = || self.size("cap", attempt.cap());
        let held = || self.size("held", attempt.held);
        let share = self.size("shareable", attempt.shareable) / Term::count("tasks", attempt.active_tasks);
        let grant = if attempt.held >= attempt.cap() {
            held().is(Relation::AtLeast, cap()).told(say!("spark-sum-at-cap"))
        } else if attempt.granted == attempt.cap() - attempt.held {
            (cap() - held()).equals(self.size("granted", attempt.granted)).told(say!("spark-sum-grant"))
        } else {
            self.size("asked", attempt.asked).exceeds(self.size("free", attempt.free)).told(say!("spark-sum-only-free"))
        };
        vec![share.equals(cap()).told(say!("spark-sum-cap")), grant]
    }

    /// What a task is guaranteed, and that it cannot reach that.
    pub fn floor(&self, attempt: Attempt) -> Vec<Phrase> {
        let floor = || self.size("floor", attempt.floor());
        let shares = Term::count("two", 2) * Term::count("tasks", attempt.active_tasks);
        let within_reach = self.size("held", attempt.held) + self.size("free", attempt.free);
        vec![
            (self.size("pool", attempt.execution_pool) / shares).equals(floor()).told(say!("spark-sum-floor")),
            within_reach.is(Relation::Under, floor()).told(say!("spark-sum-below-floor")),
        ]
    }

    pub fn refusal(&self, refusal: Refusal) -> Phrase {
        let (room, message) = match refusal {
            Refusal::TooBig { limit, .. } => (self.size("limit", limit), say!("spark-sum-too-big")),
            Refusal::NoRoom { asked, free, evictable } if free + evictable < asked => {
                (self.size("free", free) + self.size("evictable", evictable), say!("spark-sum-no-room"))
            }
            Refusal::NoRoom { free, .. } => (self.size("free", free), say!("spark-sum-unroll-cap")),
        };
        self.size("asked", refusal.asked()).exceeds(room).told(message)
    }

    fn eviction(&self) -> Option<Phrase> {
        let evicted = &self.beat.evicted;
        let freed = evicted.iter().map(|eviction| eviction.bytes).fold(0, i64::saturating_add);
        (freed > 0).then(|| say!("spark-sum-evicted", count = evicted.len(), freed = self.scale.number(freed)))
    }

    fn boundary(&self) -> Option<Phrase> {
        let from = self.beat.before.storage_pool;
        let to = self.beat.after.storage_pool;
        (from != to).then(|| self.scale.change(from, to, say!("spark-sum-boundary")))
    }

    pub fn release(&self, released: i64) -> Phrase {
        let held = self.beat.before.execution_used;
        self.execution(held, held - released.min(held))
    }

    pub fn execution(&self, from: i64, to: i64) -> Phrase {
        self.scale.change(from, to, say!("spark-sum-execution"))
    }
}
