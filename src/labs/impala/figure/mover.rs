//! The query of the present beat, on its way along the lane and into the pool, the queue or the bin.

use super::card::Card;
use super::lane::Lane;
use super::layout::Layout;
use super::queue;
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::motion::{ease_in, ease_in_out, ease_out, linear};
use crate::drawing::{Canvas, Fill, Path, Rect, Stroke, small_bold};
use crate::engines::impala::controller::EventKind;
use crate::labs::impala::now::{AT_CLAMP_MS, Now, SQUEEZED_MS};

/// From one station to the next.
const HOP_MS: f64 = 350.0;
/// From the gate or the head of the queue to wherever it goes.
const LEAVE_MS: f64 = 450.0;
const FALL_MS: f64 = 600.0;
const SWERVE_DELAY_MS: f64 = 100.0;
const TRAPDOOR_MS: f64 = 300.0;
/// On a phone a card that is turned away fades into its error.
const FADE_DELAY_MS: f64 = 400.0;
const FADE_MS: f64 = 150.0;
const TILT: f64 = 12.0;
/// From the bottom of the lane to where the chute stops curving.
const KNEE_DEPTH: f64 = 100.0;
const LEAST_ROOM_FOR_NOTE: f64 = 80.0;

/// A card at one moment of its move.
struct Pose {
    area: Rect,
    tone: Tone,
    degrees: f64,
    opacity: f64,
}

fn place_in_queue(lane: &Lane, now: &Now) -> Rect {
    lane.queue_place(now.place_left().min(lane.queue_places() - 1) as f64)
}

/// Where it is until it leaves the lane or the queue.
fn on_the_way(lane: &Lane, now: &Now) -> Rect {
    if !now.is_arrival() {
        return place_in_queue(lane, now);
    }
    lane.arrival_place(0.0)
        .toward(lane.in_clamp(), ease_in_out(now.ms, AT_CLAMP_MS - HOP_MS, HOP_MS))
        .toward(lane.at_gate(), ease_in_out(now.ms, SQUEEZED_MS, HOP_MS))
}

/// `berth` is its place in the pool, if it is admitted.
pub fn draw(canvas: &mut Canvas, lane: &Lane, now: &Now, berth: Option<Rect>) {
    let Some(event) = now.event() else { return };
    let start = on_the_way(lane, now);
    let gone = ease_in_out(now.ms, now.leaves_at_ms(), LEAVE_MS);
    let upright = |area, opacity| Pose { area, tone: Tone::Work, degrees: 0.0, opacity };
    let pose = match event.kind {
        EventKind::Released | EventKind::Finished => return,
        EventKind::Queued => {
            let own_place = now.queue_after().len().saturating_sub(1);
            let is_in_view = own_place < lane.queue_places();
            let end = lane.queue_place(own_place.min(lane.queue_places() - 1) as f64);
            if is_in_view && gone == 1.0 {
                return queue::draw_waiting(canvas, end, now, event.query);
            }
            upright(start.toward(end, gone), if is_in_view { 1.0 } else { 4.0 * (1.0 - gone) })
        }
        EventKind::Rejected | EventKind::TimedOut | EventKind::GaveUp => falling(canvas, lane, now, start),
        EventKind::Started | EventKind::Dequeued => {
            let end = berth.map_or(start, |berth| Rect::around(berth.centre(), start.width, start.height));
            upright(start.toward(end, gone), 3.0 * (1.0 - gone))
        }
    };
    if pose.opacity <= 0.0 {
        return;
    }
    let is_asking = now.is_arrival() && now.ms <= f64::midpoint(AT_CLAMP_MS, SQUEEZED_MS);
    let card = if is_asking { Card::asking(now, event.query, "") } else { Card::charged(now, event.query) };
    let group = canvas.in_flight(|canvas| {
        card.toned(pose.tone).draw(canvas, pose.area, now);
        if pose.tone == Tone::Fail {
            canvas.badge((pose.area.right(), pose.area.y + 2.0), Tone::Fail);
        }
    });
    group.turned(pose.degrees, pose.area.centre()).opacity(pose.opacity);
}

fn falling(canvas: &Canvas, lane: &Lane, now: &Now, start: Rect) -> Pose {
    let leaves_at = now.leaves_at_ms();
    let fallen = ease_in(now.ms, leaves_at, FALL_MS);
    let swerved = ease_in_out(now.ms, leaves_at + SWERVE_DELAY_MS, FALL_MS - SWERVE_DELAY_MS);
    let tone = match now.kind() {
        _ if now.ms > leaves_at => Tone::Fail,
        Some(EventKind::TimedOut | EventKind::GaveUp) => Tone::Cost,
        _ => Tone::Work,
    };
    Pose {
        area: Rect { y: start.toward(lane.bin, fallen).y, ..start.toward(lane.bin, swerved) },
        tone,
        degrees: TILT * fallen,
        opacity: if canvas.is_narrow() || canvas.is_close_up() {
            1.0 - linear(now.ms, leaves_at + FADE_DELAY_MS, FADE_MS)
        } else {
            1.0
        },
    }
}

/// The way down to the message, for a query that is rejected or times out.
pub fn draw_chute(canvas: &mut Canvas, layout: &Layout, now: &Now) {
    let lane = &layout.lane;
    let (start, how) = match now.kind() {
        Some(EventKind::Rejected) => (lane.at_gate(), "rejected"),
        Some(EventKind::TimedOut) => (place_in_queue(lane, now), "timed_out"),
        Some(EventKind::GaveUp) => (place_in_queue(lane, now), "gave_up"),
        _ => return,
    };
    let top = start.bottom() + 8.0;
    let knee = lane.area.bottom() + KNEE_DEPTH;
    let shaft = Rect { y: knee, height: layout.message_top + 4.0 - knee, ..lane.bin.inset(-12.0, 0.0) };
    let chute = canvas.group(|canvas| {
        canvas.chute(start.span(), top, shaft.span(), knee + 1.0, Fill::Tint(Tone::Fail));
        canvas.rect(shaft, 0.0, Fill::Tint(Tone::Fail));
        let trail = Path::starting_at(start.centre()).vertically_to(top).sweep_vertically_to((shaft.centre().x, knee));
        canvas.path(trail.vertically_to(lane.bin.y), Stroke::Trail);
        let x = shaft.right() + 10.0;
        let room = layout.hosts.x - 8.0 - x;
        if room > LEAST_ROOM_FOR_NOTE {
            let note = small_bold(say!("impala-turned-away", how = how)).toned(Tone::Fail);
            canvas.paragraph((x, lane.bin.bottom()), room, note);
        }
    });
    chute.opacity(ease_out(now.ms, now.leaves_at_ms() - TRAPDOOR_MS / 2.0, TRAPDOOR_MS));
}
