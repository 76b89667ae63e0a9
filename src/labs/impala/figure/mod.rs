//! The Impala figure: the lane along the top, the latest query's arithmetic under it, and the tanks at the right.

mod card;
mod charge;
mod clamp;
mod close_up;
pub mod commitment;
mod lane;
pub mod layout;
mod mover;
mod queue;
mod tanks;
mod waits;

use lane::Lane;
use layout::Layout;

use super::now::{Now, id_of};
use crate::base::words::{Phrase, amount, say};
use crate::drawing::motion::linear;
use crate::drawing::{Canvas, FIRST_BASELINE, Fill, Stroke, body_bold, small};
use crate::engines::impala::controller::EventKind;

pub mod parts {
    use crate::drawing::Part;

    /// The numbered headings.
    pub const STATIONS: Part = Part("stations");
    /// The lane with its clamp and gate, and the queries that pass along it.
    pub const LANE: Part = Part("lane");
    pub const QUEUE: Part = Part("queue");
    /// The latest query in the clamp, on a ruler.
    pub const CLAMP: Part = Part("clamp");
    /// Its charge on all hosts, against the pool.
    pub const CHARGE: Part = Part("charge");
    pub const POOL: Part = Part("pool");
    pub const HOSTS: Part = Part("hosts");
    /// Impala's latest error.
    pub const MESSAGE: Part = Part("message");
    pub const TALLY: Part = Part("tally");
    /// The rest are only in close-ups. This is the latest query, spreading over the hosts.
    pub const SPREAD: Part = Part("spread");
    /// The first lines of its EXPLAIN.
    pub const PLAN: Part = Part("plan");
    /// The inside of its limit.
    pub const BUFFERS: Part = Part("buffers");
    /// A row for each query, along the time.
    pub const WAITS: Part = Part("waits");

    pub const ALL: &[Part] =
        &[STATIONS, LANE, QUEUE, CLAMP, CHARGE, POOL, HOSTS, MESSAGE, TALLY, SPREAD, PLAN, BUFFERS, WAITS];
}

/// An error fades in once its query has fallen.
const MESSAGE_DELAY_MS: f64 = 550.0;
const MESSAGE_FADE_MS: f64 = 200.0;
const TALLY_ABOVE_PANEL: f64 = 9.0;

pub fn draw(canvas: &mut Canvas, now: &Now) {
    if canvas.is_close_up() {
        return close_up::draw(canvas, now);
    }
    let is_narrow = canvas.is_narrow();
    let layout = if is_narrow { Layout::narrow(canvas.width) } else { Layout::wide(canvas.width) };
    let lane = &layout.lane;
    let pool = tanks::Tank::pool(layout.pool, now);

    canvas.part(parts::STATIONS, |canvas| {
        if is_narrow { draw_short_stations(canvas, lane, now) } else { draw_stations(canvas, &layout, now) }
    });
    if canvas.shows(parts::LANE) && canvas.shows(parts::CLAMP) {
        let (mouth, mouth_y) = lane.outlet();
        canvas.chute(mouth, mouth_y, layout.panel.span().inset(8.0), layout.panel.y + 2.0, Fill::Funnel);
    }
    canvas.part(parts::LANE, |canvas| {
        canvas.group(|canvas| lane.draw(canvas, now));
        if !is_narrow {
            mover::draw_chute(canvas, &layout, now);
        }
    });
    if canvas.shows(parts::CLAMP) || canvas.shows(parts::CHARGE) {
        canvas.rect(layout.panel, 12.0, Fill::Card.edged(Stroke::Rule));
    }
    if let Some(query) = now.latest_query {
        canvas.part(parts::CLAMP, |canvas| clamp::draw(canvas, layout.clamp, now, query));
        canvas.part(parts::CHARGE, |canvas| charge::draw(canvas, layout.charge, now, query));
    }
    canvas.part(parts::HOSTS, |canvas| {
        let pool = Some(layout.pool).filter(|_| !is_narrow && canvas.shows(parts::POOL));
        tanks::draw_hosts(canvas, layout.hosts, layout.most_hosts, pool, now);
        if !is_narrow {
            tanks::draw_hosts_note(canvas, layout.hosts, now);
        }
    });
    canvas.part(parts::POOL, |canvas| tanks::draw_pool(canvas, &pool, now));
    canvas.part(parts::LANE, |canvas| lane.draw_arrivals(canvas, now));
    canvas.part(parts::QUEUE, |canvas| {
        canvas.group(|canvas| queue::draw(canvas, lane, now));
        if !is_narrow {
            queue::draw_hold_up(canvas, lane, now);
        }
    });
    canvas.height = layout.message_top;
    canvas.part(parts::MESSAGE, |canvas| {
        canvas.height += layout.least_message_height;
        draw_last_error(canvas, now, layout.message_top);
    });
    canvas.part(parts::TALLY, |canvas| {
        if !is_narrow && now.trace.fates.len() > 1 {
            draw_tally(canvas, &layout, now);
        }
    });
    canvas.part(parts::LANE, |canvas| mover::draw(canvas, lane, now, pool.berth));
}

