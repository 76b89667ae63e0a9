//! The end of a very long list of steps or queries, kept as text. As a `Value` it would take over ten times the room,
//! in every copy that a slider or a worker makes. It is read like the rest of its list, but never edited.

use std::ops::Range;
use std::sync::Arc;

use serde::Deserialize;
use serde_json::value::RawValue;

use super::limits;

/// The items that stay in the document.
const HEAD: usize = 1000;

#[derive(Clone, Debug, PartialEq)]
pub struct Tail {
    /// The list that it continues.
    pub key: &'static str,
    pub count: usize,
    /// JSON values with commas between them.
    text: Arc<str>,
}

#[derive(Deserialize)]
struct Lists<'a> {
    #[serde(borrow, default)]
    steps: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    queries: Vec<&'a RawValue>,
}

fn longest_list(json: &str) -> Option<(&'static str, Vec<Range<usize>>)> {
    let Lists { steps, queries } = serde_json::from_str(json).ok()?;
    let (key, items) = if steps.len() > queries.len() { ("steps", steps) } else { ("queries", queries) };
    let span = |item: &RawValue| {
        let start = item.get().as_ptr().addr() - json.as_ptr().addr();
        start..start + item.get().len()
    };
    Some((key, items.into_iter().map(span).collect()))
}

impl Tail {
    /// The scenario without its tail, and the tail. What fits in a link is left whole.
    pub fn cut_from(json: &str) -> Option<(String, Self)> {
        if limits::LINK_BYTES.check(json.len()).is_ok() {
            return None;
        }
        let (key, items) = longest_list(json)?;
        let start = items.get(HEAD)?.start;
        let end = items.last()?.end;
        let tail = Self { key, count: items.len() - HEAD, text: json[start..end].into() };
        Some(([&json[..items[HEAD - 1].end], &json[end..]].concat(), tail))
    }

    /// The reverse of [`Tail::cut_from`].
    pub fn joined_to(&self, head: &str) -> String {
        let end = longest_list(head).and_then(|(_, items)| Some(items.last()?.end));
        let (before, after) = head.split_at(end.expect("the last item of a list cannot be removed"));
        [before, ",", &self.text, after].concat()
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
}
