//! Settings for all the pools together.
//!
//! Pools meet only on the hosts, and seldom do while their limits fit in the cluster. So each is tried by itself, with
//! many amounts of memory, and the cluster's memory is then shared out among the results.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::played::Passage;
use super::{Day, Settings};
use crate::base::error::Error;
use crate::base::limits::LARGEST_SIZE;
use crate::base::round;
use crate::base::units::GIB;
use crate::base::words::say;
use crate::engines::impala::charge::Charge;
use crate::engines::impala::clock::HOUR;
use crate::engines::impala::{Admission, Pool, Query, UNKNOWN_HOST_MEMORY, controller};

/// The amounts of memory to try, as shares of what a pool would take if it had the whole cluster.
const SHARES: [f64; 10] = [1.0, 0.85, 0.7, 0.6, 0.5, 0.4, 0.3, 0.2, 0.12, 0.06];
/// Results are weighed in failed queries. This is the weight of a wait as long as its pool's timeout.
const WEIGHT_OF_WAIT: f64 = 0.02;
/// A changed setting has to be worth this much.
const WEIGHT_OF_CHANGE: f64 = 0.2;
/// A query that misses the goal outweighs all else, unless the goal cannot be met.
const WEIGHTS_OF_MISS: [f64; 2] = [1e7, 3.0];
/// A longer timeout only trades failures for waiting, and more queries at once share the same cores, so both are bounded.
const LONGER_TIMEOUT: i64 = 3;
const MORE_RUNNING: i64 = 2;
/// What a limit leaves above the highest peak.
const HEADROOM: f64 = 1.1;
/// A shorter history may have missed the hours in which a pool needs its memory, so none is taken from any pool.
const LEAST_SPAN_TO_TAKE_MS: i64 = 12 * HOUR;
/// Ways to share out the memory that differ by less than this part of it count as one.
const FINEST_SHARE: i64 = 500;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Objective {
    pub goal: Goal,
    /// Whether queries may get a limit below what they really used.
    pub may_squeeze: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Goal {
    FewestFailures,
    ShortWaits { pool: usize, longest_ms: i64 },
}

impl Goal {
    pub fn is_missed_by(self, passage: &Passage) -> bool {
        match self {
            Self::FewestFailures => false,
            Self::ShortWaits { longest_ms, .. } => !passage.outcome.ran() || passage.wait_ms > longest_ms,
        }
    }

    /// What it asks of one pool.
    pub fn for_pool(self, place: usize) -> Self {
        if matches!(self, Self::ShortWaits { pool, .. } if pool == place) { self } else { Self::FewestFailures }
    }
}

/// What the evidence lets a search do.
pub struct Scope {
    /// For each pool, whether the replay reproduces it. Any other keeps its settings.
    pub is_reproduced: Vec<bool>,
    /// For each recorded query, whether it ran on the day and fails only in the replay. Nothing is bought for those.
    pub is_excused: Vec<bool>,
}

impl Scope {
    pub fn excuses(&self, query: usize) -> bool {
        self.is_excused.get(query).is_some_and(|is_excused| *is_excused)
    }
}

/// One pool with only its own queries.
struct Alone {
    /// Among the day's pools.
    place: usize,
    present: Pool,
    admission: Admission,
    queries: Vec<Known>,
    /// Whether any of its queries fails or misses the goal. A pool without such trouble can only give memory away.
    has_trouble: bool,
    results: Vec<Tried>,
}

/// What is known of a query before the search.
#[derive(Clone, Copy)]
struct Known {
    /// 0 if it never ran.
    peak: i64,
    limit: Option<i64>,
    is_excused: bool,
}

/// What some settings take from the queries, from the least to the most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Squeeze {
    None,
    /// A query whose peak is not known gets a lower limit than it had.
    Unknown,
    /// A query gets a lower limit than it had, and that is below its peak.
    BelowPeak,
}

