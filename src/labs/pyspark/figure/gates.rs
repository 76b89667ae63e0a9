//! The driver's three gates as tanks, the duct that leads to them, and the two other ways to the same answer.

use super::home::{Piece, Progress, parts};
use super::{name_of, tone_at, tone_of};
use crate::base::tone::Tone;
use crate::base::words::amount::{self, grouped, roughly, two_digits};
use crate::base::words::{Phrase, say};
use crate::drawing::motion::{ease_out, mix};
use crate::drawing::{
    Canvas, Fill, Font, Label, Path, Pattern, Rect, Span, Stroke, body_bold, heading, mono, rect, small, small_bold,
};
use crate::engines::spark::application::driver::Action;
use crate::engines::spark::application::gate::{Band, GateKind, Passage};
use crate::labs::pyspark::{ApplicationRun, narration};

struct Metrics {
    /// The least distance from the waves down to the duct.
    under_waves: f64,
    /// The share of the width that is kept for the call.
    call_share: f64,
    duct_to_tanks: f64,
    tank_height: f64,
    /// From one tank to the next. On a desktop each has its text there.
    between_tanks: f64,
    most_overflow: f64,
    /// From the top of a tank to the arrow that leads into it.
    arrow_depth: f64,
    arrow_length: f64,
    under_tanks: f64,
    other_ways_height: f64,
    least_message_height: f64,
}

const WIDE: Metrics = Metrics {
    under_waves: 56.0,
    call_share: 0.195,
    duct_to_tanks: 66.0,
    tank_height: 104.0,
    between_tanks: 140.0,
    most_overflow: 44.0,
    arrow_depth: 68.0,
    arrow_length: 22.0,
    under_tanks: 14.0,
    other_ways_height: 48.0,
    least_message_height: 44.0,
};
const NARROW: Metrics = Metrics {
    under_waves: 62.0,
    call_share: 0.0,
    duct_to_tanks: 42.0,
    tank_height: 40.0,
    between_tanks: 16.0,
    most_overflow: 18.0,
    arrow_depth: 20.0,
    arrow_length: 9.0,
    under_tanks: 62.0,
    other_ways_height: 30.0,
    least_message_height: 58.0,
};
const CLOSE_UP: Metrics = Metrics {
    under_waves: 8.0,
    duct_to_tanks: 52.0,
    tank_height: 76.0,
    most_overflow: 26.0,
    arrow_depth: 38.0,
    under_tanks: 64.0,
    ..NARROW
};
const LEAST_OVERFLOW: f64 = 17.0;
const TANK_PADDING: f64 = 5.0;
const DUCT_BEND: f64 = 18.0;
/// From the right edge to where the duct leaves the waves.
const DUCT_INSET: f64 = 70.0;
const MOST_RIDERS: i64 = 4;
const MIDDLE_TO_BASELINE: f64 = 4.5;

