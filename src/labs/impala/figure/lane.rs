//! The way in: a lane that narrows at the clamp, has a gate, and widens into the queue.

use super::card::Card;
use crate::base::tone::Tone;
use crate::base::words::{Phrase, amount, say};
use crate::drawing::motion::{ease_in_out, mix};
use crate::drawing::{Canvas, Fill, Path, Rect, Span, Stroke, small, small_bold};
use crate::engines::impala::controller::EventKind;
use crate::labs::impala::now::{Now, SQUEEZED_MS};

/// From one card to the next, in card widths.
const PITCH: f64 = 1.17;
/// How far through the clamp the lane has become its narrowest, and where a card stops to be squeezed.
const BEND_SHARE: f64 = 0.45;
const SQUEEZE_SHARE: f64 = 0.65;
/// Above and below a card, where the lane is narrowest.
const NECK_CLEARANCE: f64 = 5.0;
/// The lane takes this far to widen after the gate.
const FLARE: f64 = 24.0;
const GATE_TO_CARD: f64 = 7.0;
/// An open gate is two posts, which reach this far into the lane and this far out of it.
const POST_INSIDE: f64 = 3.0;
const POST_OUTSIDE: f64 = 6.0;
const QUEUE_GATE_MARGIN: f64 = 12.0;
/// The cards that are still to arrive close up behind the one that sets off.
const CLOSE_UP_START_MS: f64 = 200.0;
const CLOSE_UP_MS: f64 = 350.0;
/// The last of them fades in over this much of that move.
const FADE_SHARE: f64 = 0.6;

pub struct Lane {
    pub area: Rect,
    pub clamp: Span,
    pub gate: f64,
    /// Where a card comes to rest when it is turned away. Every card is of this size.
    pub bin: Rect,
}

impl Lane {
    fn pitch(&self) -> f64 {
        self.bin.width * PITCH
    }

    fn card_at(&self, x: f64) -> Rect {
        Rect::around((x, self.area.centre().y - 2.0), self.bin.width, self.bin.height)
    }

    /// Place 0 is next to the clamp.
    pub fn arrival_place(&self, place: f64) -> Rect {
        self.card_at(self.clamp.left - self.pitch() * (place + 0.55))
    }

    pub fn in_clamp(&self) -> Rect {
        self.card_at(mix(self.clamp.left, self.clamp.right, SQUEEZE_SHARE).min(self.at_gate().centre().x))
    }

    pub fn at_gate(&self) -> Rect {
        self.card_at(self.gate - self.bin.width / 2.0 - GATE_TO_CARD)
    }

    pub fn queue_left(&self) -> f64 {
        self.gate + FLARE
    }

    /// Place 0 is the head.
    pub fn queue_place(&self, place: f64) -> Rect {
        self.card_at(self.area.right() - 4.0 - self.pitch() * (place + 0.5))
    }

    /// How many cards the queue has room to show.
    pub fn queue_places(&self) -> usize {
        ((self.area.right() - self.gate - 16.0) / self.pitch()).max(1.0) as usize
    }

    /// The stretch of the clamp from which a funnel leads to the arithmetic, and its y.
    pub fn outlet(&self) -> (Span, f64) {
        (Span { left: self.clamp.left + 30.0, ..self.clamp }, self.area.bottom() - 20.0)
    }

    /// The narrow stretch, from the bend to the gate.
    fn neck(&self) -> Rect {
        let bend = mix(self.clamp.left, self.clamp.right, BEND_SHARE);
        Rect::around(self.area.centre(), 0.0, self.bin.height + 2.0 * NECK_CLEARANCE).between(bend, self.gate)
    }

