//! What a file is. The page, the command and a paste all ask here.

use crate::impala_day::history::columns::{START_BYTES, is_history};
use crate::spark_job::event_log::packing::{is_event_log, starts_with_event};

/// What a file holds, by its first bytes. Of several files given together, the greatest decides how all are read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Content {
    /// Anything for [`explain`](crate::explain), or a scenario.
    Text,
    /// For [`explain_history`](crate::explain_history).
    History,
    /// For [`explain_event_log`](crate::explain_event_log).
    EventLog,
}

impl Content {
    /// So many bytes are enough to tell.
    pub const START_BYTES: u64 = START_BYTES;

    /// Of a file that starts with these bytes.
    pub fn of(start: &[u8]) -> Self {
        match start {
            _ if is_event_log(start) => Self::EventLog,
            _ if is_history(start) => Self::History,
            _ => Self::Text,
        }
    }

    /// A text is not packed, whatever letters it starts with.
    pub(crate) fn of_text(text: &str) -> Self {
        match Self::of(&text.as_bytes()[..text.len().min(START_BYTES as usize)]) {
            Self::EventLog if !starts_with_event(text.as_bytes()) => Self::Text,
            content => content,
        }
    }
}
