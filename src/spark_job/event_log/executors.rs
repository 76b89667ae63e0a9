//! The executors of a log: how many there were, and how large. Their hosts' names go no further than this.

use std::collections::{HashMap, HashSet};

use super::events::{BlockManagerAdded, ExecutorAdded};

const DRIVER: &str = "driver";

#[derive(Default)]
pub struct Executors {
    ever: HashSet<String>,
    /// The host of each that is running, and how many run on each host.
    hosts: HashMap<String, String>,
    on_host: HashMap<String, i64>,
    pub most_at_once: i64,
    pub most_on_a_host: i64,
    pub cores: Option<i64>,
    /// Those of another resource profile. They count as executors, and say nothing of the others' size.
    of_other_profiles: HashSet<String>,
    /// By executor, in the order that they registered.
    shared_memories: Vec<(String, i64)>,
}

impl Executors {
    pub fn add(&mut self, ExecutorAdded { id, info }: ExecutorAdded) {
        self.remove(&id);
        self.ever.insert(id.clone());
        if info.profile.0 != 0 {
            self.of_other_profiles.insert(id);
            return;
        }
        let on_host = self.on_host.entry(info.host.clone()).or_default();
        *on_host += 1;
        self.most_on_a_host = self.most_on_a_host.max(*on_host);
        self.hosts.insert(id, info.host);
        self.most_at_once = self.most_at_once.max(self.hosts.len() as i64);
        self.cores = self.cores.or(Some(info.cores.0).filter(|cores| *cores > 0));
    }

    pub fn remove(&mut self, id: &str) {
        if let Some(on_host) = self.hosts.remove(id).and_then(|host| self.on_host.get_mut(&host)) {
            *on_host -= 1;
        }
    }

    pub fn add_memory(&mut self, added: &BlockManagerAdded) {
        self.shared_memories.push((added.manager.executor.clone(), added.on_heap.unwrap_or(added.memory).0));
    }

    /// Only in local mode is the driver added as an executor.
    pub fn is_local(&self) -> bool {
        self.ever.len() == 1 && self.ever.contains(DRIVER)
    }

    pub fn count(&self) -> usize {
        self.ever.iter().filter(|id| *id != DRIVER || self.is_local()).count()
    }

    /// On the heap of one executor.
    pub fn shared_memory(&self) -> Option<i64> {
        let runs_tasks = |id: &String| (id == DRIVER) == self.is_local() && !self.of_other_profiles.contains(id);
        self.shared_memories.iter().find(|(id, _)| runs_tasks(id)).map(|(_, bytes)| *bytes).filter(|bytes| *bytes > 0)
    }
}
