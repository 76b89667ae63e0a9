//! The queue: waiting cards with their countdowns, the free places, and why the head waits.

use super::card::{self, Card};
use super::lane::Lane;
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::motion::ease_in_out;
use crate::drawing::{Canvas, Fill, Path, Point, Rect, Stroke, body_bold, hint, small, small_bold};
use crate::engines::impala::controller::EventKind;
use crate::labs::impala::narration::wait_clause;
use crate::labs::impala::now::{LEAD_IN_MS, Now};
use crate::labs::impala::sums;

/// The queue closes up once its head has had time to get clear.
const CLOSE_UP_START_MS: f64 = LEAD_IN_MS + 250.0;
const CLOSE_UP_MS: f64 = 250.0;
const RING_RADIUS: f64 = 13.0;
/// From the bottom of a card to the middle of its ring.
const RING_DEPTH: f64 = 16.0;
/// From the bottom of the lane to the baseline of the reason for waiting.
const HOLD_UP_DEPTH: f64 = 40.0;

pub fn draw(canvas: &mut Canvas, lane: &Lane, now: &Now) {
    let places = lane.queue_places();
    let length = now.queue_length();
    let allowed = usize::try_from(now.pool().max_queued.max(0)).unwrap_or(places);
    for place in length..places.min(allowed) {
        let area = lane.queue_place(place as f64);
        canvas.rect(area, card::CORNER, Stroke::Muted.dashed());
        canvas.in_flight(|canvas| canvas.caption(area, [small(say!("impala-free-place")).muted()]));
    }
    let cards = if length > places { places - 1 } else { places };
    if length > cards {
        let area = lane.queue_place(cards as f64);
        canvas.rect(area, card::CORNER, Fill::Tint(Tone::Cost).edged(Stroke::Cost));
        canvas.caption(area, [body_bold(format!("+{}", length - cards)).toned(Tone::Cost)]);
    }

    let has_one_left = matches!(now.kind(), Some(EventKind::Dequeued | EventKind::TimedOut | EventKind::GaveUp));
    let gap = now.place_left();
    let behind = if has_one_left { 1.0 - ease_in_out(now.ms, CLOSE_UP_START_MS, CLOSE_UP_MS) } else { 0.0 };
    let mover = now.event().map(|event| event.query);
    let waiting = now.queue_after().into_iter().filter(|&query| Some(query) != mover);
    for (place, query) in waiting.take(cards).enumerate() {
        let behind = if place >= gap { behind } else { 0.0 };
        draw_waiting(canvas, lane.queue_place((place as f64 + behind).min(places as f64 - 1.0)), now, query);
    }
}

/// A card over a ring that counts down its timeout.
pub fn draw_waiting(canvas: &mut Canvas, area: Rect, now: &Now, query: usize) {
    let timeout = now.pool().queue_timeout_ms as f64;
    let left = (now.admission.queries[query].at_ms as f64 + timeout - now.clock_ms()).clamp(0.0, timeout);
    let centre = Point::new(area.centre().x, area.bottom() + RING_DEPTH);
    canvas.in_flight(|canvas| {
        Card::charged(now, query).toned(Tone::Cost).draw(canvas, area, now);
        canvas.circle(centre, RING_RADIUS, Fill::Card.edged(Stroke::Ring));
        canvas.path(Path::arc(centre, RING_RADIUS, 0.0, left / timeout), Stroke::RingLeft);
        let seconds = small_bold((left / 1000.0).ceil().to_string()).toned(Tone::Cost);
        canvas.caption(Rect::around(centre, 2.0 * RING_RADIUS + 2.0, RING_DEPTH), [seconds]);
    });
}

/// Why nothing leaves the queue, once this beat has settled.
pub fn draw_hold_up(canvas: &mut Canvas, lane: &Lane, now: &Now) {
    let Some(&head) = now.queue_after().first().filter(|_| now.queue_length() > 0) else { return };
    let Some(wait) = now.after.obstacle(head, now.trace, now.admission) else { return };
    let right = lane.area.right() + 6.0;
    let width = lane.area.right() - lane.bin.right() - 20.0;
    let reason = say!("impala-hold-up", query = now.admission.query_name(head), because = wait_clause(wait));
    let next_baseline = canvas.paragraph((right, lane.area.bottom() + HOLD_UP_DEPTH), width, hint(reason).ending());
    canvas.label_within(
        (right, next_baseline - 2.0),
        width,
        small(sums::wait(wait, now.scale())).toned(Tone::Cost).ending(),
    );
}
