//! The query of the present beat, on its way into the pool, the queue or the bin.

use super::body::{self, CORNER};
use super::ground::Ground;
use super::pool::Berths;
use super::queue::{self, Places};
use crate::base::tone::Tone;
use crate::drawing::motion::{ease_in, ease_in_out, ease_out};
use crate::drawing::{Canvas, Fill, Path, Rect, Stroke};
use crate::engines::impala::controller::EventKind;
use crate::labs::impala::now::Now;

/// From the clamp to the trapdoor.
const HOP_MS: f64 = 400.0;
/// From there, or from the queue, to wherever it goes.
const LEAVE_MS: f64 = 450.0;
const FALL_MS: f64 = 600.0;
const TRAPDOOR_MS: f64 = 150.0;
const FLAP_LENGTH: f64 = 15.0;
const TILT: f64 = 12.0;
/// A query that has fallen is no longer measured against anything, and is drawn no taller than this.
const TALLEST_IN_BIN: f64 = 54.0;

/// Where it is until it leaves the trapdoor or the queue.
fn on_the_way(ground: &Ground, now: &Now, query: usize) -> Rect {
    if !now.is_arrival() {
        return Places::new(ground, now).waiting(now.place_left() as f64, ground, now, query);
    }
    let bytes = now.charge_of(query).per_host().bytes as f64;
    let hopped = ease_in_out(now.ms, now.leaves_at_ms() - HOP_MS, HOP_MS);
    ground.standing(ground.clamp, bytes).toward(ground.standing(ground.trapdoor.inset(3.0), bytes), hopped)
}

pub fn draw(canvas: &mut Canvas, ground: &Ground, berths: &Berths, now: &Now) {
    let Some(event) = now.event() else { return };
    let query = event.query;
    let start = on_the_way(ground, now, query);
    let gone = ease_in_out(now.ms, now.leaves_at_ms(), LEAVE_MS);
    let mut glide = |end: Rect, opacity: f64| {
        if opacity > 0.0 {
            canvas.group(|canvas| body::draw(canvas, start.toward(end, gone), now, query)).opacity(opacity);
        }
    };
    match event.kind {
        EventKind::Released | EventKind::Finished => {}
        EventKind::Started | EventKind::Dequeued => glide(berths.next(ground, now, query), 8.0 * (1.0 - gone)),
        EventKind::Queued => {
            let places = Places::new(ground, now);
            let own_place = now.queue_after().len().saturating_sub(1);
            let end = places.waiting(own_place as f64, ground, now, query);
            if own_place >= places.count {
                glide(end, 4.0 * (1.0 - gone));
            } else if gone < 1.0 {
                glide(end, 1.0);
            } else {
                queue::draw_waiting(canvas, end, now, query);
            }
        }
        EventKind::Rejected | EventKind::TimedOut | EventKind::GaveUp => draw_fall(canvas, ground, start, now, query),
    }
}

fn draw_fall(canvas: &mut Canvas, ground: &Ground, start: Rect, now: &Now, query: usize) {
    let height = start.height.min(TALLEST_IN_BIN);
    let rest = Rect::around((ground.bin.centre().x, ground.bin.bottom() - 8.0 - height / 2.0), start.width, height);
    let fallen = ease_in(now.ms, now.leaves_at_ms(), FALL_MS);
    let swerved = ease_out(now.ms, now.leaves_at_ms(), FALL_MS / 2.0);
    let area = Rect { x: start.toward(rest, swerved).x, ..start.toward(rest, fallen) };
    let group = canvas.in_flight(|canvas| {
        body::draw(canvas, area, now, query);
        if fallen > 0.0 {
            canvas.rect(area, CORNER, Stroke::FailEdge);
            canvas.badge((area.right(), area.y + 2.0), Tone::Fail);
        }
    });
    group.turned(TILT * fallen, area.centre());
}

/// The trapdoor opens, and the bin appears, only for a query that never runs.
pub fn draw_bin(canvas: &mut Canvas, ground: &Ground, now: &Now) {
    let Ground { trapdoor, floor, bin, .. } = *ground;
    let is_falling = now.kind().is_some_and(EventKind::is_failure);
    let opened = if is_falling { ease_out(now.ms, now.leaves_at_ms() - TRAPDOOR_MS, TRAPDOOR_MS) } else { 0.0 };
    if opened == 0.0 {
        canvas.line((trapdoor.left, floor), (trapdoor.right, floor), Stroke::Wall);
        return;
    }
    let chute = canvas.group(|canvas| {
        canvas.chute(trapdoor, floor, bin.span(), bin.y + 1.0, Fill::Tint(Tone::Fail));
        canvas.vessel(bin, Fill::Tint(Tone::Fail).edged(Stroke::Fail.dashed()));
    });
    chute.opacity(opened);
    let left = Path::starting_at((trapdoor.left, floor)).line_by(-5.0 * opened, FLAP_LENGTH * opened);
    canvas.path(left.jump_to((trapdoor.right, floor)).line_by(5.0 * opened, FLAP_LENGTH * opened), Stroke::Wall);
}
