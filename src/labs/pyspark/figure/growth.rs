//! The chart of peak memory against the size of the data, both on logarithmic axes.

use crate::base::tone::Tone;
use crate::base::units::{GIB, MIB, TIB};
use crate::base::words::amount::{self, roughly};
use crate::base::words::{Phrase, say};
use crate::drawing::plot::{Axis, Marks, Plot};
use crate::drawing::{Canvas, FIRST_BASELINE, HALF_LETTER, Paint, Stroke, Typesetter, rect, small, small_bold};
use crate::engines::spark::application::growth::{self, LEAST_DATA, MOST_DATA, Peaks};
use crate::labs::kind::Chart;
use crate::labs::pyspark::{ApplicationRun, narration};

const HEIGHT: f64 = 320.0;
const LEFT_MARGIN: f64 = 52.0;
const TOP_MARGIN: f64 = 22.0;
const BOTTOM_MARGIN: f64 = 40.0;
const LEAST_MEMORY: i64 = MIB / 4;
const MOST_MEMORY: i64 = 2048 * TIB;
/// The more important first, since a label that finds no room is left out.
const DATA_TICKS: [i64; 9] = [MIB, 100 * TIB, GIB, TIB, 10 * MIB, 100 * MIB, 10 * GIB, 100 * GIB, 10 * TIB];
const MEMORY_TICKS: [i64; 6] = [MIB, 32 * MIB, GIB, 32 * GIB, TIB, 32 * TIB];
/// Rising curves are named this far along, where they have not yet left the chart.
const RISING_NAME_SHARE: f64 = 0.875;

struct Curve {
    name: Phrase,
    tone: Tone,
    paint: Paint,
    bytes: fn(&Peaks) -> i64,
    /// How far along the curve its name goes, from 0 to 1.
    name_share: f64,
    /// From the curve down to the name's baseline.
    name_depth: f64,
    /// Whether the name starts at that place, or ends there.
    name_starts_there: bool,
}

fn curves(run: &ApplicationRun) -> [Curve; 4] {
    let curve = |name, tone, paint, bytes| Curve {
        name,
        tone,
        paint,
        bytes,
        name_share: 1.0,
        name_depth: -8.0,
        name_starts_there: false,
    };
    let gathering = say!("growth-driver", call = narration::call_of(growth::gathering_action(&run.job)));
    [
        Curve {
            name_share: RISING_NAME_SHARE,
            ..curve(gathering, Tone::Fail, Stroke::FailCurve.into(), |peaks| peaks.driver)
        },
        curve(say!("growth-executor"), Tone::Data, Stroke::DataCurve.into(), |peaks| peaks.executor),
        Curve {
            name_depth: 16.0,
            ..curve(say!("growth-aggregate"), Tone::Data, Stroke::DataCurve.dashed(), |peaks| {
                peaks.driver_after_aggregating
            })
        },
        Curve {
            name_share: RISING_NAME_SHARE,
            name_depth: 22.0,
            name_starts_there: true,
            ..curve(say!("job-way-pandas"), Tone::Cost, Stroke::CostCurve.dashed(), |peaks| peaks.pandas_alone)
        },
    ]
}

pub fn chart(run: &ApplicationRun, typesetter: &Typesetter, width: f64) -> Chart {
    let mut canvas = Canvas::new(typesetter, width, HEIGHT);
    let axis = |least: i64, most: i64, ticks: &[i64]| {
        Axis::logarithmic(least as f64..most as f64).with_ticks(ticks.iter().map(|tick| *tick as f64))
    };
    let plot = Plot {
        area: rect(LEFT_MARGIN, TOP_MARGIN, width - LEFT_MARGIN - 2.0, HEIGHT - TOP_MARGIN - BOTTOM_MARGIN),
        x: axis(LEAST_DATA, MOST_DATA, &DATA_TICKS),
        y: axis(LEAST_MEMORY, MOST_MEMORY, &MEMORY_TICKS),
    };
    draw_frame(&mut canvas, &plot, run);
    let samples = growth::curve(&run.job, &run.outcome);
    let curves = curves(run);
    for curve in &curves {
        let points: Vec<_> =
            samples.iter().map(|peaks| (peaks.data_bytes as f64, (curve.bytes)(peaks) as f64)).collect();
        plot.draw_line(&mut canvas, &points, curve.paint);
    }
    for curve in curves {
        name_curve(&mut canvas, &plot, curve, &samples);
    }
    let description = samples
        .last()
        .map(|peaks| say!("growth-description", executor = roughly(peaks.executor), driver = roughly(peaks.driver)));
    Chart { title: say!("growth-title"), description, scene: canvas.finish() }
}

/// The axes, and a line each for the machine's memory and for the size of the data.
fn draw_frame(canvas: &mut Canvas, plot: &Plot, run: &ApplicationRun) {
    let (data, machine) = (run.outcome.plan.bytes() as f64, run.job.machine_memory as f64);
    canvas.label((0.0, 12.0), small(say!("growth-memory")).muted());
    canvas.label((canvas.width, HEIGHT - HALF_LETTER), small(say!("growth-data")).muted().ending());
    canvas.label((plot.x_of(data), FIRST_BASELINE), small_bold(say!("growth-here")).centred());
    let size = |bytes: &f64| amount::spark(*bytes as i64);
    plot.draw_axes(canvas, Marks::labelled(&size), Marks::labelled(&size).with_grid(), None);
    plot.draw_line(canvas, &[(LEAST_DATA as f64, machine), (MOST_DATA as f64, machine)], Stroke::Hairline.dashed());
    plot.draw_line(canvas, &[(data, LEAST_MEMORY as f64), (data, MOST_MEMORY as f64)], Stroke::Hairline);
    canvas.label((plot.area.x + 4.0, plot.y_of(machine) - 6.0), small(say!("growth-machine")));
}

fn name_curve(canvas: &mut Canvas, plot: &Plot, curve: Curve, samples: &[Peaks]) {
    let index = ((samples.len() as f64 * curve.name_share) as usize).min(samples.len().saturating_sub(1));
    let Some(peaks) = samples.get(index) else { return };
    let on_curve = plot.place(peaks.data_bytes as f64, (curve.bytes)(peaks) as f64);
    let label = small_bold(curve.name).toned(curve.tone);
    let label = if curve.name_starts_there { label } else { label.ending() };
    if canvas.label(on_curve + (0.0, curve.name_depth), label.clone()).is_none() {
        let on_other_side = 2.0 * HALF_LETTER - curve.name_depth;
        canvas.label(on_curve + (0.0, on_other_side), label);
    }
}
