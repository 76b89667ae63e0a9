//! A manager's scores so far, for the list of a moment.

use crate::base::words::{Phrase, say};
use crate::engines::spark::executor::Mode;
use crate::labs::spark::playback::Transition;

#[derive(Clone, Copy, PartialEq)]
pub enum Score {
    Spilled,
    Evicted,
    Recomputed,
    Idle,
    Uncached,
    Failed,
    Unfinished,
}

impl Score {
    pub const ALL: [Self; 7] =
        [Self::Spilled, Self::Evicted, Self::Recomputed, Self::Idle, Self::Uncached, Self::Failed, Self::Unfinished];

    pub fn label(self) -> Phrase {
        match self {
            Self::Spilled => say!("spark-score-spilled"),
            Self::Evicted => say!("spark-score-evicted"),
            Self::Recomputed => say!("spark-score-recomputed"),
            Self::Idle => say!("spark-score-idle"),
            Self::Uncached => say!("spark-score-uncached"),
            Self::Failed => say!("spark-score-failed"),
            Self::Unfinished => say!("measure-tasks_unfinished"),
        }
    }

    pub fn of(self, now: &Transition) -> i64 {
        let totals = now.after.totals;
        let idle_in = |mode| now.after.memory[mode].pools.idle();
        match self {
            Self::Spilled => totals.spilled_bytes,
            Self::Evicted => totals.evicted_blocks(),
            Self::Recomputed => totals.recomputed_blocks,
            Self::Idle => idle_in(Mode::OnHeap).saturating_add(idle_in(Mode::OffHeap)),
            Self::Uncached => totals.uncached_blocks,
            Self::Failed => totals.failed_tasks,
            Self::Unfinished => totals.unfinished_tasks,
        }
    }

    pub fn is_size(self) -> bool {
        matches!(self, Self::Spilled | Self::Idle)
    }
}
