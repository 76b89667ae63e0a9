//! What can be set in a day: the cluster, the pools, and the queries that are drawn for each.

use super::model::Day;
use super::model::arrivals::Arrivals;
use crate::labs::impala::settings::{
    CLAMP, DURATION, HOST_MEMORY, HOSTS, MAX_LIMIT, MIN_LIMIT, OF_POOL, PER_HOST, SLOTS, pool_index,
};
use crate::scenario::Model;
use crate::scenario::settings::Value::{Bytes, Count, Millis};
use crate::scenario::settings::{self, InForce, Place, Selection, Setting, Table, Unit};

pub const OF_CLUSTER: [&Setting; 3] = [HOSTS, HOST_MEMORY, SLOTS];

pub const PER_DAY: &Setting = &Setting::amount("per_day", Place::Arrivals("per_day"), Unit::Count.between(10, 100_000));
const ESTIMATE: &Setting = &Setting::amount("typical_estimate", Place::Arrivals("estimate"), PER_HOST);
const RUN_TIME: &Setting = &Setting::amount("typical_run", Place::Arrivals("run_ms"), DURATION);
const SEED: &Setting = &Setting::amount("arrivals_seed", Place::Arrivals("seed"), Unit::Count.between(1, 300));

pub const OF_ARRIVALS: Table<Day> = &[
    (PER_DAY, |day, at| Some(Count(arrivals(day, at)?.per_day))),
    (ESTIMATE, |day, at| Some(Bytes(arrivals(day, at)?.typical.estimate))),
    (RUN_TIME, |day, at| Some(Millis(arrivals(day, at)?.typical.run_ms))),
    (SEED, |day, at| Some(Count(arrivals(day, at)?.seed as i64))),
];

fn arrivals(day: &Day, at: Selection) -> Option<&Arrivals> {
    day.arrivals[pool_index(&day.design, at)].as_ref()
}

/// Where a history has only charges, the limits per query are already in those.
pub fn in_force(day: &Day, at: Selection) -> Vec<InForce> {
    let is_fixed = |setting| day.has_only_charges() && [MIN_LIMIT, MAX_LIMIT, CLAMP].contains(&setting);
    let mut settings = day.design.settings(at);
    settings
        .retain(|one| (OF_POOL.contains(&one.setting) || OF_CLUSTER.contains(&one.setting)) && !is_fixed(one.setting));
    settings.extend(settings::in_force(OF_ARRIVALS, day, at));
    settings
}
