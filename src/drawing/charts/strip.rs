//! The strip under a slider, which shows what would happen at every other value. It stretches with its slider, so its
//! places are shares of the width, from 0 to 1.

use std::ops::Range;

use super::{Cell, Region, amounts, stretches};
use crate::drawing::{Font, Span, Typesetter};

/// The narrowest that a strip is drawn with all its names. Those that fit here fit on any wider one.
const LEAST_WIDTH: f64 = 244.0;
const NAME_PADDING: f64 = 3.0;
/// How far a name may reach beyond either end.
const OVERHANG: f64 = 0.04;

/// The heights of a strip, in pixels: where nothing is wrong, and from the least harm to the most.
const FLAT_HEIGHT: f64 = 3.0;
const LEAST_HEIGHT: f64 = 5.0;
pub const FULL_HEIGHT: f64 = 16.0;

/// A stretch of one region.
#[derive(Clone)]
pub struct Band {
    pub region: Region,
    pub span: Span,
    stops: Range<usize>,
    pub columns: Vec<Column>,
}

/// A stretch of one height.
#[derive(Clone, Copy)]
pub struct Column {
    pub span: Span,
    pub height: f64,
}

pub struct Name {
    pub region: Region,
    pub text: String,
    pub span: Span,
}

fn height_of(cell: &Cell) -> f64 {
    if cell.size == 0.0 { FLAT_HEIGHT } else { (LEAST_HEIGHT + (FULL_HEIGHT - LEAST_HEIGHT) * cell.size).round() }
}

/// `cells` has one for each stop of the slider. A band reaches halfway to the next stop.
pub fn bands(cells: &[Cell]) -> Vec<Band> {
    let edge = |stop: usize| ((stop as f64 - 0.5) / (cells.len() - 1) as f64).clamp(0.0, 1.0);
    let span = |start, end| Span { left: edge(start), right: edge(end) };
    let band = |(region, stops): (Region, Range<usize>)| {
        let column = |(height, own): (f64, Range<usize>)| Column {
            span: span(stops.start + own.start, stops.start + own.end),
            height,
        };
        let columns = stretches(&cells[stops.clone()], height_of).into_iter().map(column).collect();
        Band { region, span: span(stops.start, stops.end), stops, columns }
    };
    stretches(cells, |cell| cell.region).into_iter().map(band).collect()
}

/// The place of the band that a stop is in.
pub fn band_of(bands: &[Band], stop: usize) -> usize {
    bands.partition_point(|band| band.stops.end <= stop)
}

/// The band that the thumb is in is named first, and then the widest of each other region, where there is room. A
/// verdict is named by its word, and a measure by its amounts.
pub fn names(bands: &[Band], cells: &[Cell], thumb_band: usize, typesetter: &Typesetter) -> Vec<Name> {
    let mut by_width: Vec<_> = bands.iter().collect();
    by_width.sort_by(|left, right| right.span.width().total_cmp(&left.span.width()));
    let mut names: Vec<Name> = Vec::new();
    for band in bands.get(thumb_band).into_iter().chain(by_width) {
        let name = match band.region {
            Region::Verdict(verdict) => Some(verdict.phrase().into()),
            Region::Measure(_) => amounts(&cells[band.stops.clone()]),
            Region::NotRun => None,
        };
        let Some(text) = name.map(|name| typesetter.say(&name)) else { continue };
        let half = (typesetter.width(Font::Small, &text) / 2.0 + NAME_PADDING) / LEAST_WIDTH;
        let middle = band.span.middle().min(1.0 + OVERHANG - half).max(half - OVERHANG);
        let span = Span { left: middle - half, right: middle + half };
        let is_clear_of = |other: &Name| other.span.right <= span.left || span.right <= other.span.left;
        if names.iter().all(|other| other.text != text && is_clear_of(other)) {
            names.push(Name { region: band.region, text, span });
        }
    }
    names
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::tone::Tone;
    use crate::base::verdict::Verdict;
    use crate::drawing::charts::cells;
    use crate::scenario::measure::{Gauge, Measure, Quantity, Role};
    use crate::scenario::sweep::Sample;

    const NEVER_RAN: &Measure = &Measure::new("never_ran", Quantity::Count, Role::Harm(Tone::Fail));

    fn losing(count: i64) -> Sample {
        let verdict = if count > 0 { Verdict::Rejected } else { Verdict::Admitted };
        Sample { verdict: Some(verdict), size: Some(NEVER_RAN.of(count, 1000).into()) }
    }

    fn named(cells: &[Cell], thumb_band: usize) -> Vec<String> {
        names(&bands(cells), cells, thumb_band, &Typesetter::english()).into_iter().map(|name| name.text).collect()
    }

    #[test]
    fn bands_meet_between_stops_and_the_thumbs_is_named_however_thin_it_is() {
        let mut outcomes = vec![losing(1); 41];
        outcomes[20] = losing(0);
        let cells = cells(&outcomes, None);
        let bands = bands(&cells);
        let edges: Vec<_> = bands.iter().map(|band| (band.span.left, band.span.right)).collect();
        assert_eq!(edges, [(0.0, 0.4875), (0.4875, 0.5125), (0.5125, 1.0)]);
        assert_eq!([19, 20, 21].map(|stop| band_of(&bands, stop)), [0, 1, 2]);
        assert_eq!(named(&cells, 1), ["runs", "rejected"]);
    }

    #[test]
    fn one_rejection_does_not_look_like_two_hundred() {
        let outcomes = [0, 1, 200, 1000].map(losing);
        assert_eq!(cells(&outcomes, None).iter().map(height_of).collect::<Vec<_>>(), [3.0, 5.0, 10.0, 16.0]);
        let gauge = Gauge { measure: NEVER_RAN, pool: None };
        assert_eq!(named(&cells(&outcomes, Some(gauge)), 1), ["1 to 1000", "0"]);
    }
}
