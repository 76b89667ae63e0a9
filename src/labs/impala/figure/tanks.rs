//! The pool and the hosts, filling with the queries that run.

use crate::base::tone::Tone;
use crate::base::words::{amount, say};
use crate::drawing::motion::ease_in_out;
use crate::drawing::{Canvas, Fill, Font, Paint, Path, Rect, Stroke, body_bold, mono, rect, small, small_bold};
use crate::engines::impala::UNKNOWN_HOST_MEMORY;
use crate::engines::impala::charge::Charge;
use crate::engines::impala::controller::EventKind;
use crate::labs::impala::now::{Now, id_of};
use crate::labs::impala::sums;

const PADDING: f64 = 4.0;
/// A layer lower than this joins the next.
const THINNEST_LAYER: f64 = 4.0;
const HEIGHT_FOR_TWO_LINES: f64 = 32.0;
const FILLING_MS: f64 = 400.0;
/// A tank starts to fill this long after the card has set off for it.
const FILLING_DELAY_MS: f64 = 200.0;
/// A pool without a limit is drawn this much larger than its peak.
const HEADROOM: f64 = 1.25;
const BETWEEN_HOSTS: f64 = 8.0;
const NAME_ABOVE_POOL: f64 = 6.0;
const LEAST_ROOM_FOR_NAME: f64 = 30.0;
const NAME_UNDER_HOST: f64 = 15.0;
const NOTE_UNDER_HOSTS: f64 = 32.0;

/// What one query holds in a tank.
pub struct Share {
    pub query: usize,
    pub bytes: i64,
    /// How much of it is there: less than 1 while it starts or finishes.
    pub presence: f64,
}

struct Layer {
    area: Rect,
    query: usize,
    bytes: i64,
}

/// A tank with its layers in place.
pub struct Tank {
    area: Rect,
    limit: Option<i64>,
    used: f64,
    /// From the floor up.
    layers: Vec<Layer>,
    /// The empty room above them.
    headroom: Rect,
}

/// The running queries that `bytes_of` gives an amount for. It is told whether a query's executors have finished.
fn shares(now: &Now, bytes_of: impl Fn(usize, bool) -> Option<i64>) -> Vec<Share> {
    let (moment, mover_presence) = match now.kind() {
        Some(EventKind::Finished) => (&now.before, 1.0 - ease_in_out(now.ms, now.leaves_at_ms(), FILLING_MS)),
        Some(EventKind::Released) => (if now.ms > now.leaves_at_ms() { &now.after } else { &now.before }, 1.0),
        _ => (&now.after, ease_in_out(now.ms, now.leaves_at_ms() + FILLING_DELAY_MS, FILLING_MS)),
    };
    let mover = now.event().map(|event| event.query);
    let share = |&query: &usize| {
        Some(Share {
            query,
            bytes: bytes_of(query, moment.released.contains(&query))?,
            presence: if mover == Some(query) { mover_presence } else { 1.0 },
        })
    };
    moment.running.iter().filter_map(share).collect()
}

pub fn shares_of_pool(now: &Now) -> Vec<Share> {
    let held = |charge: Charge, is_released| if is_released { charge.coordinator.bytes } else { charge.cluster_bytes };
    shares(now, |query, is_released| now.is_in_pool(query).then(|| held(now.charge_of(query), is_released)))
}

impl Tank {
    pub fn pool(area: Rect, now: &Now) -> Self {
        let limit = now.pool().memory();
        let events = now.trace.events.iter().filter(|event| now.is_in_pool(event.query));
        let peak = || events.map(|event| event.pool_bytes).max().unwrap_or(0) as f64 * HEADROOM;
        Self::new(area, limit, limit.map_or_else(peak, |limit| limit as f64), &shares_of_pool(now))
    }

    fn host(area: Rect, host: i64, now: &Now) -> Self {
        let is_on_it =
            |query: usize, is_released| host < if is_released { 1 } else { now.admission.queries[query].hosts };
        let shares =
            shares(now, |query, is_released| is_on_it(query, is_released).then(|| now.charge_of(query).on(host).bytes));
        let limit = now.admission.cluster.memory_of(host);
        Self::new(area, Some(limit), limit as f64, &shares)
    }

    /// A tank that holds more than its `capacity` is drawn to the scale of what it holds.
    fn new(area: Rect, limit: Option<i64>, capacity: f64, shares: &[Share]) -> Self {
        let used: f64 = shares.iter().map(|share| share.presence * share.bytes as f64).sum();
        let inner = area.inset(PADDING, PADDING);
        let pixels_per_byte = inner.height / capacity.max(used).max(1.0);
        let mut tank = Self { area, limit, used, layers: Vec::new(), headroom: inner };
        let mut height = 0.0;
        for (place, share) in shares.iter().enumerate() {
            height += share.presence * share.bytes as f64 * pixels_per_byte;
            let area = Rect { y: tank.headroom.bottom() - height, height, ..inner };
            let is_last = place + 1 == shares.len();
            if height >= THINNEST_LAYER || (is_last && height > 0.0) {
                tank.layers.push(Layer { area, query: share.query, bytes: share.bytes });
                tank.headroom.height -= height;
                height = 0.0;
            }
        }
        tank
    }

    fn is_overfilled(&self) -> bool {
        self.limit.is_some_and(|limit| self.used > limit as f64)
    }