#[derive(Clone)]
struct Tried {
    settings: Pool,
    /// Its limit, or without one the most that it used.
    memory: i64,
    failures: usize,
    misses: usize,
    /// Of its failures, its waiting and its changes.
    weight: f64,
    squeeze: Squeeze,
    has_timeouts: bool,
    most_used: i64,
}

struct Trial {
    alone: usize,
    settings: Pool,
    /// It has all the memory, to find what amounts are worth trying.
    is_probe: bool,
}

pub struct Search {
    pub objective: Objective,
    pub budget: Budget,
    may_take_memory: bool,
    pools: Vec<Pool>,
    alone: Vec<Alone>,
    waiting: VecDeque<Trial>,
    /// In queries played.
    effort: usize,
}

/// What the pools that have queries may share. An idle pool keeps its limit, and takes nothing from the others.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Budget {
    Cluster(i64),
    /// The pools already have more than the cluster, and are given no more than they have.
    Overcommitted(i64),
    /// Until the hosts' memory is known, they get what they had on the day.
    AsRan(i64),
}

impl Budget {
    fn of(day: &Day, busy: &[Alone]) -> Option<Self> {
        let cluster = &day.design.cluster;
        if cluster.host_memory != UNKNOWN_HOST_MEMORY {
            let limits = busy.iter().filter_map(|alone| alone.present.memory()).fold(0, i64::saturating_add);
            return Some(if limits > cluster.memory() {
                Self::Overcommitted(limits)
            } else {
                Self::Cluster(cluster.memory())
            });
        }
        let pools = day.pools_with(Settings::AsRan);
        let mut is_busy = vec![day.history.is_none(); pools.len()];
        day.records().iter().for_each(|record| is_busy[record.pool] = true);
        let mut limits =
            pools.iter().zip(is_busy).filter(|(_, is_busy)| *is_busy).map(|(pool, _)| pool.max_mem_resources);
        limits.try_fold(0_i64, |sum, limit| (limit >= 0).then(|| sum.saturating_add(limit))).map(Self::AsRan)
    }

    pub fn bytes(self) -> i64 {
        let (Self::Cluster(bytes) | Self::Overcommitted(bytes) | Self::AsRan(bytes)) = self;
        bytes
    }
}

impl Search {
    pub fn new(day: &Day, scope: &Scope, objective: Objective) -> Result<Self, Error> {
        let mut all = split(day, scope);
        let budget =
            Budget::of(day, &all).ok_or_else(|| Error::new("missing_field", say!("error-no-cluster-memory")))?;
        let mut waiting = VecDeque::new();
        for (index, alone) in all.iter_mut().enumerate() {
            let mut present = alone.play(alone.present.clone(), objective.goal)?;
            present.memory = present.memory.min(budget.bytes());
            alone.has_trouble = scope.is_reproduced[alone.place] && present.failures + present.misses > 0;
            alone.results.push(present);
            let variants = match scope.is_reproduced[alone.place] {
                true => alone.variants(objective.may_squeeze, !day.has_only_charges()),
                false => Vec::new(),
            };
            let probe = |settings| Trial {
                alone: index,
                settings: Pool { max_mem_resources: budget.bytes(), ..settings },
                is_probe: true,
            };
            waiting.extend(variants.into_iter().map(probe));
        }
        let may_take_memory = day.span().end - day.span().start >= LEAST_SPAN_TO_TAKE_MS;
        Ok(Self { objective, budget, may_take_memory, pools: day.design.pools.clone(), alone: all, waiting, effort: 0 })
    }

    pub fn effort(&self) -> usize {
        self.effort
    }

    /// From 0 to 1.
    pub fn progress(&self) -> f64 {
        let effort_of = |trial: &Trial| {
            self.alone[trial.alone].queries.len() * if trial.is_probe { 3 * SHARES.len() / 2 } else { 1 }
        };
        self.effort as f64 / (self.effort + self.waiting.iter().map(effort_of).sum::<usize>()).max(1) as f64
    }

