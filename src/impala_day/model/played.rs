//! What became of a day's queries, in a fifth of the room that a trace takes.

use serde::{Deserialize, Serialize};

use super::records::{Mark, Outcome, Record};
use crate::engines::impala::Admission;
use crate::engines::impala::controller::{Fate, Trace};

/// One query's way through admission, as it was recorded or as it was played.
#[derive(Clone, Copy, Debug)]
pub struct Passage {
    pub pool: usize,
    pub outcome: Outcome,
    pub at_ms: i64,
    pub wait_ms: i64,
    pub run_ms: i64,
    pub charge: i64,
    /// What it gives back before its end, and how long after its start.
    pub release: Option<Release>,
    /// The most that it may use on a host, if anything limits that.
    pub limit: Option<i64>,
    /// It runs with a limit that is lower than what it really used.
    pub is_below_peak: bool,
    /// It failed at its memory limit, which only a record can tell.
    pub is_over_limit: bool,
}

#[derive(Clone, Copy, Debug)]
pub struct Release {
    pub after_ms: i64,
    pub bytes: i64,
}

impl Passage {
    /// `peak_of` gives what the query at a place really used, or 0.
    pub fn of_all(admission: &Admission, trace: &Trace, peak_of: impl Fn(usize) -> i64) -> Vec<Self> {
        let passage = |(index, fate): (usize, &Fate)| {
            let query = &admission.queries[index];
            let outcome = match fate {
                Fate { rejection: Some(_), .. } => Outcome::Rejected,
                Fate { gave_up: true, .. } => Outcome::GaveUp,
                Fate { admitted_at_ms: None, .. } => Outcome::TimedOut,
                Fate { queueing: Some(_), .. } => Outcome::Queued,
                _ => Outcome::AtOnce,
            };
            let limit = fate.charge.limit();
            Self {
                pool: query.pool,
                outcome,
                at_ms: query.at_ms,
                wait_ms: fate.admitted_at_ms.unwrap_or(fate.ended_at_ms) - query.at_ms,
                run_ms: query.run_ms,
                charge: fate.charge.cluster_bytes,
                release: query
                    .executors_ms
                    .filter(|_| query.releases_early())
                    .map(|after_ms| Release { after_ms, bytes: fate.charge.on_executors() }),
                limit,
                is_below_peak: outcome.ran() && limit.is_some_and(|limit| peak_of(index) > limit),
                is_over_limit: false,
            }
        };
        trace.fates.iter().enumerate().map(passage).collect()
    }

    /// `replayed` is the same query played with the day's own settings, which gives its charge if the record does not.
    pub fn recorded(record: &Record, replayed: &Self, pool: usize) -> Self {
        Self {
            pool,
            outcome: record.outcome,
            wait_ms: record.wait_ms,
            charge: if record.charge > 0 { record.charge } else { replayed.charge },
            is_below_peak: false,
            is_over_limit: record.mark == Some(Mark::OverLimit),
            ..*replayed
        }
    }

    pub fn leaves_queue_at_ms(&self) -> i64 {
        self.at_ms.saturating_add(self.wait_ms)
    }

    pub fn ends_at_ms(&self) -> i64 {
        self.leaves_queue_at_ms().saturating_add(if self.outcome.ran() { self.run_ms } else { 0 })
    }
}

/// Of one pool.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    pub queries: i64,
    pub rejected: i64,
    pub timed_out: i64,
    pub gave_up: i64,
    pub still_waiting: i64,
    pub over_limit: i64,
    /// Those that ran after waiting.
    pub waited: i64,
    pub below_peak: i64,
    /// Both are of the queries that ran.
    pub p95_wait_ms: i64,
    pub longest_wait_ms: i64,
}

impl Tally {
    pub fn of_each_pool(passages: &[Passage], pools: usize) -> Vec<Self> {
        let mut tallies = vec![Self::default(); pools];
        let mut waits = vec![Vec::new(); pools];
        for passage in passages {
            let tally = &mut tallies[passage.pool];
            tally.queries += 1;
            tally.below_peak += i64::from(passage.is_below_peak);
            tally.over_limit += i64::from(passage.is_over_limit);
            match passage.outcome {
                Outcome::AtOnce => {}
                Outcome::Queued => waits[passage.pool].push(passage.wait_ms),
                Outcome::TimedOut => tally.timed_out += 1,
                Outcome::Rejected => tally.rejected += 1,
                Outcome::GaveUp => tally.gave_up += 1,
                Outcome::Waiting => tally.still_waiting += 1,
            }
        }
        tallies.into_iter().zip(waits).map(|(tally, waits)| tally.with_waits(waits)).collect()
    }

    fn with_waits(self, mut waits: Vec<i64>) -> Self {
        let ran = (self.queries - self.never_ran() - self.still_waiting) as usize;
        let place = (ran * 95).div_ceil(100).checked_sub(ran - waits.len() + 1);
        Self {
            waited: waits.len() as i64,
            p95_wait_ms: place.map_or(0, |place| *waits.select_nth_unstable(place).1),
            longest_wait_ms: waits.into_iter().max().unwrap_or(0),
            ..self
        }
    }

    pub fn never_ran(&self) -> i64 {
        self.rejected + self.timed_out + self.gave_up
    }

    #[cfg_attr(not(feature = "page"), allow(dead_code))]
    pub fn failures(&self) -> i64 {
        self.never_ran() + self.over_limit
    }
}
