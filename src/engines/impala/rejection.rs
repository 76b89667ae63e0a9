//! Rejection on arrival: the checks in each release's order. The messages are Impala's own.

use super::charge::{Charge, Source, reservation_floor, usable};
use super::size::pretty;
use super::{Admission, Pool, Query, Version};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Rejection {
    PoolDisabledRequests,
    PoolDisabledMemory,
    InvalidMinOverMax { min: i64, max: i64 },
    InvalidMinOverPool { min: i64, pool: i64 },
    QueueFull { limit: i64, queued: i64 },
    SlotsOverHost { host: i64, taken: i64, slots: i64 },
    BufferPoolTooSmall { host: i64, reservation: i64, limit: i64 },
    MemLimitTooSmall { reservation: i64, limit: i64, source: Source },
    ReservationOverPool { needed: i64, pool: i64 },
    MemoryOverPool { needed: i64, pool: i64 },
    MemoryOverHost { host: i64, needed: i64, memory: i64 },
}

pub struct Arrival<'a> {
    pub admission: &'a Admission,
    pub pool: &'a Pool,
    pub query: &'a Query,
    pub charge: &'a Charge,
    /// How many are waiting in its pool.
    pub queued: i64,
}

type Check = fn(&Arrival) -> Option<Rejection>;

/// Mirrors `AdmissionController::RejectImmediately`.
const ORDER_3_2: &[Check] = &[
    invalid_min_over_max,
    invalid_min_over_pool,
    reservation_over_limit,
    pool_disabled,
    reservation_over_pool,
    memory_over_pool,
    memory_over_host,
    queue_full,
];

/// Mirrors `AdmissionController::RejectForCluster`, and from the slots on, `RejectForSchedule`.
const ORDER_4_5: &[Check] = &[
    pool_disabled,
    invalid_min_over_pool,
    invalid_min_over_max,
    queue_full,
    slots_over_host,
    reservation_over_limit,
    reservation_over_pool,
    memory_over_pool,
    memory_over_host,
];

const CHECKS_FOR_CLUSTER: usize = 4;

impl Arrival<'_> {
    pub fn rejection(&self) -> Option<Rejection> {
        let order = if self.admission.version == Version::V3_2 { ORDER_3_2 } else { ORDER_4_5 };
        order.iter().find_map(|check| check(self))
    }

    /// A trivial query skips the checks of `RejectForSchedule`, but not those of `RejectForCluster`.
    pub fn rejection_of_trivial(&self) -> Option<Rejection> {
        ORDER_4_5[..CHECKS_FOR_CLUSTER].iter().find_map(|check| check(self))
    }

    /// 4.5 looks at the executors before the coordinator.
    fn hosts_by_role(&self) -> impl Iterator<Item = i64> {
        self.query.telling_hosts().rev()
    }
}

fn pool_disabled(&Arrival { pool, .. }: &Arrival) -> Option<Rejection> {
    let by_requests = (pool.max_requests == 0).then_some(Rejection::PoolDisabledRequests);
    by_requests.or((pool.max_mem_resources == 0).then_some(Rejection::PoolDisabledMemory))
}

/// This and the next mirror 3.2's `AdmissionController::IsPoolConfigValid`.
fn invalid_min_over_max(&Arrival { pool, .. }: &Arrival) -> Option<Rejection> {
    let min = pool.min_query_mem_limit;
    let max = pool.max_query_mem_limit;
    (min > max && max > 0).then_some(Rejection::InvalidMinOverMax { min, max })
}

fn invalid_min_over_pool(arrival: &Arrival) -> Option<Rejection> {
    let min = arrival.pool.min_query_mem_limit;
    let pool = arrival.pool.memory()?;
    (min > pool).then_some(Rejection::InvalidMinOverPool { min, pool })
}

fn queue_full(&Arrival { pool, queued, .. }: &Arrival) -> Option<Rejection> {
    (queued >= pool.max_queued).then_some(Rejection::QueueFull { limit: pool.max_queued, queued })
}

fn slots_over_host(&Arrival { admission, query, .. }: &Arrival) -> Option<Rejection> {
    let cluster = &admission.cluster;
    query.telling_hosts().filter(|_| cluster.named_group && query.hosts > 1).find_map(|host| {
        let taken = query.slots_on(host, cluster);
        let slots = cluster.slots_of(host);
        (taken > slots).then_some(Rejection::SlotsOverHost { host, taken, slots })
    })
}

/// `BUFFER_POOL_LIMIT`, when it is set, takes the place of the memory limit in this check. Mirrors
/// `AdmissionController::CanAccommodateMaxInitialReservation`.
fn reservation_over_limit(arrival: &Arrival) -> Option<Rejection> {
    let Arrival { query, charge, .. } = arrival;
    let largest = query.largest_reservation();
    let host = query.host_of_largest_reservation();
    if let Some(limit) = query.options.buffer_pool_limit {
        return (limit < largest).then_some(Rejection::BufferPoolTooSmall { host, reservation: largest, limit });
    }
    arrival.hosts_by_role().filter(|_| charge.enforced).find_map(|host| {
        let reservation = if arrival.admission.version == Version::V3_2 { largest } else { query.reservation_on(host) };
        let amount = charge.on(host);
        let rejection = Rejection::MemLimitTooSmall { reservation, limit: amount.bytes, source: amount.source };
        (reservation > usable(amount.bytes)).then_some(rejection)
    })
}

