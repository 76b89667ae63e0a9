//! The latest query against its pool: one copy of its amount for each host. For a query whose limit is too low for
//! its buffers, the inside of that limit is shown instead.

use super::gauge::Gauge;
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::motion::linear;
use crate::drawing::{Canvas, Fill, Label, Path, Pattern, Rect, Stroke, body_bold, small, small_bold};
use crate::engines::impala::charge::{Source, usable};
use crate::engines::impala::rejection::Rejection;
use crate::labs::impala::now::{Now, SQUEEZED_MS};

const LAYING_MS: f64 = 400.0;
/// A copy narrower than this is only part of one band.
const THINNEST_COPY: f64 = 5.0;
/// Against a pool more than this many times as large the query would vanish, so the pool's end is left off the bar.
const LARGEST_POOL_SHOWN: i64 = 12;
/// The container's wall runs this far under the bar, and rises this far above it.
const WALL_MARGIN: f64 = 4.0;
const LABEL_GAP: f64 = 5.0;
const VERDICT_DEPTH: f64 = 20.0;
const WIDTH_FOR_CROSS: f64 = 14.0;

pub fn draw(canvas: &mut Canvas, gauge: Gauge, now: &Now, query: usize) {
    if let Some(Rejection::MemLimitTooSmall { reservation, limit, .. }) = now.trace.fates[query].rejection {
        return draw_inside_limit(canvas, gauge, now, limit, reservation);
    }
    let verdict = draw_against_pool(canvas, gauge, now, query, laid(now));
    draw_verdict(canvas, gauge, now, verdict);
}

pub fn draw_inside_limit(canvas: &mut Canvas, gauge: Gauge, now: &Now, limit: i64, reservation: i64) {
    let verdict = draw_buffers(canvas, gauge, now, limit, reservation, laid(now));
    draw_verdict(canvas, gauge, now, verdict);
}

/// How much of the bar has been laid, from 0 to 1.
fn laid(now: &Now) -> f64 {
    if now.is_arrival() { linear(now.ms, SQUEEZED_MS, LAYING_MS) } else { 1.0 }
}

fn draw_verdict(canvas: &mut Canvas, gauge: Gauge, now: &Now, verdict: Label) {
    if laid(now) >= 1.0 {
        canvas.label((gauge.bar.right(), gauge.bar.bottom() + VERDICT_DEPTH), verdict.ending());
    }
}

/// The floor of what holds the bar, as far as `end`, and its wall there.
fn draw_container(canvas: &mut Canvas, bar: Rect, end: f64, has_wall: bool) {
    let floor = Path::starting_at((bar.x - 2.0, bar.bottom() - WALL_MARGIN))
        .vertically_to(bar.bottom() + WALL_MARGIN)
        .across_to(end);
    canvas.path(if has_wall { floor.vertically_to(bar.y - WALL_MARGIN) } else { floor }, Stroke::Wall);
}

/// What the limit keeps back, and the plan's buffers sticking out of the rest. Returns the verdict.
fn draw_buffers(canvas: &mut Canvas, gauge: Gauge, now: &Now, limit: i64, reservation: i64, laid: f64) -> Label {
    let Gauge { bar, heading_baseline } = gauge;
    let scale = now.scale();
    let kept = limit - usable(limit);
    let needed = kept.saturating_add(reservation);
    let x = |bytes: i64| bar.x + bar.width * bytes as f64 / needed.max(limit) as f64;
    let laid_between = |from: i64, to: i64| bar.between(x(from), x(to).min(bar.x + bar.width * laid));

    canvas.label((bar.x, heading_baseline), body_bold(say!("impala-inside-limit")));
    let limit_name = small_bold(say!("impala-limit-of", amount = scale.number(limit))).ending();
    canvas.label((x(limit) - LABEL_GAP, heading_baseline), limit_name);
    let mut draw_share = |area: Rect, fill: Fill, message: &'static str, bytes| {
        let area = area.inset(1.0, 0.0);
        let size = scale.number(bytes);
        canvas.rect(area, 5.0, fill);
        canvas.caption(area, [small_bold(say!(message, amount = &size)).or(size).filled(fill.for_text_on_it())]);
    };
    draw_share(laid_between(0, kept), Fill::Line, "impala-kept-back", kept);
    draw_share(laid_between(kept, limit.min(needed)), Fill::Solid(Tone::Work), "impala-buffers", reservation);
    canvas.rect(laid_between(limit, needed), 3.0, Fill::Solid(Tone::Fail));
    draw_container(canvas, bar, x(limit), true);
    if needed <= limit {
        return body_bold(say!("close-up-within-limit", needed = scale.with_unit(needed))).toned(Tone::Ok);
    }
    let over = scale.number(reservation - usable(limit));
    body_bold(say!("impala-needed", state = "over", needed = scale.with_unit(needed), over = over)).toned(Tone::Fail)
}

