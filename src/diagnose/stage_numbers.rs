//! A few numbers about one stage, which Spark's web page shows.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use crate::base::names::named_enum;
use crate::base::words::{Phrase, say};

named_enum! {
    #[derive(PartialOrd, Ord, Serialize, Deserialize)]
    pub enum Number {
        Tasks = "tasks",
        MedianShuffle = "median_shuffle",
        LargestShuffle = "largest_shuffle",
        MedianRecords = "median_records",
        MedianSpill = "median_spill",
        LargestSpill = "largest_spill",
        MedianPeak = "median_peak",
        ExecutorMemory = "executor_memory",
        Cores = "cores",
        Executors = "executors",
        Cached = "cached",
    }
}

impl Number {
    pub fn is_size(self) -> bool {
        !matches!(self, Self::Tasks | Self::MedianRecords | Self::Cores | Self::Executors)
    }

    pub fn is_of_stage(self) -> bool {
        !matches!(self, Self::ExecutorMemory | Self::Cores | Self::Executors | Self::Cached)
    }

    pub fn is_needed(self) -> bool {
        matches!(self, Self::Tasks | Self::MedianShuffle | Self::ExecutorMemory | Self::Cores | Self::Executors)
    }

    pub fn label(self) -> Phrase {
        say!(format!("number-{}", self.name()))
    }

    /// Where Spark's page shows it.
    pub fn place(self) -> Phrase {
        say!(format!("number-{}-place", self.name()))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Numbers {
    pub given: BTreeMap<Number, i64>,
    /// Other settings that were pasted with them.
    pub conf: Vec<(String, String)>,
    pub stage: Option<i64>,
}
