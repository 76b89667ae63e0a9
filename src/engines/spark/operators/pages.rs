//! A sort, by its pages alone. It follows `UnsafeExternalSorter` and `TaskMemoryManager.acquireExecutionMemory`.

use std::mem::take;

use super::{Consumer, Reaction, Spill};

pub struct Pages {
    page: i64,
    /// Rows still to take in.
    pending: i64,
    large_record: i64,
    in_memory: i64,
    /// From the manager, in whole pages.
    held: i64,
    /// Granted toward the page that it is asking for.
    toward_page: i64,
}

impl Pages {
    pub fn new(page: i64) -> Self {
        Self { page, pending: 0, large_record: 0, in_memory: 0, held: 0, toward_page: 0 }
    }
}

impl Consumer for Pages {
    fn feed(&mut self, bytes: i64, large_record: i64) {
        self.pending += bytes;
        if large_record > self.page {
            self.large_record = large_record;
        }
    }

    fn next_request(&mut self) -> Option<i64> {
        if self.large_record > 0 {
            return Some(self.large_record - self.toward_page);
        }
        let taken = (self.held - self.in_memory).min(self.pending);
        self.in_memory += taken;
        self.pending -= taken;
        (self.pending > 0).then_some(self.page - self.toward_page)
    }

    fn react(&mut self, granted: i64) -> Reaction {
        let wanted = self.page.max(self.large_record);
        self.toward_page += granted;
        if self.toward_page == wanted {
            self.held += take(&mut self.toward_page);
            let record = take(&mut self.large_record);
            self.in_memory += record;
            self.pending -= record.min(self.pending);
            Reaction::GoOn
        } else if self.held > 0 {
            Reaction::Spill(Spill { release: take(&mut self.held), written: take(&mut self.in_memory) })
        } else {
            Reaction::Fail { wanted, got: self.toward_page }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_sort_spills_asks_for_the_rest_and_fails_if_still_short() {
        let mut sort = Pages::new(8);
        sort.feed(20, 0);
        assert_eq!((sort.next_request(), sort.react(8)), (Some(8), Reaction::GoOn));
        assert_eq!((sort.next_request(), sort.react(3)), (Some(8), Reaction::Spill(Spill { release: 8, written: 8 })));
        assert_eq!((sort.next_request(), sort.react(1)), (Some(5), Reaction::Fail { wanted: 8, got: 4 }));
    }
}
