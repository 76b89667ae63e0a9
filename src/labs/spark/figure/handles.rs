//! Above the heap's vessel: the mark that can be dragged, the boundary, and where the boundary came from.

use super::parts;
use super::vessel::Vessel;
use crate::base::words::say;
use crate::drawing::{Axis, Canvas, Fill, HALF_LETTER, Handle, Paint, Path, Rect, Stroke, mono, small, small_bold};
use crate::labs::spark::settings::STORAGE_FRACTION;
use crate::scenario::settings::Value;

/// A stem that would strike a label ends this far above the rim.
const SHORT_OF_RIM: f64 = 22.0;
/// The least move of the boundary that is pointed out, and the least that gets an arrow.
const LEAST_MOVE: f64 = 3.0;
const SHORTEST_ARROW: f64 = 10.0;
const ARROW_GAP: f64 = 4.0;
const LABEL_GAP: f64 = 6.0;

/// A line from a label down to the vessel.
fn draw_stem(canvas: &mut Canvas, vessel: &Vessel, x: f64, top: f64, paint: impl Into<Paint>) {
    let is_clear = canvas.is_clear_at((x, vessel.amounts_baseline()));
    let bottom = if is_clear { vessel.area.y } else { vessel.area.y - SHORT_OF_RIM };
    canvas.line((x, top), (x, bottom), paint);
}

pub fn draw_mark(canvas: &mut Canvas, vessel: &Vessel, baseline: f64) {
    if canvas.shows(parts::HANDLE) {
        return draw_mark_handle(canvas, vessel, baseline);
    }
    if vessel.now.is_unified() {
        let x = vessel.mark_x();
        draw_stem(canvas, vessel, x, baseline + HALF_LETTER, Stroke::Ink.dashed());
        let name = say!("close-up-mark", amount = vessel.now.scale.with_unit(vessel.split().storage));
        canvas.label((x, baseline), small(name).centred());
    }
}

pub fn draw_mark_handle(canvas: &mut Canvas, vessel: &Vessel, baseline: f64) {
    if !vessel.now.is_unified() {
        return;
    }
    let handle = Handle {
        setting: STORAGE_FRACTION,
        value: Value::Number(vessel.now.layout.fractions.storage),
        axis: Axis::Across,
        at: vessel.mark_x(),
        zero: vessel.interior().x,
        pixels_per_unit: vessel.interior().width,
        most: Some(0.99),
    };
    draw_stem(canvas, vessel, handle.at, baseline, Stroke::Ink.dashed());
    canvas.handle((handle.at, baseline - HALF_LETTER), mono("storageFraction"), handle);
    canvas.group(|canvas| draw_ghost(canvas, handle, vessel.area));
}

/// A dotted line through a vessel, where a handle stood before it was last dragged.
pub fn draw_ghost(canvas: &mut Canvas, handle: Handle, vessel: Rect) {
    if let Some(x) = canvas.former_amount(handle.setting).map(|former| handle.zero + former * handle.pixels_per_unit) {
        // It keeps clear of the names in the middle.
        let reach = vessel.height / 3.0;
        let upper = Path::starting_at((x, vessel.y - 4.0)).vertically_to(vessel.y + reach);
        canvas.path(upper.jump_to((x, vessel.bottom() + 4.0)).vertically_to(vessel.bottom() - reach), Stroke::Ghost);
    }
}

pub fn draw_limits(canvas: &mut Canvas, vessel: &Vessel, baseline: f64) {
    const MOST_DRAWN: i64 = 16;
    let running = (vessel.shown().tasks.len() as i64).max(1);
    let limit = vessel.split().shareable(vessel.shown().pools.storage_used) / running;
    for place in 1..=running.min(MOST_DRAWN) {
        let room = vessel.room(vessel.split().total() - place * limit, limit).inset(2.0, 0.0);
        let bracket = Path::starting_at((room.x, baseline + 9.0)).vertically_to(baseline + HALF_LETTER);
        canvas.path(bracket.across_to(room.right()).vertically_to(baseline + 9.0), Stroke::Ink);
        let amount = vessel.now.scale.number(limit);
        let name = small_bold(say!("close-up-limit", amount = vessel.now.scale.with_unit(limit)));
        let name = name.or(say!("close-up-limit", amount = &amount)).or(amount).centred();
        canvas.label_within((room.centre().x, baseline), room.width, name);
    }
}

pub fn draw_boundary(canvas: &mut Canvas, vessel: &Vessel, baseline: f64) {
    let x = vessel.boundary_x();
    draw_stem(canvas, vessel, x, baseline, Stroke::Boundary);
    let name = if vessel.now.is_unified() { say!("spark-boundary") } else { say!("spark-wall") };
    let pill = canvas.pill((x, baseline), Fill::Ink, small_bold(name).filled(Fill::OnInk).centred());
    if let (Some(pill), Some(beat)) = (pill, vessel.beat()) {
        draw_former_place(canvas, vessel, pill, baseline, beat.before.storage_pool);
    }
}

fn draw_former_place(canvas: &mut Canvas, vessel: &Vessel, pill: Rect, baseline: f64, former_bytes: i64) {
    let former = vessel.x(former_bytes);
    if (former - vessel.boundary_x()).abs() <= LEAST_MOVE {
        return;
    }
    let is_under_pill = (pill.x..pill.right()).contains(&former);
    let stem_top = if is_under_pill { baseline + 2.0 * HALF_LETTER } else { baseline - 3.0 * HALF_LETTER };
    draw_stem(canvas, vessel, former, stem_top, Stroke::Muted.dashed());
    let label = small(say!("spark-was-at", amount = vessel.now.scale.number(former_bytes))).muted();
    let arrow_y = baseline - HALF_LETTER;
    if former > vessel.boundary_x() {
        let tip = pill.right() + ARROW_GAP;
        if former - tip > SHORTEST_ARROW {
            canvas.arrow(former, tip, arrow_y, Stroke::Ink);
        }
        canvas.label((former.max(pill.right()) + LABEL_GAP, baseline), label);
    } else {
        let tip = pill.x - ARROW_GAP;
        if tip - former > SHORTEST_ARROW {
            canvas.arrow(former, tip, arrow_y, Stroke::Ink);
        }
        canvas.label((former.min(pill.x) - LABEL_GAP, baseline), label.ending());
    }
}