    /// Makes one run. Returns false when there is none left to make.
    pub fn advance(&mut self) -> Result<bool, Error> {
        let Some(Trial { alone: index, settings, is_probe }) = self.waiting.pop_front() else { return Ok(false) };
        let alone = &mut self.alone[index];
        let tried = alone.play_with_long_queue(settings.clone(), self.objective.goal)?;
        self.effort += alone.queries.len();
        if tried.squeeze == Squeeze::BelowPeak && !self.objective.may_squeeze {
            return Ok(true);
        }
        let mut follow_with = |settings| self.waiting.push_front(Trial { alone: index, settings, is_probe: false });
        if is_probe {
            let mut amounts: Vec<_> = SHARES
                .iter()
                .map(|share| round_up((tried.most_used as f64 * share) as i64))
                .chain(alone.present.memory())
                .collect();
            amounts.sort_unstable();
            amounts.dedup();
            let most = alone.present.memory().filter(|_| !alone.has_trouble).unwrap_or(self.budget.bytes());
            let least = alone.present.memory().filter(|_| !self.may_take_memory).unwrap_or(0);
            amounts
                .into_iter()
                .filter(|amount| (least..=most).contains(amount))
                .for_each(|amount| follow_with(Pool { max_mem_resources: amount, ..settings.clone() }));
            return Ok(true);
        }
        let may_wait_longer = alone.has_trouble && self.objective.goal.for_pool(alone.place) == Goal::FewestFailures;
        if tried.has_timeouts && may_wait_longer && settings.queue_timeout_ms == alone.present.queue_timeout_ms {
            follow_with(Pool {
                queue_timeout_ms: settings.queue_timeout_ms.saturating_mul(LONGER_TIMEOUT),
                ..settings
            });
        }
        alone.results.push(tried);
        Ok(true)
    }

    /// Settings for all the pools, to be proved in this order. The second lowers the limit of queries whose peaks are not
    /// known, and so is only for when the first does not help.
    pub fn finish(mut self) -> Result<Vec<Vec<Pool>>, Error> {
        let squeezes: &[_] =
            if self.objective.may_squeeze { &[Squeeze::BelowPeak] } else { &[Squeeze::None, Squeeze::Unknown] };
        squeezes.iter().filter_map(|most| self.best_with(*most).transpose()).collect()
    }

    fn best_with(&mut self, most_squeeze: Squeeze) -> Result<Option<Vec<Pool>>, Error> {
        let [strict, lenient] = WEIGHTS_OF_MISS;
        let meets_goal = |chosen: &Vec<Tried>| chosen.iter().all(|tried| tried.misses == 0);
        let share_out = |weight| self.share_out(weight, most_squeeze);
        let Some(mut chosen) = share_out(strict).filter(meets_goal).or_else(|| share_out(lenient)) else {
            return Ok(None);
        };
        self.give_rest(&mut chosen, lenient, most_squeeze)?;
        let mut pools = self.pools.clone();
        for (alone, tried) in self.alone.iter().zip(chosen) {
            pools[alone.place] = tried.settings;
        }
        Ok(Some(pools))
    }

    /// One result for each pool, which together weigh the least and fit.
    fn share_out(&self, weight_of_miss: f64, most_squeeze: Squeeze) -> Option<Vec<Tried>> {
        struct Way {
            memory: i64,
            weight: f64,
            results: Vec<usize>,
        }
        let budget = self.budget.bytes();
        let step = (budget / FINEST_SHARE).max(1);
        let mut ways = vec![Way { memory: 0, weight: 0.0, results: Vec::new() }];
        for alone in &self.alone {
            let mut longer = Vec::new();
            for (way, (place, tried)) in
                ways.iter().flat_map(|way| alone.results.iter().enumerate().map(move |result| (way, result)))
            {
                let memory = way.memory.saturating_add(tried.memory);
                longer.extend((memory <= budget && tried.squeeze <= most_squeeze).then_some((
                    memory,
                    way.weight + tried.weighed(weight_of_miss),
                    way,
                    place,
                )));
            }
            longer.sort_by(|left, right| (left.0 / step).cmp(&(right.0 / step)).then(left.1.total_cmp(&right.1)));
            // Only a way that does better than all with less memory is worth keeping.
            let mut best = f64::INFINITY;
            longer.retain(|&(_, weight, ..)| {
                let is_better = weight < best;
                best = best.min(weight);
                is_better
            });
            ways = longer
                .into_iter()
                .map(|(memory, weight, way, place)| Way {
                    memory,
                    weight,
                    results: [&way.results[..], &[place]].concat(),
                })
                .collect();
        }
        Some(self.alone.iter().zip(ways.pop()?.results).map(|(alone, place)| alone.results[place].clone()).collect())
    }

