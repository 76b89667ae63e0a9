//! The end of a very long list, kept as text. As a `Value` it would take over ten times the room, in every copy that a
//! slider or a worker makes. It is read like the rest of its list, but never edited.

use std::ops::Range;
use std::sync::Arc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::limits;

/// So many steps or queries stay in the document. Of a day's records, which no control edits, none does.
const HEAD: usize = 1000;
pub const RECORDED: &str = "recorded";

#[derive(Clone, Debug)]
pub struct Tail {
    /// The list that it continues.
    pub key: &'static str,
    pub count: usize,
    /// JSON values with commas between them.
    text: Arc<str>,
}

impl PartialEq for Tail {
    fn eq(&self, other: &Self) -> bool {
        self.key == other.key && (Arc::ptr_eq(&self.text, &other.text) || self.text == other.text)
    }
}

#[derive(Deserialize)]
struct Lists<'a> {
    #[serde(borrow, default)]
    steps: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    queries: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    recorded: Vec<&'a RawValue>,
}

#[derive(Deserialize)]
struct Recorded<'a> {
    #[serde(borrow)]
    recorded: &'a RawValue,
}

fn span_of(part: &RawValue, json: &str) -> Range<usize> {
    let start = part.get().as_ptr().addr() - json.as_ptr().addr();
    start..start + part.get().len()
}

fn longest_list(json: &str) -> Option<(&'static str, Vec<&RawValue>)> {
    let Lists { steps, queries, recorded } = serde_json::from_str(json).ok()?;
    [("steps", steps), ("queries", queries), (RECORDED, recorded)].into_iter().max_by_key(|(_, items)| items.len())
}

impl Tail {
    /// A day's records, for a document whose list of them is empty.
    pub fn of_records(records: &[impl Serialize]) -> Option<Self> {
        let list = serde_json::to_string(records).ok().filter(|_| !records.is_empty())?;
        Some(Self { key: RECORDED, count: records.len(), text: list[1..list.len() - 1].into() })
    }

    /// The scenario without its tail, and the tail. Steps and queries that fit in a link are left whole.
    pub fn cut_from(json: &str) -> Option<(String, Self)> {
        let is_short = limits::LINK_BYTES.check(json.len()).is_ok();
        if is_short && !json.contains(RECORDED) {
            return None;
        }
        let (key, items) = longest_list(json).filter(|(key, _)| *key == RECORDED || !is_short)?;
        let kept = if key == RECORDED { 0 } else { HEAD };
        let (start, end) = (span_of(items.get(kept)?, json).start, span_of(items.last()?, json).end);
        let end_of_head = kept.checked_sub(1).map_or(start, |last| span_of(items[last], json).end);
        let tail = Self { key, count: items.len() - kept, text: json[start..end].into() };
        Some(([&json[..end_of_head], &json[end..]].concat(), tail))
    }

    /// The reverse of [`Tail::cut_from`].
    pub fn joined_to(&self, head: &str) -> String {
        let (end, comma) = if self.key == RECORDED {
            let Recorded { recorded } = serde_json::from_str(head).expect("no edit removes the list of records");
            (span_of(recorded, head).start + 1, "")
        } else {
            let last = longest_list(head).and_then(|(_, items)| items.last().copied());
            (span_of(last.expect("the last item of a list cannot be removed"), head).end, ",")
        };
        [&head[..end], comma, &self.text, &head[end..]].concat()
    }

    pub fn text_length(&self) -> usize {
        self.text.len()
    }

    /// Gives `read` the text of each item.
    pub fn each<E>(&self, read: &mut dyn FnMut(&str) -> Result<(), E>) -> Result<(), E> {
        let mut rest = &*self.text;
        while let Some(Ok(item)) = serde_json::Deserializer::from_str(rest).into_iter::<&RawValue>().next() {
            read(item.get())?;
            rest = rest[item.get().len()..].trim_start_matches([',', ' ', '\t', '\r', '\n']);
        }
        Ok(())
    }

    /// All its items at once, for a type that needs no [`Field`](super::fields::Field) to be read.
    pub fn items<T: DeserializeOwned>(&self) -> serde_json::Result<Vec<T>> {
        serde_json::from_str(&format!("[{}]", self.text))
    }
}
