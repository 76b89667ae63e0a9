//! What a setting is: its control, its values, and its place in a scenario's JSON. Each kind lists its own, and reads
//! their values from its model, so the JSON is only ever written here.

mod ladder;
mod place;
pub mod typed;
mod value;

pub use place::{Place, Selection, Target, write};
use serde_json::Value as Json;

use crate::base::limits::LARGEST_SIZE;
use crate::base::units::{MIB, exact_size};
use crate::base::words::{Phrase, say};

pub use value::{Off, Range, Unit, Value};

/// Code refers to a setting as `&'static Setting`. Only links and the page's markup know it by name.
#[derive(Debug)]
pub struct Setting {
    /// Unique among all kinds. Its label is the message `setting-<name>`.
    pub name: &'static str,
    /// What the engine calls it, unless it is a part of the workload.
    pub key: Option<&'static str>,
    pub place: Place,
    pub control: Control,
    /// Keeps the rest of the scenario in agreement with a new value.
    follow_up: Option<fn(&mut Json, Value)>,
    /// How the engine's own files spell an amount, where that is not how the page shows it.
    engine_spelling: Option<fn(i64) -> String>,
}

/// The label of a choice is the message `choice-<setting>-<choice>`.
#[derive(Clone, Copy, Debug)]
pub enum Control {
    /// A slider and a field.
    Amount(Range),
    Menu(&'static [Value]),
    /// A slider over choices that have an order.
    Steps(&'static [Value]),
}

/// A setting with the value that is in force.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct InForce {
    pub setting: &'static Setting,
    pub value: Value,
}

/// A kind's settings, the most telling first, each with the way to read it from the kind's model.
/// A getter gives `None` where the scenario has no such thing.
pub type Table<Model> = &'static [(&'static Setting, fn(&Model, Selection) -> Option<Value>)];

pub fn in_force<Model>(table: Table<Model>, model: &Model, at: Selection) -> Vec<InForce> {
    table.iter().filter_map(|&(setting, read)| Some(InForce { setting, value: read(model, at)? })).collect()
}

pub fn listed_in<Model>(table: Table<Model>) -> Vec<&'static Setting> {
    table.iter().map(|&(setting, _)| setting).collect()
}

impl Setting {
    pub const fn new(name: &'static str, place: Place, control: Control) -> Self {
        let key = match place {
            Place::Conf(key) | Place::QueryOption(key) => Some(key),
            _ => None,
        };
        Self { name, key, place, control, follow_up: None, engine_spelling: None }
    }

    pub const fn amount(name: &'static str, place: Place, range: Range) -> Self {
        Self::new(name, place, Control::Amount(range))
    }

    pub const fn menu(name: &'static str, place: Place, choices: &'static [Value]) -> Self {
        Self::new(name, place, Control::Menu(choices))
    }

    pub const fn known_as(self, key: &'static str) -> Self {
        Self { key: Some(key), ..self }
    }

    pub const fn followed_by(self, follow_up: fn(&mut Json, Value)) -> Self {
        Self { follow_up: Some(follow_up), ..self }
    }

    pub const fn spelt_by(self, spelling: fn(i64) -> String) -> Self {
        Self { engine_spelling: Some(spelling), ..self }
    }

    pub fn range(&self) -> Option<Range> {
        match self.control {
            Control::Amount(range) => Some(range),
            Control::Menu(_) | Control::Steps(_) => None,
        }
    }

    pub fn is_slider(&self) -> bool {
        !matches!(self.control, Control::Menu(_))
    }

    pub fn label(&self, item_name: &str) -> Phrase {
        say!(format!("setting-{}", self.name), item = item_name)
    }

    /// What a fix pays for changing it. Only a lever has one.
    pub fn cost(&self) -> Phrase {
        say!(format!("cost-{}", self.name))
    }

    pub fn value_phrase(&self, value: Value) -> Phrase {
        match (self.range(), value) {
            (_, Value::Unreadable) => say!("value-amount", amount = ""),
            (Some(_), Value::NotSet) => say!("value-not-set"),
            (Some(_), Value::Unlimited) => say!("value-unlimited"),
            (Some(range), _) => say!("value-amount", amount = typed::shown(value, range)),
            (None, _) => {
                // A message id cannot hold the point of a version.
                let choice = self.written(value).map_or("unset".into(), |written| written.replace('.', "_"));
                say!(format!("choice-{}-{choice}", self.name))
            }
        }
    }

    /// The values that the control offers, from left to right or from top to bottom.
    pub fn stops(&self) -> Vec<Value> {
        match self.control {
            Control::Amount(range) => ladder::stops(range),
            Control::Menu(choices) | Control::Steps(choices) => choices.to_vec(),
        }
    }

    /// The place of the stop that is nearest to a value.
    pub fn place_of(&self, stops: &[Value], value: Value) -> usize {
        stops.iter().position(|stop| *stop == value).unwrap_or_else(|| ladder::nearest_amount(stops, value))
    }

    /// A value as a scenario spells it, or `None` if its key is left out.
    pub fn written(&self, value: Value) -> Option<String> {
        let range = self.range();
        Some(match value {
            Value::NotSet | Value::Unreadable => return None,
            Value::Unlimited => range?.off?.number().to_string(),
            Value::Bytes(bytes) if range?.unit == Unit::Mebibytes => {
                exact_size((bytes as f64 / MIB as f64).round() as i64 * MIB)
            }
            Value::Bytes(bytes) => exact_size(bytes.min(LARGEST_SIZE)),
            Value::Count(number) | Value::Millis(number) => number.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Flag(flag) => flag.to_string(),
            Value::Choice(name) => name.into(),
        })
    }

    /// What the engine needs written for a value, where that is not what the page shows.
    pub fn spelt_for_engine(&self, value: Value) -> Option<String> {
        match self.range() {
            Some(_) => Some(self.engine_spelling?(value.amount()? as i64)),
            None => self.key.and_then(|_| self.written(value)),
        }
    }

    pub fn write(&self, document: &mut Json, target: Target, value: Value) {
        self.place.write(document, target, value, self.written(value));
        if let Some(follow_up) = self.follow_up {
            follow_up(document, value);
        }
    }
}

impl From<&Setting> for Place {
    fn from(setting: &Setting) -> Self {
        setting.place
    }
}

impl PartialEq for Setting {
    fn eq(&self, other: &Self) -> bool {
        self.name == other.name
    }
}
