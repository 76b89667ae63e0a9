//! The memory to admit: what a query is charged on each host, and why.

use smallvec::SmallVec;

use super::{Admission, Pool, Query, Version};
use crate::base::names::named_enum;
use crate::base::units::MIB;

/// What a memory limit keeps back from buffers, at the least.
pub const KEPT_BACK: i64 = 32 * MIB;

/// The buffers that a memory limit leaves room for. Mirrors `ReservationUtil::GetReservationLimitFromMemLimit`.
pub fn usable(limit: i64) -> i64 {
    ((0.8 * limit as f64) as i64).min(limit - KEPT_BACK).max(0)
}

/// The memory limit that a reservation asks for. Mirrors `ReservationUtil::GetMinMemLimitFromReservation`.
pub fn reservation_floor(reservation: i64) -> i64 {
    ((1.25 * reservation as f64) as i64).max(reservation.saturating_add(KEPT_BACK))
}

named_enum! {
    /// A rule that can set an amount. Mirrors `MemLimitSourcePB`.
    pub enum Source {
        Estimate = "estimate",
        MemLimit = "mem_limit",
        ReservationFloor = "reservation_floor",
        PoolMin = "pool_min",
        PoolMax = "pool_max",
        MemLimitExecutors = "mem_limit_executors",
        MemLimitCoordinators = "mem_limit_coordinators",
        HostCap = "host_cap",
        CoordinatorOnly = "coordinator_only",
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Amount {
    /// `MEM_LIMIT`, or else the estimate.
    pub asked: i64,
    pub bytes: i64,
    /// The last rule that changed it.
    pub source: Source,
}

/// What one rule does to an amount, if it applies.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Adjustment {
    pub bound: Bound,
    pub bytes: i64,
    source: Source,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    AtLeast,
    AtMost,
    Exactly,
}

/// The way from what a query asks for to what it is charged on one host.
pub struct Derivation {
    start: Amount,
    /// In the order that they apply.
    pub adjustments: SmallVec<[Adjustment; 6]>,
}

impl Derivation {
    /// Mirrors `UpdateMemoryRequirements`, of `QuerySchedule` in 3.2 and of `ScheduleState` in 4.5.
    pub fn on_executor(query: &Query, admission: &Admission) -> Self {
        if admission.version == Version::V3_2 {
            return Self::in_3_2(query, admission);
        }
        let cluster = &admission.cluster;
        let mut way =
            Self::within_pool(query, &admission.pools[query.pool], query.estimate, query.min_reservation, true);
        if let (None, Some(limit)) = (query.options.mem_limit, query.options.mem_limit_executors) {
            way.then(Bound::Exactly, limit, Source::MemLimitExecutors);
        }
        if cluster.clamp_to_host_memory {
            let coordinator = if cluster.dedicated_coordinator { i64::MAX } else { cluster.coordinator_memory };
            way.then(Bound::AtMost, cluster.host_memory.min(coordinator), Source::HostCap);
        }
        if query.hosts == 1 {
            way.then(Bound::Exactly, 0, Source::CoordinatorOnly);
        }
        way
    }

    pub fn on_coordinator(query: &Query, admission: &Admission) -> Self {
        if admission.version == Version::V3_2 {
            return Self::in_3_2(query, admission);
        }
        let cluster = &admission.cluster;
        let pool = &admission.pools[query.pool];
        let estimate = if cluster.dedicated_coordinator { query.coordinator_estimate } else { query.estimate };
        let minimum_applies = !cluster.dedicated_coordinator || query.options.mem_limit.is_some();
        let mut way = Self::within_pool(query, pool, estimate, query.coordinator_min_reservation, minimum_applies);
        if let (None, Some(limit)) = (query.options.mem_limit, query.options.mem_limit_coordinators) {
            way.then(Bound::Exactly, limit, Source::MemLimitCoordinators);
        }
        if cluster.clamp_to_host_memory {
            way.then(Bound::AtMost, cluster.coordinator_memory, Source::HostCap);
        }
        way
    }

    /// That of [`Charge::per_host`].
    pub fn per_host(query: &Query, admission: &Admission) -> Self {
        if query.hosts == 1 { Self::on_coordinator(query, admission) } else { Self::on_executor(query, admission) }
    }

    /// 3.2 charges every host the same.
    fn in_3_2(query: &Query, admission: &Admission) -> Self {
        let pool = &admission.pools[query.pool];
        let mut way = Self::within_pool(query, pool, query.estimate, query.largest_reservation(), true);
        if let Some(memory) = admission.cluster.physical_memory {
            way.then(Bound::AtMost, memory, Source::HostCap);
        }
        way
    }

    fn within_pool(query: &Query, pool: &Pool, estimate: i64, reservation: i64, minimum_applies: bool) -> Self {
        let (asked, source) = match query.options.mem_limit {
            Some(limit) => (limit, Source::MemLimit),
            None => (estimate.min(query.options.max_mem_estimate.unwrap_or(i64::MAX)), Source::Estimate),
        };
        let mut way = Self { start: Amount { asked, bytes: asked, source }, adjustments: SmallVec::new() };
        if source == Source::Estimate && pool.is_bounded() {
            way.then(Bound::AtLeast, reservation_floor(reservation), Source::ReservationFloor);
        }
        if is_clamped(query, pool) && minimum_applies && pool.min_query_mem_limit > 0 {
            way.then(Bound::AtLeast, pool.min_query_mem_limit, Source::PoolMin);
        }
        if is_clamped(query, pool) && pool.max_query_mem_limit > 0 {
            way.then(Bound::AtMost, pool.max_query_mem_limit, Source::PoolMax);
        }
        way
    }

    fn then(&mut self, bound: Bound, bytes: i64, source: Source) {
        self.adjustments.push(Adjustment { bound, bytes, source });
    }

    pub fn amount(&self) -> Amount {
        self.adjustments.iter().fold(self.start, |amount, adjustment| adjustment.applied_to(amount))
    }

    /// What it asks for, before any adjustment.
    pub fn start(&self) -> Amount {
        self.start
    }
}

impl Adjustment {
    pub fn applied_to(self, amount: Amount) -> Amount {
        let takes_effect = match self.bound {
            Bound::AtLeast => self.bytes > amount.bytes,
            Bound::AtMost => self.bytes < amount.bytes,
            Bound::Exactly => true,
        };
        if takes_effect { Amount { bytes: self.bytes, source: self.source, ..amount } } else { amount }
    }

    pub fn is_pools_own(self) -> bool {
        matches!(self.source, Source::PoolMin | Source::PoolMax)
    }
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Charge {
    pub executor: Amount,
    pub coordinator: Amount,
    /// What the pool is charged.
    pub cluster_bytes: i64,
    /// Whether the amounts are also limits at run time.
    pub enforced: bool,
}

impl Charge {
    /// Mirrors `GetClusterMemoryToAdmit`.
    pub fn of(query: &Query, admission: &Admission) -> Self {
        let pool = &admission.pools[query.pool];
        let executor = Derivation::on_executor(query, admission).amount();
        let coordinator = Derivation::on_coordinator(query, admission).amount();
        let options = &query.options;
        let limited = options.mem_limit.or(options.mem_limit_executors).or(options.mem_limit_coordinators);
        Self {
            executor,
            coordinator,
            cluster_bytes: coordinator.bytes.saturating_add(executor.bytes.saturating_mul(query.hosts - 1)),
            enforced: pool.is_bounded() || limited.is_some(),
        }
    }

    pub fn on(&self, host: i64) -> Amount {
        if host == 0 { self.coordinator } else { self.executor }
    }

    /// The most that the query may use on a host, if anything limits that.
    pub fn limit(&self) -> Option<i64> {
        self.enforced.then(|| self.executor.bytes.max(self.coordinator.bytes))
    }

    /// What all its hosts but the coordinator hold together.
    pub fn on_executors(&self) -> i64 {
        self.cluster_bytes - self.coordinator.bytes
    }

    /// The amount that stands for the query: an executor's, unless it has none.
    pub fn per_host(&self) -> Amount {
        if self.executor.source == Source::CoordinatorOnly { self.coordinator } else { self.executor }
    }
}

/// Whether the pool's minimum and maximum bind this query.
pub fn is_clamped(query: &Query, pool: &Pool) -> bool {
    query.options.mem_limit.is_none() || pool.clamp_mem_limit_query_option
}
