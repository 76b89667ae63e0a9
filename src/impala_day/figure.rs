//! The drawings of a day's page: its time axis, a row for each pool, and the pools against the cluster.

use std::ops::Range;

use super::model::course::{Axis, Bin};
use crate::base::tone::Tone;
use crate::base::words::{amount, say};
use crate::drawing::{Canvas, Fill, Paint, Path, Point, Rect, Scene, Stroke, Typesetter, rect, small, small_bold};
use crate::engines::impala::Pool;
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
        width * (clock_ms - self.start_ms) as f64 / self.length_ms() as f64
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
    let mut canvas = Canvas::new(typesetter, width, 18.0);
    for tick in axis.ticks(width) {
        canvas.label((axis.x(tick, width), 13.0), small(axis.time(tick, axis.tick_ms(width))).muted().centred());
    }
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
        let ticks =
            self.axis.ticks(width).map(|tick| self.axis.x(tick, width)).filter(|x| (4.0..width - 4.0).contains(x));
        canvas.tiles(ticks.map(|x| rect(x, 1.0, 1.0, ROW_HEIGHT - 2.0)), Fill::Idle);
        let memory_y = |bytes: i64| BASE_Y - (BASE_Y - TOP_Y) * bytes as f64 / self.heights.memory as f64;
        let queue_y = |queued: i64| {
            BASE_Y + if queued > 0 { (QUEUE_HEIGHT * queued as f64 / self.heights.queued as f64).max(2.0) } else { 0.0 }
        };
        canvas.path(self.outline(width, |bin| memory_y(bin.memory)), self.paint(Tone::Work, Stroke::Work));
        if self.bins.iter().any(|bin| bin.queued > 0) {
            canvas.path(self.outline(width, |bin| queue_y(bin.queued)), self.paint(Tone::Cost, Stroke::Cost));
        }
        canvas.line((0.0, BASE_Y), (width, BASE_Y), Stroke::Faint);
        if let Some(y) = self.limit.map(memory_y) {
            canvas.line((0.0, y), (width, y), Stroke::Ink);
        }
        canvas.group(|canvas| self.draw_failures(canvas));
        canvas.finish()
    }

    fn paint(&self, tone: Tone, edge: Stroke) -> Paint {
        if self.is_predicted { Fill::Tint(tone).edged(edge.dashed()) } else { Fill::Solid(tone).into() }
    }

    /// A shape for each stretch in which it is off the base line.
    fn outline(&self, width: f64, y_of: impl Fn(&Bin) -> f64) -> Path {
        let pitch = width / self.bins.len().max(1) as f64;
        let mut path = Path::default();
        let mut last_y = BASE_Y;
        for (place, y) in self.bins.iter().map(y_of).chain([BASE_Y]).enumerate() {
            let x = pitch * place as f64;
            if y != last_y {
                path = if last_y == BASE_Y { path.jump_to((x, BASE_Y)) } else { path.across_to(x) }.vertically_to(y);
            }
            last_y = y;
        }
        path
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

/// The pools' limits end to end. What reaches past the cluster's memory is overcommitted.
pub fn commitment(typesetter: &Typesetter, width: f64, pools: &[Pool], cluster: Option<i64>) -> Scene {
    let mut canvas = Canvas::new(typesetter, width, 38.0);
    let bar = rect(0.0, 6.0, width - 2.0, 26.0);
    let sum: f64 = pools.iter().filter_map(Pool::memory).map(|memory| memory as f64).sum();
    let per_byte = bar.width / sum.max(cluster.unwrap_or(0) as f64).max(1.0);
    let wall = cluster.map(|memory| memory as f64 * per_byte);
    canvas.rect(bar, 5.0, Fill::Idle);
    if let Some(wall) = wall.filter(|wall| *wall < bar.width - 0.5) {
        canvas.rect(rect(wall, 0.0, width - wall, canvas.height), 0.0, Fill::Tint(Tone::Cost));
        canvas.reserve(rect(wall - 2.0, 0.0, 4.0, canvas.height));
    }
    let mut left = 0.0;
    for (pool, memory) in pools.iter().filter_map(|pool| Some((pool, pool.memory()?))) {
        let area = bar.between(left, left + memory as f64 * per_byte);
        let name = pool.name.strip_prefix("root.").unwrap_or(&pool.name);
        canvas.rect(area.inset(area.width.min(4.0) / 4.0, 0.0), 4.0, Fill::Ink);
        if let Some(wall) = wall.filter(|wall| *wall < area.right() - 0.5) {
            canvas.rect(area.between(area.x.max(wall), area.right()).inset(1.0, 0.0), 4.0, Fill::Solid(Tone::Cost));
        }
        canvas.caption(
            area,
            [small_bold(format!("{name} {}", amount::exactly_in_impala(memory))).or(name).filled(Fill::OnInk)],
        );
        left = area.right();
    }
    if let Some(wall) = wall {
        canvas.line((wall, 0.0), (wall, canvas.height), Stroke::Wall);
    }
    canvas.finish()
}
