//! Byte counts are `i64` everywhere, as in both engines; `usize` has only 32 bits in wasm.

pub const KIB: i64 = 1 << 10;
pub const MIB: i64 = 1 << 20;
pub const GIB: i64 = 1 << 30;
pub const TIB: i64 = 1 << 40;

/// The shortest exact spelling that both engines read: `512m`, `4g`, or plain bytes with `b`.
/// It stops at `g`, because Impala 3.2 has no `t`.
pub fn exact_size(bytes: i64) -> String {
    let unit = [(GIB, 'g'), (MIB, 'm'), (KIB, 'k')].into_iter().find(|(size, _)| bytes % size == 0);
    match unit {
        _ if bytes <= 0 => bytes.to_string(),
        Some((size, letter)) => format!("{}{letter}", bytes / size),
        None => format!("{bytes}b"),
    }
}

/// A size as a program prints it: `1062.8 MB`, `4,2 GB`, `11534336kB`, `1.5M`, `2,389,976,023`. Units are binary, and a
/// comma before three digits groups them.
pub fn printed_size(text: &str) -> Option<i64> {
    let text = text.replace(|letter: char| letter.is_whitespace() || letter == '~', "").to_ascii_lowercase();
    let digits = text.trim_end_matches(char::is_alphabetic);
    let power = text[digits.len()..].chars().next().map_or(Some(0), |letter| "bkmgtp".find(letter))?;
    let has_decimal_comma = digits.rsplit_once(',').is_some_and(|(_, rest)| rest.len() < 3);
    let number = digits.replace(',', if has_decimal_comma { "." } else { "" });
    let unit = KIB.pow(power as u32);
    number.parse::<i64>().map_or_else(
        |_| Some((number.parse::<f64>().ok()? * unit as f64) as i64),
        |whole| Some(whole.saturating_mul(unit)),
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn printed_sizes_are_binary_and_cut_toward_zero() {
        for (text, bytes) in [
            ("1062.8 MB", 1_114_426_572),
            ("1062,8 MiB", 1_114_426_572),
            ("11534336kB", 11_811_160_064),
            ("2,389,976,023", 2_389_976_023),
            ("1,024 MB", GIB),
            ("34.00MB", 34 * MIB),
            ("0", 0),
            ("1220 bytes", 1220),
            ("4.7E8", 470_000_000),
        ] {
            assert_eq!(printed_size(text), Some(bytes), "{text}");
        }
        assert_eq!(printed_size("lots"), None);
    }
}
