//! Amounts for people to read. Units are binary, and spelt as each engine spells them.

use crate::base::units::{GIB, KIB, MIB, TIB};

/// A unit that one sentence or figure uses throughout, so that its arithmetic can be followed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    pub unit: &'static str,
    pub bytes: i64,
}

const STEPS: [i64; 5] = [1, KIB, MIB, GIB, TIB];
const SPARK: [&str; 5] = ["B", "KiB", "MiB", "GiB", "TiB"];
const IMPALA: [&str; 5] = ["B", "KB", "MB", "GB", "TB"];

impl Scale {
    /// The unit in which amounts up to `largest` take at most five digits.
    pub fn spark(largest: i64) -> Self {
        Self::below(largest, 20_000, SPARK)
    }

    pub fn impala(largest: i64) -> Self {
        Self::below(largest, 20_000, IMPALA)
    }

    /// The unit that suits one amount by itself.
    pub fn fitting_spark(bytes: i64) -> Self {
        Self::below(bytes, 1024, SPARK)
    }

    pub fn fitting_impala(bytes: i64) -> Self {
        Self::below(bytes, 1024, IMPALA)
    }

    fn below(largest: i64, ceiling: i64, names: [&'static str; 5]) -> Self {
        let index = STEPS.iter().position(|step| largest.saturating_abs() / step < ceiling).unwrap_or(STEPS.len() - 1);
        Self { unit: names[index], bytes: STEPS[index] }
    }

    pub fn number(self, bytes: i64) -> String {
        decimal(bytes as f64 / self.bytes as f64)
    }

    pub fn with_unit(self, bytes: i64) -> String {
        format!("{}\u{a0}{}", self.number(bytes), self.unit)
    }
}

/// `434.4 MiB`, `4 GiB`.
pub fn spark(bytes: i64) -> String {
    Scale::fitting_spark(bytes).with_unit(bytes)
}

/// `260 MB`, `1.5 GB`.
pub fn impala(bytes: i64) -> String {
    Scale::fitting_impala(bytes).with_unit(bytes)
}

/// In the largest unit that needs no decimals, so that a round number stays round: `1500 MiB`, `4 GiB`.
pub fn exactly_in_spark(bytes: i64) -> String {
    exactly(bytes, Scale::fitting_spark(bytes), Scale::spark(bytes))
}

pub fn exactly_in_impala(bytes: i64) -> String {
    exactly(bytes, Scale::fitting_impala(bytes), Scale::impala(bytes))
}

fn exactly(bytes: i64, fitting: Scale, finer: Scale) -> String {
    if bytes % fitting.bytes == 0 { fitting } else { finer }.with_unit(bytes)
}

/// A modelled size, to two digits.
pub fn roughly(bytes: i64) -> String {
    let scale = Scale::below(bytes, 1000, SPARK);
    format!("{}\u{a0}{}", two_digits(bytes as f64 / scale.bytes as f64), scale.unit)
}

/// Two modelled sizes that are compared. They get a third digit if two would make them look equal.
pub fn roughly_apart(first: i64, second: i64) -> [String; 2] {
    let rough = [first, second].map(roughly);
    if rough[0] != rough[1] {
        return rough;
    }
    [first, second].map(closely)
}

/// To three digits.
pub fn closely(bytes: i64) -> String {
    let scale = Scale::fitting_spark(bytes);
    scale.with_unit(if bytes >= 100 * scale.bytes {
        (bytes + scale.bytes / 2) / scale.bytes * scale.bytes
    } else {
        bytes
    })
}

pub fn two_digits(value: f64) -> String {
    let digits = if value >= 100.0 { value.log10().floor() - 1.0 } else { 0.0 };
    if value < 10.0 {
        return decimal(if value < 1.0 { value } else { (value * 10.0).round() / 10.0 });
    }
    grouped(((value / 10_f64.powf(digits)).round() * 10_f64.powf(digits)) as i64)
}

/// A count in groups of three, parted by narrow spaces, which no language here misreads.
pub fn grouped(count: i64) -> String {
    if count < 10_000 {
        return count.to_string();
    }
    let digits = count.to_string();
    let groups: Vec<_> = digits.as_bytes().rchunks(3).rev().map(String::from_utf8_lossy).collect();
    groups.join("\u{202f}")
}

/// One decimal, or two under 10, without trailing zeros. Something smaller still keeps its first digit, so that it is
/// never taken for nothing.
pub fn decimal(value: f64) -> String {
    let decimals = match value.abs() {
        size if size >= 10.0 => 1,
        size if size >= 0.01 || size == 0.0 => 2,
        size => -size.log10().floor() as i32,
    };
    let shift = 10_f64.powi(decimals);
    ((value * shift).round() / shift + 0.0).to_string()
}

/// `250 ms`, `4.2 s`.
pub fn duration(ms: i64) -> String {
    if (1..1000).contains(&ms) { format!("{ms}\u{a0}ms") } else { format!("{}\u{a0}s", decimal(ms as f64 / 1000.0)) }
}

/// The same to two digits, and in minutes from two of them on: `4.2 s`, `69 s`, `19 min`.
pub fn long_duration(ms: i64) -> String {
    match ms {
        1..1000 => duration(ms),
        ..120_000 => format!("{}\u{a0}s", two_digits(ms as f64 / 1000.0)),
        _ => format!("{}\u{a0}min", two_digits(ms as f64 / 60_000.0)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_read_as_in_sparks_own_ui() {
        assert_eq!(
            [455_501_414, 384_093_388, 4 * GIB, 0].map(spark),
            ["434.4\u{a0}MiB", "366.3\u{a0}MiB", "4\u{a0}GiB", "0\u{a0}B"]
        );
    }

    #[test]
    fn every_group_of_a_long_number_is_parted_and_a_small_one_is_not_zero() {
        assert_eq!(grouped(2_700_000_000), "2\u{202f}700\u{202f}000\u{202f}000");
        assert_eq!([0.0, 0.000_42, 1.236].map(decimal), ["0", "0.0004", "1.24"]);
    }

    #[test]
    fn a_need_just_over_its_limit_does_not_look_equal_to_it() {
        assert_eq!(roughly_apart(204 * MIB + 5, 197 * MIB), ["204\u{a0}MiB", "197\u{a0}MiB"]);
        assert_eq!(roughly_apart(404 * MIB, 197 * MIB), ["400\u{a0}MiB", "200\u{a0}MiB"]);
    }

    #[test]
    fn one_scale_serves_a_whole_heap() {
        assert_eq!(Scale::spark(4 * GIB).number(2_388_236_697), "2277.6");
        assert_eq!(Scale::impala(4 * TIB).with_unit(GIB / 2), "0.5\u{a0}GB");
    }
}
