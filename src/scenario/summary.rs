//! A run's measures, in words and for programs.

use serde_json::{Map, Value as Json};

use super::measure::{Gauge, Measured, Shift};
use super::settings::Selection;
use super::{Model, Scenario};
use crate::base::words::{Phrase, say};

impl<M: Model + ?Sized> Scenario<M> {
    /// None for a kind that has no pools.
    pub fn pool_names(&self) -> Vec<String> {
        self.model().pools(Selection::default()).map(|pools| pools.names).unwrap_or_default()
    }
}

/// `pools` has the names of the scenario's pools.
pub fn label(gauge: Gauge, pools: &[String]) -> Phrase {
    match gauge.pool.and_then(|pool| pools.get(pool)) {
        Some(pool) => say!("measure-of-pool", measure = gauge.measure.label(), pool = pool),
        None => gauge.measure.label(),
    }
}

pub fn of_pool(measures: &[Measured], pool: Option<usize>) -> Vec<Measured> {
    measures.iter().copied().filter(|measured| measured.gauge.pool == pool).collect()
}

pub fn told(measured: &Measured) -> Phrase {
    say!("measure-amount", measure = measured.measure().label(), amount = measured.shown())
}

pub fn told_shift(shift: &Shift, pools: &[String]) -> Phrase {
    let measure = label(shift.after.gauge, pools);
    say!("measure-shift", measure = measure, before = shift.before.shown(), after = shift.after.shown())
}

pub fn joined(phrases: impl IntoIterator<Item = Phrase>) -> Option<Phrase> {
    phrases.into_iter().reduce(|first, second| say!("measure-and", first = first, second = second))
}

pub fn in_a_line(measures: &[Measured]) -> Phrase {
    joined(measures.iter().filter(|measured| measured.is_telling()).map(told)).unwrap_or(say!("measure-none"))
}

/// The measures of the whole run, with those of each pool under `pools`.
pub fn to_json(measures: &[Measured], pools: &[String]) -> Json {
    let object = |pool| -> Json {
        of_pool(measures, pool).into_iter().map(|measured| (measured.measure().name, measured.to_json())).collect()
    };
    let mut summary = object(None);
    if !pools.is_empty() {
        // The measures of an only pool are those of the whole run.
        let of = |index| object(Some(index).filter(|_| pools.len() > 1));
        summary["pools"] =
            pools.iter().enumerate().map(|(index, name)| (name.clone(), of(index))).collect::<Map<_, _>>().into();
    }
    summary
}
