//! An RDD's aggregation. It follows `Spillable.maybeSpill`.

use std::mem::take;

use super::{Consumer, RECORD_BYTES, Reaction, Spill, first_look_at};
use crate::base::units::MIB;

/// No pool counts this much.
const FIRST_ALLOWANCE: i64 = 5 * MIB;
const LOOK: i64 = 32 * RECORD_BYTES;

#[derive(Default)]
pub struct Collection {
    /// Rows still to take in.
    pending: i64,
    in_memory: i64,
    /// From the manager.
    held: i64,
}

impl Collection {
    fn allowance(&self) -> i64 {
        FIRST_ALLOWANCE + self.held
    }
}

impl Consumer for Collection {
    fn feed(&mut self, bytes: i64, _: i64) {
        self.pending += bytes;
    }

    fn next_request(&mut self) -> Option<i64> {
        let look = first_look_at(self.allowance(), self.in_memory, LOOK);
        let taken = (look - self.in_memory).min(self.pending);
        self.in_memory += taken;
        self.pending -= taken;
        (self.in_memory == look).then(|| 2 * look - self.allowance())
    }

    fn react(&mut self, granted: i64) -> Reaction {
        self.held += granted;
        if self.in_memory < self.allowance() {
            return Reaction::GoOn;
        }
        Reaction::Spill(Spill { release: take(&mut self.held), written: take(&mut self.in_memory) })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_collection_doubles_and_spills_only_when_a_grant_leaves_it_full() {
        let mut collection = Collection::default();
        collection.feed(100 * MIB, 0);
        for (asked, granted) in [(5, 5), (10, 10), (20, 20), (40, 5)] {
            assert_eq!(collection.next_request(), Some(asked * MIB));
            assert_eq!(collection.react(granted * MIB), Reaction::GoOn);
        }
        assert_eq!(collection.next_request(), Some(45 * MIB));
        assert_eq!(collection.react(0), Reaction::Spill(Spill { release: 40 * MIB, written: 45 * MIB }));
    }
}
