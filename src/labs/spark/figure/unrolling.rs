//! Memory that is reserved for a block whose size is not yet known.

use super::blocks::CORNER;
use super::parts;
use super::vessel::Vessel;
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::motion::{ease_out, linear, mix};
use crate::drawing::{Canvas, Fill, Paint, Path, Rect, Stroke, small, small_bold};
use crate::engines::spark::operators::unroll_totals;
use crate::engines::spark::trace::{Event, Put};

/// Into the beat, when the refusal has been shown and the block falls.
pub const REFUSED_AT_MS: f64 = 1700.0;
const GROWING_MS: f64 = 1200.0;
const REFUSING_MS: f64 = 300.0;
/// Each step of the growth takes this much of its time, and rests for the remainder.
const STEP_SHARE: f64 = 0.6;
const NARROWEST_RESERVATION: f64 = 12.0;
const NARROWEST_STEP: f64 = 4.0;
const NOTCH_LENGTH: f64 = 7.0;

fn reserved_paint() -> Paint {
    Fill::Tint(Tone::Data).edged(Stroke::Data.dashed())
}

/// What stays reserved between two steps of a script.
pub fn draw_reservation(canvas: &mut Canvas, vessel: &Vessel) {
    let interior = vessel.interior();
    let area = interior.between(interior.x, vessel.gliding(|pools| pools.unroll_used));
    if area.width > 0.5 {
        canvas.rect(area.inset(1.5, 0.0), CORNER, reserved_paint());
        canvas.caption(area, [small(say!("spark-unrolling")).toned(Tone::Data)]);
    }
}

/// What was set aside for a block beyond its size, and given back once it was cached.
pub fn draw_given_back(canvas: &mut Canvas, vessel: &Vessel) {
    let Some(Event::Put(put @ Put { refusal: None, .. })) = vessel.beat().map(|beat| beat.event) else { return };
    if canvas.features(parts::UNROLLING) && put.unroll_peak > put.bytes && vessel.after().blocks.len() == 1 {
        canvas.rect(vessel.room(0, put.unroll_peak), CORNER, reserved_paint()).opacity(vessel.now.slide());
        let amount = format!("+{}", vessel.now.scale.number(put.unroll_peak - put.bytes));
        let label = small(say!("close-up-set-aside", amount = &amount)).or(amount).toned(Tone::Data);
        canvas.caption(vessel.room(put.bytes, put.unroll_peak - put.bytes), [label]);
    }
}

/// A block that is refused while it is unrolled: its reservation grows in steps, until one does not fit.
pub struct Refused {
    put: Put,
    /// What the reservation takes at the most.
    peak: Rect,
}

impl Refused {
    /// If that is what this beat is, and it is wide enough to see.
    pub fn in_vessel(vessel: &Vessel) -> Option<Self> {
        let beat = vessel.beat()?;
        let Event::Put(put @ Put { refusal: Some(_), .. }) = beat.event else { return None };
        let peak = vessel.room(beat.after.storage_used, put.unroll_peak);
        (peak.width > NARROWEST_RESERVATION).then_some(Self { put, peak })
    }

    pub fn draw(&self, canvas: &mut Canvas, vessel: &Vessel) {
        self.draw_growth(canvas, vessel);
        self.draw_refusal(canvas, vessel);
    }

    fn draw_growth(&self, canvas: &mut Canvas, vessel: &Vessel) {
        let is_drawn = |total: &i64| *total <= self.put.unroll_peak && vessel.width_of(*total) > NARROWEST_STEP;
        let totals: Vec<_> = unroll_totals(self.put.bytes).filter(is_drawn).collect();
        let progress = linear(vessel.now.ms, 0.0, GROWING_MS) * totals.len() as f64;
        let steps_done = (progress.ceil() as usize).saturating_sub(1);
        let Some(&total) = totals.get(steps_done) else { return };
        let earlier = &totals[..steps_done];
        let start = earlier.last().map_or(0.0, |&total| vessel.width_of(total));
        let grown = ease_out(progress, steps_done as f64, STEP_SHARE);
        let area = self.peak.with_width(mix(start, vessel.width_of(total), grown));
        canvas.rect(area, CORNER, reserved_paint());
        for &total in earlier {
            let x = area.x + vessel.width_of(total);
            let upper = Path::starting_at((x, area.y)).line_by(0.0, NOTCH_LENGTH);
            canvas.path(upper.jump_to((x, area.bottom())).line_by(0.0, -NOTCH_LENGTH), Stroke::Data);
        }
        let amount = vessel.now.scale.number(total);
        canvas
            .caption(area, [small_bold(say!("spark-unroll-reserved", amount = &amount)).or(amount).toned(Tone::Data)]);
    }

    fn draw_refusal(&self, canvas: &mut Canvas, vessel: &Vessel) {
        let Some(wanted) = unroll_totals(self.put.bytes).find(|total| *total > self.put.unroll_peak) else { return };
        let more = wanted - self.put.unroll_peak;
        let reach = vessel.width_of(more).min(vessel.area.right() - self.peak.right());
        let width = reach * ease_out(vessel.now.ms, GROWING_MS, REFUSING_MS);
        if width > 1.0 {
            let area = Rect { x: self.peak.right(), width, ..self.peak };
            canvas.rect(area, CORNER, Fill::Tint(Tone::Fail).edged(Stroke::FailEdge.dashed())).opacity(0.9);
            let amount = format!("+{}", vessel.now.scale.number(more));
            canvas.caption(
                area,
                [small_bold(say!("spark-unroll-refused", amount = &amount)).or(amount).toned(Tone::Fail)],
            );
        }
    }
}
