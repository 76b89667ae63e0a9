//! Times as Impala prints them, and as a spreadsheet gives them back.

use chrono::{Datelike, Month, NaiveDate};

use crate::engines::impala::clock::{DAY, HOUR, MINUTE, SECOND};

/// A spreadsheet counts its days from here, and one in this range is of our own time.
const SPREADSHEET_START: NaiveDate = NaiveDate::from_ymd_opt(1899, 12, 30).expect("it is a date");
const SPREADSHEET_DAYS: std::ops::Range<f64> = 36_000.0..73_000.0;

/// A time whose date may be readable in two ways, as `03/04/2025` is. Only a whole history can tell which is meant.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Stamp {
    day_first: Option<NaiveDate>,
    month_first: Option<NaiveDate>,
    /// After midnight, in UTC if the text names a zone.
    pub ms: i64,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Order {
    DayFirst,
    MonthFirst,
}

/// Of a clock of twelve hours.
#[derive(Clone, Copy)]
enum Half {
    BeforeNoon,
    AfterNoon,
}

impl Half {
    /// As spreadsheets write it in English, Spanish, Chinese, Japanese and Korean, before the time or after it.
    fn named(word: &str) -> Option<Self> {
        match word.replace(|letter: char| letter == '.' || letter.is_whitespace(), "").to_ascii_uppercase().as_str() {
            "AM" | "上午" | "凌晨" | "早上" | "午前" | "오전" => Some(Self::BeforeNoon),
            "PM" | "下午" | "晚上" | "午後" | "오후" => Some(Self::AfterNoon),
            _ => None,
        }
    }
}

impl Stamp {
    pub fn read(text: &str) -> Option<Self> {
        let Some(colon) = text.find(':') else { return Self::of_spreadsheet(text) };
        let (date, time) = text.split_at(text[..colon].trim_end_matches(|letter: char| letter.is_ascii_digit()).len());
        let (day_first, month_first) = dates_in(date.trim_end_matches('T'))?;
        day_first.or(month_first)?;
        let last_word =
            date.trim_end().rsplit(|letter: char| !letter.is_alphabetic() || "日일".contains(letter)).next();
        Some(Self { day_first, month_first, ms: time_of_day(time, last_word.and_then(Half::named))? })
    }

    fn of_spreadsheet(text: &str) -> Option<Self> {
        let days = text
            .replace(',', ".")
            .parse::<f64>()
            .ok()
            .filter(|days| SPREADSHEET_DAYS.contains(days) && text.contains(['.', ',']))?;
        let date = SPREADSHEET_START.checked_add_days(chrono::Days::new(days as u64));
        Some(Self { day_first: date, month_first: date, ms: (days.fract() * DAY as f64).round() as i64 })
    }

    pub fn date(&self, order: Order) -> Option<NaiveDate> {
        if order == Order::DayFirst { self.day_first } else { self.month_first }
    }

    /// Since the start of the calendar.
    pub fn total_ms(&self, order: Order) -> Option<i64> {
        Some(i64::from(self.date(order)?.num_days_from_ce()) * DAY + self.ms)
    }
}

pub fn date_at(total_ms: i64) -> Option<NaiveDate> {
    NaiveDate::from_num_days_from_ce_opt(total_ms.div_euclid(DAY).try_into().ok()?)
}

/// With the day first, and with the month first.
fn dates_in(text: &str) -> Option<(Option<NaiveDate>, Option<NaiveDate>)> {
    let words = || text.split(|letter: char| !letter.is_ascii_alphanumeric()).filter(|word| !word.is_empty());
    let named_month =
        words().filter(|word| word.starts_with(char::is_alphabetic)).find_map(|word| word.parse::<Month>().ok());
    let mut numbers = words().filter_map(|word| word.parse::<u32>().ok());
    let date = |year: u32, month, day| {
        NaiveDate::from_ymd_opt(if year < 100 { year + 2000 } else { year }.min(10_000) as i32, month, day)
            .filter(|_| year < 3000)
    };
    let both = |date| (date, date);
    Some(
        match (named_month.map(|month| month.number_from_month()), [numbers.next()?, numbers.next()?], numbers.next()) {
            (Some(month), [year @ 1000..=9999, day] | [day, year], None) => both(date(year, month, day)),
            (None, [year @ 1000..=9999, month], Some(day)) => both(date(year, month, day)),
            (None, [first, second], Some(year)) => (date(year, second, first), date(year, first, second)),
            _ => return None,
        },
    )
}

