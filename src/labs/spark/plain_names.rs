//! Names of blocks for a user who has not met Spark's: `3`, or `B3` where there are several tables.

use crate::engines::spark::executor::BlockId;
use crate::engines::spark::trace::Trace;

#[derive(Clone, Copy)]
pub struct PlainNames {
    has_several_tables: bool,
}

impl PlainNames {
    pub fn of(trace: &Trace) -> Self {
        let mut tables = trace.steps.iter().filter_map(|step| step.block()?.rdd());
        let first = tables.next();
        Self { has_several_tables: tables.any(|table| Some(table) != first) }
    }

    /// A block for which there is no letter keeps Spark's name.
    pub fn name(self, block: BlockId) -> String {
        let BlockId::Rdd { rdd, partition } = block else { return block.to_string() };
        let number = u64::from(partition) + 1;
        match ('A'..='Z').nth((rdd as usize).wrapping_sub(1)) {
            _ if !self.has_several_tables => number.to_string(),
            Some(letter) => format!("{letter}{number}"),
            None => block.to_string(),
        }
    }
}