fn places_taken(now: &Now) -> Phrase {
    say!("impala-places", taken = now.queue_length(), places = now.pool().max_queued.max(0))
}

fn draw_short_stations(canvas: &mut Canvas, lane: &Lane, now: &Now) {
    canvas.label((0.0, FIRST_BASELINE), body_bold(say!("impala-arrive")));
    canvas.label((lane.clamp.left + 16.0, FIRST_BASELINE), body_bold(say!("impala-clamp")));
    let queue = [body_bold(say!("impala-queue")), small(places_taken(now)).muted()];
    canvas.row((lane.queue_left(), FIRST_BASELINE), canvas.width, queue);
}

struct Station {
    x: f64,
    title: Phrase,
    /// Beside the title.
    aside: Option<Phrase>,
    /// Under it.
    note: Phrase,
}

fn draw_stations(canvas: &mut Canvas, layout: &Layout, now: &Now) {
    const NOTE_BASELINE: f64 = 32.0;
    const GAP: f64 = 8.0;
    let lane = &layout.lane;
    let timeout = amount::duration(now.pool().queue_timeout_ms);
    let station = |x, title, note| Station { x, title, aside: None, note };
    let on_the_lane = [
        station(0.0, say!("impala-arrive"), say!("impala-arrive-note", unit = now.scale().unit)),
        station(lane.clamp.left + 20.0, say!("impala-clamp"), say!("impala-clamp-note")),
        station(lane.gate - 48.0, say!("impala-gate"), say!("impala-gate-note")),
        Station {
            aside: Some(places_taken(now)),
            ..station(lane.gate + 66.0, say!("impala-queue"), say!("impala-queue-note", timeout = timeout))
        },
    ];
    let ends: Vec<_> = on_the_lane.iter().skip(1).map(|next| next.x).chain([layout.pool.x]).collect();
    for ((Station { x, title, aside, note }, next_x), number) in on_the_lane.into_iter().zip(ends).zip(1..) {
        canvas.station((x, FIRST_BASELINE), next_x - GAP, number, title, aside);
        canvas.paragraph((x, NOTE_BASELINE), next_x - GAP - x, small(note).muted());
    }
    // A second line of this note would run into the pool's name.
    let note = small(say!("impala-run-note", count = now.admission.pools.len())).muted();
    canvas.station((layout.pool.x, FIRST_BASELINE), canvas.width, 5, say!("impala-run"), None);
    canvas.label_within((layout.pool.x, NOTE_BASELINE), canvas.width - layout.pool.x, note);
}

fn draw_tally(canvas: &mut Canvas, layout: &Layout, now: &Now) {
    let count = |kind| now.past.iter().filter(|event| event.kind == kind).count();
    let tally = say!(
        "impala-tally",
        started = count(EventKind::Started) + count(EventKind::Dequeued),
        queued = count(EventKind::Queued),
        timed_out = count(EventKind::TimedOut),
        rejected = count(EventKind::Rejected)
    );
    canvas.label((0.0, layout.panel.y - TALLY_ABOVE_PANEL), small(tally).muted());
}

/// The latest error stays until there is another.
fn draw_last_error(canvas: &mut Canvas, now: &Now, top: f64) {
    let Some(event) = now.past.iter().rfind(|event| event.kind.is_failure() && event.kind != EventKind::GaveUp) else {
        return;
    };
    let Some(mut message) = now.trace.message(event.query, now.admission) else { return };
    // Impala goes on with advice. Of that, this is the part that says what would do.
    if let Some(least) = now.trace.fates[event.query].rejection.and_then(|rejection| rejection.least_mem_limit()) {
        message += &format!(" … at least {least}.");
    }
    let title =
        say!("impala-says", query = now.admission.query_name(event.query), at = now.admission.time(event.at_ms));
    let is_new = now.event() == Some(*event);
    let opacity = if is_new { linear(now.ms, now.leaves_at_ms() + MESSAGE_DELAY_MS, MESSAGE_FADE_MS) } else { 1.0 };
    let bar = canvas.group(|canvas| {
        let height = canvas.engine_message(top, title, &message);
        canvas.extend_to(top + height);
    });
    bar.opacity(opacity).stands_for(id_of(event.query));
}
