//! Sizes as Impala reads and prints them.

use crate::base::units::{GIB, KIB, MIB, TIB};

/// Bytes, with `""` and `"-1"` as 0. A percentage needs a `whole` to be taken of. Mirrors `ParseUtil::ParseMemSpec`.
pub fn parse(text: &str, whole: Option<i64>) -> Option<i64> {
    let text = text.to_ascii_lowercase();
    if matches!(text.as_str(), "" | "-1") {
        return Some(0);
    }
    if text.ends_with(' ') {
        return None;
    }
    let whole_number = |digits: &str| digits.trim().parse::<i64>().ok().filter(|number| *number >= 0);
    if let Some(percent) = text.strip_suffix('%') {
        return in_range(whole_number(percent)? as f64 / 100.0 * whole? as f64);
    }
    let text = text.strip_suffix('b').unwrap_or(&text);
    for (letter, unit) in [('k', KIB), ('m', MIB), ('g', GIB), ('t', TIB)] {
        if let Some(number) = text.strip_suffix(letter) {
            return in_range(number.trim().parse::<f64>().ok()? * unit as f64);
        }
    }
    whole_number(text)
}

fn in_range(bytes: f64) -> Option<i64> {
    (0.0..i64::MAX as f64).contains(&bytes).then_some(bytes as i64)
}

/// As in Impala's messages: two decimals, ties to even, and nothing above GB. Mirrors `PrintBytes`.
pub fn pretty(bytes: i64) -> String {
    let unit = [(GIB, "GB"), (MIB, "MB"), (KIB, "KB"), (1, "B")].into_iter().find(|(size, _)| bytes >= *size);
    unit.map_or_else(|| bytes.to_string(), |(size, name)| format!("{:.2} {name}", bytes as f64 / size as f64))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn reads_fractions_spaces_and_percentages() {
        let sizes = ["0.1m", "500 mb", ".5G", "1e3m", "12b", "80%"].map(|text| parse(text, Some(1000)));
        assert_eq!(sizes, [104_857, 500 * MIB, GIB / 2, 1000 * MIB, 12, 800].map(Some));
    }

    #[test]
    fn refuses_what_impala_refuses() {
        for text in ["1.5", "12.5%", "1gib", "m", "1g ", "100 ", "-2", "-1m", "nanm", "infg", "1e30g", "50%b"] {
            assert_eq!(parse(text, Some(1000)), None, "{text}");
        }
        assert_eq!(parse("50%", None), None);
    }

    #[test]
    fn prints_ties_to_even() {
        assert_eq!([0, MIB + MIB / 8, GIB - 1, 4 * TIB].map(pretty), ["0", "1.12 MB", "1024.00 MB", "4096.00 GB"]);
    }
}
