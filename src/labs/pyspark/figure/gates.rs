//! The driver's three limits as bars on one scale, beside the little that a task holds, and two other ways to the
//! same answer.

use super::home::{Piece, Progress, parts};
use super::{name_of, tone_at, tone_of};
use crate::base::tone::Tone;
use crate::base::words::amount::{self, grouped, roughly, two_digits};
use crate::base::words::{Phrase, say};
use crate::drawing::motion::{ease_out, mix};
use crate::drawing::{Canvas, Fill, HALF_LETTER, Rect, Stroke, body_bold, heading, mono, rect, small, small_bold};
use crate::engines::spark::application::driver::Action;
use crate::engines::spark::application::gate::{Band, GateKind, Passage};
use crate::labs::pyspark::settings::MAX_RESULT_SIZE;
use crate::labs::pyspark::{ApplicationRun, narration};

struct Metrics {
    /// For the names at the left of the bars, and the amounts at their right. On a phone both stand above.
    names_width: f64,
    amounts_width: f64,
    above_bar: f64,
    bar_height: f64,
    under_bar: f64,
    least_message_height: f64,
}

const WIDE: Metrics = Metrics {
    names_width: 150.0,
    amounts_width: 190.0,
    above_bar: 8.0,
    bar_height: 36.0,
    under_bar: 5.0,
    least_message_height: 58.0,
};
const NARROW: Metrics = Metrics {
    names_width: 0.0,
    amounts_width: 0.0,
    above_bar: 25.0,
    bar_height: 22.0,
    under_bar: 4.0,
    least_message_height: 76.0,
};
const PADDING: f64 = 3.0;
const THINNEST: f64 = 2.0;
const DISC_RADIUS: f64 = 9.0;
const AFTER_DISC: f64 = 25.0;
const HEADING_HEIGHT: f64 = 18.0;
const WAY_HEIGHT: f64 = 60.0;

/// One bar's place, and how wide a byte is in it.
#[derive(Clone, Copy)]
struct Row {
    track: Rect,
    pixels_per_byte: f64,
}

impl Row {
    fn bar(self, bytes: f64) -> Rect {
        let width = if bytes > 0.0 { (bytes * self.pixels_per_byte).max(THINNEST) } else { 0.0 };
        self.track.with_width(width.min(self.track.width))
    }
}

/// Adds them below what has been drawn.
pub fn draw(canvas: &mut Canvas, run: &ApplicationRun, progress: &Progress) {
    let metrics = if canvas.is_narrow() { &NARROW } else { &WIDE };
    canvas.part(parts::CALL, |canvas| draw_call(canvas, run));
    canvas.part(parts::GATES, |canvas| draw_bars(canvas, metrics, run, progress));
    canvas.part(parts::OTHER_WAYS, |canvas| draw_other_ways(canvas, run));
    canvas.part(parts::MESSAGE, |canvas| {
        let top = canvas.height + 4.0;
        canvas.height = top + metrics.least_message_height;
        let Some(stop) = &run.outcome.delivery.stop else { return };
        let gate = stop.cause.gate();
        if progress.filled(gate) > 0.0 {
            let bar = canvas.group(|canvas| {
                let height =
                    canvas.engine_message(top, say!("job-says", python = gate == GateKind::Python), &stop.line);
                canvas.extend_to(top + height);
            });
            bar.opacity(progress.filled(gate));
        }
    });
}

fn draw_call(canvas: &mut Canvas, run: &ApplicationRun) {
    const LEADING: f64 = 17.0;
    for &code in narration::code_of(run.job.action) {
        canvas.height += LEADING;
        canvas.label((0.0, canvas.height), mono(code));
    }
    let delivery = &run.outcome.delivery;
    let by_arrow = run.outcome.driver.arrow && matches!(run.job.action, Action::ToPandas | Action::Aggregate);
    let rows =
        say!("job-rows", size = roughly(delivery.raw_bytes), rows = two_digits(delivery.rows as f64), arrow = by_arrow);
    canvas.height = canvas.paragraph((0.0, canvas.height + LEADING), canvas.width, small(rows).muted());
}

