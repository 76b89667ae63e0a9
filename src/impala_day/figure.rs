//! The drawings of a day's page: its time axis, a row for each pool, and their key.

use std::ops::Range;

use super::model::course::{Axis, Bin};
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::plot::{self, Marks, Plot};
use crate::drawing::{Canvas, Fill, Paint, Point, Rect, Scene, Stroke, Typesetter, rect, small};
use crate::engines::impala::clock::{self, DAY, HOUR, MINUTE, SECOND};

pub const ROW_HEIGHT: f64 = 84.0;
/// From the top of a row: the line of its failures, the most memory, and where memory and the queue meet.
const MARKS_Y: f64 = 9.0;
const TOP_Y: f64 = 20.0;
const BASE_Y: f64 = 62.0;
const QUEUE_HEIGHT: f64 = 19.0;
/// Failures that are closer than this share a mark, and marks closer than the second share a label.
const MARK_PITCH: f64 = 13.0;
const GROUP_GAP: f64 = 40.0;
const LEAST_LABELLED: i64 = 5;
const LEAST_TICK_PITCH: f64 = 76.0;
const LEAST_DATED_TICK_PITCH: f64 = 130.0;
const TICKS_MS: [i64; 13] = [
    10 * SECOND,
    30 * SECOND,
    MINUTE,
    2 * MINUTE,
    5 * MINUTE,
    10 * MINUTE,
    30 * MINUTE,
    HOUR,
    2 * HOUR,
    3 * HOUR,
    6 * HOUR,
    12 * HOUR,
    DAY,
];

impl Axis {
    pub fn x(&self, clock_ms: i64, width: f64) -> f64 {
        self.plot(rect(0.0, 0.0, width, 0.0), 1.0).x_of(clock_ms as f64)
    }

    /// From nothing up to `most`, over the whole time.
    fn plot(&self, area: Rect, most: f64) -> Plot {
        let ticks = self.ticks(area.width).map(|tick| tick as f64);
        let x = plot::Axis::linear(self.start_ms as f64..self.end_ms as f64).with_ticks(ticks);
        Plot { area, x, y: plot::Axis::linear(0.0..most) }
    }

    fn tick_ms(&self, width: f64) -> i64 {
        let pitch = if self.has_several_days { LEAST_DATED_TICK_PITCH } else { LEAST_TICK_PITCH };
        let least = (self.length_ms() as f64 * pitch / width) as i64;
        TICKS_MS.into_iter().find(|step| *step >= least).unwrap_or((least / DAY + 1) * DAY)
    }

    fn ticks(&self, width: f64) -> impl Iterator<Item = i64> {
        let step = self.tick_ms(width);
        ((self.start_ms + step - 1).div_euclid(step)..=self.end_ms.div_euclid(step)).map(move |count| count * step)
    }

    /// A time of day with its date, or else with the number of its day, if there are several days.
    fn dated(&self, clock_ms: i64, time: String) -> String {
        let day = clock_ms.div_euclid(DAY) - self.start_ms.div_euclid(DAY);
        match self.date_at(clock_ms) {
            Some(date) if self.has_several_days => format!("{date}\u{a0}{time}"),
            None if self.has_several_days && day > 0 => format!("{time}\u{a0}+{day}"),
            _ => time,
        }
    }

    pub fn moment(&self, clock_ms: i64) -> String {
        self.dated(clock_ms, clock::to_the_minute(clock_ms.rem_euclid(DAY)))
    }

    pub fn second(&self, clock_ms: i64) -> String {
        self.dated(clock_ms, clock::to_the_second(clock_ms.rem_euclid(DAY)))
    }

    fn time_of_day(&self, clock_ms: i64, step_ms: i64) -> String {
        // Only the end of a single day is 24:00.
        let of_day =
            if clock_ms == self.end_ms && !self.has_several_days { clock_ms } else { clock_ms.rem_euclid(DAY) };
        if step_ms < MINUTE { clock::to_the_second(of_day) } else { clock::to_the_minute(of_day) }
    }

    fn time(&self, clock_ms: i64, step_ms: i64) -> String {
        self.dated(clock_ms, self.time_of_day(clock_ms, step_ms))
    }

    pub fn told(&self, window: &Range<i64>) -> String {
        format!("{}–{}", self.time(window.start, self.window_ms), self.time_of_day(window.end, self.window_ms))
    }
}

