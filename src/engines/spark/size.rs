//! Sizes as Spark reads them: digits and a suffix, with no point and no inner space.

use super::Version;
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::limits::LARGEST_SIZE;
use crate::base::words::say;

#[derive(Clone, Debug, PartialEq)]
pub enum SizeFault {
    /// Holds the number that has the point.
    Fraction(String),
    Suffix(String),
    Overflow {
        number: String,
        unit: &'static str,
    },
    Unreadable,
}

const UNITS: [(char, &str); 5] = [('k', "KiB"), ('m', "MiB"), ('g', "GiB"), ('t', "TiB"), ('p', "PiB")];

/// Bytes. A bare number counts in `bare_unit`, which differs from key to key. Mirrors `JavaUtils.byteStringAs`.
pub fn parse(text: &str, bare_unit: i64, version: Version) -> Result<i64, SizeFault> {
    let text = text.trim().to_ascii_lowercase();
    let (sign, unsigned) = text.strip_prefix('-').map_or((1, text.as_str()), |rest| (-1, rest));
    let number = unsigned.trim_end_matches(|letter: char| letter.is_ascii_lowercase());
    let is_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    if !is_digits(number) {
        let is_fraction = number.split_once('.').is_some_and(|(whole, rest)| is_digits(whole) && is_digits(rest));
        return Err(if is_fraction { SizeFault::Fraction(number.into()) } else { SizeFault::Unreadable });
    }
    let suffix = &unsigned[number.len()..];
    let (unit_bytes, unit) = match suffix {
        "" => (bare_unit, "BYTE"),
        "b" => (1, "BYTE"),
        _ => unit_of(suffix, version).ok_or_else(|| SizeFault::Suffix(suffix.into()))?,
    };
    let bytes = number.parse::<i64>().ok().and_then(|count| count.checked_mul(unit_bytes));
    bytes.map(|bytes| sign * bytes).ok_or_else(|| SizeFault::Overflow { number: number.into(), unit })
}

fn unit_of(suffix: &str, version: Version) -> Option<(i64, &'static str)> {
    let power = UNITS.iter().position(|(letter, _)| suffix.starts_with(*letter))?;
    let ending = &suffix[1..];
    let known = matches!(ending, "" | "b") || (version == Version::V4_3 && matches!(ending, "i" | "ib"));
    known.then_some((1 << (10 * (power + 1)), UNITS[power].1))
}

/// Bytes as a JSON integer, or a string in Spark's syntax.
pub fn read_size(field: &Field, least: i64) -> Result<i64, Error> {
    let bytes = field.scalar().ok().and_then(|text| parse(&text, 1, Version::V4_3).ok());
    let wanted = || say!("expected-size-from", least = least);
    bytes.filter(|bytes| (least..=LARGEST_SIZE).contains(bytes)).ok_or_else(|| field.expected(wanted()))
}

pub fn read_size_or(default: i64, field: &Field) -> Result<i64, Error> {
    if field.is_absent() { Ok(default) } else { read_size(field, 0) }
}

/// As in Spark's messages, which keep a unit until there are two of the next. Mirrors `Utils.bytesToString`.
pub fn printed(bytes: i64) -> String {
    let power = (1..=UNITS.len()).rev().find(|power| bytes >= 2 << (10 * power));
    let (unit_bytes, unit) = power.map_or((1, "B"), |power| (1_i64 << (10 * power), UNITS[power - 1].1));
    format!("{:.1} {unit}", bytes as f64 / unit_bytes as f64)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::units::{GIB, MIB};

    #[test]
    fn accepts_what_spark_accepts() {
        for typed in ["4g", "4G", "4gb", "4GB", "04g", " 4g "] {
            assert_eq!(parse(typed, 1, Version::V3_5), Ok(4 * GIB), "{typed}");
        }
        assert_eq!(parse("4096", MIB, Version::V3_5), Ok(4 * GIB));
        assert_eq!(parse("-1", 1, Version::V3_5), Ok(-1));
        assert_eq!(["4GiB", "4Gi"].map(|typed| parse(typed, 1, Version::V4_3)), [Ok(4 * GIB), Ok(4 * GIB)]);
    }

    #[test]
    fn refuses_what_spark_refuses() {
        let fault = |typed| parse(typed, 1, Version::V3_5).unwrap_err();
        for typed in ["4 g", "1,5g", "+4g", "1e3", "1_000", "1g512m", "\"4g\"", "g", ""] {
            assert_eq!(fault(typed), SizeFault::Unreadable, "{typed}");
        }
        assert_eq!(fault("1.0g"), SizeFault::Fraction("1.0".into()));
        assert_eq!(fault("4GiB"), SizeFault::Suffix("gib".into()));
        assert_eq!(fault("8192p"), SizeFault::Overflow { number: "8192".into(), unit: "PiB" });
    }
}
