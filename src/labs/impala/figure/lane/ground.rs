//! Where the lane's stations stand, and how tall a byte is.

use crate::drawing::{Canvas, Rect, Span, rect};
use crate::labs::impala::now::Now;

/// Above the tallest thing, for a handle that stands on it.
const HEADROOM: f64 = 26.0;
/// On a phone, the room at the left for the handles of the clamp.
const NARROW_HANDLES_WIDTH: f64 = 102.0;
const THINNEST: f64 = 3.0;
/// The scale leaves this much room over the pool, for the query that sticks out of it.
const ROOM_OVER_POOL: f64 = 1.35;
const ROOM_OVER_QUERY: f64 = 1.1;
/// An estimate that is more than so many times what any query gets is cut off, or all else would be flat.
const TALLEST_ESTIMATE: f64 = 2.5;

pub struct Ground {
    pub top: f64,
    pub floor: f64,
    /// A phone has no room for it.
    pub arriving: Option<Span>,
    pub clamp: Span,
    pub trapdoor: Span,
    pub queue: Span,
    pub pool: Span,
    pub bin: Rect,
    /// For Impala's own words.
    pub words: Rect,
    /// Of a byte on each host.
    pub pixels_per_byte: f64,
    hosts: f64,
}

impl Ground {
    pub fn new(canvas: &mut Canvas, now: &Now) -> Self {
        let width = canvas.width;
        let is_narrow = canvas.is_narrow();
        let top = canvas.height + HEADROOM;
        let floor = top + if is_narrow { 120.0 } else { 166.0 };
        let query_width = (width * if is_narrow { 0.085 } else { 0.07 }).min(70.0);
        let at = |left: f64| Span { left, right: left + query_width };
        let clamp = at(if is_narrow { NARROW_HANDLES_WIDTH } else { width * 0.21 });
        let trapdoor = at(clamp.right + width * if is_narrow { 0.035 } else { 0.07 }).inset(-3.0);
        let pool = at(width - query_width - if is_narrow { 78.0 } else { 112.0 }).inset(-4.0);
        let gap = width * if is_narrow { 0.015 } else { 0.05 };
        let bin = Rect::around((trapdoor.middle(), floor + 58.0), trapdoor.width() + 22.0, 30.0);
        let words = if is_narrow {
            rect(0.0, bin.bottom() + 4.0, width, 66.0)
        } else {
            rect(bin.right() + 12.0, bin.y - 8.0, width - bin.right() - 12.0, 62.0)
        };
        Self {
            top,
            floor,
            arriving: (!is_narrow).then(|| at(0.0)),
            clamp,
            trapdoor,
            queue: Span { left: trapdoor.right + gap, right: pool.left - gap },
            pool,
            bin,
            words,
            pixels_per_byte: (floor - top) / canvas.steady_scale(bytes_to_show(now)),
            hosts: now.admission.cluster.hosts as f64,
        }
    }

    /// The y that lies so many bytes per host above the floor. What is taller than the picture ends at its top.
    pub fn level(&self, bytes: f64) -> f64 {
        (self.floor - bytes * self.pixels_per_byte).max(self.top)
    }

    /// An amount over the whole cluster, as bytes per host.
    pub fn spread(&self, cluster_bytes: i64) -> f64 {
        cluster_bytes as f64 / self.hosts
    }

    /// Something that stands on the floor.
    pub fn standing(&self, span: Span, bytes: f64) -> Rect {
        let height = (self.floor - self.level(bytes)).max(THINNEST);
        rect(span.left, self.floor - 1.0 - height, span.width(), height)
    }
}

/// What a query asks for on each host, before the clamp.
pub fn asked_by(now: &Now, query: usize) -> f64 {
    now.charge_of(query).per_host().asked as f64
}

/// It is the same at every moment of a run.
fn bytes_to_show(now: &Now) -> f64 {
    let own = || (0..now.admission.queries.len()).filter(|&query| now.is_in_pool(query));
    let tallest = own().map(|query| now.charge_of(query).per_host().bytes).max().unwrap_or(0) as f64;
    let estimate = own().map(|query| now.charge_of(query).per_host().asked).max().unwrap_or(0) as f64;
    let peak =
        || now.trace.events.iter().filter(|event| now.is_in_pool(event.query)).map(|event| event.pool_bytes).max();
    let pool = now.pool().memory().or_else(peak).unwrap_or(0) as f64 / now.admission.cluster.hosts as f64;
    let query = estimate.clamp(tallest, tallest * TALLEST_ESTIMATE);
    (pool * ROOM_OVER_POOL).max(query * ROOM_OVER_QUERY).max(1.0)
}
