//! A few minutes of a day as a scenario of their own, in which the same things happen as in the whole.

use std::ops::Range;

use serde::{Deserialize, Serialize};
use serde_json::{Value as Json, json};

use super::played::Passage;
use super::records::Record;
use crate::engines::impala::clock::{self, SECOND};
use crate::engines::impala::{Admission, Cluster, Options, Pool, Query, QueryOption, UNLIMITED_SLOTS};

#[derive(Debug, Serialize, Deserialize)]
pub struct Excerpt {
    /// The fields of an `impala-admission` scenario.
    pub fields: Json,
    /// The place of the pool to show.
    pub pool: usize,
    /// In the excerpt's own time. What happens before it only sets the scene.
    pub window: Range<i64>,
    /// For each of its queries, what the history has of it.
    pub records: Vec<Option<Record>>,
    /// So many of its queries, the first ones, were running as the window opened.
    pub already_running: usize,
}

pub struct Whole<'a> {
    pub admission: &'a Admission,
    pub passages: &'a [Passage],
    pub records: &'a [Record],
    pub has_host_waits: bool,
}

impl Whole<'_> {
    /// `window` is on the clock.
    ///
    /// The queries that run as it opens are started first, one after the other. Those that wait then come at their own times, and
    /// are held up by just what held them up in the whole day.
    pub fn excerpt(&self, pool: usize, window: Range<i64>) -> Excerpt {
        let day_start = self.admission.starts_at_ms.unwrap_or(0);
        let (opens, closes) = (window.start - day_start, window.end - day_start);
        let matters = |passage: &Passage| {
            (passage.pool == pool || self.has_host_waits) && passage.at_ms < closes && passage.ends_at_ms() >= opens
        };
        let mut places: Vec<_> = (0..self.passages.len()).filter(|place| matters(&self.passages[*place])).collect();
        let is_running = |place: usize| self.passages[place].leaves_queue_at_ms() < opens;
        let release_ms = |place: usize| {
            let passage = &self.passages[place];
            passage.release.map(|release| passage.leaves_queue_at_ms() + release.after_ms)
        };
        let has_released = |place: usize| release_ms(place).is_some_and(|ms| ms < opens);
        // What needs no room, as in a pool without a memory limit, may overfill the others' and so goes in last.
        let needs_no_room =
            |place: usize| self.admission.queries[place].is_trivial || self.admission.pool_of(place).memory().is_none();
        places.sort_by_key(|&place| match is_running(place) {
            true => (false, needs_no_room(place), !has_released(place), self.passages[place].leaves_queue_at_ms()),
            false => (true, false, false, 0),
        });
        let already_running = places.iter().filter(|place| is_running(**place)).count();
        let first_arrival = places
            .iter()
            .filter(|place| !is_running(**place))
            .map(|place| self.passages[*place].at_ms)
            .fold(opens, i64::min);
        let start = (day_start + first_arrival - 1 - already_running as i64).div_euclid(SECOND) * SECOND - day_start;
        let query = |(order, &place): (i64, &usize)| {
            let mut query = Query { number: Some(place as u32 + 1), ..self.admission.queries[place].clone() };
            if is_running(place) {
                query.at_ms = order;
                query.run_ms = self.passages[place].ends_at_ms() - start - order;
                query.executors_ms =
                    release_ms(place).map(|ms| if has_released(place) { 1 } else { ms - start - order });
            } else {
                query.at_ms -= start;
            }
            query_json(&query, self.admission.pool_of(place))
        };
        let pools: Vec<_> =
            (0..self.admission.pools.len()).filter(|other| *other == pool || self.has_host_waits).collect();
        let fields = json!({
            "impala": self.admission.version.name(),
            "starts_at": clock::to_the_second(day_start + start),
            "cluster": cluster_json(&self.admission.cluster),
            "pools": pools.iter().map(|pool| pool_json(&self.admission.pools[*pool])).collect::<Json>(),
            "queries": (0..).zip(&places).map(query).collect::<Json>(),
        });
        Excerpt {
            fields,
            pool: if self.has_host_waits { pool } else { 0 },
            window: opens - start..closes - start,
            records: places.iter().map(|place| self.records.get(*place).copied()).collect(),
            already_running,
        }
    }
}

fn without_nulls(mut object: Json) -> Json {
    if let Some(members) = object.as_object_mut() {
        members.retain(|_, value| !value.is_null());
    }
    object
}

fn cluster_json(cluster: &Cluster) -> Json {
    let slots = Some(cluster.slots).filter(|slots| *slots != UNLIMITED_SLOTS);
    without_nulls(json!({
        "hosts": cluster.hosts,
        "host_memory": cluster.host_memory,
        "coordinator_memory": (cluster.coordinator_memory != cluster.host_memory).then_some(cluster.coordinator_memory),
        "physical_memory": cluster.physical_memory,
        "dedicated_coordinator": cluster.dedicated_coordinator,
        "clamp_to_host_memory": cluster.clamp_to_host_memory,
        "executor_group": cluster.named_group.then_some("named"),
        "slots": slots,
        "coordinator_slots": (cluster.coordinator_slots != cluster.slots).then_some(cluster.coordinator_slots),
    }))
}

pub fn pool_json(pool: &Pool) -> Json {
    without_nulls(json!({
        "name": pool.name,
        "max_mem_resources": pool.max_mem_resources,
        "max_requests": pool.max_requests,
        "max_queued": pool.max_queued,
        "queue_timeout_ms": pool.queue_timeout_ms,
        "min_query_mem_limit": pool.min_query_mem_limit,
        "max_query_mem_limit": pool.max_query_mem_limit,
        "clamp_mem_limit_query_option": pool.clamp_mem_limit_query_option,
        "default_options": options_json(*pool.default_options, Options::default()),
        "renamed_from": pool.renamed_from,
    }))
}

fn query_json(query: &Query, pool: &Pool) -> Json {
    without_nulls(json!({
        "number": query.number,
        "pool": pool.name,
        "at_ms": query.at_ms,
        "run_ms": query.run_ms,
        "estimate": query.estimate,
        "coordinator_estimate": (query.coordinator_estimate != query.estimate).then_some(query.coordinator_estimate),
        "min_reservation": query.min_reservation,
        "coordinator_min_reservation": (query.coordinator_min_reservation != query.min_reservation).then_some(query.coordinator_min_reservation),
        "hosts": query.hosts,
        "options": options_json(*query.options, *pool.default_options),
        "patience_ms": query.patience_ms,
        "executors_ms": query.executors_ms,
        "trivial": query.is_trivial.then_some(true),
    }))
}

/// Those that differ from `defaults`, or null if none does.
pub fn options_json(options: Options, defaults: Options) -> Json {
    let differing = QueryOption::ALL.iter().filter(|option| options.get(**option) != defaults.get(**option));
    if options == defaults {
        Json::Null
    } else {
        differing.map(|option| (option.name(), options.get(*option).unwrap_or(0))).collect()
    }
}
