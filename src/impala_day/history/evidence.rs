//! What a history does not say outright, but proves: each recorded admission shows that there was room at that moment.

use std::collections::BTreeSet;

use crate::engines::impala::charge::Charge;
use crate::engines::impala::clock::SECOND;
use crate::engines::impala::{Admission, Pool, Version};
use crate::impala_day::model::records::{Mark, Outcome, Record};
use crate::impala_day::model::{Day, Gap, Settings};

/// A query dies when it asks for more than its limit leaves, so its peak may lie a little under that.
const NEAR_THE_LIMIT: f64 = 0.9;
/// The time of a trivial query on a coordinator's page includes its planning, and its client's closing it.
const LONGEST_TRIVIAL_MS: i64 = 2 * SECOND;

pub struct Evidence<'a> {
    day: &'a Day,
    as_ran: Admission,
    /// For each query, the least time that its executors can have worked, if the source tells.
    working_ms: &'a [Option<i64>],
    pub records: Vec<Record>,
    pub trivial: i64,
    pub early_releases: i64,
}

impl<'a> Evidence<'a> {
    pub fn weigh(day: &'a Day, working_ms: &'a [Option<i64>]) -> Self {
        let as_ran = day.admission(Settings::AsRan);
        let mut evidence =
            Self { day, as_ran, working_ms, records: day.records().to_vec(), trivial: 0, early_releases: 0 };
        evidence.explain_failures();
        // Times that were spread over their minute prove nothing.
        if !day.lacks(Gap::NoSeconds) {
            let mut by_pool = vec![Vec::new(); evidence.as_ran.pools.len()];
            evidence.records.iter().enumerate().for_each(|(query, record)| by_pool[record.pool].push(query));
            for (pool, queries) in day.pools_with(Settings::AsRan).iter().zip(by_pool) {
                evidence.explain_admissions(pool, queries);
            }
        }
        evidence
    }

    fn charge_of(&self, query: usize) -> Charge {
        Charge::of(&self.as_ran.queries[query], &self.as_ran)
    }

    /// A query that failed with its peak at its limit most likely ran out of memory, and one far below it did not.
    fn explain_failures(&mut self) {
        for query in 0..self.records.len() {
            let record = self.records[query];
            if record.mark == Some(Mark::Unexplained) && record.peak > 0 {
                // Without the pool files, the recorded charge is all that tells of a pool's maximum.
                let by_charge =
                    (record.charge > 0 && self.day.has_assumed_pools()).then(|| record.charge / record.hosts.max(1));
                let is_near =
                    |limit: i64| (NEAR_THE_LIMIT..1.0 / NEAR_THE_LIMIT).contains(&(record.peak as f64 / limit as f64));
                self.records[query].mark = match self.charge_of(query).limit() {
                    Some(limit) if record.peak as f64 >= NEAR_THE_LIMIT * limit as f64 => Some(Mark::OverLimit),
                    _ if by_charge.is_some_and(is_near) => Some(Mark::OverLimit),
                    _ => Some(Mark::Failed),
                };
            }
        }
    }

    /// Recorded times are rounded, and a coordinator's page counts planning as running.
    fn slack_ms(&self, record: &Record) -> i64 {
        let is_rough = self.day.has_only_charges() || self.day.lacks(Gap::NoMilliseconds);
        (if is_rough { SECOND } else { 2 }) + (record.wait_ms + record.run_ms) / 50_000
    }

    fn held_by(&self, query: usize) -> i64 {
        let record = &self.records[query];
        let whole = if record.charge > 0 { record.charge } else { self.charge_of(query).cluster_bytes };
        if record.executors_ms > 0 { whole - self.executors_share(query, whole) } else { whole }
    }

    fn executors_share(&self, query: usize, whole: i64) -> i64 {
        if self.day.has_only_charges() { whole } else { self.charge_of(query).on_executors().min(whole) }
    }

    /// Goes through a pool's admissions in order. One for which there seems to have been no room was either of a trivial
    /// query, or came after the executors of another had finished.
    fn explain_admissions(&mut self, pool: &Pool, mut queries: Vec<usize>) {
        let start_of = |record: &Record| record.at_ms + record.wait_ms;
        queries.sort_by_key(|query| start_of(&self.records[*query]));
        let mut running = BTreeSet::<(i64, usize)>::new();
        let mut held = 0_i128;
        for query in queries {
            let record = self.records[query];
            if !record.outcome.ran() || record.mark == Some(Mark::Trivial) {
                continue;
            }
            let now = start_of(&record);
            while let Some(&(_, ended)) = running.first().filter(|(end_ms, _)| *end_ms <= now) {
                running.pop_first();
                held -= i128::from(self.held_by(ended));
            }
            let excess = pool.memory().map_or(0, |limit| held + i128::from(self.held_by(query) - limit));
            let is_full = excess > 0 || (1..=running.len() as i64).contains(&pool.max_requests);
            if is_full && self.could_be_trivial(&record) {
                self.records[query].mark = Some(Mark::Trivial);
                self.trivial += 1;
                continue;
            }
            if excess > 0 && self.as_ran.version == Version::V4_5 {
                held -= self.release(running.iter().map(|(_, query)| *query), now, excess);
            }
            running.insert((now + record.run_ms - self.slack_ms(&record), query));
            held += i128::from(self.held_by(query));
        }
    }

    /// Only a coordinator's page fails to name them.
    fn could_be_trivial(&self, record: &Record) -> bool {
        let is_brief = record.outcome == Outcome::AtOnce && record.run_ms <= LONGEST_TRIVIAL_MS;
        self.day.has_only_charges() && is_brief && record.mark.is_none()
    }

    /// Has the executors of the queries that end soonest finish just now, if that makes the room. Returns what it frees.
    fn release(&mut self, running: impl Iterator<Item = usize>, now: i64, needed: i128) -> i128 {
        let mut freed = 0;
        let mut chosen = Vec::new();
        for query in running {
            let record = &self.records[query];
            let worked_ms = now - record.at_ms - record.wait_ms;
            // A charge that is only worked out proves nothing, unless the times agree.
            let could_be_done = self.working_ms[query].map_or(record.charge > 0, |least| least <= worked_ms);
            let share = self.executors_share(query, self.held_by(query));
            if record.executors_ms == 0 && worked_ms > 0 && could_be_done && share > 0 {
                chosen.push((query, worked_ms));
                freed += i128::from(share);
            }
            if freed >= needed {
                self.early_releases += chosen.len() as i64;
                chosen.into_iter().for_each(|(query, worked_ms)| self.records[query].executors_ms = worked_ms);
                return freed;
            }
        }
        0
    }
}
