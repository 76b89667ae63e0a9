//! The drawings that every kind of scenario gets: its timeline, the strips under its sliders, and its outcome map.

pub mod map;
pub mod strip;
pub mod timeline;

use std::ops::Range;

use super::Pattern;
use crate::base::tone::Tone;
use crate::base::verdict::Verdict;
use crate::base::words::{Text, say};
use crate::scenario::measure::{Gauge, Measure};
use crate::scenario::sweep::Outcome;

/// What gives a part of a strip or a map its colour and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Region {
    Verdict(Verdict),
    /// Where the reader has chosen a measure.
    Measure(Tone),
    NotRun,
}

impl Region {
    pub fn tone(self) -> Option<Tone> {
        match self {
            Self::Verdict(verdict) => Some(verdict.tone()),
            Self::Measure(tone) => Some(tone),
            Self::NotRun => None,
        }
    }

    /// The marks that tell it without its colour.
    pub fn pattern(self) -> Option<Pattern> {
        match self.tone() {
            Some(Tone::Cost) => Some(Pattern::Dots),
            Some(Tone::Fail) => Some(Pattern::Teeth),
            Some(Tone::Data | Tone::Work | Tone::Ok) => None,
            None => Some(Pattern::Bars),
        }
    }
}

/// An outcome, as it is drawn.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Cell {
    pub outcome: Outcome,
    pub region: Region,
    /// From 0 to 1.
    pub size: f64,
}

/// Sizes are on one scale for all the outcomes given. `gauge` is what they were asked to measure.
pub fn cells(outcomes: &[Outcome], gauge: Option<Gauge>) -> Vec<Cell> {
    let mut tops: Vec<(&Measure, f64)> = Vec::new();
    for measured in outcomes.iter().filter_map(|outcome| outcome.size) {
        let reach = measured.whole.max(measured.amount.unwrap_or(0.0));
        match tops.iter_mut().find(|(measure, _)| *measure == measured.measure()) {
            Some((_, top)) => *top = top.max(reach),
            None => tops.push((measured.measure(), reach)),
        }
    }
    let cell = |&outcome: &Outcome| {
        let region = match (outcome.verdict, outcome.size.filter(|_| gauge.is_some())) {
            (_, Some(measured)) => Region::Measure(measured.tone),
            (Some(verdict), None) => Region::Verdict(verdict),
            (None, None) => Region::NotRun,
        };
        let size = match outcome.size {
            Some(measured) => {
                let top = tops.iter().find(|(measure, _)| *measure == measured.measure()).map_or(0.0, |(_, top)| *top);
                size_of(measured.amount.unwrap_or(0.0), measured.whole, top)
            }
            None => f64::from(outcome.verdict == Some(Verdict::Refused)),
        };
        Cell { outcome, region, size }
    };
    outcomes.iter().map(cell).collect()
}

/// A share of a whole goes by its square root, so that a small one can still be told from none. An amount that is out
/// of nothing can grow a thousandfold along one slider, so it goes by its logarithm.
fn size_of(amount: f64, whole: f64, top: f64) -> f64 {
    if amount <= 0.0 {
        0.0
    } else if whole > 1.0 {
        (amount / top).sqrt()
    } else {
        amount.ln_1p() / top.ln_1p()
    }
}

/// From the least to the most that some cells of one region measure.
pub fn amounts<'a>(cells: impl IntoIterator<Item = &'a Cell>) -> Option<Text> {
    let measured: Vec<_> = cells.into_iter().filter_map(|cell| cell.outcome.size).collect();
    let measure = measured.first()?.measure();
    let amounts = measured.iter().filter(|one| one.measure() == measure).filter_map(|one| one.amount);
    let least = measure.shown(amounts.clone().reduce(f64::min)?);
    let most = measure.shown(amounts.reduce(f64::max)?);
    Some(if least == most { most.into() } else { say!("measure-range", least = least, most = most).into() })
}

/// Each stretch of cells with an equal key, with its places in the list.
fn stretches<Key: PartialEq>(cells: &[Cell], key: impl Fn(&Cell) -> Key) -> Vec<(Key, Range<usize>)> {
    let mut end = 0;
    let stretch = |cells: &[Cell]| {
        end += cells.len();
        (key(&cells[0]), end - cells.len()..end)
    };
    cells.chunk_by(|left, right| key(left) == key(right)).map(stretch).collect()
}