fn draw_bars(canvas: &mut Canvas, metrics: &Metrics, run: &ApplicationRun, progress: &Progress) {
    let gates = GateKind::ALL.iter().map(|&kind| run.outcome.delivery.gates.get(kind));
    // While the needs are a secret, the scale must not give them away.
    let shows_needs = canvas.shows(parts::NEEDS);
    let amounts = gates.flat_map(|gate| [gate.limit, shows_needs.then_some(gate.need)]).flatten();
    let partition = run.outcome.plan.partition(0).map_or(0, |partition| partition.bytes());
    let width = canvas.width - metrics.names_width - metrics.amounts_width - 2.0;
    let pixels_per_byte = width / amounts.fold(partition, i64::max).max(1) as f64;
    let next_row = |canvas: &mut Canvas| {
        let track = rect(metrics.names_width + 1.0, canvas.height + metrics.above_bar, width, metrics.bar_height);
        canvas.height = track.bottom() + metrics.under_bar;
        Row { track, pixels_per_byte }
    };
    if canvas.has_room_for(parts::ONE_TASK) {
        let row = next_row(canvas);
        canvas.part(parts::ONE_TASK, |canvas| draw_one_task(canvas, row, partition));
        canvas.part(parts::ONE_TASK, |canvas| draw_driver_heading(canvas, run));
        canvas.height += HEADING_HEIGHT;
    }
    for &kind in GateKind::ALL {
        let row = next_row(canvas);
        let gate = canvas.group(|canvas| {
            draw_name(canvas, row, kind);
            draw_bar(canvas, row, kind, run, progress);
            draw_amounts(canvas, row, kind, run);
        });
        gate.stands_for(Piece::Gate(kind).id());
    }
}

/// On a desktop a row's text stands beside its bar, and on a phone above it.
fn baseline_of(canvas: &Canvas, row: Row) -> f64 {
    if canvas.is_narrow() { row.track.y - 7.0 } else { row.track.centre().y + HALF_LETTER }
}

/// Why partitioned work has no such limit: however large the table is, a task reads only this much.
fn draw_one_task(canvas: &mut Canvas, row: Row, partition: i64) {
    canvas.label((0.0, baseline_of(canvas, row)), body_bold(say!("job-one-task")));
    let bar = row.bar(partition as f64).inset(0.0, PADDING);
    canvas.rect(bar, 4.0, Fill::Solid(Tone::Work));
    let note = small(say!("job-one-partition", size = amount::spark(partition))).toned(Tone::Work);
    canvas.label((bar.right() + 8.0, bar.centre().y + HALF_LETTER), note);
}

fn draw_driver_heading(canvas: &mut Canvas, run: &ApplicationRun) {
    canvas.rule(canvas.height - 2.0);
    let call = mono(narration::call_of(run.job.action));
    canvas.row((0.0, canvas.height + 15.0), canvas.width, [small(say!("job-driver-needs")).muted(), call]);
}

fn draw_name(canvas: &mut Canvas, row: Row, kind: GateKind) {
    let baseline = baseline_of(canvas, row);
    let letter = match kind {
        GateKind::ResultSize => "A",
        GateKind::DriverHeap => "B",
        GateKind::Python => "C",
    };
    canvas.circle((DISC_RADIUS, baseline - 4.5), DISC_RADIUS, Fill::Ink);
    canvas.label((DISC_RADIUS, baseline), small_bold(letter).filled(Fill::OnInk).centred());
    canvas.label((AFTER_DISC, baseline), body_bold(name_of(kind)));
}

