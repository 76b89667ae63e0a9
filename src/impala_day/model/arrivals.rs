//! A pool's own seeded queries, which come more often during its peaks.

use std::ops::Range;

use crate::base::rng::Rng;
use crate::engines::impala::Query;
use crate::engines::impala::clock::{DAY, MINUTE};
use crate::engines::impala::stream::varied;

#[derive(Clone, Debug)]
pub struct Arrivals {
    pub seed: u64,
    pub per_day: i64,
    pub peaks: Vec<Peak>,
    pub typical: Query,
}

/// One that ends before it starts runs over midnight.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Peak {
    pub from_ms: i64,
    pub to_ms: i64,
    /// How many times as often as outside the peaks.
    pub times: f64,
}

impl Peak {
    fn covers(&self, ms: i64) -> bool {
        if self.from_ms <= self.to_ms {
            (self.from_ms..self.to_ms).contains(&ms)
        } else {
            !(self.to_ms..self.from_ms).contains(&ms)
        }
    }
}

/// For the start of each minute, and for the end of the day, the share of a day's queries that has come.
struct Shares(Vec<f64>);

impl Shares {
    fn new(peaks: &[Peak]) -> Self {
        let mut sums = vec![0.0];
        let mut total = 0.0;
        for minute in 0..DAY / MINUTE {
            total += peaks
                .iter()
                .filter(|peak| peak.covers(minute * MINUTE))
                .map(|peak| peak.times)
                .reduce(f64::max)
                .unwrap_or(1.0);
            sums.push(total);
        }
        Self(sums.into_iter().map(|sum| sum / total).collect())
    }

    /// Each whole day adds 1.
    fn until(&self, clock_ms: i64) -> f64 {
        let minute = (clock_ms.rem_euclid(DAY) / MINUTE) as usize;
        let part = clock_ms.rem_euclid(MINUTE) as f64 / MINUTE as f64;
        clock_ms.div_euclid(DAY) as f64 + self.0[minute] + (self.0[minute + 1] - self.0[minute]) * part
    }

    /// The reverse of [`Shares::until`].
    fn time_of(&self, share: f64) -> i64 {
        let of_day = share - share.floor();
        let minute = (self.0.partition_point(|before| *before <= of_day) - 1).min(self.0.len() - 2);
        let part = (of_day - self.0[minute]) / (self.0[minute + 1] - self.0[minute]);
        share.floor() as i64 * DAY + ((minute as f64 + part) * MINUTE as f64) as i64
    }
}

impl Arrivals {
    pub fn count_in(&self, span: &Range<i64>) -> i64 {
        let shares = Shares::new(&self.peaks);
        (self.per_day as f64 * (shares.until(span.end) - shares.until(span.start))).round() as i64
    }

    /// In no order, with their times counted from the start of the span. More of them a day leaves these as they are.
    pub fn queries(&self, span: Range<i64>) -> impl Iterator<Item = Query> {
        let shares = Shares::new(&self.peaks);
        let (first, last) = (shares.until(span.start), shares.until(span.end));
        let mut rng = Rng::seeded(self.seed);
        (0..self.count_in(&span)).map(move |_| {
            let clock_ms = shares.time_of(first + (last - first) * rng.share()).clamp(span.start, span.end - 1);
            Query { at_ms: clock_ms - span.start, ..varied(&self.typical, &mut rng) }
        })
    }
}