pub fn axis(typesetter: &Typesetter, width: f64, axis: Axis) -> Scene {
    let mut canvas = Canvas::new(typesetter, width, 19.0);
    let time = |clock_ms: &f64| axis.time(*clock_ms as i64, axis.tick_ms(width));
    axis.plot(rect(0.0, 0.0, width, 0.0), 1.0).draw_axes(&mut canvas, Marks::labelled(&time), Marks::default(), None);
    canvas.finish()
}

/// What a row is drawn to. It is the same for the day as it ran and with other settings, so that they can be compared.
#[derive(Clone, Copy, PartialEq)]
pub struct Heights {
    pub memory: i64,
    pub queued: i64,
}

impl Heights {
    pub fn over<'a>(bins: impl Iterator<Item = &'a Bin> + Clone, limits: impl Iterator<Item = i64>) -> Self {
        let memory = bins.clone().map(|bin| bin.memory).chain(limits).max().unwrap_or(0);
        Self { memory: memory.max(1), queued: bins.map(|bin| bin.queued).max().unwrap_or(0).max(4) }
    }
}

pub struct Row<'a> {
    pub axis: Axis,
    pub bins: &'a [Bin],
    pub limit: Option<i64>,
    pub heights: Heights,
    pub is_predicted: bool,
}

impl Row<'_> {
    pub fn scene(&self, typesetter: &Typesetter, width: f64) -> Scene {
        let mut canvas = Canvas::new(typesetter, width, ROW_HEIGHT);
        canvas.rect(rect(0.5, 0.5, width - 1.0, ROW_HEIGHT - 1.0), 5.0, Fill::Card.edged(Stroke::Rule));
        let between =
            |top: f64, bottom: f64, most: i64| self.axis.plot(rect(0.0, top, width, bottom - top), most as f64);
        between(1.0, ROW_HEIGHT - 1.0, 1).draw_axes(&mut canvas, Marks::GRID, Marks::default(), None);
        let memory = between(TOP_Y, BASE_Y, self.heights.memory);
        for stretch in self.stretches(|bin| bin.memory as f64) {
            memory.draw_area(&mut canvas, &stretch, 0.0, self.paint(Tone::Work, Stroke::Work), 1.0);
        }
        // The queue hangs from the line on which the memory stands, and even one query in it has to show.
        let most = self.heights.queued as f64;
        let queue = between(BASE_Y, BASE_Y + QUEUE_HEIGHT, self.heights.queued);
        for stretch in self.stretches(|bin| if bin.queued > 0 { (bin.queued as f64).max(most / 10.0) } else { 0.0 }) {
            let hanging: Vec<_> = stretch.into_iter().map(|(ms, queued)| (ms, most - queued)).collect();
            queue.draw_area(&mut canvas, &hanging, most, self.paint(Tone::Cost, Stroke::Cost), 1.0);
        }
        let level = |bytes: i64| [self.axis.start_ms, self.axis.end_ms].map(|ms| (ms as f64, bytes as f64));
        memory.draw_line(&mut canvas, &level(0), Stroke::Faint);
        if let Some(limit) = self.limit {
            memory.draw_line(&mut canvas, &level(limit), Stroke::Ink);
        }
        canvas.group(|canvas| self.draw_failures(canvas));
        canvas.finish()
    }

    fn paint(&self, tone: Tone, edge: Stroke) -> Paint {
        if self.is_predicted { Fill::Tint(tone).edged(edge.dashed()) } else { Fill::Solid(tone).into() }
    }

    /// The corners of a staircase for each stretch of time in which an amount is not zero.
    fn stretches(&self, amount_in: impl Fn(&Bin) -> f64) -> Vec<Vec<(f64, f64)>> {
        let start_of = |bin: usize| {
            self.axis.start_ms as f64 + (self.axis.length_ms() as f64 * bin as f64) / self.bins.len() as f64
        };
        let amounts: Vec<_> = self.bins.iter().map(amount_in).enumerate().collect();
        let staircase = |stretch: &[(usize, f64)]| {
            let treads = stretch.chunk_by(|left, right| left.1 == right.1);
            treads
                .flat_map(|tread| [tread[0].0, tread[0].0 + tread.len()].map(|bin| (start_of(bin), tread[0].1)))
                .collect()
        };
        amounts.split(|(_, amount)| *amount == 0.0).filter(|stretch| !stretch.is_empty()).map(staircase).collect()
    }

    fn draw_failures(&self, canvas: &mut Canvas) {
        let pitch = canvas.width / self.bins.len().max(1) as f64;
        let mut groups: Vec<Failures> = Vec::new();
        for (place, bin) in self.bins.iter().enumerate().filter(|(_, bin)| bin.failures() > 0) {
            let x = (pitch * (place as f64 + 0.5)).clamp(7.0, canvas.width - 7.0);
            if groups.last().is_none_or(|group| x - group.right > GROUP_GAP) {
                groups.push(Failures { left: x, right: f64::MIN, sum: Bin::default() });
            }
            if let Some(group) = groups.last_mut() {
                group.add(canvas, x, bin);
            }
        }
        groups.sort_by_key(|group| -group.sum.failures());
        for group in groups.iter().filter(|group| group.sum.failures() >= LEAST_LABELLED) {
            group.label(canvas, self.is_predicted);
        }
    }
}

