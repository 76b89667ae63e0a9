//! The clamp with its two jaws, the query that is in it, and the one that comes after.

use super::body::{self, CORNER};
use super::ground::{Ground, asked_by};
use crate::base::tone::Tone;
use crate::base::words::{Phrase, say};
use crate::drawing::motion::{ease_in_out, ease_out, mix};
use crate::drawing::{Axis, Canvas, Fill, Handle, Span, Stroke, rect, small, small_bold};
use crate::labs::impala::narration::briefly;
use crate::labs::impala::now::Now;
use crate::labs::impala::settings::{MAX_LIMIT, MIN_LIMIT};
use crate::scenario::settings::{Setting, Value};

const MOVE_UP_MS: f64 = 350.0;
const SQUEEZE_MS: f64 = 400.0;
/// From a jaw to the middle of its handle. They face away from each other, so that they never overlap.
const HANDLE_OFFSET: f64 = 11.0;
const POST_GAP: f64 = 5.0;

pub fn draw_queries(canvas: &mut Canvas, ground: &Ground, now: &Now) {
    let mut coming = now.coming();
    let Some(next) = coming.next() else {
        // With nothing more to come, the clamp keeps the outline of the last query, so that its jaws still show their effect.
        if let Some(last) = now.latest_query {
            let area = ground.standing(ground.clamp, now.charge_of(last).per_host().bytes as f64);
            canvas.rect(area, CORNER, Fill::Tint(Tone::Work));
            draw_asked(canvas, ground, now, last);
        }
        return;
    };
    let since = if now.is_arrival() { now.ms - now.leaves_at_ms() } else { f64::MAX };
    let moved_up = ease_in_out(since, 0.0, MOVE_UP_MS);
    let squeezed = ease_out(since, MOVE_UP_MS, SQUEEZE_MS);
    let bytes = mix(asked_by(now, next), now.charge_of(next).per_host().bytes as f64, squeezed);
    let start = ground.arriving.unwrap_or(Span { left: 0.0, right: ground.clamp.width() });
    let area = ground.standing(start, bytes).toward(ground.standing(ground.clamp, bytes), moved_up);
    let opacity = if ground.arriving.is_some() { 1.0 } else { moved_up };
    canvas.group(|canvas| draw_asked(canvas, ground, now, next)).opacity(squeezed);
    canvas.group(|canvas| body::draw(canvas, area, now, next)).opacity(opacity);
    if let Some((span, after)) = ground.arriving.zip(coming.next()) {
        canvas
            .group(|canvas| body::draw(canvas, ground.standing(span, asked_by(now, after)), now, after))
            .opacity(moved_up);
    }
}

/// What the query asked for, where the clamp gives it something else.
fn draw_asked(canvas: &mut Canvas, ground: &Ground, now: &Now, query: usize) {
    let asked = asked_by(now, query);
    let given = now.charge_of(query).per_host().bytes as f64;
    if asked == given {
        return;
    }
    let outline = ground.standing(ground.clamp, asked);
    canvas.rect(outline, CORNER, Stroke::Work.dashed());
    let amount = briefly(asked as i64);
    let label = small(say!("impala-asks", amount = &amount)).or(amount).toned(Tone::Work);
    canvas.label((ground.clamp.left + 2.0, ground.level(asked.max(given)) - 7.0), label);
}

/// A pool that has no clamp, and cannot be given one here, is drawn without.
pub fn is_drawn(canvas: &Canvas, now: &Now) -> bool {
    let is_set = now.pool().min_query_mem_limit > 0 || now.pool().max_query_mem_limit > 0;
    is_set || canvas.can_drag(MIN_LIMIT) || canvas.can_drag(MAX_LIMIT)
}

pub fn draw_jaws(canvas: &mut Canvas, ground: &Ground, now: &Now) {
    if !is_drawn(canvas, now) {
        return;
    }
    let post = ground.clamp.left - POST_GAP;
    let (least, most) = (now.pool().min_query_mem_limit, now.pool().max_query_mem_limit);
    canvas.line((post, ground.top), (post, ground.floor), Stroke::Ink);
    let mut jaw = |setting: &'static Setting, value: Value, at: f64, label: Phrase, offset: f64| {
        let pixels_per_unit = -ground.pixels_per_byte;
        let handle = Handle { setting, value, axis: Axis::Up, at, zero: ground.floor, pixels_per_unit, most: None };
        let is_set = value.amount().is_some();
        canvas.group(|canvas| {
            if let Some(former) = canvas.former_amount(setting).map(|bytes| ground.level(bytes)) {
                canvas.line((post, former), (ground.clamp.right + POST_GAP, former), Stroke::Ghost);
            }
            if is_set {
                canvas.line((post, at), (ground.clamp.right + POST_GAP, at), Stroke::Jaw);
                canvas.reserve(rect(post, at - 1.0, ground.clamp.width(), 2.0));
            }
        });
        // A jaw that is not set, and cannot be, is only in the way.
        if is_set || canvas.can_drag(setting) {
            // Where a long amount leaves no room for the jaw's name, its place tells which it is.
            let is_roomy = canvas.handle_width(&small_bold(label.clone())) <= post + 2.0;
            let label = value
                .amount()
                .filter(|_| !is_roomy)
                .map_or(small_bold(label), |bytes| small_bold(briefly(bytes as i64)));
            canvas.handle((post + 2.0 - canvas.handle_width(&label) / 2.0, at + offset), label, handle);
        }
    };
    let upper = if most > 0 { ground.level(most as f64) } else { ground.top };
    let lower = ground.level(least as f64);
    // A minimum above the maximum turns the handles about.
    let offset = if lower < upper { -HANDLE_OFFSET } else { HANDLE_OFFSET };
    let maximum = if most > 0 { Value::Bytes(most) } else { Value::Unlimited };
    jaw(MAX_LIMIT, maximum, upper, say!("impala-max", set = most > 0, amount = briefly(most)), -offset);
    jaw(
        MIN_LIMIT,
        Value::bytes_if_set(least),
        lower,
        say!("impala-min", set = least > 0, amount = briefly(least)),
        offset,
    );
}
