//! A day along its time axis: each pool's memory, queue and failures, in a few hundred bins.

use std::ops::Range;

use chrono::{Datelike, NaiveDate};
use serde::{Deserialize, Serialize};

use super::Day;
use super::played::Passage;
use super::records::Outcome;
use crate::engines::impala::Admission;
use crate::engines::impala::clock::{DAY, HOUR, MINUTE, SECOND};
use crate::engines::impala::controller::{Event, EventKind, Trace};

const BINS: i64 = 240;
const WINDOWS_MS: [i64; 9] =
    [HOUR, 30 * MINUTE, 10 * MINUTE, 5 * MINUTE, 2 * MINUTE, MINUTE, 30 * SECOND, 10 * SECOND, SECOND];
/// A window is short enough for the lane to play, and for its list to have every query.
const MOST_IN_WINDOW: usize = 200;
const LEAST_WINDOWS: i64 = 24;

/// All on the clock.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Axis {
    pub start_ms: i64,
    pub end_ms: i64,
    /// The length of the stretch that is played.
    pub window_ms: i64,
    /// Whether a time of day could mean more than one moment of it.
    pub has_several_days: bool,
    /// The day on whose midnight the clock starts, counted from the start of the calendar.
    first_day: Option<i32>,
}

impl Axis {
    pub fn new(day: &Day, admission: &Admission) -> Self {
        let span = day.span();
        let mut arrivals = vec![Vec::new(); admission.pools.len()];
        for query in &admission.queries {
            arrivals[query.pool].push(query.at_ms);
        }
        arrivals.iter_mut().for_each(|times| times.sort());
        let crowds = arrivals.iter().flat_map(|times| times.iter().zip(times.iter().skip(MOST_IN_WINDOW)));
        let share_of_day = ((span.end - span.start) / LEAST_WINDOWS).max(MINUTE);
        let longest = crowds.map(|(first, last)| last - first).fold(share_of_day, i64::min);
        let window_ms = WINDOWS_MS.into_iter().find(|length| *length <= longest).unwrap_or(SECOND);
        let floor = |ms: i64| ms.div_euclid(window_ms) * window_ms;
        Self {
            start_ms: floor(span.start),
            end_ms: floor(span.end - 1) + window_ms,
            window_ms,
            has_several_days: span.end - span.start > DAY,
            first_day: day.history.as_ref().and_then(|history| day_number(history.date.as_ref()?)),
        }
    }

    /// `None` if the history's dates are not known.
    pub fn date_at(&self, clock_ms: i64) -> Option<NaiveDate> {
        NaiveDate::from_num_days_from_ce_opt(self.first_day?.checked_add(clock_ms.div_euclid(DAY).try_into().ok()?)?)
    }

    pub fn length_ms(&self) -> i64 {
        self.end_ms - self.start_ms
    }

    /// The one that holds a time, or else the nearest.
    pub fn window_at(&self, clock_ms: i64) -> Range<i64> {
        let start = clock_ms.clamp(self.start_ms, self.end_ms - 1).div_euclid(self.window_ms) * self.window_ms;
        start..start + self.window_ms
    }

    fn bin_at(&self, clock_ms: i64) -> usize {
        ((clock_ms.min(self.end_ms) - self.start_ms) * BINS / self.length_ms()) as usize
    }
}

/// Of a date such as `2025-03-11`.
fn day_number(date: &str) -> Option<i32> {
    let mut numbers = date.split('-').map(|number| number.parse::<u16>().ok());
    let (year, month, day) = (numbers.next()??, numbers.next()??, numbers.next()??);
    NaiveDate::from_ymd_opt(year.into(), month.into(), day.into()).map(|date| date.num_days_from_ce())
}

/// Memory and the queue are the most that they were at any moment of it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Bin {
    pub memory: i64,
    pub queued: i64,
    pub rejected: i64,
    pub timed_out: i64,
    /// Those whose users gave up, and those that failed at their memory limit.
    pub other_failures: i64,
}

impl Bin {
    pub fn failures(&self) -> i64 {
        self.rejected + self.timed_out + self.other_failures
    }
}

/// Gathers one pool's bins from its events, which come in order.
#[derive(Clone, Default)]
struct Binner {
    bins: Vec<Bin>,
    /// What the latest event left.
    level: Bin,
}

