//! Numbers as Impala prints them, and as a spreadsheet gives them back.

use crate::base::limits::LARGEST_SIZE;
use crate::base::units::printed_size;

/// What parts a number's whole from its fraction. The other of the two groups its digits.
#[derive(Clone, Copy, PartialEq)]
pub enum DecimalMark {
    Point,
    Comma,
}

impl DecimalMark {
    /// `27,189` can be either, but the rest of its row tells: a `whole` number has no decimal mark, and no number has two.
    pub fn of_row(whole: &str, others: &[&str]) -> Self {
        let last_mark = |cell: &str| cell.bytes().rfind(|letter| matches!(letter, b'.' | b','));
        let groups_with = |cell: &str, is_whole: bool| {
            let last = last_mark(cell)?;
            let other = if last == b'.' { b',' } else { b'.' };
            let is_last_a_group = cell.bytes().filter(|letter| *letter == last).count() > 1
                || (is_whole && cell.rsplit(char::from(last)).next()?.len() == 3 && !cell.contains(['e', 'E']));
            if cell.as_bytes().contains(&other) { Some(other) } else { is_last_a_group.then_some(last) }
        };
        match groups_with(whole, true).or_else(|| others.iter().find_map(|cell| groups_with(cell, false))) {
            Some(b'.') => Self::Comma,
            None if others.iter().chain([&whole]).all(|cell| !cell.contains('.')) => Self::Comma,
            _ => Self::Point,
        }
    }

    /// Nothing is 0. `None` if it is no amount.
    pub fn read(self, cell: &str) -> Option<f64> {
        if is_nothing(cell) {
            return Some(0.0);
        }
        let is_plain = cell.bytes().all(|letter| letter.is_ascii_digit() || (letter == b'.' && self == Self::Point));
        let number: f64 = if is_plain { cell.parse().ok()? } else { self.plain(cell).parse().ok()? };
        (0.0..=LARGEST_SIZE as f64).contains(&number).then_some(number)
    }

    fn plain(self, cell: &str) -> String {
        // Before an exponent there are no groups, so either mark is the decimal one.
        if cell.contains(['e', 'E']) {
            return cell.replace(',', ".");
        }
        let (decimal, grouping) = if self == Self::Point { ('.', ',') } else { (',', '.') };
        let digits = cell
            .chars()
            .filter(|letter| *letter != grouping && !letter.is_whitespace() && !['\'', '’'].contains(letter));
        digits.map(|letter| if letter == decimal { '.' } else { letter }).collect()
    }
}

pub fn is_nothing(cell: &str) -> bool {
    ["", "NULL", "\\N", "N/A", "NA", "#N/A", "-"].iter().any(|word| word.eq_ignore_ascii_case(cell))
}

/// Whether a spreadsheet has shortened it to a few digits, as in `1.07E+09`.
pub fn is_rounded(cell: &str) -> bool {
    let Some((digits, power)) = cell.split_once(['e', 'E']) else { return false };
    power.parse::<usize>().is_ok_and(|power| power >= digits.bytes().filter(u8::is_ascii_digit).count())
}

/// A printed size that a query could have.
pub fn query_size(text: &str) -> Option<i64> {
    printed_size(text).filter(|bytes| (0..=LARGEST_SIZE).contains(bytes))
}

/// `0`, `250ms`, `4s021ms`, `1h2m`, `1.589ms`.
pub fn printed_duration_ms(mut text: &str) -> Option<i64> {
    let units =
        [("h", 3_600_000.0), ("m", 60_000.0), ("s", 1000.0), ("ms", 1.0), ("us", 0.001), ("ns", 0.000_001), ("", 0.0)];
    let mut ms = 0.0;
    while !text.is_empty() {
        let (digits, rest) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
        let (name, rest) = rest.split_at(rest.find(|letter: char| !letter.is_alphabetic()).unwrap_or(rest.len()));
        ms += digits.parse::<f64>().ok()? * units.into_iter().find(|(known, _)| *known == name)?.1;
        text = rest;
    }
    (0.0..=1e12).contains(&ms).then_some(ms as i64)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rest_of_a_row_tells_what_a_mark_means() {
        for (whole, cell, meant) in [
            ("358302743", "27.189", 27.189),
            ("358302743", "27,189", 27.189),
            ("358,302,743", "27,189", 27_189.0),
            ("358.302.743", "27.189", 27_189.0),
            ("358302743", "1.575,19", 1575.19),
            ("358 302 743", "1\u{202f}575,19", 1575.19),
            ("3,58E+08", "27,189", 27.189),
            ("3.58E+08", "1,575.19", 1575.19),
        ] {
            assert_eq!(DecimalMark::of_row(whole, &[cell]).read(cell), Some(meant), "{whole} {cell}");
        }
        for mark in [DecimalMark::Point, DecimalMark::Comma] {
            assert_eq!(["1.0253E+11", "1,0253E+11"].map(|cell| mark.read(cell)), [Some(102_530_000_000.0); 2]);
        }
        assert_eq!(["-1", "inf", "NaN", "12x"].map(|cell| DecimalMark::Point.read(cell)), [None; 4]);
        assert_eq!(["1.07E+09", "3.1359538E7", "1073741824"].map(is_rounded), [true, false, false]);
    }

    #[test]
    fn impalas_own_spellings_are_read() {
        assert_eq!(
            ["0", "250ms", "4s021ms", "1h2m", "0.000ns"].map(printed_duration_ms),
            [0, 250, 4021, 3_720_000, 0].map(Some)
        );
    }
}
