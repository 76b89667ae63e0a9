//! How Spark's operators ask for memory and react to a short grant. These know nothing of the manager. The lab's
//! workloads and the replay of a real job both use them.

mod collection;
mod pages;
mod rows;

pub use rows::{RowKind, Rows};

use super::heap::power_of_two_from;
use crate::base::units::{KIB, MIB};

/// The model's rows are this large; it decides how far a size overshoots between two looks.
const RECORD_BYTES: i64 = KIB;
const FIRST_UNROLL: i64 = MIB;
const UNROLL_LOOK: i64 = 16 * RECORD_BYTES;

/// The size at the first look at which something of `size` has reached `mark`.
fn first_look_at(mark: i64, size: i64, look: i64) -> i64 {
    (mark.max(size + 1) + look - 1) / look * look
}

/// What is reserved in all, step by step, for a block whose size is not known in advance: each step brings it to 1.5
/// times the size so far. Mirrors `MemoryStore.putIterator`.
pub fn unroll_totals(block_bytes: i64) -> impl Iterator<Item = i64> {
    std::iter::successors(Some(FIRST_UNROLL), move |&reserved| {
        let size = first_look_at(reserved, 0, UNROLL_LOOK);
        (size <= block_bytes).then_some(size + size / 2)
    })
}

/// Spark's default for `spark.buffer.pageSize`. Mirrors `MemoryManager.pageSizeBytes`.
pub fn page_size(execution_pool: i64, cores: i64) -> i64 {
    power_of_two_from(execution_pool / cores / 16).clamp(MIB, 64 * MIB)
}

/// What a task keeps its rows in.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Holder {
    /// A sort whose array is too small to count.
    Pages,
    /// An RDD's map of Java objects.
    Collection,
    /// Pages, and an array with an entry for each row.
    Rows(Rows),
}

impl Holder {
    pub fn consumer(self, page: i64) -> Box<dyn Consumer> {
        match self {
            Self::Pages => Box::new(pages::Pages::new(page)),
            Self::Collection => Box::new(collection::Collection::default()),
            Self::Rows(rows) => Box::new(rows::RowStore::new(rows, page)),
        }
    }

    /// The most that it holds for so many bytes, if it gets all that it asks for.
    pub fn need(self, bytes: i64) -> i64 {
        match self {
            Self::Pages | Self::Collection => bytes,
            Self::Rows(rows) => bytes.saturating_add(rows.array_for(bytes)),
        }
    }
}

#[derive(Debug, PartialEq)]
pub enum Reaction {
    GoOn,
    /// It has no more use for this much.
    Release(i64),
    Spill(Spill),
    Fail {
        wanted: i64,
        got: i64,
    },
}

#[derive(Debug, PartialEq)]
pub struct Spill {
    pub release: i64,
    /// What Spark counts as spilled.
    pub written: i64,
}

pub trait Consumer {
    /// `large_record` is a row that needs a page of its own size, before the others.
    fn feed(&mut self, bytes: i64, large_record: i64);

    /// Takes in the rows that fit, and says what it needs to go on.
    fn next_request(&mut self) -> Option<i64>;

    fn react(&mut self, granted: i64) -> Reaction;

    /// It has had all of its input.
    fn close(&mut self) -> Option<Spill> {
        None
    }

    /// What it gives back when the task's next operator starts.
    fn hand_over(&mut self) -> i64 {
        0
    }

    /// A later operator of its task is short. `None` if it has nothing to write out.
    fn spill_for_another(&mut self) -> Option<Spill> {
        None
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_10_mib_block_cannot_unroll_in_11_mib() {
        let totals: Vec<_> = unroll_totals(10 * MIB).collect();
        assert_eq!(totals[..3], [MIB, 3 * MIB / 2, 9 * MIB / 4]);
        assert_eq!(totals.len(), 7);
        assert!(totals[6] > 11 * MIB);
    }
}