impl Binner {
    fn add(&mut self, place: usize, event: &Event, passage: &Passage) {
        self.bins.resize(place + 1, self.level);
        self.level = Bin { memory: event.pool_bytes, queued: event.queued, ..Bin::default() };
        let bin = &mut self.bins[place];
        bin.memory = bin.memory.max(event.pool_bytes);
        bin.queued = bin.queued.max(event.queued);
        bin.rejected += i64::from(event.kind == EventKind::Rejected);
        bin.timed_out += i64::from(event.kind == EventKind::TimedOut);
        let has_died = event.kind == EventKind::Finished && passage.is_over_limit;
        bin.other_failures += i64::from(event.kind == EventKind::GaveUp || has_died);
    }
}

/// `starts_at_ms` is the time of day from which the events count. A pool that has no query has no bins.
fn binned(events: &[Event], passages: &[Passage], pools: usize, axis: Axis, starts_at_ms: i64) -> Vec<Vec<Bin>> {
    let mut binners = vec![Binner::default(); pools];
    for event in events {
        // What fails just after the last arrival is still shown.
        let place = axis.bin_at(starts_at_ms.saturating_add(event.at_ms)).min(BINS as usize - 1);
        let passage = &passages[event.query];
        binners[passage.pool].add(place, event, passage);
    }
    let whole = |mut binner: Binner| {
        binner.bins.resize(if binner.bins.is_empty() { 0 } else { BINS as usize }, Bin::default());
        binner.bins
    };
    binners.into_iter().map(whole).collect()
}

pub fn of_trace(day: &Day, axis: Axis, trace: &Trace, passages: &[Passage], pools: usize) -> Vec<Vec<Bin>> {
    binned(&trace.events, passages, pools, axis, day.starts_at_ms())
}

/// A history has no events, so they are put together from each query's times.
pub fn of_records(day: &Day, axis: Axis, passages: &[Passage], pools: usize) -> Vec<Vec<Bin>> {
    let mut events = Vec::with_capacity(2 * passages.len());
    for (query, passage) in passages.iter().enumerate() {
        let mut add = |at_ms, kind| events.push(Event { at_ms, query, kind, pool_bytes: 0, queued: 0 });
        let (arrival, end_of_wait) = match passage.outcome {
            Outcome::AtOnce => (EventKind::Started, None),
            Outcome::Rejected => (EventKind::Rejected, None),
            Outcome::Queued => (EventKind::Queued, Some(EventKind::Dequeued)),
            Outcome::TimedOut => (EventKind::Queued, Some(EventKind::TimedOut)),
            Outcome::GaveUp => (EventKind::Queued, Some(EventKind::GaveUp)),
            Outcome::Waiting => (EventKind::Queued, None),
        };
        add(passage.at_ms, arrival);
        if let Some(kind) = end_of_wait {
            add(passage.leaves_queue_at_ms(), kind);
        }
        if let Some(release) = passage.release.filter(|_| passage.outcome.ran()) {
            add(passage.leaves_queue_at_ms().saturating_add(release.after_ms - 1), EventKind::Released);
        }
        if passage.outcome.ran() {
            add(passage.ends_at_ms(), EventKind::Finished);
        }
    }
    // Recorded times are rounded, so a query that ends may seem to overlap the one that takes its place.
    let slack_ms =
        |event: &Event| if event.kind == EventKind::Finished { passages[event.query].run_ms / 100 + 1 } else { 0 };
    events.iter_mut().for_each(|event| event.at_ms -= slack_ms(event).min(passages[event.query].run_ms));
    events.sort_by_key(|event| event.at_ms);
    let mut levels = vec![(0_i64, 0); pools];
    for event in &mut events {
        let Passage { pool, charge, release, .. } = passages[event.query];
        let released = release.map_or(0, |release| release.bytes.min(charge));
        let (memory, queued) = &mut levels[pool];
        match event.kind {
            EventKind::Started | EventKind::Dequeued => *memory = memory.saturating_add(charge),
            EventKind::Released => *memory = memory.saturating_sub(released).max(0),
            EventKind::Finished => *memory = memory.saturating_sub(charge - released).max(0),
            EventKind::Queued | EventKind::Rejected | EventKind::TimedOut | EventKind::GaveUp => {}
        }
        *queued += i64::from(event.kind == EventKind::Queued)
            - i64::from(matches!(event.kind, EventKind::Dequeued | EventKind::TimedOut | EventKind::GaveUp));
        (event.pool_bytes, event.queued) = (*memory, *queued);
    }
    binned(&events, passages, levels.len(), axis, day.starts_at_ms())
}
