//! The latest query in the clamp: what it asks for and what it gets, on a ruler with its pool's two limits.

use super::gauge::Gauge;
use crate::base::round;
use crate::base::tone::Tone;
use crate::base::words::amount::{Scale, decimal};
use crate::base::words::{Phrase, say};
use crate::drawing::motion::{ease_in_out, mix};
use crate::drawing::{Canvas, Fill, Font, Label, Path, Rect, Stroke, body_bold, rect, small, small_bold};
use crate::engines::impala::charge::{Amount, is_clamped};
use crate::labs::impala::now::{AT_CLAMP_MS, Now, SQUEEZED_MS};

/// A limit more than this many times the query would squash it, so it is named at the ruler's end instead.
const FARTHEST_LIMIT: f64 = 5.0;
/// As a share of the ruler.
const WIDEST_POOL_NAME: f64 = 0.4;
const HEADROOM: f64 = 1.15;
const MOST_TICKS: f64 = 5.0;
/// The track shows this much above and below the bar.
const TRACK_MARGIN: f64 = 3.0;
/// Labels may reach this far past the ruler's end.
const OVERHANG: f64 = 8.0;
const TEXT_GAP: f64 = 6.0;
const LIMIT_ABOVE_BAR: f64 = 13.0;
/// Two limits closer than this hang their labels outward.
const CROWDED: f64 = 80.0;
/// The arrow is short, so that a label fits behind it.
const LONGEST_ARROW: f64 = 36.0;
const LEAST_ROOM_FOR_ARROW: f64 = 24.0;

/// The least or the most that the pool on show gives a query on one host.
struct Limit {
    /// `None` if it is not set.
    bytes: Option<i64>,
    name: Phrase,
}

impl Limit {
    fn named(message: &'static str, bytes: i64, now: &Now) -> Self {
        let is_set = bytes > 0;
        Self { bytes: is_set.then_some(bytes), name: say!(message, amount = now.scale().number(bytes), set = is_set) }
    }
}

/// From bytes to the x axis.
struct Ruler {
    bar: Rect,
    scale: Scale,
    /// Both in the scale's unit.
    tick_step: f64,
    end: f64,
}

impl Ruler {
    fn new(bar: Rect, scale: Scale, amount: Amount, limits: [&Limit; 2]) -> Self {
        let reach = amount.asked.max(amount.bytes) as f64;
        let limits = limits.iter().filter_map(|limit| limit.bytes).map(|bytes| bytes as f64);
        let most = limits.filter(|bytes| *bytes < FARTHEST_LIMIT * reach).fold(reach, f64::max);
        let length = most / scale.bytes as f64 * HEADROOM;
        let tick_step = round::step_above(length / MOST_TICKS);
        Self { bar, scale, tick_step, end: (length / tick_step).ceil() * tick_step }
    }

    fn x(&self, bytes: i64) -> f64 {
        self.bar.x + self.bar.width * (bytes as f64 / self.scale.bytes as f64 / self.end).min(1.0)
    }

    fn draw_ticks(&self, canvas: &mut Canvas) {
        let top = self.bar.bottom() + TRACK_MARGIN;
        for index in 0..=(self.end / self.tick_step).round() as i32 {
            let amount = f64::from(index) * self.tick_step;
            let x = self.bar.x + self.bar.width * amount / self.end;
            canvas.line((x, top), (x, top + 5.0), Stroke::Muted);
            let label = small(decimal(amount)).muted().centred();
            let farthest = self.bar.right() + OVERHANG - canvas.width_of(&label) / 2.0;
            canvas.label((x.min(farthest), top + 17.0), label);
        }
    }
}

pub fn draw(canvas: &mut Canvas, gauge: Gauge, now: &Now, index: usize) {
    let query = &now.admission.queries[index];
    let pool = now.admission.pool_of(index);
    let amount = now.charge_of(index).per_host();
    let minimum = Limit::named("impala-min", pool.min_query_mem_limit, now);
    let maximum = Limit::named("impala-max", pool.max_query_mem_limit, now);
    let ruler = Ruler::new(gauge.bar, now.scale(), amount, [&minimum, &maximum]);
    let squeezed = if now.is_arrival() { ease_in_out(now.ms, AT_CLAMP_MS, SQUEEZED_MS - AT_CLAMP_MS) } else { 1.0 };
    let squeeze = Squeeze {
        amount,
        asked_x: ruler.x(amount.asked),
        present_x: mix(ruler.x(amount.asked), ruler.x(amount.bytes), squeezed),
        is_mostly_done: squeezed > 0.5,
    };

    let name = now.admission.query_name(index);
    let title = if now.admission.pools.len() > 1 {
        let pool = canvas.typesetter.shorten(Font::BodyBold, &pool.name, gauge.bar.width * WIDEST_POOL_NAME);
        body_bold(say!("impala-in-clamp-of", query = name, pool = pool))
    } else {
        body_bold(say!("impala-in-clamp", query = name))
    };
    let origin = small(say!("impala-asks-by", limit = query.options.mem_limit.is_some(), unit = ruler.scale.unit));
    canvas.row((gauge.bar.x, gauge.heading_baseline), gauge.bar.right(), [title, origin.muted()]);
    canvas.rect(gauge.bar.inset(0.0, -TRACK_MARGIN), 0.0, Fill::Idle);
    squeeze.draw_bar(canvas, gauge.bar);
    let limit_xs = [&minimum, &maximum].map(|limit| ruler.x(limit.bytes.unwrap_or(0)));
    draw_limits(canvas, &ruler, minimum, maximum, is_clamped(query, pool));
    squeeze.draw_labels(canvas, &ruler, &limit_xs);
    ruler.draw_ticks(canvas);
}

