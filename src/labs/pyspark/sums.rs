//! The arithmetic of a scan and of a job.

use crate::base::units::MIB;
use crate::base::words::amount::{Scale, roughly, two_digits};
use crate::base::words::{Phrase, Relation, Term, say};
use crate::engines::spark::application::driver::{Action, Delivery};
use crate::engines::spark::application::executors::{Executors, Schedule};
use crate::engines::spark::application::gate::GateKind;
use crate::engines::spark::container::Container;
use crate::engines::spark::scan::{Partitions, Plan};

/// Each core's part of the files, and then the bounds that it had to be brought within.
pub fn split_size(plan: &Plan) -> Vec<Phrase> {
    let per_core = plan.padded_bytes / plan.wanted;
    let quotient = Term::size("padded", plan.padded_bytes) / Term::count("cores", plan.wanted);
    let mut sums = vec![quotient.equals(Term::size("size", per_core)).told(say!("job-sum-split"))];
    if per_core < plan.open_cost {
        let raised = Term::size("size", per_core).is(Relation::Under, Term::size("open", plan.open_cost));
        sums.push(raised.told(say!("job-sum-split-raised")));
    }
    let wanted_size = per_core.max(plan.open_cost);
    if wanted_size > plan.limit {
        let lowered = Term::size("size", wanted_size).exceeds(Term::size("limit", plan.limit));
        sums.push(lowered.told(say!("job-sum-split-lowered")));
    }
    sums
}

/// Why a partition's splits fit in it. The open cost of the last does not count, because Spark adds it only after it
/// has found room for the split.
pub fn fit(partition: &Partitions, plan: &Plan) -> Vec<Phrase> {
    let earlier = partition.split_count() - 1;
    if earlier < 1 {
        return Vec::new();
    }
    let open_costs = Term::count("earlier", earlier) * Term::size("open", plan.open_cost);
    let weight = || Term::size("weight", partition.bytes() + earlier * plan.open_cost);
    vec![
        (Term::size("data", partition.bytes()) + open_costs)
            .equals(weight())
            .told(say!("job-sum-weight", count = earlier)),
        weight().is(Relation::AtMost, Term::size("capacity", plan.capacity)).told(say!("job-sum-fits")),
    ]
}

pub fn waves(schedule: Schedule, executors: &Executors) -> Vec<Phrase> {
    let Schedule { tasks, waves, busiest, task_share } = schedule;
    let rounds = (Term::count("tasks", tasks) / Term::count("slots", executors.slots())).rounded_up();
    let shared = executors.layout.on_heap.total();
    let size = |name, bytes| Scale::spark(shared).term(name, bytes).with_unit();
    let share = size("shared", shared) / Term::count("running", busiest);
    vec![
        rounds.equals(Term::count("waves", waves)).told(say!("job-sum-waves", count = waves)),
        share.equals(size("share", task_share)).told(say!("job-sum-share")),
    ]
}

pub fn container(container: Container) -> Vec<Phrase> {
    let mebibytes = |name, bytes: i64| Term::count(name, bytes / MIB);
    let heap = || mebibytes("heap", container.heap);
    let overhead = || mebibytes("overhead", container.overhead);
    let mut sums = Vec::new();
    if let Some(factor) = container.factor {
        let by_factor = (factor * (container.heap / MIB) as f64) as i64;
        let product = (heap() * Term::factor("factor", factor)).rounded_down();
        sums.push(product.equals(Term::count("overhead", by_factor)).told(say!("job-sum-overhead")));
        if by_factor < container.overhead / MIB {
            let raised =
                Term::count("overhead", by_factor).is(Relation::Under, mebibytes("least", container.least_overhead));
            sums.push(raised.told(say!("job-sum-overhead-raised")));
        }
    }
    let parts = heap() + overhead() + mebibytes("off", container.off_heap) + mebibytes("python", container.python);
    sums.push(parts.equals(mebibytes("total", container.total())).told(say!("job-sum-container")));
    sums
}

/// What the rows need at a gate, and that against its limit. Both are modelled.
pub fn gate(kind: GateKind, delivery: &Delivery) -> Vec<Phrase> {
    let gate = delivery.gates.get(kind);
    let raw = roughly(delivery.raw_bytes);
    let need = roughly(gate.need);
    let estimate = match kind {
        GateKind::ResultSize if delivery.action == Action::ToLocalIterator => {
            say!("job-sum-one-partition", need = need)
        }
        GateKind::ResultSize => say!("job-sum-serialized", raw = raw, times = delivery.serialized, need = need),
        GateKind::DriverHeap if delivery.streams => say!("job-sum-streamed", need = need),
        GateKind::DriverHeap => say!("job-sum-objects", raw = raw, need = need),
        GateKind::Python => say!("job-sum-python", raw = raw, need = need),
    };
    let against_limit = match (gate.limit, gate.share_used()) {
        (None, _) => say!("job-sum-no-limit"),
        (Some(_), None) => say!("job-sum-nothing-left"),
        (Some(limit), Some(share)) => say!("job-sum-limit", times = two_digits(share), limit = roughly(limit)),
    };
    vec![estimate, against_limit]
}
