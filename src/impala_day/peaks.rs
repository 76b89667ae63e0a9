//! A pool's peaks as one line of text: `09:00-09:30 x6, 14:00-15:00 x3`.

use super::model::arrivals::Peak;
use crate::base::error::Error;
use crate::base::fields::shortened;
use crate::base::words::say;
use crate::engines::impala::clock;

pub fn shown(peaks: &[Peak]) -> String {
    let one = |peak: &Peak| {
        format!("{}-{} x{}", clock::to_the_minute(peak.from_ms), clock::to_the_minute(peak.to_ms), peak.times)
    };
    peaks.iter().map(one).collect::<Vec<_>>().join(", ")
}

pub fn read(text: &str) -> Result<Vec<Peak>, Error> {
    let one = |text: &str| {
        let (span, times) = text.split_once(['x', 'X', '×', '*'])?;
        let (from, to) = span.split_once(['-', '–', '—', '~', '～'])?;
        let times = times.trim().parse().ok().filter(|times| (0.01..=10_000.0).contains(times))?;
        Some(Peak { from_ms: clock::parse(from)?, to_ms: clock::parse(to)?, times })
    };
    let parts = text.split([',', ';', '，', '；']).map(str::trim).filter(|part| !part.is_empty());
    parts
        .map(|part| one(part).ok_or_else(|| Error::new("invalid_value", say!("error-peak", typed = shortened(part)))))
        .collect()
}
