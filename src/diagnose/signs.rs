//! Things that a text may show beside its error, and that change what the error means.

use super::messages::Squeezed;
use crate::base::names::named_enum;

named_enum! {
    /// A finding's messages can select on each of these by its name.
    pub enum Sign {
        /// Rows are being brought to the driver.
        Collects = "collects",
        ToPandas = "to_pandas",
        /// The kernel or Kubernetes says that a kill was for memory.
        KilledForMemory = "killed_for_memory",
        DriverDied = "driver_died",
        ExecutorDied = "executor_died",
        /// A block that did not fit went to disk.
        CachedToDisk = "cached_to_disk",
        /// What spills is an RDD's collection, which always lives on the heap.
        RddSpills = "rdd_spills",
        /// A wording that only releases before the unified manager have.
        StaticManager = "static_manager",
        Broadcasts = "broadcasts",
        ArrowFailed = "arrow_failed",
        Manifest = "manifest",
    }
}

impl Sign {
    fn wording(self) -> &'static str {
        match self {
            Self::Collects => {
                "collectToPython|toPandas|collect([(]|at|AsArrow)|executeCollect|task-result-getter|taskresult_?"
            }
            Self::ToPandas => "toPandas|collectAsArrow|_collect_as_arrow",
            Self::KilledForMemory => "OOMKilled|invoked oom-killer|Memory cgroup out of memory|Out of memory: Kill",
            Self::DriverDied => {
                "AM Container|User application exited with|driver (pod|container)|-driver [0-9/~]* OOMKilled|name: spark-kubernetes-driver"
            }
            Self::ExecutorDied => {
                "Lost executor|ExecutorLostFailure|executor with id|remove executor|executor pod|-exec-[0-9]"
            }
            Self::CachedToDisk => "to disk instead|MEMORY_AND_DISK|Writing block … to disk",
            Self::RddSpills => "spilling in-memory map",
            Self::StaticManager => "shared across [0-9]+ thread",
            Self::Broadcasts => "BroadcastExchange|broadcast-exchange",
            Self::ArrowFailed => "ArrowMemoryError|collectAsArrow|_collect_as_arrow",
            Self::Manifest => "SparkApplication|sparkConf:|mainApplicationFile",
        }
    }

    pub fn all_in(text: &Squeezed) -> Vec<Self> {
        Self::ALL.iter().copied().filter(|sign| text.has(sign.wording())).collect()
    }
}
