//! The scrubber's picture: a mark for each event, over a chart of the run. The playhead is not part of it.

use crate::base::tone::Tone;
use crate::base::words::Phrase;
use crate::base::words::amount::round_step;
use crate::drawing::chart::Axes;
use crate::drawing::story::{Series, SeriesStyle, Story};
use crate::drawing::{Canvas, Fill, HALF_LETTER, Path, Scene, Stroke, Typesetter, rect, small};

const HEIGHT: f64 = 84.0;
const TRACK_Y: f64 = 12.0;
const CHART_TOP: f64 = 24.0;
const CHART_BOTTOM: f64 = 68.0;
const MARK_SPACING: f64 = 11.0;
const LEAST_TREAD_WIDTH: f64 = 2.0;
const LEAST_TICK_SPACING: f64 = 90.0;
const TICK_LENGTH: f64 = 3.0;
const SWATCH_SIZE: f64 = 14.0;

pub struct Layers {
    pub chart: Scene,
    /// A layer of their own, which the veil over the future does not dim.
    pub axes: Scene,
}

pub fn layers(story: &dyn Story, typesetter: &Typesetter, width: f64) -> Layers {
    let area = rect(0.0, CHART_TOP, width, CHART_BOTTOM - CHART_TOP);
    let axes = Axes { area, x: 0.0..story.beat_count().max(1) as f64, y: 0.0..1.0 };
    let timeline = story.timeline();
    let mut chart = Canvas::new(typesetter, width, HEIGHT);
    for series in &timeline.series {
        draw_series(&mut chart, &axes, series);
    }
    chart.line((0.0, TRACK_Y), (width, TRACK_Y), Stroke::Track);
    draw_marks(&mut chart, story);
    let mut labels = Canvas::new(typesetter, width, HEIGHT);
    draw_level_axis(&mut labels, &axes, timeline.top);
    draw_time_axis(&mut labels, &axes, story);
    Layers { chart: chart.finish(), axes: labels.finish() }
}

fn draw_level_axis(canvas: &mut Canvas, axes: &Axes, (amount, level): (String, f64)) {
    let area = axes.area;
    let y = axes.y_of(level);
    let frame = Path::starting_at((TICK_LENGTH, y)).across_to(0.0).vertically_to(area.bottom()).across_to(area.right());
    canvas.path(frame, Stroke::Muted);
    let baseline = (y - TICK_LENGTH).max(CHART_TOP + 2.0 * HALF_LETTER);
    canvas.label((2.0 * TICK_LENGTH, baseline), small(amount).haloed());
}

/// Both ends are labelled first, and then round numbers of beats between them.
fn draw_time_axis(canvas: &mut Canvas, axes: &Axes, story: &dyn Story) {
    let beats = story.beat_count();
    let step = round_step(beats as f64 * LEAST_TICK_SPACING / canvas.width).max(1.0) as usize;
    for passed in [0, beats].into_iter().chain((step..beats).step_by(step)) {
        let x = axes.x_of(passed as f64);
        if canvas.label((x, HEIGHT - 1.0), small(story.time_after(passed)).muted().centred()).is_some() {
            canvas.line((x, CHART_BOTTOM), (x, CHART_BOTTOM + TICK_LENGTH), Stroke::Muted);
        }
    }
}

pub struct KeyEntry {
    pub swatch: Scene,
    pub meaning: Phrase,
}

/// The key to the chart, and the key to those marks that this run has.
pub fn key(story: &dyn Story, typesetter: &Typesetter) -> [Vec<KeyEntry>; 2] {
    let timeline = story.timeline();
    let entry = |meaning, draw: &dyn Fn(&mut Canvas)| {
        let mut canvas = Canvas::new(typesetter, SWATCH_SIZE, SWATCH_SIZE);
        draw(&mut canvas);
        KeyEntry { swatch: canvas.finish(), meaning }
    };
    let axes = Axes { area: rect(0.0, 0.0, SWATCH_SIZE, SWATCH_SIZE), x: 0.0..1.0, y: 0.0..1.0 };
    let of_series = timeline.series.into_iter().map(|series| {
        let level = if matches!(series.style, SeriesStyle::Line | SeriesStyle::Dashed) { 0.5 } else { 0.85 };
        let sample = Series { values: vec![level; 2], ..series };
        entry(sample.label.clone(), &|canvas| draw_series(canvas, &axes, &sample))
    });
    let occurs = |(tone, _): &(Tone, Phrase)| (0..story.beat_count()).any(|beat| story.tone(beat) == *tone);
    let marks = timeline.marks.into_iter().filter(occurs);
    let of_marks = marks.map(|(tone, meaning)| entry(meaning, &|canvas| canvas.mark(axes.area.centre(), tone)));
    [of_series.collect(), of_marks.collect()]
}

fn draw_series(canvas: &mut Canvas, axes: &Axes, series: &Series) {
    let stairs = staircase(axes, series);
    let mut band = |stairs: Path, base: f64, tone| {
        let outline = stairs.line_to(axes.place(axes.x.end, base)).line_to(axes.place(0.0, base)).close();
        canvas.path(outline, Fill::Solid(tone)).opacity(if tone == Tone::Work { 0.8 } else { 0.45 });
    };
    match series.style {
        SeriesStyle::Rising(tone) => band(stairs, 0.0, tone),
        SeriesStyle::Hanging(tone) => band(stairs, 1.0, tone),
        SeriesStyle::Line => {
            canvas.path(stairs, Stroke::Hairline);
        }
        SeriesStyle::Dashed => {
            canvas.path(stairs, Stroke::Hairline.dashed());
        }
    }
}

/// Where beats crowd, several share a tread, at the highest of their values.
fn staircase(axes: &Axes, series: &Series) -> Path {
    let beats = series.values.len().saturating_sub(1);
    let per_tread = beats / (axes.area.width / LEAST_TREAD_WIDTH).max(1.0) as usize + 1;
    // A change shows part of the way into its beat, as it does in the figure.
    let start_of = |tread: usize| ((tread * per_tread) as f64 - 0.5).clamp(0.0, beats as f64);
    let mut corners = Vec::new();
    for (tread, values) in series.values.chunks(per_tread).enumerate() {
        let value = values.iter().copied().fold(0.0, f64::max).min(1.0);
        let level = if matches!(series.style, SeriesStyle::Hanging(_)) { 1.0 - value } else { value };
        corners.extend([(start_of(tread), level), (start_of(tread + 1), level)]);
    }
    axes.curve(corners)
}

/// Where events crowd, the worst of them stands for the rest.
fn draw_marks(canvas: &mut Canvas, story: &dyn Story) {
    let beats = story.beat_count();
    let per_mark = (beats as f64 * MARK_SPACING / canvas.width).ceil().max(1.0) as usize;
    for first in (0..beats).step_by(per_mark) {
        let end = (first + per_mark).min(beats);
        let worst = (first..end).map(|beat| story.tone(beat)).max().unwrap_or(Tone::Ok);
        canvas.mark((end as f64 / beats as f64 * canvas.width, TRACK_Y), worst);
    }
}
