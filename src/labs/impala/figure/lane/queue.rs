//! The queue: its places, and the waiting queries with the rings that count down their timeouts.

use super::body::{self, CORNER};
use super::ground::Ground;
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::motion::ease_in_out;
use crate::drawing::{Canvas, Fill, Path, Point, Rect, Span, Stroke, body_bold, small_bold};
use crate::engines::impala::controller::EventKind;
use crate::labs::impala::now::{LEAD_IN_MS, Now};

/// The queue closes up once its head has had time to get clear.
const CLOSE_UP_START_MS: f64 = LEAD_IN_MS + 250.0;
const CLOSE_UP_MS: f64 = 250.0;
const NARROWEST_PLACE: f64 = 20.0;
const ROOMY_PLACE: f64 = 54.0;
const PLACE_HEIGHT: f64 = 44.0;
const BETWEEN_PLACES: f64 = 3.0;
const RING_RADIUS: f64 = 6.0;
const RING_ABOVE: f64 = 13.0;

/// The places that are drawn, from the head at the right.
pub struct Places {
    span: Span,
    pub count: usize,
    pitch: f64,
}

impl Places {
    pub fn new(ground: &Ground, now: &Now) -> Self {
        let span = ground.queue;
        let allowed = usize::try_from(now.pool().max_queued.max(0)).unwrap_or(usize::MAX);
        let roomy = (span.width() / ROOMY_PLACE) as usize;
        let most = ((span.width() / NARROWEST_PLACE) as usize).max(1);
        // A queue with more places than can be drawn does not crowd the few that it shows.
        let count = if allowed <= most { allowed } else { roomy.max(2) };
        let pitch = (span.width() / count.max(1) as f64).min(ground.clamp.width() + 4.0 * BETWEEN_PLACES);
        Self { span, count, pitch }
    }

    fn place(&self, place: f64) -> Span {
        let right = self.span.right - place * self.pitch;
        Span { left: right - self.pitch, right }.inset(BETWEEN_PLACES / 2.0)
    }

    /// A query that waits there. Those beyond the last place share it.
    pub fn waiting(&self, place: f64, ground: &Ground, now: &Now, query: usize) -> Rect {
        let span = self.place(place.min(self.count.saturating_sub(1) as f64)).inset(BETWEEN_PLACES);
        ground.standing(span, ground.spread(now.charge_of(query).cluster_bytes))
    }
}

pub fn draw(canvas: &mut Canvas, ground: &Ground, now: &Now) {
    let places = Places::new(ground, now);
    let length = now.queue_length();
    let area_of = |place: usize| {
        let span = places.place(place as f64);
        Rect { x: span.left, y: ground.floor - PLACE_HEIGHT, width: span.width(), height: PLACE_HEIGHT - 1.0 }
    };
    canvas.group(|canvas| {
        for place in 0..places.count {
            canvas.rect(area_of(place), CORNER, Fill::Tint(Tone::Cost));
        }
    });
    let drawn = if length > places.count { places.count - 1 } else { places.count };
    canvas.group(|canvas| {
        if length > drawn {
            canvas.caption(area_of(drawn), [body_bold(format!("+{}", length - drawn)).toned(Tone::Cost)]);
        }
        if length as i64 >= now.pool().max_queued {
            let x = places.place(places.count as f64).right;
            canvas.line((x, ground.floor - 3.0), (x, ground.floor - PLACE_HEIGHT), Stroke::FailCurve);
            let label = small_bold(say!("impala-full")).toned(Tone::Fail).ending();
            canvas.label((x, ground.floor - PLACE_HEIGHT - 6.0), label);
        }
    });

    let has_one_left = matches!(now.kind(), Some(EventKind::Dequeued | EventKind::TimedOut | EventKind::GaveUp));
    let gap = now.place_left();
    let behind = if has_one_left { 1.0 - ease_in_out(now.ms, CLOSE_UP_START_MS, CLOSE_UP_MS) } else { 0.0 };
    let mover = now.event().map(|event| event.query);
    let waiting = now.queue_after().into_iter().filter(|&query| Some(query) != mover);
    for (place, query) in waiting.take(drawn).enumerate() {
        let behind = if place >= gap { behind } else { 0.0 };
        draw_waiting(canvas, places.waiting(place as f64 + behind, ground, now, query), now, query);
    }
}

pub fn draw_waiting(canvas: &mut Canvas, area: Rect, now: &Now, query: usize) {
    let timeout = now.pool().queue_timeout_ms as f64;
    let left = (now.admission.queries[query].at_ms as f64 + timeout - now.clock_ms()).clamp(0.0, timeout);
    let centre = Point::new(area.centre().x, area.y.min(area.bottom() - PLACE_HEIGHT) - RING_ABOVE);
    body::draw(canvas, area, now, query);
    canvas.circle(centre, RING_RADIUS, Stroke::Ring);
    canvas.path(Path::arc(centre, RING_RADIUS, 0.0, left / timeout), Stroke::RingLeft);
}
