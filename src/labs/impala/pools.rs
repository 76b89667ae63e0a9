//! Adding, renaming and removing the pools of a scenario, whether its queries are listed, drawn or recorded.

use serde_json::{Value as Json, json};

use super::settings::{HOST_MEMORY, HOSTS, OF_POOL, POOL_MEMORY};
use crate::base::error::Error;
use crate::base::fields::edit_list;
use crate::base::words::{Phrase, amount, say};
use crate::engines::impala::{Admission, Pool, UNKNOWN_HOST_MEMORY};
use crate::scenario::provenance::{self, Source, Spot};
use crate::scenario::settings::{InForce, Selection, Setting, write};
use crate::scenario::{Readable, Scenario};

/// A model whose pools the table edits. The lab's says what it assumes in its provenance, and needs only `design`.
pub trait HasPools: Readable {
    /// The cluster and the pools.
    fn design(&self) -> &Admission;

    /// The settings that a pool really ran with.
    fn as_ran(&self, _at: Selection) -> Vec<InForce> {
        Vec::new()
    }

    /// Whether a setting that it really ran with is a stand-in.
    fn assumes(&self, _setting: &Setting) -> bool {
        false
    }

    /// Whether a pool has no memory limit only because none was given.
    fn is_memory_unknown(&self, _pool: usize) -> bool {
        false
    }

    /// The queries that a new pool gets, where every pool's are made up.
    fn arrivals_for_new_pool(&self, _pool: usize) -> Option<Json> {
        None
    }
}

impl HasPools for Admission {
    fn design(&self) -> &Admission {
        self
    }
}

impl<M: HasPools> Scenario<M> {
    /// `None` while the hosts' memory is only a stand-in.
    pub fn cluster_memory(&self) -> Option<i64> {
        let cluster = &self.model().design().cluster;
        let is_assumed =
            [HOSTS, HOST_MEMORY].into_iter().any(|setting| self.provenance().is_assumed(Spot::of_scenario(setting)));
        (cluster.host_memory != UNKNOWN_HOST_MEMORY && !is_assumed).then(|| cluster.memory())
    }

    /// The sum of the pools' limits against the cluster.
    pub fn commitment(&self) -> [Phrase; 2] {
        let pools = &self.model().design().pools;
        let sum = pools.iter().filter_map(Pool::memory).fold(0, i64::saturating_add);
        let cluster = self.cluster_memory().unwrap_or(0);
        let state = match cluster {
            _ if sum == 0 => "none",
            0 => "unknown",
            _ if sum > cluster => "over",
            _ => "fits",
        };
        let [excess, sum, cluster] = [sum - cluster, sum, cluster].map(amount::exactly_in_impala);
        let unlimited = (0..pools.len())
            .filter(|place| pools[*place].max_mem_resources < 0 && !self.is_pool_memory_unknown(*place))
            .count();
        [
            say!("pools-sum", state = state, sum = sum, cluster = cluster, excess = excess),
            say!("pools-unlimited", count = unlimited),
        ]
    }

    pub fn is_pool_memory_unknown(&self, place: usize) -> bool {
        self.model().is_memory_unknown(place) || self.provenance().is_assumed(Spot::of_pool(POOL_MEMORY, place))
    }

    /// The pool that would get the queries of this one, if this one were removed.
    pub fn heir_of_pool(&self, place: usize) -> Option<&Pool> {
        self.pool(usize::from(place == 0))
    }

    fn pool(&self, place: usize) -> Option<&Pool> {
        self.model().design().pools.get(place)
    }

    /// It comes last, with Impala's defaults. In a day that has no history it gets queries too.
    pub fn with_new_pool(&self) -> Result<Self, Error> {
        let names = self.pool_names();
        let name = (names.len() + 1..).map(|number| format!("root.pool{number}")).find(|name| !names.contains(name));
        let mut document = self.document().clone();
        let mut pool = json!({"name": name});
        write(&mut pool, "arrivals", self.model().arrivals_for_new_pool(names.len()).into());
        edit_list(&mut document, "pools", |pools| pools.push(pool));
        provenance::record(&mut document, Spot::name_of_pool(names.len()), Source::Changed);
        self.with_document(document)
    }

    /// The user's files know nothing of the new name, so each of its limits that is known counts as changed.
    pub fn with_pool_named(&self, place: usize, name: &str) -> Result<Self, Error> {
        let name = name.trim();
        let Some(old) = self.pool(place).filter(|pool| pool.name != name) else { return Ok(self.clone()) };
        if name.is_empty() {
            return Err(Error::new("invalid_value", say!("error-pool-unnamed")));
        }
        let mut document = self.document().clone();
        document["pools"][place]["name"] = name.into();
        let in_files = old.renamed_from.as_ref().unwrap_or(&old.name);
        write(&mut document["pools"][place], "renamed_from", (in_files != name).then_some(in_files.as_str()).into());
        send_elsewhere(&mut document, &old.name, name);
        let known = OF_POOL
            .iter()
            .map(|setting| Spot::of_pool(setting, place))
            .filter(|spot| !self.provenance().is_assumed(*spot));
        for spot in known.chain([Spot::name_of_pool(place)]) {
            provenance::record(&mut document, spot, Source::Changed);
        }
        self.with_document(document)
    }

    /// Its queries go to the first of the others, apart from those that were drawn for it.
    pub fn without_pool(&self, place: usize) -> Result<Self, Error> {
        let (Some(old), Some(heir)) = (self.pool(place), self.heir_of_pool(place)) else {
            return Ok(self.clone());
        };
        let mut document = self.document().clone();
        edit_list(&mut document, "pools", |pools| drop(pools.remove(place)));
        send_elsewhere(&mut document, &old.name, &heir.name);
        provenance::remove_pool(&mut document, place);
        self.with_document(document)
    }
}

fn send_elsewhere(document: &mut Json, from: &str, to: &str) {
    for (pointer, field) in [("/queries", "pool"), ("/stream", "pool"), ("/day/history/pools", "sent_to")] {
        let senders = match document.pointer_mut(pointer) {
            Some(Json::Array(list)) => &mut list[..],
            Some(one) => std::slice::from_mut(one),
            None => continue,
        };
        for sender in senders.iter_mut().filter(|sender| sender[field] == from) {
            write(sender, field, to.into());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::labs::examples;

    fn pools_of_queries(scenario: &Scenario<Admission>) -> Vec<String> {
        let admission = scenario.model();
        (0..admission.queries.len()).map(|query| admission.pool_of(query).name.clone()).collect()
    }

    #[test]
    fn queries_follow_a_renamed_pool_and_outlive_a_removed_one() {
        let renamed = examples::named("impala-shared-hosts")
            .unwrap()
            .as_admission()
            .unwrap()
            .with_pool_named(1, " root.bi ")
            .unwrap();
        assert_eq!(pools_of_queries(&renamed), ["root.reports", "root.bi", "root.bi", "root.reports"]);
        let fewer = renamed.with_new_pool().unwrap().without_pool(0).unwrap();
        assert_eq!(fewer.pool_names(), ["root.bi", "root.pool3"]);
        assert_eq!(pools_of_queries(&fewer), ["root.bi"; 4]);
        assert!(fewer.with_pool_named(0, "root.pool3").is_err() && fewer.with_pool_named(0, " ").is_err());
    }
}