    /// `shows_sums` adds how each layer's size comes about.
    fn draw(&self, canvas: &mut Canvas, now: &Now, shows_sums: bool) {
        let area = self.area;
        canvas.vessel(area, Fill::Card);
        canvas.group(|canvas| {
            for layer in &self.layers {
                canvas.group(|canvas| draw_layer(canvas, layer, now, shows_sums)).stands_for(id_of(layer.query));
            }
        });
        let room = match self.limit {
            Some(UNKNOWN_HOST_MEMORY) => small(say!("day-unknown")).or("?"),
            Some(limit) => {
                let free = now.scale().number((limit - self.used as i64).max(0));
                small(say!("impala-free", amount = &free)).or(free)
            }
            None => small(say!("value-unlimited")).or("∞"),
        };
        canvas.caption(self.headroom, [room.muted()]);
        canvas.vessel(area, Stroke::Wall);
        let Some(limit) = self.limit else { return };
        if self.is_overfilled() {
            let inner = area.inset(PADDING, PADDING);
            let brim = inner.bottom() - inner.height * limit as f64 / self.used;
            let walls = [area.x, area.right()].map(|x| rect(x - 2.5, area.y - 1.0, 5.0, brim - area.y));
            canvas.tiles(walls, Fill::Solid(Tone::Fail));
        } else {
            canvas.line((area.x, area.y), (area.right(), area.y), Stroke::Ink.dashed());
        }
    }
}

fn draw_layer(canvas: &mut Canvas, layer: &Layer, now: &Now, shows_sum: bool) {
    let area = layer.area.inset(0.0, 1.0);
    let is_pointed = now.pointed_query == Some(layer.query);
    let paint = if is_pointed || now.is_in_pool(layer.query) {
        Paint::from(Fill::Solid(Tone::Work)).pointed_if(is_pointed)
    } else {
        Fill::PaleWork.edged(Stroke::WorkEdge.dashed())
    };
    canvas.rect(area, 8.0, paint);

    let name = now.admission.query_name(layer.query);
    let size = now.scale().number(layer.bytes);
    let charge = now.charge_of(layer.query);
    let each = charge.per_host().bytes;
    let lines = if area.height < HEIGHT_FOR_TWO_LINES {
        vec![small(format!("{name}  {size}")).or(name)]
    } else if shows_sum && charge.coordinator.bytes == each && layer.bytes == charge.cluster_bytes {
        let hosts = now.admission.queries[layer.query].hosts;
        let sum = sums::times_hosts(&charge, hosts, now.scale()).text();
        vec![body_bold(name), small(sum.unwrap_or_else(|| size.clone())).or(size)]
    } else {
        vec![body_bold(name), small(size)]
    };
    canvas.caption(area, lines.into_iter().map(|line| line.filled(Fill::OnWork)));
}

pub fn draw_pool(canvas: &mut Canvas, tank: &Tank, now: &Now) {
    let area = tank.area;
    let baseline = area.y - NAME_ABOVE_POOL;
    let size = tank
        .limit
        .and_then(|limit| canvas.label((area.right(), baseline), small_bold(now.scale().with_unit(limit)).ending()));
    let room = size.map_or(area.width, |size| size.x - area.x - 6.0);
    if room > LEAST_ROOM_FOR_NAME {
        canvas.label((area.x, baseline), mono(canvas.typesetter.shorten(Font::Mono, &now.pool().name, room)).muted());
    }
    tank.draw(canvas, now, true);
}

/// Of many hosts, the first ones and the last stand for all: none between them is fuller or emptier.
/// Pipes lead to them from `source`.
pub fn draw_hosts(canvas: &mut Canvas, area: Rect, most_hosts: i64, source: Option<Rect>, now: &Now) {
    let cluster = &now.admission.cluster;
    let shown = cluster.hosts.min(most_hosts);
    let pitch = (area.width + BETWEEN_HOSTS) / most_hosts as f64;
    for place in 0..shown {
        let host = if place == shown - 1 { cluster.hosts - 1 } else { place };
        let x = area.right() + BETWEEN_HOSTS - pitch * (shown - place) as f64;
        let tank = Tank::host(Rect { x, width: pitch - BETWEEN_HOSTS, ..area }, host, now);
        let middle = tank.area.centre().x;
        if let Some(source) = source {
            let outlet = source.x + source.width * (place + 1) as f64 / (shown + 1) as f64;
            canvas
                .path(Path::starting_at((outlet, source.bottom())).sweep_vertically_to((middle, area.y)), Stroke::Pipe);
        }
        canvas.group(|canvas| tank.draw(canvas, now, false));
        let name = if host > place { format!("… host{host}") } else { format!("host{host}") };
        canvas.label_within(
            (middle, area.bottom() + NAME_UNDER_HOST),
            pitch,
            small_bold(name).or(format!("…{host}")).centred(),
        );
    }
}

pub fn draw_hosts_note(canvas: &mut Canvas, area: Rect, now: &Now) {
    let cluster = &now.admission.cluster;
    // Every query runs on the first hosts, so none after the first two is fuller than they are.
    let is_any_overfilled = (0..cluster.hosts.min(2)).any(|host| Tank::host(area, host, now).is_overfilled());
    let note = if is_any_overfilled {
        small(say!("impala-overfilled")).toned(Tone::Fail)
    } else if cluster.host_memory == UNKNOWN_HOST_MEMORY {
        small(say!("impala-hosts-unknown", hosts = cluster.hosts)).muted()
    } else {
        small(say!("impala-hosts-note", hosts = cluster.hosts, memory = amount::impala(cluster.host_memory))).muted()
    };
    canvas.label((area.right(), area.bottom() + NOTE_UNDER_HOSTS), note.ending());
}