    pub fn draw(&self, canvas: &mut Canvas, now: &Now) {
        let area = self.area;
        let neck = self.neck();
        let outline = Path::starting_at((area.x, area.y))
            .across_to(self.clamp.left)
            .sweep_across_to((neck.x, neck.y))
            .across_to(self.gate)
            .line_to((self.queue_left(), area.y))
            .across_to(area.right())
            .vertically_to(area.bottom())
            .across_to(self.queue_left())
            .line_to((self.gate, neck.bottom()))
            .across_to(neck.x)
            .sweep_across_to((self.clamp.left, area.bottom()))
            .across_to(area.x)
            .close();
        canvas.path(outline, Fill::Idle);
        let upper = Jaw { outer_y: area.y, inner_y: neck.y, label_baseline: neck.y - 7.0 };
        let lower = Jaw { outer_y: area.bottom(), inner_y: neck.bottom(), label_baseline: neck.bottom() + 16.0 };
        self.draw_jaw(canvas, upper, Limit::maximum(now));
        self.draw_jaw(canvas, lower, Limit::minimum(now));
        self.draw_gate(canvas, now);
        if now.queue_length() > 0 {
            let gate = area.inset(0.0, QUEUE_GATE_MARGIN);
            canvas.line((gate.right(), gate.y), (gate.right(), gate.bottom()), Stroke::QueueGate);
        }
    }

    fn draw_jaw(&self, canvas: &mut Canvas, jaw: Jaw, limit: Limit) {
        let bend = self.neck().x;
        let outline = Path::starting_at((self.clamp.left, jaw.outer_y)).sweep_across_to((bend, jaw.inner_y));
        let (paint, label) = match limit.bytes {
            Some(_) => (Stroke::Jaw.into(), small_bold(limit.name)),
            None => (Stroke::Faint.dashed(), small(limit.name).muted()),
        };
        canvas.path(outline.across_to(self.clamp.right), paint);
        canvas.label((bend - 2.0, jaw.label_baseline), label);
    }

    fn draw_gate(&self, canvas: &mut Canvas, now: &Now) {
        let neck = self.neck();
        let x = self.gate;
        if now.kind() == Some(EventKind::Rejected) && now.ms > SQUEEZED_MS {
            canvas.line((x, neck.y), (x, neck.bottom()), Stroke::Gate);
            canvas.badge((x, neck.y - 8.0), Tone::Fail);
        } else {
            let upper = Path::starting_at((x, neck.y + POST_INSIDE)).vertically_to(neck.y - POST_OUTSIDE);
            let both = upper.jump_to((x, neck.bottom() - POST_INSIDE)).vertically_to(neck.bottom() + POST_OUTSIDE);
            canvas.path(both, Stroke::Gate);
        }
    }

    /// The queries that come next, as many as there is room for.
    pub fn draw_arrivals(&self, canvas: &mut Canvas, now: &Now) {
        let behind = if now.is_arrival() { 1.0 - ease_in_out(now.ms, CLOSE_UP_START_MS, CLOSE_UP_MS) } else { 0.0 };
        let places = (self.clamp.left / self.pitch()) as usize;
        let coming = now.trace.events[now.past.len()..].iter().filter(|event| event.kind.is_arrival());
        for (place, event) in coming.take(places).enumerate() {
            // The last has nowhere to come from, so it fades in where it stands.
            let (offset, opacity) = if place + 1 == places { (0.0, 1.0 - behind / FADE_SHARE) } else { (behind, 1.0) };
            if opacity <= 0.0 {
                continue;
            }
            let seconds = ((event.at_ms as f64 - now.clock_ms()) / 1000.0).ceil() as i64;
            let note = say!("impala-in", time = amount::duration(seconds.saturating_mul(1000)));
            let area = self.arrival_place(place as f64 + offset);
            canvas.in_flight(|canvas| Card::asking(now, event.query, note).draw(canvas, area, now)).opacity(opacity);
        }
    }
}

/// One side of the clamp.
struct Jaw {
    outer_y: f64,
    inner_y: f64,
    label_baseline: f64,
}

/// The least or the most that the pool on show gives a query on one host.
pub struct Limit {
    /// `None` if it is not set.
    pub bytes: Option<i64>,
    pub name: Phrase,
}

impl Limit {
    pub fn minimum(now: &Now) -> Self {
        Self::named("impala-min", now.pool().min_query_mem_limit, now)
    }

    pub fn maximum(now: &Now) -> Self {
        Self::named("impala-max", now.pool().max_query_mem_limit, now)
    }

    pub fn named(message: &'static str, bytes: i64, now: &Now) -> Self {
        let is_set = bytes > 0;
        Self { bytes: is_set.then_some(bytes), name: say!(message, amount = now.scale().number(bytes), set = is_set) }
    }
}
