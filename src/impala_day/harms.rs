//! What is counted of a pool's day, of which less is better. The table of pools, suggestions and the command share it.

use super::account::Account;
use super::model::played::Tally;
use super::model::{Gap, Settings};
use crate::base::words::amount::{grouped, long_duration};
use crate::base::words::{Phrase, say};
use crate::scenario::summary::joined;

pub struct Harm {
    /// A message id.
    pub label: &'static str,
    pub of: fn(&Tally) -> i64,
    pub shown: fn(i64) -> String,
    #[cfg_attr(not(feature = "page"), allow(dead_code))]
    pub is_failure: bool,
}

const fn failure(label: &'static str, of: fn(&Tally) -> i64) -> Harm {
    Harm { label, of, shown: grouped, is_failure: true }
}

pub const REJECTED: Harm = failure("measure-rejected", |tally| tally.rejected);
pub const TIMED_OUT: Harm = failure("measure-timed_out", |tally| tally.timed_out);
pub const GAVE_UP: Harm = failure("measure-gave_up", |tally| tally.gave_up);
pub const LONG_WAIT: Harm =
    Harm { label: "measure-p95_wait_ms", of: |tally| tally.p95_wait_ms, shown: long_duration, is_failure: false };
/// A few long waits do not show in a percentile.
pub const LONGEST_WAIT: Harm =
    Harm { label: "suggest-longest", of: |tally| tally.longest_wait_ms, shown: long_duration, is_failure: false };
pub const BELOW_PEAK: Harm =
    Harm { label: "measure-limit_below_peak", of: |tally| tally.below_peak, shown: grouped, is_failure: false };

impl Account<'_> {
    /// Those that mean something on this day.
    pub fn harms(&self) -> Vec<&'static Harm> {
        let has_given_up = self.outlook.recorded(Settings::AsRan).iter().any(|course| course.tally.gave_up > 0);
        let has_peaks = self.day.history.is_some() && !self.day.lacks(Gap::NoPeaks);
        let harms = [
            (&REJECTED, true),
            (&TIMED_OUT, true),
            (&GAVE_UP, has_given_up),
            (&LONG_WAIT, true),
            (&BELOW_PEAK, has_peaks),
        ];
        harms.into_iter().filter(|(_, applies)| *applies).map(|(harm, _)| harm).collect()
    }

    /// Whether a pool in force has figures for other settings than those of the day.
    pub fn predicts(&self, pool: usize) -> bool {
        self.day.is_changed() && self.reproduces(Settings::Tried, pool)
    }

    /// A line for each pool that has queries: its day as it ran, and with the settings in force.
    pub fn totals(&self) -> Vec<Phrase> {
        let harms = self.harms();
        let line = |pool: usize| {
            let [before, after] =
                [self.outlook.recorded(Settings::Tried), &self.outlook.played].map(|courses| &courses[pool].tally);
            let told = |harm: &&Harm| {
                let [measure, before, after] = [say!(harm.label), harm.told(before, ""), harm.told(after, "≈\u{a0}")];
                match self.predicts(pool) {
                    true => say!("measure-shift", measure = measure, before = before, after = after),
                    false => say!("measure-amount", measure = measure, amount = before),
                }
            };
            let measures = joined(harms.iter().map(told)).filter(|_| after.queries > 0)?;
            Some(say!("report-pool", pool = &self.day.design.pools[pool].name, measures = measures))
        };
        (0..self.outlook.played.len()).filter_map(line).collect()
    }
}

impl Harm {
    pub fn told(&self, tally: &Tally, sign: &str) -> Phrase {
        say!("value-amount", amount = format!("{sign}{}", (self.shown)((self.of)(tally))))
    }
}