fn reservation_over_pool(&Arrival { pool, query, .. }: &Arrival) -> Option<Rejection> {
    let needed =
        query.min_reservation.saturating_mul(query.hosts - 1).saturating_add(query.coordinator_min_reservation);
    pool.memory().filter(|&pool| needed > pool).map(|pool| Rejection::ReservationOverPool { needed, pool })
}

fn memory_over_pool(&Arrival { pool, charge, .. }: &Arrival) -> Option<Rejection> {
    let needed = charge.cluster_bytes;
    pool.memory().filter(|&pool| needed > pool).map(|pool| Rejection::MemoryOverPool { needed, pool })
}

fn memory_over_host(arrival: &Arrival) -> Option<Rejection> {
    arrival.pool.memory()?;
    let cluster = &arrival.admission.cluster;
    let overfull = |host| {
        let needed = arrival.charge.on(host).bytes;
        let memory = cluster.memory_of(host);
        (needed > memory).then_some(Rejection::MemoryOverHost { host, needed, memory })
    };
    match arrival.admission.version {
        Version::V3_2 => arrival.query.telling_hosts().min_by_key(|&host| cluster.memory_of(host)).and_then(overfull),
        Version::V4_5 => arrival.hosts_by_role().find_map(overfull),
    }
}

impl Rejection {
    pub fn name(self) -> &'static str {
        match self {
            Self::PoolDisabledRequests => "pool_disabled_requests",
            Self::PoolDisabledMemory => "pool_disabled_memory",
            Self::InvalidMinOverMax { .. } => "invalid_min_over_max",
            Self::InvalidMinOverPool { .. } => "invalid_min_over_pool",
            Self::QueueFull { .. } => "queue_full",
            Self::SlotsOverHost { .. } => "slots_over_host",
            Self::BufferPoolTooSmall { .. } => "buffer_pool_too_small",
            Self::MemLimitTooSmall { .. } => "mem_limit_too_small",
            Self::ReservationOverPool { .. } => "reservation_over_pool",
            Self::MemoryOverPool { .. } => "memory_over_pool",
            Self::MemoryOverHost { .. } => "memory_over_host",
        }
    }

    pub fn message(self, pool_name: &str, version: Version) -> String {
        const INVALID: &str = "Invalid pool config: the min_query_mem_limit";
        const NO_BUFFERS: &str = "is greater than memory available to the query for buffer reservations.";
        let is_3_2 = version == Version::V3_2;
        let reason = match self {
            Self::PoolDisabledRequests => "disabled by requests limit set to 0".into(),
            Self::PoolDisabledMemory => "disabled by pool max mem resources set to 0".into(),
            Self::InvalidMinOverMax { min, max } => {
                format!("{INVALID} is greater than the max_query_mem_limit ({min} > {max})")
            }
            Self::InvalidMinOverPool { min, pool } if is_3_2 => {
                format!("{INVALID} is greater than the max_mem_resources ({min} > {pool})")
            }
            Self::InvalidMinOverPool { min, pool } => {
                format!("{INVALID} {min} is greater than the max_mem_resources {pool}")
            }
            Self::QueueFull { limit, queued } => format!("queue full, limit={limit}, num_queued={queued}."),
            Self::SlotsOverHost { host, taken, slots } => format!(
                "number of admission control slots needed ({taken}) on backend 'host{host}' is greater than total slots available {slots}."
            ),
            Self::BufferPoolTooSmall { host, .. } => {
                format!("minimum memory reservation on backend 'host{host}' {NO_BUFFERS}")
            }
            Self::MemLimitTooSmall { .. } => format!("minimum memory reservation {NO_BUFFERS}"),
            Self::ReservationOverPool { .. } => {
                "minimum memory reservation needed is greater than pool max mem resources.".into()
            }
            Self::MemoryOverPool { needed, pool } => {
                format!(
                    "request memory needed {} is greater than pool max mem resources {}.",
                    pretty(needed),
                    pretty(pool)
                )
            }
            Self::MemoryOverHost { host, needed, memory } => format!(
                "request memory needed {}{} is greater than memory available for admission {} of host{host}.",
                pretty(needed),
                if is_3_2 { " per node" } else { "" },
                pretty(memory),
            ),
        };
        format!("Rejected query from pool {pool_name}: {reason}")
    }

    /// The memory limit that Impala says would do, as it prints it.
    pub fn least_mem_limit(self) -> Option<String> {
        match self {
            Self::MemLimitTooSmall { reservation, .. } => Some(pretty(reservation_floor(reservation))),
            _ => None,
        }
    }

    /// The numbers in the advice with which Impala goes on.
    pub fn figures(self, version: Version) -> Vec<(&'static str, String)> {
        match self {
            Self::BufferPoolTooSmall { reservation, .. } => vec![("reservation", pretty(reservation))],
            Self::ReservationOverPool { needed, pool } => vec![("limit", pretty(pool)), ("needed", pretty(needed))],
            Self::MemLimitTooSmall { reservation, source, .. } => {
                let mut figures =
                    vec![("reservation", pretty(reservation)), ("at_least", pretty(reservation_floor(reservation)))];
                if version == Version::V4_5 {
                    let is_own = matches!(source, Source::Estimate | Source::ReservationFloor);
                    figures.push(("adjust", if is_own { Source::MemLimit } else { source }.name().into()));
                }
                figures
            }
            _ => Vec::new(),
        }
    }
}
