//! The arithmetic of admission.

use super::narration::scale_of;
use crate::base::words::amount::Scale;
use crate::base::words::{Phrase, Relation, Sum, Term, say};
use crate::engines::impala::charge::{Amount, Bound, Charge, Derivation, KEPT_BACK, reservation_floor, usable};
use crate::engines::impala::controller::Trace;
use crate::engines::impala::rejection::Rejection;
use crate::engines::impala::wait::Wait;
use crate::engines::impala::{Admission, Pool, Query};

/// From what a query asks for to what its pool is charged.
pub fn charge(index: usize, trace: &Trace, admission: &Admission) -> Vec<Phrase> {
    let query = &admission.queries[index];
    let charge = &trace.fates[index].charge;
    let scale = scale_of(&admission.pools[query.pool], trace);
    let total = if charge.coordinator.bytes == charge.per_host().bytes {
        times_hosts(charge, query.hosts, scale).told(say!("impala-sum-hosts", count = query.hosts))
    } else {
        let executors = scale.term("amount", charge.executor.bytes) * Term::count("executors", query.hosts - 1);
        let both = scale.term("coordinator", charge.coordinator.bytes) + executors;
        both.equals(scale.term("total", charge.cluster_bytes).with_unit()).told(say!("impala-sum-roles"))
    };
    clamp(&Derivation::per_host(query, admission), scale).into_iter().chain([total]).collect()
}

/// For a query that is charged the same on every host.
pub fn times_hosts(charge: &Charge, hosts: i64, scale: Scale) -> Sum {
    let product = scale.term("amount", charge.per_host().bytes) * Term::count("hosts", hosts);
    product.equals(scale.term("total", charge.cluster_bytes).with_unit())
}

/// One step for each rule that changed the amount. If the pool's limits left it alone, that is told instead.
fn clamp(way: &Derivation, scale: Scale) -> Vec<Phrase> {
    let source_of = |amount: Amount| say!("impala-sum-source", source = amount.source.name());
    let mut amount = way.start();
    let mut steps = Vec::new();
    for &adjustment in &way.adjustments {
        let adjusted = adjustment.applied_to(amount);
        if adjustment.bound == Bound::Exactly {
            steps.clear();
        } else if adjusted != amount {
            let is_raised = adjusted.bytes > amount.bytes;
            let relation = if is_raised { Relation::Under } else { Relation::Exceeds };
            let step = scale.term("from", amount.bytes).is(relation, scale.term("to", adjusted.bytes).with_unit());
            let message = say!("impala-sum-clamp", was = source_of(amount), rule = source_of(adjusted));
            steps.push(step.told(message.with("raised", is_raised)));
        }
        amount = adjusted;
    }
    if amount == way.start() && way.adjustments.iter().any(|adjustment| adjustment.is_pools_own()) {
        steps.push(say!("impala-sum-unclamped", amount = scale.with_unit(amount.bytes), was = source_of(amount)));
    }
    steps
}

pub fn timeout(query: &Query, pool: &Pool, now_ms: i64) -> Phrase {
    let deadline = Term::time("arrived", query.at_ms) + Term::time("timeout", pool.queue_timeout_ms);
    deadline.equals(Term::time("now", now_ms)).told(say!("impala-sum-timeout"))
}

fn slots(used: i64, needed: i64, limit: i64) -> Phrase {
    let wanted = Term::count("used", used) + Term::count("needed", needed);
    wanted.exceeds(Term::count("limit", limit)).told(say!("impala-sum-slots"))
}

pub fn wait(wait: Wait, scale: Scale) -> Phrase {
    match wait {
        Wait::QueueNotEmpty { queued } => say!("impala-sum-place", place = queued + 1),
        Wait::MaxRunning { running, limit } => {
            let sum = Term::count("running", running).is(Relation::AtLeast, Term::count("limit", limit));
            sum.told(say!("impala-sum-running"))
        }
        Wait::Slots { needed, in_use, limit, .. } => slots(in_use, needed, limit),
        Wait::PoolMemory { needed, available, .. } | Wait::HostMemory { needed, available, .. } => {
            scale.term("needed", needed).exceeds(scale.term("available", available)).told(say!("impala-sum-not-free"))
        }
    }
}

pub fn rejection(rejection: Rejection, scale: Scale) -> Vec<Phrase> {
    let over = |what: &'static str, more, less| {
        scale.term("more", more).exceeds(scale.term("less", less)).told(say!("impala-sum-over", what = what))
    };
    vec![match rejection {
        Rejection::PoolDisabledRequests | Rejection::PoolDisabledMemory => say!("impala-sum-disabled"),
        Rejection::InvalidMinOverMax { min, max } => over("min-max", min, max),
        Rejection::InvalidMinOverPool { min, pool } => over("min-pool", min, pool),
        Rejection::QueueFull { limit, queued } => {
            let sum = Term::count("queued", queued).is(Relation::AtLeast, Term::count("limit", limit));
            sum.told(say!("impala-sum-queue-full"))
        }
        Rejection::SlotsOverHost { taken, slots: limit, .. } => slots(0, taken, limit),
        Rejection::BufferPoolTooSmall { reservation, limit, .. } => over("buffers", reservation, limit),
        Rejection::MemLimitTooSmall { reservation, limit, .. } => return room_for_buffers(limit, reservation),
        Rejection::ReservationOverPool { needed, pool } => over("reservations", needed, pool),
        Rejection::MemoryOverPool { needed, pool } => over("pool", needed, pool),
        Rejection::MemoryOverHost { needed, memory, .. } => over("host", needed, memory),
    }]
}

/// In the unit of the limit, since the 32 MB that it keeps back would vanish in that of a large pool.
fn room_for_buffers(limit: i64, reservation: i64) -> Vec<Phrase> {
    let scale = Scale::impala(limit.max(KEPT_BACK));
    let left = || scale.term("usable", usable(limit));
    let whole = scale.term("limit", limit);
    let room = if limit <= KEPT_BACK {
        whole.is(Relation::AtMost, scale.term("kept", KEPT_BACK).with_unit()).told(say!("impala-sum-no-room"))
    } else {
        (whole - scale.term("kept", limit - usable(limit))).equals(left().with_unit()).told(say!("impala-sum-usable"))
    };
    let too_little = left().is(Relation::Under, scale.term("reservation", reservation));
    let least = say!("impala-sum-would-do", least = scale.with_unit(reservation_floor(reservation)));
    vec![room, too_little.told(say!("impala-sum-too-little")), least]
}
