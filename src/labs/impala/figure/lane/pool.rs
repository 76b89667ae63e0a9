//! The pool with its running queries, its rim, and the head of the queue that tries to get in.

use super::body::{self, CORNER};
use super::ground::Ground;
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::{Axis, Canvas, Fill, Handle, Path, Pattern, Rect, Span, Stroke, hint, rect, small_bold};
use crate::engines::impala::wait::Wait;
use crate::labs::impala::figure::tanks::shares_of_pool;
use crate::labs::impala::narration::briefly;
use crate::labs::impala::now::Now;
use crate::labs::impala::settings::POOL_MEMORY;
use crate::scenario::settings::Value;

const PADDING: f64 = 4.0;
/// A layer lower than this joins the next.
const THINNEST_LAYER: f64 = 3.0;
const RIM_OVERHANG: f64 = 6.0;

/// The running queries, stacked from the floor.
pub struct Berths {
    span: Span,
    layers: Vec<(usize, Rect)>,
    /// Bytes per host.
    used: f64,
}

impl Berths {
    pub fn new(ground: &Ground, now: &Now) -> Self {
        let span = ground.pool.inset(PADDING);
        let mut berths = Self { span, layers: Vec::new(), used: 0.0 };
        let mut bottom = ground.floor;
        let shares = shares_of_pool(now);
        for (place, share) in shares.iter().enumerate() {
            berths.used += share.presence * ground.spread(share.bytes);
            let top = ground.level(berths.used);
            if bottom - top >= THINNEST_LAYER || (place + 1 == shares.len() && top < bottom) {
                berths.layers.push((share.query, rect(span.left, top, span.width(), (bottom - top - 1.0).max(1.0))));
                bottom = top;
            }
        }
        berths
    }

    /// Where a query would lie on top of those that ran before this beat.
    pub fn next(&self, ground: &Ground, now: &Now, query: usize) -> Rect {
        let below = ground.spread(now.before.usage.pool_bytes(now.pool_index));
        self.between(ground, below, below + ground.spread(now.charge_of(query).cluster_bytes))
    }

    fn between(&self, ground: &Ground, from: f64, to: f64) -> Rect {
        rect(self.span.left, ground.level(to), self.span.width(), ground.level(from) - ground.level(to))
    }
}

fn rim_of(ground: &Ground, now: &Now) -> f64 {
    now.pool().memory().map_or(ground.top, |limit| ground.level(ground.spread(limit)))
}

fn walls_up_to(ground: &Ground, rim: f64) -> Rect {
    rect(ground.pool.left, rim, ground.pool.width(), ground.floor - rim)
}

pub fn draw(canvas: &mut Canvas, ground: &Ground, berths: &Berths, now: &Now) {
    let walls = walls_up_to(ground, rim_of(ground, now));
    canvas.rect(walls, 0.0, Fill::Card);
    canvas.group(|canvas| {
        for &(query, area) in &berths.layers {
            body::draw(canvas, area, now, query);
        }
    });
    let outline = Path::starting_at((walls.x, walls.y)).vertically_to(walls.bottom());
    canvas.path(outline.across_to(walls.right()).vertically_to(walls.y), Stroke::Wall);
}

pub fn draw_rim(canvas: &mut Canvas, ground: &Ground, now: &Now) {
    let limit = now.pool().memory();
    let at = rim_of(ground, now);
    let handle = Handle {
        setting: POOL_MEMORY,
        value: limit.map_or(Value::Unlimited, Value::Bytes),
        axis: Axis::Up,
        at,
        zero: ground.floor,
        pixels_per_unit: -ground.spread(1) * ground.pixels_per_byte,
        most: None,
    };
    let label = limit.map_or(small_bold(say!("value-unlimited")), |limit| small_bold(briefly(limit)));
    let left = ground.pool.right + RIM_OVERHANG;
    let rim = if limit.is_some() { Stroke::Wall.into() } else { Stroke::Muted.dashed() };
    canvas.line((ground.pool.left - RIM_OVERHANG, at), (left, at), rim);
    canvas.handle((left + canvas.handle_width(&label) / 2.0, at), label, handle);
    canvas.group(|canvas| {
        let Some(former) = canvas.former_amount(POOL_MEMORY) else { return };
        let rim = ground.level(ground.spread(former as i64));
        canvas.rect(walls_up_to(ground, rim), 0.0, Stroke::Ghost);
        canvas.label((left, rim + 4.0), hint(say!("was", value = briefly(former as i64))).muted());
    });
}

/// If it waits for the pool's memory, it is drawn on top of the others, and sticks out.
pub fn draw_head_of_queue(canvas: &mut Canvas, ground: &Ground, berths: &Berths, now: &Now) {
    let Some(&head) = now.queue_after().first().filter(|_| now.queue_length() > 0 && now.has_settled()) else { return };
    let Some(Wait::PoolMemory { .. }) = now.after.obstacle(head, now.trace, now.admission) else { return };
    let area = berths.between(ground, berths.used, berths.used + ground.spread(now.charge_of(head).cluster_bytes));
    let excess = Rect { height: rim_of(ground, now) - area.y, ..area };
    canvas.rect(excess, 0.0, Fill::Tint(Tone::Cost));
    canvas.rect(excess, 0.0, Pattern::Dots);
    canvas.rect(area, CORNER, Stroke::Cost.dashed());
    let label = small_bold(say!("impala-does-not-fit", query = now.admission.query_name(head)));
    canvas.label((ground.pool.right, area.y - 6.0), label.toned(Tone::Cost).ending());
}
