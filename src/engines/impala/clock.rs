//! Times of day, as milliseconds after midnight.

use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::words::say;

pub const SECOND: i64 = 1000;
pub const MINUTE: i64 = 60 * SECOND;
pub const HOUR: i64 = 60 * MINUTE;
pub const DAY: i64 = 24 * HOUR;

/// `9:00`, `09:00:30`, `9h30`, `9`, and `24:00` for the end of the day.
pub fn parse(text: &str) -> Option<i64> {
    let parts: Vec<_> = text
        .trim()
        .trim_end_matches('h')
        .split([':', '：', 'h'])
        .map(|part| part.trim().parse::<u8>().ok())
        .collect::<Option<_>>()?;
    let is_sound = parts.len() <= 3 && parts[1..].iter().all(|part| *part < 60);
    let ms = parts.into_iter().zip([HOUR, MINUTE, SECOND]).map(|(count, unit)| i64::from(count) * unit).sum();
    (is_sound && ms <= DAY).then_some(ms)
}

pub fn read(field: &Field) -> Result<i64, Error> {
    field.text().ok().and_then(parse).ok_or_else(|| field.expected(say!("expected-time-of-day")))
}

pub fn to_the_minute(ms: i64) -> String {
    let ms = if ms == DAY { ms } else { ms.rem_euclid(DAY) };
    format!("{:02}:{:02}", ms / HOUR, ms % HOUR / MINUTE)
}

pub fn to_the_second(ms: i64) -> String {
    format!("{}:{:02}", to_the_minute(ms), ms.rem_euclid(MINUTE) / SECOND)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_time_is_read_as_people_write_it() {
        assert_eq!(["9:30", "09:30:00", "9h30", "9：30"].map(parse), [Some(9 * HOUR + 30 * MINUTE); 4]);
        assert_eq!(["", "9:60", "25", "1:2:3:4", "noon"].map(parse), [None; 5]);
        assert_eq!([-SECOND, DAY, DAY + HOUR].map(to_the_second), ["23:59:59", "24:00:00", "01:00:00"]);
    }
}