/// The bar on its way from what is asked to what is given.
struct Squeeze {
    amount: Amount,
    asked_x: f64,
    present_x: f64,
    is_mostly_done: bool,
}

impl Squeeze {
    fn draw_bar(&self, canvas: &mut Canvas, bar: Rect) {
        canvas.rect(bar.with_width((self.present_x - bar.x).max(2.0)), 5.0, Fill::Solid(Tone::Work));
        let change = bar.between(self.asked_x.min(self.present_x), self.asked_x.max(self.present_x));
        if change.width > 1.0 {
            let fill = if self.present_x < self.asked_x { Fill::Card } else { Fill::PaleWork };
            canvas.rect(change, 3.0, fill.edged(Stroke::WorkEdge.dashed()));
        }
        if change.width > LEAST_ROOM_FOR_ARROW {
            let direction = (self.present_x - self.asked_x).signum();
            let length = (change.width - 2.0 * TEXT_GAP).min(LONGEST_ARROW);
            let tail = self.asked_x + direction * TEXT_GAP;
            let tip = tail + direction * length;
            canvas.arrow(tail, tip, bar.centre().y, Stroke::Work);
            canvas.reserve(Rect::around((f64::midpoint(tail, tip), bar.centre().y), length, 8.0));
        }
    }

    fn draw_labels(&self, canvas: &mut Canvas, ruler: &Ruler, limit_xs: &[f64]) {
        let bar = ruler.bar;
        let baseline = bar.centre().y + 4.5;
        let asks = say!("impala-asks", amount = ruler.scale.number(self.amount.asked));
        let gets = say!("impala-gets", amount = ruler.scale.number(self.amount.bytes));
        // What does not fit in the bar stands at the first clear place after the edge that it names.
        let beside = |canvas: &mut Canvas, edge: f64, text: &Phrase| {
            let edges = std::iter::once(edge).chain(limit_xs.iter().copied().filter(|x| *x >= edge));
            edges.map(|edge| edge + TEXT_GAP).any(|x| {
                canvas.label_within((x, baseline), bar.right() + OVERHANG - x, small_bold(text.clone())).is_some()
            })
        };

        let present = if self.is_mostly_done { &gets } else { &asks };
        let has_changed = self.is_mostly_done && self.amount.asked != self.amount.bytes;
        let solid = bar.between(bar.x, self.present_x.min(self.asked_x)).span().inset(TEXT_GAP);
        let inside = |canvas: &mut Canvas, text: &Phrase| {
            let label = body_bold(text.clone()).filled(Fill::OnWork);
            canvas.width_of(&label) < solid.width()
                && (canvas.label((solid.left, baseline), label.clone()).is_some()
                    || canvas.label((solid.right, baseline), label.ending()).is_some())
        };
        // The solid bar of a query that is raised is what it asked for.
        if has_changed && self.amount.asked < self.amount.bytes {
            inside(canvas, &asks);
            beside(canvas, self.present_x, &gets);
            return;
        }
        if !inside(canvas, present) {
            beside(canvas, self.present_x, present);
        }
        if has_changed && !beside(canvas, self.present_x.max(self.asked_x), &asks) {
            let behind_arrow = self.asked_x - LONGEST_ARROW - 2.0 * TEXT_GAP;
            canvas.label_within(
                (behind_arrow, baseline),
                behind_arrow - self.present_x - TEXT_GAP,
                small_bold(asks).ending(),
            );
        }
    }
}

/// `binds` is false if the limits do not apply to this query.
fn draw_limits(canvas: &mut Canvas, ruler: &Ruler, minimum: Limit, maximum: Limit, binds: bool) {
    let bar = ruler.bar;
    let label_of = |limit: &Limit| small_bold(limit.name.clone()).filled(if binds { Fill::OnInk } else { Fill::Muted });
    let crowded_at = match (minimum.bytes, maximum.bytes) {
        (Some(low), Some(high)) if (ruler.x(high) - ruler.x(low)).abs() < CROWDED => {
            Some(f64::midpoint(ruler.x(low), ruler.x(high)))
        }
        _ => None,
    };
    for (limit, is_maximum) in [(maximum, true), (minimum, false)] {
        let Some(bytes) = limit.bytes else { continue };
        let label = label_of(&limit);
        let half = canvas.pill_width(&label) / 2.0;
        let room = bar.span().inset(half);
        // Two close limits hang their labels outward, and each leaves room for the other if the edge is in the way.
        let middle = match crowded_at {
            None => ruler.x(bytes).max(room.left).min(room.right),
            Some(between) if is_maximum => (between + half + 2.0).max(room.left + 2.0 * half + 12.0).min(room.right),
            Some(between) => (between - half - 2.0).min(room.right - 2.0 * half - 16.0).max(room.left),
        };
        draw_limit(canvas, bar, ruler.x(bytes), middle, label, binds);
    }
}

/// A line across the bar at `x`, under a pill whose middle may lie to one side of it.
fn draw_limit(canvas: &mut Canvas, bar: Rect, x: f64, middle: f64, label: Label, binds: bool) {
    let reach = canvas.width_of(&label) / 2.0;
    let baseline = bar.y - LIMIT_ABOVE_BAR;
    let line = Path::starting_at((x.clamp(middle - reach, middle + reach), baseline + 1.0))
        .line_to((x, bar.y - TRACK_MARGIN))
        .vertically_to(bar.bottom() + TRACK_MARGIN);
    canvas.path(line, if binds { Stroke::Wall.into() } else { Stroke::Muted.dashed() });
    canvas.reserve(rect(x - 1.0, bar.y, 2.0, bar.height));
    canvas.pill((middle, baseline), if binds { Fill::Ink } else { Fill::Idle }, label.centred());
}