fn draw_bar(canvas: &mut Canvas, row: Row, kind: GateKind, run: &ApplicationRun, progress: &Progress) {
    let gate = run.outcome.delivery.gates.get(kind);
    let limit = gate.limit.map_or(row.track, |limit| row.bar(limit as f64));
    canvas.rect(limit, 4.0, Fill::Card);
    canvas.part(parts::NEEDS, |canvas| {
        let sent = if kind == GateKind::ResultSize { run.outcome.sent_after(progress.tasks_done()) } else { 0.0 };
        let need = row.bar(gate.need as f64).inset(0.0, PADDING);
        let arrived =
            row.bar(mix(sent, gate.need as f64, ease_out(progress.filled(kind), 0.0, 1.0))).inset(0.0, PADDING);
        let is_reached = !matches!(run.outcome.delivery.passage(kind), Passage::NotReached | Passage::WouldStop);
        canvas.rect(need, 3.0, Fill::Tint(Tone::Data).edged(Stroke::Data.dashed()));
        canvas
            .rect(arrived.with_width(arrived.width.min(limit.width)), 3.0, Fill::Solid(Tone::Data))
            .opacity(is_reached.into());
        if need.width > limit.width {
            let tone = tone_of(gate.band);
            let excess = need.between(limit.right(), need.right());
            let edge = if tone == Tone::Fail { Stroke::Fail } else { Stroke::Cost };
            canvas.rect(excess, 3.0, Fill::Tint(tone).edged(edge.dashed()));
            if let Some(times) = gate.share_used().map(two_digits) {
                let label = small_bold(say!("job-times-limit", times = &times)).toned(tone);
                let is_inside = canvas.width_of(&label) + 16.0 < excess.width;
                let x = if is_inside { excess.x } else { excess.right() };
                canvas.label((x + 8.0, need.centre().y + HALF_LETTER), label);
            }
        }
    });
    canvas.rect(limit, 4.0, if gate.limit.is_some() { Stroke::Wall.into() } else { Stroke::Muted.dashed() });
    if let Some(former) = canvas.former_amount(MAX_RESULT_SIZE).filter(|_| kind == GateKind::ResultSize) {
        canvas.rect(row.bar(former).inset(0.0, -PADDING), 4.0, Stroke::Ghost);
    }
}

fn draw_amounts(canvas: &mut Canvas, row: Row, kind: GateKind, run: &ApplicationRun) {
    let gate = run.outcome.delivery.gates.get(kind);
    let passage = run.outcome.delivery.passage(kind);
    let tone = tone_at(passage);
    let baseline = baseline_of(canvas, row);
    // Only what is left for Python is modelled; the other two limits are settings.
    let written = if kind == GateKind::Python { roughly } else { amount::spark };
    let limit = gate.limit.map_or(say!("value-unlimited"), |limit| say!("job-of", limit = written(limit)));
    let taken = canvas.label((canvas.width, baseline), small(limit).ending());
    if !canvas.shows(parts::NEEDS) {
        return;
    }
    let need = heading(format!("≈ {}", roughly(gate.need))).toned(tone).ending();
    canvas.label((taken.map_or(canvas.width, |limit| limit.x - 6.0), baseline), need);
    // Beyond the gate that stops the job, the overflow speaks for itself.
    if !canvas.is_narrow() && passage != Passage::WouldStop {
        let state = narration::passage(passage);
        let state = if passage == Passage::Stops { small_bold(state) } else { small(state) };
        canvas.label((canvas.width, baseline + 16.0), state.toned(tone).ending());
    }
}

fn draw_other_ways(canvas: &mut Canvas, ApplicationRun { job, outcome }: &ApplicationRun) {
    let counted = &outcome.delivery_if_aggregated;
    let note = say!(
        "job-way-aggregate-note",
        rows = grouped(counted.rows),
        heap = roughly(counted.gates.driver_heap.need),
        python = roughly(counted.gates.python.need)
    );
    draw_way(canvas, say!("job-way-aggregate"), counted.gates.band(), note);
    let alone = outcome.pandas_alone;
    let note = say!("job-way-pandas-note", need = roughly(alone.need), machine = roughly(job.machine_memory));
    draw_way(canvas, say!("job-way-pandas"), alone.band, note);
}

fn draw_way(canvas: &mut Canvas, name: Phrase, band: Band, note: Phrase) {
    let (top, tone) = (canvas.height, tone_of(band));
    let outcome = small_bold(say!("job-band", band = band.name())).toned(tone);
    canvas.badge((10.0, top + 16.0), tone);
    canvas.row((AFTER_DISC + 2.0, top + 20.0), canvas.width, [body_bold(name), outcome]);
    canvas.paragraph((AFTER_DISC + 2.0, top + 37.0), canvas.width - AFTER_DISC - 2.0, small(note).muted());
    canvas.height = top + WAY_HEIGHT;
}
