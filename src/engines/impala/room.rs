//! How many of a pool's largest queries fit at once.

use serde::{Deserialize, Serialize};

use super::Admission;
use super::charge::Charge;
use super::controller::Trace;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Room {
    /// What the largest query is charged.
    pub charge: i64,
    /// `None` if nothing limits it.
    pub count: Option<i64>,
}

impl Room {
    /// In an idle cluster. Only a pool with a memory limit looks at the hosts.
    pub fn new(admission: &Admission, pool: usize, charge: &Charge) -> Self {
        let pool = &admission.pools[pool];
        let by_hosts = admission.cluster.host_memory / charge.per_host().bytes.max(1);
        let by_memory =
            (pool.max_mem_resources >= 0).then(|| by_hosts.min(pool.max_mem_resources / charge.cluster_bytes.max(1)));
        let by_count = (pool.max_requests >= 0).then_some(pool.max_requests);
        let by_rejection = pool.rejects_everything().then_some(0);
        Self { charge: charge.cluster_bytes, count: [by_memory, by_count, by_rejection].into_iter().flatten().min() }
    }

    /// `None` for a pool that has no query.
    pub fn of_each_pool(admission: &Admission, trace: &Trace) -> Vec<Option<Self>> {
        let mut largest: Vec<Option<&Charge>> = vec![None; admission.pools.len()];
        for (query, fate) in admission.queries.iter().zip(&trace.fates) {
            if largest[query.pool].is_none_or(|charge| charge.cluster_bytes < fate.charge.cluster_bytes) {
                largest[query.pool] = Some(&fate.charge);
            }
        }
        largest.into_iter().enumerate().map(|(pool, charge)| Some(Self::new(admission, pool, charge?))).collect()
    }
}
