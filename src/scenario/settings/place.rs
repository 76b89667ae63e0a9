//! Where a setting is written in a scenario's JSON.

use serde::{Deserialize, Serialize};
use serde_json::Value as Json;

use super::Value;

#[derive(Clone, Copy, Debug)]
pub enum Place {
    /// A field at the top.
    Top(&'static str),
    /// A field of an object that is at the top, as in `Inside("cluster", "hosts")`.
    Inside(&'static str, &'static str),
    /// One of Spark's keys, whose values are all text.
    Conf(&'static str),
    /// A field of the item in hand: a dataset, a query or a group of files.
    Item(&'static str),
    /// An option of the query in hand.
    QueryOption(&'static str),
    /// A field of the pool in hand.
    Pool(&'static str),
    /// A field of that pool's arrivals.
    Arrivals(&'static str),
    /// It is worked out from other fields, which its follow-up changes.
    Derived,
}

/// What the sliders edit, where a scenario has several to choose from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Selection {
    /// A dataset, a query or a group of files.
    pub item: usize,
    /// `None` is the item's own.
    pub pool: Option<usize>,
}

impl From<usize> for Selection {
    fn from(item: usize) -> Self {
        Self { item, pool: None }
    }
}

/// Where a selection is in the JSON.
#[derive(Clone, Copy)]
pub struct Target {
    /// The field that lists the kind's items.
    pub list: &'static str,
    pub item: usize,
    pub pool: usize,
}

impl Place {
    /// What a scenario file calls it.
    pub fn field(self) -> &'static str {
        match self {
            Self::Top(field)
            | Self::Inside(_, field)
            | Self::Conf(field)
            | Self::Item(field)
            | Self::QueryOption(field)
            | Self::Pool(field)
            | Self::Arrivals(field) => field,
            Self::Derived => "",
        }
    }

    pub fn is_of_item(self) -> bool {
        matches!(self, Self::Item(_) | Self::QueryOption(_))
    }

    pub fn is_of_pool(self) -> bool {
        matches!(self, Self::Pool(_) | Self::Arrivals(_))
    }

    /// The object that holds the field. Looking for it creates it.
    pub fn parent(self, document: &mut Json, target: Target) -> &mut Json {
        match self {
            Self::Top(_) | Self::Derived => document,
            Self::Inside(object, _) => &mut document[object],
            Self::Conf(_) => &mut document["conf"],
            Self::Item(_) => &mut document[target.list][target.item],
            Self::QueryOption(_) => &mut document[target.list][target.item]["options"],
            Self::Pool(_) => &mut document["pools"][target.pool],
            Self::Arrivals(_) => &mut document["pools"][target.pool]["arrivals"],
        }
    }

    pub(super) fn write(self, document: &mut Json, target: Target, value: Value, written: Option<String>) {
        let json = match (self, written) {
            (Self::Derived, _) => return,
            // Left out, the pool's default would come back into force.
            (Self::QueryOption(_), None) => 0.into(),
            (_, None) => Json::Null,
            (Self::Conf(_), Some(text)) => text.into(),
            (_, Some(text)) if matches!(value, Value::Choice(_)) => text.into(),
            // Numbers and flags go without quotes, and sizes such as 512m with them.
            (_, Some(text)) => text.parse().unwrap_or(Json::String(text)),
        };
        write(self.parent(document, target), self.field(), json);
    }
}

/// Sets a field, or removes it for `null`. Another spelling of it goes too, since Impala's options ignore case.
pub fn write(parent: &mut Json, field: &str, value: Json) {
    if let Some(object) = parent.as_object_mut() {
        object.retain(|name, _| !name.eq_ignore_ascii_case(field) || (name == field && !value.is_null()));
    }
    if !value.is_null() {
        parent[field] = value;
    }
}
