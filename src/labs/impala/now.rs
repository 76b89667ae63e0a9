//! One beat of an admission story in progress: what the figure is drawn from.

use std::rc::Rc;

use super::narration::scale_of;
use crate::base::words::amount::Scale;
use crate::drawing::ThingId;
use crate::drawing::motion::{linear, mix};
use crate::engines::impala::charge::Charge;
use crate::engines::impala::controller::{Event, EventKind, Trace};
use crate::engines::impala::moment::Moment;
use crate::engines::impala::{Admission, Pool};

/// The steps of an arrival, in ms into its beat.
pub const AT_CLAMP_MS: f64 = 100.0;
pub const SQUEEZED_MS: f64 = 500.0;
const AT_GATE_MS: f64 = 650.0;
/// From when a query leaves to when it has come to rest.
const SETTLING_MS: f64 = 500.0;
/// The clock runs on to an event's time during the start of its beat.
pub const LEAD_IN_MS: f64 = 400.0;

pub struct Now<'a> {
    pub admission: &'a Admission,
    pub trace: &'a Trace,
    /// The events so far, the present one last.
    pub past: &'a [Event],
    pub before: Rc<Moment>,
    pub after: Rc<Moment>,
    /// The latest arrival in the pool on show, or before any, the one that the sliders edit.
    pub latest_query: Option<usize>,
    /// The place of the pool on show, which is that of this event.
    pub pool_index: usize,
    /// Time into the beat.
    pub ms: f64,
    pub pointed_query: Option<usize>,
}

/// Only queries can be asked about.
pub fn id_of(query: usize) -> ThingId {
    ThingId(query.to_string())
}

pub fn query_of(id: &ThingId) -> Option<usize> {
    id.0.parse().ok()
}

impl Now<'_> {
    pub fn event(&self) -> Option<Event> {
        self.past.last().copied()
    }

    pub fn kind(&self) -> Option<EventKind> {
        self.event().map(|event| event.kind)
    }

    pub fn is_arrival(&self) -> bool {
        self.kind().is_some_and(EventKind::is_arrival)
    }

    pub fn pool(&self) -> &Pool {
        &self.admission.pools[self.pool_index]
    }

    pub fn is_in_pool(&self, query: usize) -> bool {
        self.admission.queries[query].pool == self.pool_index
    }

    pub fn charge_of(&self, query: usize) -> Charge {
        self.trace.fates[query].charge
    }

    /// The unit of every amount on a card, a tank or the lane.
    pub fn scale(&self) -> Scale {
        scale_of(self.pool(), self.trace)
    }

    /// When this beat's query leaves the lane or the queue, or finishes.
    pub fn leaves_at_ms(&self) -> f64 {
        if self.is_arrival() { AT_GATE_MS } else { LEAD_IN_MS }
    }

    pub fn has_settled(&self) -> bool {
        self.ms >= self.leaves_at_ms() + SETTLING_MS
    }

    /// The pool's queries that have yet to arrive, in order.
    pub fn coming(&self) -> impl Iterator<Item = usize> {
        let arrivals = self.trace.events[self.past.len()..].iter().filter(|event| event.kind.is_arrival());
        arrivals.map(|event| event.query).filter(|&query| self.is_in_pool(query))
    }

    /// The simulated time.
    pub fn clock_ms(&self) -> f64 {
        let mut times = self.past.iter().rev().map(|event| event.at_ms as f64);
        let present = times.next().unwrap_or(0.0);
        let previous = times.next().unwrap_or(0.0);
        mix(previous, present, linear(self.ms, 0.0, LEAD_IN_MS))
    }

    fn queue_in(&self, moment: &Moment) -> Vec<usize> {
        moment.queued.iter().copied().filter(|&query| self.is_in_pool(query)).collect()
    }

    /// The pool's queue once this beat is over, the head first.
    pub fn queue_after(&self) -> Vec<usize> {
        self.queue_in(&self.after)
    }

    /// The place in the queue that this beat's query leaves. Only one that gives up leaves from behind the head.
    pub fn place_left(&self) -> usize {
        let mover = self.event().map(|event| event.query);
        self.queue_in(&self.before).into_iter().position(|query| Some(query) == mover).unwrap_or(0)
    }

    /// At this very moment.
    pub fn queue_length(&self) -> usize {
        self.queue_in(if self.ms > self.leaves_at_ms() { &self.after } else { &self.before }).len()
    }
}