/// Returns the verdict.
fn draw_against_pool(canvas: &mut Canvas, gauge: Gauge, now: &Now, query: usize, laid: f64) -> Label {
    let Gauge { bar, heading_baseline } = gauge;
    let charged = now.charge_of(query).cluster_bytes;
    let limit = now.admission.pool_of(query).memory();
    let limit_on_bar = limit.filter(|limit| limit / LARGEST_POOL_SHOWN < charged);
    let whole = limit_on_bar.unwrap_or(0).max(charged).max(1) as f64;
    let x = |bytes: f64| bar.x + bar.width * (bytes / whole).min(1.0);
    let pool_end = limit.map(|limit| x(limit as f64));

    if let (Some(limit), Some(end)) = (limit, pool_end) {
        let name = say!("impala-pool-of", amount = now.scale().number(limit));
        let name = if limit_on_bar.is_some() { name } else { say!("impala-further-right", name = name) };
        canvas.label((end - LABEL_GAP, heading_baseline), small_bold(name).ending());
    }
    let title = body_bold(say!("impala-times-hosts", hosts = now.admission.queries[query].hosts));
    canvas.row((bar.x, heading_baseline), canvas.width, [title, small(say!("impala-against-pool")).muted()]);
    draw_copies(canvas, bar, now, query, laid, &x);
    if let Some(end) = pool_end {
        let laid_to = x(charged as f64 * laid);
        if laid_to > end {
            let excess = bar.between(end, laid_to.max(end + 2.0));
            canvas.rect(excess, 3.0, Fill::Solid(Tone::Fail));
            if excess.width > WIDTH_FOR_CROSS {
                canvas.cross(excess.centre(), Stroke::OnSolid);
            }
        }
        draw_container(canvas, bar, end, limit_on_bar.is_some());
    }
    verdict_against_pool(now, query)
}

/// `x` gives the place of so many bytes on the bar.
fn draw_copies(canvas: &mut Canvas, bar: Rect, now: &Now, query: usize, laid: f64, x: &dyn Fn(f64) -> f64) {
    let charge = now.charge_of(query);
    if x(charge.per_host().bytes as f64) - bar.x < THINNEST_COPY {
        let band = bar.with_width((x(charge.cluster_bytes as f64 * laid) - bar.x).max(2.0));
        canvas.rect(band, 3.0, Fill::Solid(Tone::Work));
        canvas.rect(band, 3.0, Pattern::Slats).opacity(0.6);
        return;
    }
    let pool_end = now.admission.pool_of(query).memory().map_or(f64::MAX, |limit| x(limit as f64));
    let hosts_laid = (laid * now.admission.queries[query].hosts as f64).ceil() as i64;
    let mut so_far = 0.0;
    for host in 0..hosts_laid {
        let bytes = charge.on(host).bytes;
        let copy = bar.between(x(so_far), x(so_far + bytes as f64)).inset(1.0, 0.0);
        so_far += bytes as f64;
        canvas.rect(copy, 5.0, Fill::Solid(Tone::Work));
        let within_pool = copy.between(copy.x, copy.right().min(pool_end));
        canvas.caption(within_pool, [small_bold(now.scale().number(bytes)).filled(Fill::OnWork)]);
    }
}

fn verdict_against_pool(now: &Now, query: usize) -> Label {
    let charge = now.charge_of(query);
    let over = now.admission.pool_of(query).memory().map(|limit| charge.cluster_bytes - limit);
    let state = match over {
        None => "unlimited",
        Some(1..) => "over",
        Some(_) if charge.per_host().source == Source::CoordinatorOnly => "alone",
        Some(_) => "within",
    };
    let fill = match (over, now.trace.fates[query].rejection) {
        (Some(1..), _) => Fill::Legible(Tone::Fail),
        (_, Some(_)) => Fill::Muted,
        (_, None) => Fill::Legible(Tone::Ok),
    };
    let needed = now.scale().with_unit(charge.cluster_bytes);
    body_bold(say!("impala-needed", state = state, needed = needed, over = now.scale().number(over.unwrap_or(0))))
        .filled(fill)
}
