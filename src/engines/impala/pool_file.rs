//! One of the user's own pool files, with the places at which a value can be written. Every other byte stays.

use std::ops::Range;

use serde::{Deserialize, Serialize};

use crate::base::names::named_enum;

named_enum! {
    #[derive(Serialize, Deserialize)]
    pub enum FileKind {
        FairScheduler = "fair-scheduler.xml",
        LlamaSite = "llama-site.xml",
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PoolFile {
    pub kind: FileKind,
    pub text: String,
    /// A queue's memory by the queue's full name, or a property by its own. Of two with one name, the last counts.
    pub entries: Vec<Entry>,
    /// Where a new property goes.
    pub end_of_properties: Option<Slot>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Entry {
    pub name: String,
    pub value: Slot,
    /// What to delete so that a queue has no limit. `None` if some other limit would then apply.
    pub removal: Option<Range<usize>>,
}

/// A value is written over a range, with whatever markup the file still lacks around it.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Slot {
    pub range: Range<usize>,
    pub before: String,
    pub after: String,
}

pub struct Splice {
    pub range: Range<usize>,
    pub text: String,
}

impl Slot {
    pub fn bare(range: Range<usize>) -> Self {
        Self { range, before: String::new(), after: String::new() }
    }

    pub fn filled(&self, value: &str) -> Splice {
        Splice { range: self.range.clone(), text: format!("{}{value}{}", self.before, self.after) }
    }
}

impl PoolFile {
    pub fn entry(&self, name: &str) -> Option<&Entry> {
        self.entries.iter().rfind(|entry| entry.name == name)
    }

    pub fn value(&self, name: &str) -> Option<&str> {
        self.text.get(self.entry(name)?.value.range.clone())
    }

    /// Splices at one place keep their order.
    pub fn spliced(&self, mut splices: Vec<Splice>) -> String {
        splices.sort_by_key(|splice| splice.range.start);
        let mut text = self.text.clone();
        for splice in splices.into_iter().rev() {
            text.replace_range(splice.range, &splice.text);
        }
        text
    }
}
