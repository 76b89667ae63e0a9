//! A day from its JSON, which `docs/formats.md` describes.

use std::sync::Arc;

use super::arrivals::{Arrivals, Peak};
use super::records::Records;
use super::{Day, Gap, History};
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::limits;
use crate::base::tail::RECORDED;
use crate::base::words::say;
use crate::engines::impala::clock::{self, DAY, MINUTE};
use crate::engines::impala::{Admission, QueryOption};

const LONGEST_SHIFT_MINUTES: i64 = 24 * 60;

impl Day {
    pub const FIELD: &str = "day";
    pub const KEYS: &[&str] = &["impala", "cluster", "pools", Self::FIELD, RECORDED];

    /// `known` are its records, if they have been read before.
    pub fn read(scenario: &Field, known: Option<&Records>) -> Result<Self, Error> {
        let design = Admission::without_queries(scenario, &["arrivals"])?;
        let mut places = 0..;
        let arrivals = scenario.get("pools").list(limits::POOLS, |pool| {
            let place = places.next().unwrap_or_default();
            pool.get("arrivals").maybe(|arrivals| read_arrivals(arrivals, &design, place))
        })?;
        let day = scenario.get(Self::FIELD);
        day.only(&["clock_shift_minutes", "history"])?;
        let records = scenario.get(RECORDED).maybe(|list| known.cloned().map_or_else(|| Records::read(list), Ok))?;
        let history = match records {
            Some(records) => Some(read_history(&day.get("history"), &design, &records)?),
            None => day.get("history").maybe(|_| Err(scenario.get(RECORDED).expected(say!("expected-list"))))?,
        };
        let shift = day.get("clock_shift_minutes").integer_or(0, -LONGEST_SHIFT_MINUTES..=LONGEST_SHIFT_MINUTES)?;
        let day = Self { design, arrivals, history, clock_shift_ms: shift * MINUTE };
        day.check_length().map(|()| day)
    }
}

fn read_arrivals(arrivals: &Field, design: &Admission, pool: usize) -> Result<Arrivals, Error> {
    arrivals.only(&["seed", "per_day", "peaks", "run_ms", "estimate", "min_reservation", "hosts", "options"])?;
    let peak = |peak: &Field| {
        peak.only(&["from", "to", "times"])?;
        Ok(Peak {
            from_ms: clock::read(&peak.get("from"))?,
            to_ms: clock::read(&peak.get("to"))?,
            times: peak.get("times").number(0.01..=10_000.0)?,
        })
    };
    Ok(Arrivals {
        seed: arrivals.get("seed").integer_or(1, 0..=i64::MAX)?.unsigned_abs(),
        per_day: arrivals.get("per_day").integer(0..=100_000_000)?,
        peaks: arrivals.get("peaks").maybe(|peaks| peaks.list(limits::PEAKS, peak))?.unwrap_or_default(),
        typical: design.read_query_in(pool, arrivals)?,
    })
}

fn read_history(history: &Field, design: &Admission, records: &Records) -> Result<History, Error> {
    history.only(&["source", "synthetic", "date", "starts_at_ms", "pools", "options", "gaps"])?;
    let read_pool = |pool: &Field| Ok((design.read_pool(pool, &["sent_to"])?, design.find_pool(&pool.get("sent_to"))?));
    let (pools, sent_to): (Vec<_>, _) = history.get("pools").list(limits::POOLS, read_pool)?.into_iter().unzip();
    if pools.is_empty() {
        return Err(history.get("pools").expected(say!("expected-a-pool")));
    }
    let read_options = |field: &Field| {
        let values = design.read_options(field, &Arc::default())?;
        let given = field.members()?.filter_map(|(name, _)| QueryOption::named(name));
        Ok(given.map(|option| (option, values.get(option))).collect())
    };
    let options: Vec<_> =
        history.get("options").maybe(|sets| sets.list(limits::QUERIES, read_options))?.unwrap_or_default();
    if !records.fit(pools.len(), options.len()) {
        return Err(Error::new("invalid_value", say!("error-records-unfit")));
    }
    let gaps = history.get("gaps");
    gaps.maybe(|gaps| gaps.only(&Gap::ALL.iter().map(|gap| gap.name()).collect::<Vec<_>>()))?;
    let mut gaps = Gap::ALL
        .iter()
        .map(|&gap| Ok((gap, gaps.get(gap.name()).integer_or(0, 0..=i64::MAX)?)))
        .collect::<Result<Vec<_>, Error>>()?;
    gaps.retain(|(_, count)| *count > 0);
    Ok(History {
        source: history.get("source").choice()?,
        is_synthetic: history.get("synthetic").flag_or(false)?,
        date: history.get("date").maybe(|date| date.text().map(crate::base::fields::shortened))?,
        starts_at_ms: history.get("starts_at_ms").integer_or(0, 0..=DAY)?,
        pools,
        sent_to,
        options,
        gaps,
        records: records.clone(),
    })
}