    /// What is left over goes to the pool that gains the most from it.
    fn give_rest(&mut self, chosen: &mut [Tried], weight_of_miss: f64, most_squeeze: Squeeze) -> Result<(), Error> {
        let rest = (self.budget.bytes() - chosen.iter().map(|tried| tried.memory).sum::<i64>()) / GIB * GIB;
        let mut best: Option<(usize, Tried)> = None;
        let mut best_gain = 1.0;
        for (index, (alone, before)) in self.alone.iter_mut().zip(&*chosen).enumerate() {
            if rest <= 0 || !alone.has_trouble || before.settings.memory().is_none() {
                continue;
            }
            let settings =
                Pool { max_mem_resources: before.settings.max_mem_resources + rest, ..before.settings.clone() };
            let after = alone.play_with_long_queue(settings, self.objective.goal)?;
            let gain = before.weighed(weight_of_miss) - after.weighed(weight_of_miss);
            if gain > best_gain && after.misses <= before.misses && after.squeeze <= most_squeeze {
                (best, best_gain) = (Some((index, after)), gain);
            }
        }
        if let Some((index, tried)) = best {
            chosen[index] = tried;
        }
        Ok(())
    }
}

fn split(day: &Day, scope: &Scope) -> Vec<Alone> {
    let mut whole = day.admission(Settings::Tried);
    let limits: Vec<_> = whole.queries.iter().map(|query| Charge::of(query, &whole).limit()).collect();
    let queries = std::mem::take(&mut whole.queries);
    let pools = std::mem::take(&mut whole.pools);
    let alone = |(place, present): (usize, Pool)| Alone {
        place,
        present,
        admission: whole.clone(),
        queries: Vec::new(),
        has_trouble: false,
        results: Vec::new(),
    };
    let mut all: Vec<_> = pools.into_iter().enumerate().map(alone).collect();
    for (index, query) in queries.into_iter().enumerate() {
        let alone = &mut all[query.pool];
        let peak = day.records().get(index).map_or(0, |record| record.peak);
        alone.queries.push(Known { peak, limit: limits[index], is_excused: scope.excuses(index) });
        alone.admission.queries.push(Query { pool: 0, ..query });
    }
    all.retain(|alone| !alone.queries.is_empty());
    all
}

impl Tried {
    fn weighed(&self, weight_of_miss: f64) -> f64 {
        self.weight + self.misses as f64 * weight_of_miss
    }
}

