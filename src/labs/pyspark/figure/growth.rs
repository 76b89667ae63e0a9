//! The chart of peak memory against the size of the data, both on logarithmic axes.

use crate::base::tone::Tone;
use crate::base::units::{GIB, MIB, TIB};
use crate::base::words::amount::{self, roughly};
use crate::base::words::{Phrase, say};
use crate::drawing::chart::Axes;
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

fn data_log(bytes: i64) -> f64 {
    (bytes.clamp(LEAST_DATA, MOST_DATA) as f64).log2()
}

fn memory_log(bytes: i64) -> f64 {
    (bytes.clamp(LEAST_MEMORY, MOST_MEMORY) as f64).log2()
}

pub fn chart(run: &ApplicationRun, typesetter: &Typesetter, width: f64) -> Chart {
    let mut canvas = Canvas::new(typesetter, width, HEIGHT);
    let axes = Axes {
        area: rect(LEFT_MARGIN, TOP_MARGIN, width - LEFT_MARGIN - 2.0, HEIGHT - TOP_MARGIN - BOTTOM_MARGIN),
        x: data_log(LEAST_DATA)..data_log(MOST_DATA),
        y: memory_log(LEAST_MEMORY)..memory_log(MOST_MEMORY),
    };
    let samples = growth::curve(&run.job, &run.outcome);
    draw_grid(&mut canvas, &axes, run);
    let curves = curves(run);
    for curve in &curves {
        let points = samples.iter().map(|peaks| (data_log(peaks.data_bytes), memory_log((curve.bytes)(peaks))));
        canvas.path(axes.curve(points), curve.paint);
    }
    draw_axis_labels(&mut canvas, &axes, run);
    for curve in curves {
        name_curve(&mut canvas, &axes, curve, &samples);
    }
    let description = samples
        .last()
        .map(|peaks| say!("growth-description", executor = roughly(peaks.executor), driver = roughly(peaks.driver)));
    Chart { title: say!("growth-title"), description, scene: canvas.finish() }
}

fn machine_y(axes: &Axes, run: &ApplicationRun) -> f64 {
    axes.y_of(memory_log(run.job.machine_memory))
}

fn own_data_x(axes: &Axes, run: &ApplicationRun) -> f64 {
    axes.x_of(data_log(run.outcome.plan.bytes()))
}

fn draw_grid(canvas: &mut Canvas, axes: &Axes, run: &ApplicationRun) {
    let area = axes.area;
    for y in MEMORY_TICKS.map(|tick| axes.y_of(memory_log(tick))) {
        canvas.line((area.x, y), (area.right(), y), Stroke::Rule);
    }
    let y = machine_y(axes, run);
    canvas.line((area.x, y), (area.right(), y), Stroke::Hairline.dashed());
    let x = own_data_x(axes, run);
    canvas.line((x, area.y), (x, area.bottom()), Stroke::Hairline);
}

fn draw_axis_labels(canvas: &mut Canvas, axes: &Axes, run: &ApplicationRun) {
    let area = axes.area;
    canvas.label((0.0, 12.0), small(say!("growth-memory")).muted());
    canvas.label((canvas.width, HEIGHT - HALF_LETTER), small(say!("growth-data")).muted().ending());
    canvas.label((own_data_x(axes, run), FIRST_BASELINE), small_bold(say!("growth-here")).centred());
    for tick in DATA_TICKS {
        canvas.label((axes.x_of(data_log(tick)), area.bottom() + 17.0), small(amount::spark(tick)).muted().centred());
    }
    for tick in MEMORY_TICKS {
        let baseline = axes.y_of(memory_log(tick)) + HALF_LETTER;
        canvas.label((area.x - 6.0, baseline), small(amount::spark(tick)).muted().ending());
    }
    canvas.label((area.x + 4.0, machine_y(axes, run) - 6.0), small(say!("growth-machine")));
}

fn name_curve(canvas: &mut Canvas, axes: &Axes, curve: Curve, samples: &[Peaks]) {
    let index = ((samples.len() as f64 * curve.name_share) as usize).min(samples.len().saturating_sub(1));
    let Some(peaks) = samples.get(index) else { return };
    let on_curve = axes.place(data_log(peaks.data_bytes), memory_log((curve.bytes)(peaks)));
    let label = small_bold(curve.name).toned(curve.tone);
    let label = if curve.name_starts_there { label } else { label.ending() };
    if canvas.label(on_curve + (0.0, curve.name_depth), label.clone()).is_none() {
        let on_other_side = 2.0 * HALF_LETTER - curve.name_depth;
        canvas.label(on_curve + (0.0, on_other_side), label);
    }
}