/// Those that lie close together.
struct Failures {
    /// Of its first and last marks.
    left: f64,
    right: f64,
    sum: Bin,
}

impl Failures {
    /// The first of either sort always gets a mark, beside the last one if need be.
    fn add(&mut self, canvas: &mut Canvas, x: f64, bin: &Bin) {
        let others = |bin: &Bin| bin.failures() - bin.rejected;
        for (is_rejection, count, earlier) in
            [(true, bin.rejected, self.sum.rejected), (false, others(bin), others(&self.sum))]
        {
            if count > 0 && (earlier == 0 || x >= self.right + MARK_PITCH) {
                self.right = x.max(self.right + MARK_PITCH).min(canvas.width - 7.0);
                draw_failure(canvas, (self.right, MARKS_Y).into(), is_rejection);
            }
        }
        self.sum.rejected += bin.rejected;
        self.sum.timed_out += bin.timed_out;
        self.sum.other_failures += bin.other_failures;
    }

    fn label(&self, canvas: &mut Canvas, is_predicted: bool) {
        let sign = if is_predicted { "≈\u{a0}" } else { "" };
        let whole =
            small(say!("day-failures", sign = sign, rejected = self.sum.rejected, timed_out = self.sum.timed_out));
        let whole = (self.sum.other_failures == 0).then_some(whole);
        let count = small(say!("day-failed", sign = sign, count = self.sum.failures()));
        let (before, after, baseline) = (self.left - 10.0, self.right + 10.0, MARKS_Y + 4.5);
        for label in whole.into_iter().chain([count]).map(|label| label.toned(Tone::Fail)) {
            let placed = canvas
                .label_within((after, baseline), canvas.width - after, label.clone())
                .or_else(|| canvas.label_within((before, baseline), before, label.ending()));
            if placed.is_some() {
                return;
            }
        }
    }
}

fn draw_failure(canvas: &mut Canvas, centre: Point, is_rejection: bool) {
    if is_rejection {
        canvas.mark(centre, Tone::Fail);
    } else {
        canvas.cross(centre, Stroke::Fail);
    }
    canvas.reserve(Rect::around(centre, 12.0, 12.0));
}

/// Each entry of the key: its picture, and the message that names it.
pub fn key(typesetter: &Typesetter) -> [(Scene, &'static str); 5] {
    let picture = |draw: fn(&mut Canvas)| {
        let mut canvas = Canvas::new(typesetter, 14.0, 14.0);
        draw(&mut canvas);
        canvas.finish()
    };
    [
        (picture(|canvas| _ = canvas.rect(rect(1.0, 1.0, 12.0, 12.0), 3.0, Fill::Solid(Tone::Work))), "day-key-memory"),
        (picture(|canvas| _ = canvas.line((0.0, 7.0), (14.0, 7.0), Stroke::Ink)), "day-key-limit"),
        (picture(|canvas| _ = canvas.rect(rect(1.0, 1.0, 12.0, 12.0), 3.0, Fill::Solid(Tone::Cost))), "day-key-queue"),
        (picture(|canvas| draw_failure(canvas, (7.0, 7.0).into(), true)), "day-key-rejected"),
        (picture(|canvas| draw_failure(canvas, (7.0, 7.0).into(), false)), "day-key-timed_out"),
    ]
}