impl Alone {
    /// The pool with each maximum per query, and each number of queries at once, that is worth trying.
    fn variants(&self, may_squeeze: bool, may_clamp: bool) -> Vec<Pool> {
        let present = &self.present;
        if !self.has_trouble {
            return present.memory().map(|_| present.clone()).into_iter().collect();
        }
        let mut peaks: Vec<_> = self.queries.iter().map(|known| known.peak).filter(|peak| *peak > 0).collect();
        peaks.sort_unstable();
        let largest_estimate = self.admission.queries.iter().map(|query| query.estimate).max().unwrap_or(0);
        let highest = if present.max_query_mem_limit > 0 { present.max_query_mem_limit } else { largest_estimate };
        let safe = peaks.last().map(|peak| (*peak as f64 * HEADROOM) as i64);
        let tight = peaks.get(peaks.len() * 9 / 10).copied().unwrap_or(highest.min(largest_estimate) / 2);
        let lower = safe
            .into_iter()
            .chain(may_squeeze.then_some(tight))
            .map(|bytes| round_up(bytes).max(present.min_query_mem_limit));
        let mut maxima: Vec<_> = [present.max_query_mem_limit]
            .into_iter()
            .chain(lower.filter(|bytes| may_clamp && *bytes < highest))
            .collect();
        maxima.dedup();
        let running = [present.max_requests]
            .into_iter()
            .chain((present.max_requests > 0).then(|| present.max_requests.saturating_mul(MORE_RUNNING)));
        running
            .flat_map(|max_requests| {
                maxima.iter().map(move |&max_query_mem_limit| Pool {
                    max_requests,
                    max_query_mem_limit,
                    ..present.clone()
                })
            })
            .collect()
    }

    /// The queue gets as many places as it turns out to need.
    fn play_with_long_queue(&mut self, settings: Pool, goal: Goal) -> Result<Tried, Error> {
        self.play(if self.has_trouble { Pool { max_queued: i64::MAX, ..settings } } else { settings }, goal)
    }

    fn play(&mut self, mut settings: Pool, goal: Goal) -> Result<Tried, Error> {
        self.admission.pools = vec![settings.clone()];
        let trace = controller::run(&self.admission)?;
        let passages = Passage::of_all(&self.admission, &trace, |index| self.queries[index].peak);
        if settings.max_queued == i64::MAX {
            let longest = trace.events.iter().map(|event| event.queued).max().unwrap_or(0);
            settings.max_queued =
                if longest < self.present.max_queued { self.present.max_queued } else { (longest / 10 + 1) * 10 };
        }
        let limits = |pool: &Pool| {
            [
                pool.max_mem_resources,
                pool.max_query_mem_limit,
                pool.max_requests,
                pool.max_queued,
                pool.queue_timeout_ms,
            ]
        };
        let changes = limits(&settings).into_iter().zip(limits(&self.present)).filter(|(new, old)| new != old).count();
        let weight_of = |passage: &Passage| {
            WEIGHT_OF_WAIT * passage.wait_ms as f64 / self.present.queue_timeout_ms as f64
                + if passage.outcome.ran() { 0.0 } else { 1.0 }
        };
        let goal = goal.for_pool(self.place);
        let counted =
            || passages.iter().zip(&self.queries).filter(|(_, known)| !known.is_excused).map(|(passage, _)| passage);
        let most_used = trace.events.iter().map(|event| event.pool_bytes).max().unwrap_or(0);
        Ok(Tried {
            memory: settings.memory().unwrap_or(most_used),
            settings,
            failures: counted().filter(|passage| !passage.outcome.ran()).count(),
            misses: counted().filter(|passage| goal.is_missed_by(passage)).count(),
            weight: counted().map(weight_of).sum::<f64>() + changes as f64 * WEIGHT_OF_CHANGE,
            squeeze: passages.iter().zip(&self.queries).map(squeeze_of).max().unwrap_or(Squeeze::None),
            has_timeouts: trace.fates.iter().any(|fate| fate.timed_out()),
            most_used,
        })
    }
}

/// A query that newly runs under the limit that it always had is not squeezed, whatever its peak.
fn squeeze_of((passage, known): (&Passage, &Known)) -> Squeeze {
    let is_lower = passage.limit.is_some_and(|limit| limit < known.limit.unwrap_or(i64::MAX));
    match known.peak {
        _ if !is_lower || !passage.outcome.ran() => Squeeze::None,
        0 => Squeeze::Unknown,
        _ if passage.is_below_peak => Squeeze::BelowPeak,
        _ => Squeeze::None,
    }
}

/// To a size that people would set.
fn round_up(bytes: i64) -> i64 {
    round::sizes_to_propose().find(|size| *size >= bytes).unwrap_or(LARGEST_SIZE)
}
