//! Above the heap's vessel: the mark that can be dragged, the boundary, and where the boundary came from.

use super::parts;
use super::vessel::Vessel;
use crate::base::words::say;
use crate::drawing::{Canvas, Fill, HALF_LETTER, Handle, Paint, Path, Rect, Role, Stroke, small, small_bold};
use crate::labs::spark::settings::STORAGE_FRACTION;

const PIN_HALF_WIDTH: f64 = 7.0;
/// From the label's baseline up to the top of the pin, and from there down to where it tapers.
const PIN_ABOVE_BASELINE: f64 = 11.0;
const PIN_SHOULDER: f64 = 9.0;
/// The square around the pin that takes the pointer.
const PIN_REACH: f64 = 28.0;
const PIN_LABEL_GAP: f64 = 13.0;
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
    if !vessel.now.is_unified() {
        return;
    }
    let x = vessel.mark_x();
    draw_stem(canvas, vessel, x, baseline + HALF_LETTER, Stroke::Ink.dashed());
    if !canvas.shows(parts::HANDLE) {
        let name = say!("close-up-mark", amount = vessel.amount(canvas, vessel.split().storage));
        canvas.label((x, baseline), small(name).centred());
        return;
    }
    let top = baseline - PIN_ABOVE_BASELINE;
    let pin = canvas.group(|canvas| {
        let outline = Path::starting_at((x - PIN_HALF_WIDTH, top))
            .across_to(x + PIN_HALF_WIDTH)
            .vertically_to(top + PIN_SHOULDER)
            .line_by(-PIN_HALF_WIDTH, PIN_HALF_WIDTH)
            .line_by(-PIN_HALF_WIDTH, -PIN_HALF_WIDTH)
            .close();
        let middle = top + (PIN_SHOULDER + PIN_HALF_WIDTH) / 2.0;
        canvas.rect(Rect::around((x, middle), PIN_REACH, PIN_REACH), 0.0, Fill::Unseen);
        canvas.path(outline, Fill::Card.edged(Stroke::Wall));
    });
    pin.role = Role::Handle(Handle { setting: STORAGE_FRACTION, track: vessel.interior().span() });

    let label = small(say!("spark-mark-at", amount = vessel.now.scale.number(vessel.split().storage)));
    if canvas.width_of(&label) + PIN_LABEL_GAP + 1.0 < x {
        canvas.label((x - PIN_LABEL_GAP, baseline), label.ending());
    } else {
        canvas.label((x + PIN_LABEL_GAP, baseline), label);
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
        let name = small_bold(say!("close-up-limit", amount = vessel.amount(canvas, limit)));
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
