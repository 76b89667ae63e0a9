//! All that a day's page shows. It is plain data, so that a worker can make it.

use std::collections::BTreeMap;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::model::course::{Axis, Bin};
use super::model::played::{Passage, Tally};
use super::model::records::{Mark, Outcome, Record};
use super::model::{Day, Settings};
use crate::base::units::MIB;
use crate::engines::impala::room::Room;

/// An estimate is far too high from this many times the real peak, and this much above it.
const FAR_ABOVE: i64 = 4;
const LEAST_EXCESS: i64 = 256 * MIB;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Outlook {
    pub axis: Axis,
    /// With the settings in force, for each pool.
    pub played: Vec<Course>,
    pub rooms: Vec<Option<Room>>,
    pub past: Option<Past>,
}

/// One pool's day.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Course {
    pub tally: Tally,
    pub bins: Vec<Bin>,
    /// On the clock, the start of the window with the most failures, or else the most waiting, or else the most queries.
    pub worst_ms: i64,
}

/// What a history says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Past {
    /// These three are for each pool that there was on the day.
    pub recorded: Vec<Course>,
    pub overestimates: Vec<Overestimate>,
    pub agreements: Vec<Agreement>,
    /// For each pool in force, what was recorded of the queries that it now gets.
    pub sent: Vec<Course>,
    pub endings: Endings,
    /// Queries whose peak was above the limit that they had on the day.
    pub below_peak: i64,
}

/// Queries that ran, and neither finished nor failed at their memory limit.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Endings {
    pub running: i64,
    pub failed: i64,
    pub unexplained: i64,
}

impl Endings {
    pub fn of(records: &[Record]) -> Self {
        let count = |mark| records.iter().filter(|record| record.mark == Some(mark)).count() as i64;
        Self { running: count(Mark::Running), failed: count(Mark::Failed), unexplained: count(Mark::Unexplained) }
    }
}

/// Of a pool's queries that have a peak.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Overestimate {
    pub count: i64,
    pub of: i64,
    /// The median of those that are far too high, as a multiple of their peak.
    pub times: i64,
}

/// How far a replay with the day's own settings gives what was recorded.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Agreement {
    pub queries: i64,
    pub same: i64,
    /// Those that did not start at once, on the day or in the replay.
    pub troubled: i64,
    pub never_ran_on_the_day: i64,
    pub never_ran_in_replay: i64,
    /// Of those that differ: the ones that waited only on the day, and those in the first twentieth of the day.
    pub luckier: i64,
    pub early: i64,
    pub charged_otherwise: i64,
}

impl Course {
    pub fn of_each_pool(day: &Day, axis: Axis, passages: &[Passage], bins: Vec<Vec<Bin>>) -> Vec<Self> {
        let mut harms = vec![BTreeMap::<i64, (i64, i64, i64)>::new(); bins.len()];
        for passage in passages {
            let window = axis.window_at(day.starts_at_ms().saturating_add(passage.leaves_queue_at_ms()));
            let (failed, waited, all) = harms[passage.pool].entry(window.start).or_default();
            *failed += i64::from(passage.outcome.never_ran() || passage.is_over_limit);
            *waited += i64::from(passage.outcome.waited());
            *all += 1;
        }
        let worst = harms.into_iter().map(|harms| {
            harms.into_iter().rev().max_by_key(|(_, harm)| *harm).map_or(axis.start_ms, |(start, _)| start)
        });
        let tallies = Tally::of_each_pool(passages, bins.len());
        tallies
            .into_iter()
            .zip(bins)
            .zip(worst)
            .map(|((tally, bins), worst_ms)| Self { tally, bins, worst_ms })
            .collect()
    }
}

