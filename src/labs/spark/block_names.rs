//! What blocks are called in a figure and its narration.

use crate::engines::spark::executor::BlockId;
use crate::engines::spark::trace::Trace;

#[derive(Clone, Copy, PartialEq)]
pub enum BlockNames {
    /// `rdd_2_2`, as in Spark's logs and in a script.
    Spark,
    /// `3`, where there is only one table.
    Numbered,
    /// `B3`.
    Lettered,
}

impl BlockNames {
    /// For a user who has not met Spark's names.
    pub fn plain_for(trace: &Trace) -> Self {
        let mut tables = trace.steps.iter().filter_map(|step| step.block()?.rdd());
        let first = tables.next();
        if tables.any(|table| Some(table) != first) { Self::Lettered } else { Self::Numbered }
    }

    /// A block for which there is no letter keeps Spark's name.
    pub fn name(self, block: BlockId) -> String {
        let BlockId::Rdd { rdd, partition } = block else { return block.to_string() };
        let number = u64::from(partition) + 1;
        match (self, ('A'..='Z').nth((rdd as usize).wrapping_sub(1))) {
            (Self::Numbered, _) => number.to_string(),
            (Self::Lettered, Some(letter)) => format!("{letter}{number}"),
            (Self::Spark | Self::Lettered, _) => block.to_string(),
        }
    }
}
