//! What Spark asks YARN or Kubernetes for: the heap and everything beside it.

use super::conf::{self, Conf};
use super::{Version, heap, refusal};
use crate::base::error::Error;
use crate::base::limits::LARGEST_SIZE;
use crate::base::names::named_enum;
use crate::base::units::MIB;

pub const LEAST_OVERHEAD: i64 = 384 * MIB;

named_enum! {
    /// The three ways in which a platform works out a container's overhead.
    pub enum ContainerRule {
        Yarn = "yarn",
        KubernetesClient = "kubernetes-client",
        KubernetesCluster = "kubernetes-cluster",
    }
}

/// In bytes, each a whole number of MiB.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Container {
    pub heap: i64,
    pub overhead: i64,
    /// What the overhead was worked out from, unless it was given.
    pub factor: Option<f64>,
    pub least_overhead: i64,
    pub off_heap: i64,
    pub python: i64,
}

impl Container {
    /// Mirrors `ResourceProfile.getResourcesForClusterManager`.
    pub fn executor(conf: &Conf, platform: ContainerRule, is_python: bool) -> Result<Self, Error> {
        let keys = [conf::EXECUTOR_OVERHEAD, conf::EXECUTOR_OVERHEAD_FACTOR, conf::EXECUTOR_LEAST_OVERHEAD];
        let (off_heap, enabled) = conf.off_heap()?;
        // Before 3.0 the overhead had to cover it.
        let is_added = enabled && conf.version != Version::V2_4;
        Ok(Self {
            off_heap: if is_added { off_heap.min(LARGEST_SIZE) / MIB * MIB } else { 0 },
            python: given_size(conf, conf::PYTHON_MEMORY)?.filter(|_| is_python).unwrap_or(0),
            ..Self::around(heap::executor_xmx(conf)?, keys, conf, platform, is_python)?
        })
    }

    /// Mirrors `yarn.Client` and `BasicDriverFeatureStep`, which work this out as they are made.
    pub fn driver(conf: &Conf, platform: ContainerRule, is_python: bool) -> Result<Self, Error> {
        let keys = [conf::DRIVER_OVERHEAD, conf::DRIVER_OVERHEAD_FACTOR, conf::DRIVER_LEAST_OVERHEAD];
        Self::around(heap::driver_xmx(conf)? / MIB * MIB, keys, conf, platform, is_python)
    }

    /// A heap with its overhead. Mirrors `ResourceProfile.calculateOverHeadMemory`.
    fn around(
        heap: i64,
        [size_key, factor_key, least_key]: [&str; 3],
        conf: &Conf,
        platform: ContainerRule,
        is_python: bool,
    ) -> Result<Self, Error> {
        let on_kubernetes = conf.decimal(conf::KUBERNETES_OVERHEAD_FACTOR)?.filter(|_| platform != ContainerRule::Yarn);
        let usual = if is_python && platform == ContainerRule::KubernetesCluster { 0.4 } else { 0.1 };
        let own_factor = conf.decimal(factor_key)?.filter(|_| conf.version != Version::V2_4);
        let own_least = if conf.version == Version::V4_3 { given_size(conf, least_key)? } else { None };
        let least_overhead = own_least.unwrap_or(LEAST_OVERHEAD);
        let factor = own_factor.or(on_kubernetes).unwrap_or(usual);
        let by_factor = ((factor * (heap / MIB) as f64) as i64).clamp(least_overhead / MIB, LARGEST_SIZE / MIB) * MIB;
        let given = given_size(conf, size_key)?;
        Ok(Self {
            heap,
            overhead: given.unwrap_or(by_factor),
            factor: given.is_none().then_some(factor),
            least_overhead,
            off_heap: 0,
            python: 0,
        })
    }

    pub fn total(self) -> i64 {
        self.heap + self.overhead + self.off_heap + self.python
    }
}

fn given_size(conf: &Conf, key: &str) -> Result<Option<i64>, Error> {
    match conf.mebibytes(key)? {
        Some(..0) => Err(refusal::at_least(conf, key, 0)),
        size => Ok(size.map(|mebibytes| (mebibytes * MIB).min(LARGEST_SIZE))),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engines::spark::Version;

    /// In MiB, for a Python application on YARN and then on Kubernetes in cluster mode.
    fn totals(memory: &str, more: &[(&str, &str)]) -> [i64; 2] {
        let conf = Conf::new(Version::V3_5).with(conf::EXECUTOR_MEMORY, memory);
        let conf = more.iter().fold(conf, |conf, (key, value)| conf.with(key, value));
        [ContainerRule::Yarn, ContainerRule::KubernetesCluster]
            .map(|platform| Container::executor(&conf, platform, true).unwrap().total() / MIB)
    }

    #[test]
    fn matches_sparks_own_sizing() {
        assert_eq!(totals("1g", &[]), [1408, 1433]);
        assert_eq!(totals("4g", &[]), [4505, 5734]);
        assert_eq!(totals("8g", &[]), [9011, 11468]);
        assert_eq!(totals("8g", &[(conf::OFF_HEAP_ENABLED, "true"), (conf::OFF_HEAP_SIZE, "2g")]), [11059, 13516]);
        assert_eq!(totals("8g", &[(conf::PYTHON_MEMORY, "1g")]), [10035, 12492]);
        assert_eq!(totals("8g", &[(conf::EXECUTOR_OVERHEAD, "100")]), [8292, 8292]);
        assert_eq!(totals("8g", &[(conf::EXECUTOR_OVERHEAD_FACTOR, "0.25")]), [10240, 10240]);
    }

    #[test]
    fn only_spark_4_has_a_setting_for_the_least_overhead() {
        let total = |version| {
            let conf = Conf::new(version).with(conf::EXECUTOR_MEMORY, "4g").with(conf::EXECUTOR_LEAST_OVERHEAD, "2g");
            Container::executor(&conf, ContainerRule::Yarn, true).unwrap().total() / MIB
        };
        assert_eq!([Version::V3_5, Version::V4_3].map(total), [4505, 6144]);
    }

    #[test]
    fn counts_only_what_applies() {
        assert_eq!(totals("8g", &[(conf::OFF_HEAP_SIZE, "2g")]), [9011, 11468]);
        assert_eq!(totals("8g", &[(conf::KUBERNETES_OVERHEAD_FACTOR, "0.25")]), [9011, 10240]);
        let conf = Conf::new(Version::V3_5).with(conf::EXECUTOR_MEMORY, "8g").with(conf::PYTHON_MEMORY, "1g");
        assert_eq!(Container::executor(&conf, ContainerRule::KubernetesCluster, false).unwrap().total() / MIB, 9011);
        assert_eq!(Container::executor(&conf, ContainerRule::KubernetesClient, true).unwrap().total() / MIB, 10035);
        assert_eq!(Container::driver(&conf, ContainerRule::Yarn, true).unwrap().total() / MIB, 1408);
    }
}