impl Overestimate {
    pub fn of_each_pool(records: &[Record], pools: usize) -> Vec<Self> {
        let mut all = vec![(0, Vec::new()); pools];
        for record in records.iter().filter(|record| record.peak > 0) {
            let (with_peak, multiples) = &mut all[record.pool];
            *with_peak += 1;
            let times = record.estimate / record.peak;
            multiples.extend((times >= FAR_ABOVE && record.estimate - record.peak >= LEAST_EXCESS).then_some(times));
        }
        let summed = |(of, mut multiples): (i64, Vec<i64>)| {
            multiples.sort_unstable();
            Self { count: multiples.len() as i64, of, times: multiples.get(multiples.len() / 2).copied().unwrap_or(0) }
        };
        all.into_iter().map(summed).collect()
    }
}

impl Agreement {
    pub fn of_each_pool(records: &[Record], replayed: &[Passage], pools: usize) -> Vec<Self> {
        let early_ms = records.iter().map(|record| record.at_ms).max().unwrap_or(0) / 20;
        let mut agreements = vec![Self::default(); pools];
        for (record, passage) in records.iter().zip(replayed) {
            let differs = record.outcome != passage.outcome;
            let agreement = &mut agreements[record.pool];
            agreement.queries += 1;
            agreement.same += i64::from(!differs);
            agreement.troubled += i64::from(differs || record.outcome != Outcome::AtOnce);
            agreement.never_ran_on_the_day += i64::from(record.outcome.never_ran());
            agreement.never_ran_in_replay += i64::from(passage.outcome.never_ran());
            agreement.luckier += i64::from(record.outcome.waited() && passage.outcome == Outcome::AtOnce);
            agreement.early += i64::from(differs && record.at_ms <= early_ms);
            agreement.charged_otherwise +=
                i64::from(record.charge > 0 && (record.charge - passage.charge).abs() > record.charge / 100);
        }
        agreements
    }

    pub fn over<'a>(all: impl IntoIterator<Item = &'a Self>) -> Self {
        all.into_iter().fold(Self::default(), |sum, one| Self {
            queries: sum.queries + one.queries,
            same: sum.same + one.same,
            troubled: sum.troubled + one.troubled,
            never_ran_on_the_day: sum.never_ran_on_the_day + one.never_ran_on_the_day,
            never_ran_in_replay: sum.never_ran_in_replay + one.never_ran_in_replay,
            luckier: sum.luckier + one.luckier,
            early: sum.early + one.early,
            charged_otherwise: sum.charged_otherwise + one.charged_otherwise,
        })
    }

    pub fn differing(&self) -> i64 {
        self.queries - self.same
    }

    /// On a quiet day nearly every query starts at once whatever the settings, so the troubled ones have to agree too,
    /// and the replay has to turn away at least half as many as the day did.
    pub fn is_poor(&self) -> bool {
        10 * self.differing() > self.queries
            || (self.differing() > 2 && 10 * self.differing() > 3 * self.troubled)
            || 2 * self.never_ran_in_replay < self.never_ran_on_the_day
    }
}

impl Outlook {
    /// What was recorded, for each of the pools that a view has. Without a history it is what was played.
    pub fn recorded(&self, settings: Settings) -> &[Course] {
        match (&self.past, settings) {
            (Some(past), Settings::AsRan) => &past.recorded,
            (Some(past), Settings::Tried) => &past.sent,
            (None, _) => &self.played,
        }
    }

    /// The pool and the window that the user has chosen, or else the worst.
    pub fn focus(&self, settings: Settings, pool: Option<usize>, clock_ms: Option<i64>) -> (usize, Range<i64>) {
        let courses = self.recorded(settings);
        let pool = pool.filter(|pool| *pool < courses.len()).unwrap_or_else(|| self.worst_pool(settings));
        (pool, self.axis.window_at(clock_ms.unwrap_or(courses[pool].worst_ms)))
    }

    /// The place of the pool to look at first.
    pub fn worst_pool(&self, settings: Settings) -> usize {
        let courses = self.recorded(settings);
        let harm =
            |tally: &Tally| (tally.never_ran(), tally.over_limit, tally.still_waiting, tally.waited, tally.queries);
        (0..courses.len()).rev().max_by_key(|pool| harm(&courses[*pool].tally)).unwrap_or(0)
    }
}
