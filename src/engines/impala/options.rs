//! The query options that bear on admission.

use super::Version;
use crate::base::names::named_enum;

named_enum! {
    pub enum QueryOption {
        MemLimit = "MEM_LIMIT",
        MaxMemEstimate = "MAX_MEM_ESTIMATE_FOR_ADMISSION",
        BufferPoolLimit = "BUFFER_POOL_LIMIT",
        MemLimitExecutors = "MEM_LIMIT_EXECUTORS",
        MemLimitCoordinators = "MEM_LIMIT_COORDINATORS",
    }
}

impl QueryOption {
    /// Impala ignores the case of an option's name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|option| option.name().eq_ignore_ascii_case(name))
    }

    pub fn exists_in(self, version: Version) -> bool {
        version == Version::V4_5 || !matches!(self, Self::MemLimitExecutors | Self::MemLimitCoordinators)
    }
}

/// In bytes; `None` is not set.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Options {
    pub mem_limit: Option<i64>,
    pub max_mem_estimate: Option<i64>,
    pub buffer_pool_limit: Option<i64>,
    pub mem_limit_executors: Option<i64>,
    pub mem_limit_coordinators: Option<i64>,
}

impl Options {
    pub fn get(mut self, option: QueryOption) -> Option<i64> {
        *self.get_mut(option)
    }

    pub fn get_mut(&mut self, option: QueryOption) -> &mut Option<i64> {
        match option {
            QueryOption::MemLimit => &mut self.mem_limit,
            QueryOption::MaxMemEstimate => &mut self.max_mem_estimate,
            QueryOption::BufferPoolLimit => &mut self.buffer_pool_limit,
            QueryOption::MemLimitExecutors => &mut self.mem_limit_executors,
            QueryOption::MemLimitCoordinators => &mut self.mem_limit_coordinators,
        }
    }
}
