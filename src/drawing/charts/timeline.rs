//! The scrubber's picture: a mark for each event, over a chart of the run. The playhead is not part of it.

use crate::base::tone::Tone;
use crate::base::words::Phrase;
use crate::drawing::plot::{Axis, Marks, Plot};
use crate::drawing::story::{Series, SeriesStyle, Story};
use crate::drawing::{Canvas, Fill, HALF_LETTER, Scene, Stroke, Typesetter, rect, small};

const HEIGHT: f64 = 86.0;
const TRACK_Y: f64 = 12.0;
const CHART_TOP: f64 = 24.0;
const CHART_BOTTOM: f64 = 68.0;
const MARK_SPACING: f64 = 11.0;
const LEAST_TREAD_WIDTH: f64 = 2.0;
const LEAST_TICK_SPACING: f64 = 90.0;
const SWATCH_SIZE: f64 = 14.0;

pub struct Layers {
    pub chart: Scene,
    /// A layer of their own, which the veil over the future does not dim.
    pub axes: Scene,
}

pub fn layers(story: &dyn Story, typesetter: &Typesetter, width: f64) -> Layers {
    let area = rect(0.0, CHART_TOP, width, CHART_BOTTOM - CHART_TOP);
    let beats = story.beat_count().max(1) as f64;
    // Both ends are labelled first, and then round numbers of beats between them.
    let round = Axis::linear(0.0..beats).with_round_ticks((width / LEAST_TICK_SPACING) as usize).ticks();
    let ticks =
        [0.0, story.beat_count() as f64].into_iter().chain(round.into_iter().filter(|beats| beats.fract() == 0.0));
    let plot = Plot { area, x: Axis::linear(0.0..beats).with_ticks(ticks), y: Axis::linear(0.0..1.0) };
    let timeline = story.timeline();
    let mut chart = Canvas::new(typesetter, width, HEIGHT);
    for series in &timeline.series {
        draw_series(&mut chart, &plot, series);
    }
    chart.line((0.0, TRACK_Y), (width, TRACK_Y), Stroke::Track);
    draw_marks(&mut chart, story);
    let mut labels = Canvas::new(typesetter, width, HEIGHT);
    let (amount, level) = timeline.top;
    let baseline = (plot.y_of(level) - HALF_LETTER).max(CHART_TOP + 2.0 * HALF_LETTER);
    labels.label((HALF_LETTER, baseline), small(amount).haloed());
    let time = |passed: &f64| typesetter.say(&story.time_after(*passed as usize));
    plot.draw_axes(&mut labels, Marks::labelled(&time), Marks::default(), Some(Stroke::Muted));
    Layers { chart: chart.finish(), axes: labels.finish() }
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
    let plot =
        Plot { area: rect(0.0, 0.0, SWATCH_SIZE, SWATCH_SIZE), x: Axis::linear(0.0..1.0), y: Axis::linear(0.0..1.0) };
    let of_series = timeline.series.into_iter().map(|series| {
        let level = if matches!(series.style, SeriesStyle::Line | SeriesStyle::Dashed) { 0.5 } else { 0.85 };
        let sample = Series { values: vec![level; 2], ..series };
        entry(sample.label.clone(), &|canvas| draw_series(canvas, &plot, &sample))
    });
    let occurs = |(tone, _): &(Tone, Phrase)| (0..story.beat_count()).any(|beat| story.tone(beat) == *tone);
    let marks = timeline.marks.into_iter().filter(occurs);
    let of_marks = marks.map(|(tone, meaning)| entry(meaning, &|canvas| canvas.mark(plot.area.centre(), tone)));
    [of_series.collect(), of_marks.collect()]
}

fn draw_series(canvas: &mut Canvas, plot: &Plot, series: &Series) {
    let stairs = staircase(plot, series);
    let opacity = |tone| if tone == Tone::Work { 0.8 } else { 0.45 };
    match series.style {
        SeriesStyle::Rising(tone) => plot.draw_area(canvas, &stairs, 0.0, Fill::Solid(tone), opacity(tone)),
        SeriesStyle::Hanging(tone) => plot.draw_area(canvas, &stairs, 1.0, Fill::Solid(tone), opacity(tone)),
        SeriesStyle::Line => plot.draw_line(canvas, &stairs, Stroke::Hairline),
        SeriesStyle::Dashed => plot.draw_line(canvas, &stairs, Stroke::Hairline.dashed()),
    }
}

/// Where beats crowd, several share a tread, at the highest of their values.
fn staircase(plot: &Plot, series: &Series) -> Vec<(f64, f64)> {
    let beats = series.values.len().saturating_sub(1);
    let per_tread = beats / (plot.area.width / LEAST_TREAD_WIDTH).max(1.0) as usize + 1;
    // A change shows part of the way into its beat, as it does in the figure.
    let start_of = |tread: usize| ((tread * per_tread) as f64 - 0.5).clamp(0.0, beats as f64);
    let mut corners = Vec::new();
    for (tread, values) in series.values.chunks(per_tread).enumerate() {
        let value = values.iter().copied().fold(0.0, f64::max).min(1.0);
        let level = if matches!(series.style, SeriesStyle::Hanging(_)) { 1.0 - value } else { value };
        corners.extend([(start_of(tread), level), (start_of(tread + 1), level)]);
    }
    corners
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
