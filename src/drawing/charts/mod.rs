//! The drawings that every kind of scenario gets: its timeline, the strips under its sliders, and its outcome map.

pub mod events;
pub mod map;
pub mod strip;
pub mod timeline;

use std::collections::BTreeMap;
use std::ops::Range;

use super::Pattern;
use crate::base::tone::Tone;
use crate::base::verdict::Verdict;
use crate::base::words::{Text, say};
use crate::scenario::measure::Gauge;
use crate::scenario::sweep::Sample;

/// What gives a part of a strip or a map its colour and its name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Region {
    Verdict(Verdict),
    /// Where the user has chosen a measure.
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
#[derive(Clone, Debug, PartialEq)]
pub struct Cell {
    pub sample: Sample,
    pub region: Region,
    /// From 0 to 1.
    pub size: f64,
}

/// The sizes of one measure are on one scale for all the samples given. `gauge` is what they were asked to measure.
pub fn cells(samples: &[Sample], gauge: Option<Gauge>) -> Vec<Cell> {
    let mut tops: BTreeMap<&str, f64> = BTreeMap::new();
    for size in samples.iter().filter_map(|sample| sample.size.as_ref()) {
        let top = tops.entry(&size.label.id).or_default();
        *top = top.max(size.whole).max(size.amount.unwrap_or(0.0));
    }
    let cell = |sample: &Sample| {
        let region = match (sample.verdict, sample.size.as_ref().filter(|_| gauge.is_some())) {
            (_, Some(size)) => Region::Measure(size.tone),
            (Some(verdict), None) => Region::Verdict(verdict),
            (None, None) => Region::NotRun,
        };
        let size = match &sample.size {
            Some(size) => size_of(size.amount.unwrap_or(0.0), size.whole, tops[&*size.label.id]),
            None => f64::from(sample.verdict == Some(Verdict::Refused)),
        };
        Cell { sample: sample.clone(), region, size }
    };
    samples.iter().map(cell).collect()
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
    let sizes: Vec<_> = cells.into_iter().filter_map(|cell| cell.sample.size.as_ref()).collect();
    let first = sizes.first()?;
    let amounts = sizes.iter().filter(|size| size.label == first.label).filter_map(|size| size.amount);
    let least = first.quantity.shown(amounts.clone().reduce(f64::min)?);
    let most = first.quantity.shown(amounts.reduce(f64::max)?);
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
