//! The stops of a slider: values that a person would type, spread evenly on a logarithmic scale.

use super::{Off, Range, Unit, Value};
use crate::base::units::MIB;

/// A strip runs the scenario once for each stop.
const MOST_STOPS: usize = 104;

/// The leading digits of the stops within one doubling, and within one power of ten.
struct Spacing {
    binary: &'static [u8],
    decimal: &'static [u8],
}

const FINE_SPACINGS: [Spacing; 3] = [
    Spacing {
        binary: &[8, 9, 10, 11, 12, 13, 14, 15],
        decimal: &[
            10, 11, 12, 13, 14, 15, 16, 17, 18, 19, 20, 22, 24, 25, 26, 28, 30, 32, 35, 40, 45, 50, 55, 60, 65, 70, 75,
            80, 90,
        ],
    },
    Spacing {
        binary: &[8, 10, 12, 14],
        decimal: &[10, 12, 14, 16, 18, 20, 25, 30, 35, 40, 45, 50, 55, 60, 70, 80, 90],
    },
    Spacing { binary: &[8, 12], decimal: &[10, 12, 15, 20, 25, 30, 40, 50, 60, 80] },
];
const COARSEST_SPACING: Spacing = Spacing { binary: &[8], decimal: &[10, 20, 50] };

/// At the finest spacing that does not give too many.
pub fn stops(range: Range) -> Vec<Value> {
    let within = |spacing: &Spacing| {
        let mut amounts = candidates(range, spacing);
        amounts.retain(|amount| (range.least..=range.most).contains(amount));
        amounts.dedup();
        amounts
    };
    let finest = FINE_SPACINGS.iter().map(within).find(|amounts| amounts.len() <= MOST_STOPS);
    let amounts = finest.unwrap_or_else(|| within(&COARSEST_SPACING));
    let mut stops: Vec<_> = amounts.into_iter().map(|amount| range.value_of(amount)).collect();
    match range.off {
        Some(Off::NotSet) => stops.insert(0, Value::NotSet),
        Some(Off::Unlimited(_)) => stops.push(Value::Unlimited),
        None => {}
    }
    stops
}

/// Zero, and then the leading digits at each power of the base.
fn series(digits: &[u8], base: f64, powers: std::ops::Range<i32>) -> Vec<f64> {
    let mut amounts = vec![0.0];
    for power in powers {
        amounts.extend(digits.iter().map(|&leading| f64::from(leading) * base.powi(power) / f64::from(digits[0])));
    }
    amounts
}

/// In rising order.
fn candidates(range: Range, spacing: &Spacing) -> Vec<f64> {
    let decimals = series(spacing.decimal, 10.0, 0..13).into_iter();
    let whole_numbers = decimals.clone().filter(|amount| amount.fract() == 0.0);
    match range.unit {
        Unit::Fraction | Unit::Percent => (0..=100).map(|hundredths| f64::from(hundredths) / 100.0).collect(),
        Unit::Count if range.most <= 64.0 => (0..=64).map(f64::from).collect(),
        Unit::Count | Unit::Millis => whole_numbers.collect(),
        Unit::Decimal => decimals.collect(),
        Unit::Bytes | Unit::Mebibytes => series(spacing.binary, 2.0, 10..50),
        Unit::RoundBytes => {
            let megabytes = whole_numbers.filter(|amount| *amount < 1000.0);
            let gigabytes = decimals.skip(1).map(|amount| (amount * 1024.0).round());
            megabytes.chain(gigabytes).map(|amount| amount * MIB as f64).collect()
        }
    }
}

/// The place of the nearest stop that is an amount. A value beyond the slider's range stands at its end.
pub fn nearest_amount(stops: &[Value], value: Value) -> usize {
    let Some(wanted) = value.amount() else { return 0 };
    let distances = stops.iter().enumerate().filter_map(|(place, stop)| Some((place, (stop.amount()? - wanted).abs())));
    distances.rev().min_by(|(_, left), (_, right)| left.total_cmp(right)).map_or(0, |(place, _)| place)
}