/// `8:00`, `08:00:01.414316`, `8:00:01 PM`, `08:00:01.414Z`, `09:00:01+01:00`. A part of a millisecond is cut off.
fn time_of_day(text: &str, half_before: Option<Half>) -> Option<i64> {
    let (clock, rest) = text
        .split_at(text.find(|letter: char| !letter.is_ascii_digit() && !":.,".contains(letter)).unwrap_or(text.len()));
    let (clock, fraction) = clock.split_once(['.', ',']).unwrap_or((clock, ""));
    let mut parts = clock.split(':').map(|part| part.parse::<u8>().ok().filter(|count| *count < 60).map(i64::from));
    let (hour, minute) = (parts.next()?.filter(|hour| *hour < 24)?, parts.next()??);
    let second = parts.next().unwrap_or(fraction.is_empty().then_some(0))?;
    let ms: i64 = fraction
        .bytes()
        .zip([100, 10, 1])
        .map(|(digit, unit)| Some(i64::from(char::from(digit).to_digit(10)?) * unit))
        .sum::<Option<_>>()?;
    let half_after = Half::named(rest);
    let hour = match half_after.or(half_before) {
        Some(Half::BeforeNoon) => hour % 12,
        Some(Half::AfterNoon) => hour % 12 + 12,
        None => hour,
    };
    let zone_ms = match rest.trim().to_ascii_uppercase().as_str() {
        "" | "Z" | "UTC" | "GMT" => 0,
        _ if half_after.is_some() => 0,
        zone => zone_ms(zone)?,
    };
    Some(hour * HOUR + minute * MINUTE + second * SECOND + ms - zone_ms)
}

fn zone_ms(zone: &str) -> Option<i64> {
    let digits = zone.strip_prefix(['+', '-'])?.replace(':', "");
    let (hours, minutes) = digits.split_at_checked(2)?;
    let ms = i64::from(hours.parse::<u8>().ok()?) * HOUR
        + if minutes.is_empty() { 0 } else { i64::from(minutes.parse::<u8>().ok()?) * MINUTE };
    Some(if zone.starts_with('-') { -ms } else { ms })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_usual_spelling_is_the_same_time() {
        let total = |text| {
            Stamp::read(text).and_then(|stamp| stamp.total_ms(Order::DayFirst).or(stamp.total_ms(Order::MonthFirst)))
        };
        let meant = total("2025-03-14 18:00:01.500999000").unwrap();
        for text in [
            "2025-03-14T18:00:01.5Z",
            "2025-03-14T19:00:01.500+01:00",
            "2025/3/14 18:00:01.500",
            "2025年3月14日 18:00:01.500",
            "2025/3/14 下午 6:00:01.5",
            "2025年3月14日下午6:00:01.5",
            "2025/3/14 6:00:01.5 下午",
            "2025. 3. 14. 오후 6:00:01.5",
            "14/03/2025 6:00:01.5 p. m.",
            "14.03.2025 18:00:01,500",
            "3/14/25 6:00:01.500 PM",
            "14-Mar-25 18:00:01.5",
            "Friday, March 14, 2025 6:00:01.5 pm",
            "45730.7500173611",
        ] {
            assert_eq!(total(text), Some(meant), "{text}");
        }
        assert_eq!(["00:01.5", "2025-03-14", "2025-13-14 08:00", "45730", ""].map(Stamp::read), [None; 5]);
    }
}