/// Adds them below what has been drawn.
pub fn draw(canvas: &mut Canvas, waves: Rect, run: &ApplicationRun, progress: &Progress) {
    let metrics = match (canvas.is_narrow(), canvas.is_close_up()) {
        (false, _) => &WIDE,
        (true, false) => &NARROW,
        (true, true) => &CLOSE_UP,
    };
    canvas.part(parts::GATES, |canvas| draw_gates(canvas, metrics, waves, run, progress));
    canvas.part(parts::OTHER_WAYS, |canvas| {
        draw_other_ways(canvas, canvas.height, run);
        canvas.height += metrics.other_ways_height;
    });
    canvas.part(parts::MESSAGE, |canvas| {
        let top = canvas.height;
        canvas.height += metrics.least_message_height;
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

fn draw_gates(canvas: &mut Canvas, metrics: &Metrics, waves: Rect, run: &ApplicationRun, progress: &Progress) {
    let top = if canvas.has_room_for(parts::WAVES) {
        canvas.height.max(waves.bottom() + metrics.under_waves)
    } else {
        canvas.height
    };
    let left = canvas.width * metrics.call_share;
    let pitch = (canvas.width - left) / GateKind::ALL.len() as f64;
    let first = rect(left + 1.0, top + metrics.duct_to_tanks, pitch - metrics.between_tanks, metrics.tank_height);
    if !canvas.is_narrow() {
        canvas.group(|canvas| draw_duct(canvas, waves, top + 4.0, first, run, progress));
        canvas.group(|canvas| draw_call(canvas, top + 34.0, left - 10.0, run));
    }
    for (place, &kind) in GateKind::ALL.iter().enumerate() {
        let tank = first.moved(place as f64 * pitch, 0.0);
        let gate = canvas.group(|canvas| {
            canvas.vessel(tank, Fill::Card);
            canvas.part(parts::NEEDS, |canvas| draw_tank(canvas, metrics, tank, kind, run, progress));
            canvas.vessel(tank, Stroke::Wall);
            draw_text(canvas, metrics, tank, kind, run);
        });
        gate.stands_for(Piece::Gate(kind).id());
        if place > 0 {
            let tip = tank.x - 4.0;
            canvas.arrow(tip - metrics.arrow_length, tip, tank.y + metrics.arrow_depth, Stroke::Muted);
        }
    }
    canvas.height = first.bottom() + metrics.under_tanks;
}

/// It runs level at `y`, and results ride it while tasks finish.
fn draw_duct(canvas: &mut Canvas, waves: Rect, y: f64, tank: Rect, run: &ApplicationRun, progress: &Progress) {
    let level = Span { left: tank.centre().x, right: waves.right() - DUCT_INSET };
    let duct = Path::starting_at((level.right, waves.bottom() + 6.0));
    if run.job.action == Action::Write {
        canvas.path(duct.vertically_to(y - 16.0), Stroke::Duct);
        let label = small_bold(say!("job-to-storage")).toned(Tone::Data).centred();
        canvas.pill((level.right, y - 2.0), Fill::Tint(Tone::Data), label);
        return;
    }
    let duct = duct
        .vertically_to(y - DUCT_BEND)
        .round_corner((level.right, y), (level.right - DUCT_BEND, y))
        .across_to(level.left + DUCT_BEND)
        .round_corner((level.left, y), (level.left, y + DUCT_BEND))
        .vertically_to(tank.y + 4.0);
    canvas.path(duct, Stroke::Duct);
    for share in [0.25, 0.5, 0.75] {
        let chevron =
            Path::starting_at((mix(level.right, level.left, share), y - 4.0)).line_by(-5.0, 4.0).line_by(5.0, 4.0);
        canvas.path(chevron, Stroke::Data);
    }
    let into_wave = progress.waves.unwrap_or(0.0).fract();
    for rider in 0..(progress.tasks_started() - progress.tasks_done()).min(MOST_RIDERS) {
        // They set off one after another, and the last is in before the wave is over.
        let along = into_wave * 1.7 - 0.2 - rider as f64 * 0.12;
        if along > 0.0 && along < 1.0 {
            let x = mix(level.right - 10.0, level.left, along);
            canvas.rect(Rect::around((x, y), 22.0, 10.0), 3.0, Fill::Solid(Tone::Data));
        }
    }
}

/// The Python that ends the job, under this station's heading.
fn draw_call(canvas: &mut Canvas, heading_baseline: f64, width: f64, run: &ApplicationRun) {
    const CODE_LEADING: f64 = 16.0;
    canvas.station((0.0, heading_baseline), width + 30.0, 4, say!("job-home-title"), None);
    let after_note = canvas.paragraph((0.0, heading_baseline + 18.0), width, small(say!("job-home-note")).muted());
    let mut baseline = after_note.max(heading_baseline + 50.0) + 8.0;
    for &code in narration::code_of(run.job.action) {
        canvas.label((0.0, baseline), mono(code));
        baseline += CODE_LEADING;
    }
    let delivery = &run.outcome.delivery;
    let by_arrow = run.outcome.driver.arrow && matches!(run.job.action, Action::ToPandas | Action::Aggregate);
    let rows =
        say!("job-rows", size = roughly(delivery.raw_bytes), rows = two_digits(delivery.rows as f64), arrow = by_arrow);
    canvas.paragraph((0.0, baseline + 2.0), width, small(rows).muted());
}

fn draw_tank(
    canvas: &mut Canvas,
    metrics: &Metrics,
    tank: Rect,
    kind: GateKind,
    run: &ApplicationRun,
    progress: &Progress,
) {
    let gate = run.outcome.delivery.gates.get(kind);
    let reached = ease_out(progress.filled(kind), 0.0, 1.0);
    // A gate without a limit ends half full.
    let capacity = gate.limit.map_or(gate.need as f64 * 2.0, |limit| limit as f64).max(1.0);
    let final_share = gate.need as f64 / capacity;
    let inner = tank.inset(TANK_PADDING, TANK_PADDING);
    let filled_to = |share: f64| {
        let height = if share > 0.0 { (inner.height * share.min(1.0)).max(2.0) } else { 0.0 };
        Rect { y: inner.bottom() - height, height, ..inner }
    };

    canvas.rect(filled_to(final_share), 4.0, Stroke::Data.dashed());
    if kind == GateKind::ResultSize {
        let sent_share = run.outcome.sent_after(progress.tasks_done()) / capacity;
        let results = filled_to(mix(sent_share, final_share, reached));
        canvas.rect(results, 4.0, Fill::Solid(Tone::Data));
        canvas.rect(results, 4.0, Pattern::Shelves);
    } else {
        canvas.rect(filled_to(final_share * reached), 4.0, Fill::SoftData);
    }
    if final_share > 1.0 {
        let tone = tone_of(gate.band);
        let rise = (tank.height * (final_share - 1.0)).clamp(LEAST_OVERFLOW, metrics.most_overflow);
        let overflow = rect(tank.x, tank.y - rise, tank.width, rise);
        canvas.rect(overflow, 7.0, Fill::Tint(tone)).opacity(mix(0.35, 1.0, reached));
        canvas.rect(overflow, 7.0, if tone == Tone::Fail { Stroke::Fail } else { Stroke::Cost }.dashed());
        if let Some(times) = gate.share_used().map(two_digits) {
            let label = small_bold(say!("job-times-limit", times = &times)).or(format!("{times} ×"));
            canvas.caption(overflow, [label.toned(tone)]);
        }
    }
    if !canvas.is_narrow() && kind != GateKind::ResultSize {
        canvas.caption(
            inner,
            [small(say!("job-rows-as")), small(say!("job-objects", python = kind == GateKind::Python))],
        );
    }
}

/// Where a gate's lines of text go: beside its tank on a desktop, and above and below it on a phone.
struct TextPlaces {
    x: f64,
    width: f64,
    title: f64,
    key: Option<f64>,
    need: f64,
    limit: f64,
    state: f64,
}

impl TextPlaces {
    fn beside(tank: Rect) -> Self {
        let y = tank.y;
        Self {
            x: tank.right() + 10.0,
            width: 128.0,
            title: y + 6.0,
            key: Some(y + 26.0),
            need: y + 54.0,
            limit: y + 72.0,
            state: y + 99.0,
        }
    }

    fn around(tank: Rect, most_overflow: f64) -> Self {
        let y = tank.bottom();
        Self {
            x: tank.x,
            width: tank.width + 12.0,
            title: tank.y - most_overflow - 10.0,
            key: None,
            need: y + 17.0,
            limit: y + 32.0,
            state: y + 50.0,
        }
    }
}

fn draw_text(canvas: &mut Canvas, metrics: &Metrics, tank: Rect, kind: GateKind, run: &ApplicationRun) {
    const DISC_RADIUS: f64 = 9.0;
    const AFTER_DISC: f64 = 23.0;
    let delivery = &run.outcome.delivery;
    let gate = delivery.gates.get(kind);
    let passage = delivery.passage(kind);
    let tone = tone_at(passage);
    let at =
        if canvas.is_narrow() { TextPlaces::around(tank, metrics.most_overflow) } else { TextPlaces::beside(tank) };
    let (letter, key) = match kind {
        GateKind::ResultSize => ("A", mono("maxResultSize")),
        GateKind::DriverHeap => ("B", mono("driver.memory")),
        GateKind::Python => ("C", small(say!("job-no-setting"))),
    };

    canvas.circle((at.x + DISC_RADIUS, at.title - MIDDLE_TO_BASELINE), DISC_RADIUS, Fill::Ink);
    canvas.label((at.x + DISC_RADIUS, at.title), small_bold(letter).filled(Fill::OnInk).centred());
    canvas.label_within((at.x + AFTER_DISC, at.title), at.width - AFTER_DISC, body_bold(name_of(kind)));
    if let Some(baseline) = at.key {
        canvas.label_within((at.x, baseline), at.width, key.muted());
    }
    // Only what is left for Python is modelled; the other two limits are settings.
    let written = if kind == GateKind::Python { roughly } else { amount::spark };
    let limit = gate.limit.map_or(say!("value-unlimited"), |limit| say!("job-of", limit = written(limit)));
    canvas.label_within((at.x, at.limit), at.width, small(limit));
    if !canvas.shows(parts::NEEDS) {
        return;
    }

    let need = format!("≈ {}", roughly(gate.need));
    let large = if canvas.is_narrow() { heading(&need) } else { Label::new(Font::KeyFigure, &need) };
    if canvas.label_within((at.x, at.need), at.width, large.toned(tone)).is_none() {
        canvas.label((at.x, at.need), body_bold(need).toned(tone));
    }
    let state = narration::passage(passage);
    let state = if passage == Passage::Stops { small_bold(state) } else { small(state) };
    let badge = (at.x + 10.0, at.state - MIDDLE_TO_BASELINE);
    if passage == Passage::NotReached {
        canvas.circle(badge, DISC_RADIUS, Stroke::Data.dashed());
    } else {
        canvas.badge(badge, tone);
    }
    canvas.label_within((at.x + AFTER_DISC + 2.0, at.state), at.width - AFTER_DISC, state.toned(tone));
}

fn draw_other_ways(canvas: &mut Canvas, top: f64, ApplicationRun { job, outcome }: &ApplicationRun) {
    canvas.rule(top);
    let half = rect(0.0, top, canvas.width / 2.0, 0.0);
    let counted = &outcome.delivery_if_aggregated;
    let note = say!(
        "job-way-aggregate-note",
        rows = grouped(counted.rows),
        heap = roughly(counted.gates.driver_heap.need),
        python = roughly(counted.gates.python.need)
    );
    draw_way(canvas, half, say!("job-way-aggregate"), counted.gates.band(), note);
    let alone = outcome.pandas_alone;
    let note = say!("job-way-pandas-note", need = roughly(alone.need), machine = roughly(job.machine_memory));
    draw_way(canvas, half.moved(half.width, 0.0), say!("job-way-pandas"), alone.band, note);
}

fn draw_way(canvas: &mut Canvas, area: Rect, name: Phrase, band: Band, note: Phrase) {
    let tone = tone_of(band);
    let text = Span { left: area.x + 27.0, right: area.right() - 8.0 };
    let (badge_depth, name) = if canvas.is_narrow() { (15.0, small(name)) } else { (24.0, body_bold(name)) };
    canvas.badge((area.x + 10.0, area.y + badge_depth), tone);
    canvas.row(
        (text.left, area.y + 20.0),
        text.right,
        [name, small_bold(say!("job-band", band = band.name())).toned(tone)],
    );
    if !canvas.is_narrow() {
        canvas.label_within((text.left, area.y + 37.0), text.width(), small(note).muted());
    }
}
