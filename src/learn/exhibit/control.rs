//! What the user of an exhibit can move. Every control has a row of places, counted from 0.

use super::{Exhibit, Showing};
use crate::base::error::Error;
use crate::base::words::{Phrase, Text, say};
use crate::labs::kind::Example;
use crate::scenario::settings::{Setting, Value};

#[derive(Debug)]
pub enum Control {
    Setting {
        setting: &'static Setting,
        stops: Vec<Value>,
    },
    Examples(Vec<&'static Example>),
    /// The beat at which the exhibit rests.
    Time,
}

impl Control {
    /// Its `name` in the page, and the end of its label's id.
    pub fn name(&self) -> &'static str {
        match self {
            Self::Setting { setting, .. } => setting.name,
            Self::Examples(_) => "examples",
            Self::Time => "time",
        }
    }

    /// Any other is a row of buttons.
    pub fn is_slider(&self) -> bool {
        match self {
            Self::Setting { setting, .. } => setting.is_slider(),
            Self::Examples(_) => false,
            Self::Time => true,
        }
    }

    pub fn place_count(&self, showing: &Showing) -> usize {
        match self {
            Self::Setting { stops, .. } => stops.len(),
            Self::Examples(examples) => examples.len(),
            Self::Time => showing.end - showing.start + 1,
        }
    }

    pub fn place_in(&self, exhibit: &Exhibit, showing: &Showing) -> usize {
        let scenario = &showing.report.scenario;
        match self {
            Self::Setting { setting, stops } => {
                scenario.value(setting, exhibit.at).map_or(0, |value| setting.place_of(stops, value))
            }
            Self::Examples(examples) => {
                examples.iter().position(|example| example.scenario() == *scenario).unwrap_or(0)
            }
            Self::Time => showing.rest - showing.start,
        }
    }

    pub fn moved_to(&self, place: usize, exhibit: &Exhibit, showing: &Showing) -> Result<Showing, Error> {
        let place = place.min(self.place_count(showing) - 1);
        match self {
            Self::Setting { setting, stops } => {
                exhibit.show(&showing.report.scenario.with_value(setting, exhibit.at, stops[place])?)
            }
            Self::Examples(examples) => exhibit.show(&examples[place].scenario()),
            Self::Time => Ok(Showing { rest: showing.start + place, ..showing.clone() }),
        }
    }

    pub fn label(&self, exhibit: &Exhibit, showing: &Showing) -> Phrase {
        match (exhibit.say(self.name(), showing), self) {
            (Some(label), _) => label,
            (None, Self::Setting { setting, .. }) => showing.report.scenario.label(setting, exhibit.at),
            (None, Self::Examples(_)) => say!("tools-examples"),
            (None, Self::Time) => say!("player-time"),
        }
    }

    /// What stands beside a slider.
    pub fn value(&self, exhibit: &Exhibit, showing: &Showing) -> Text {
        let Self::Setting { setting, .. } = self else {
            return exhibit.say("time-value", showing).map_or("".into(), Text::from);
        };
        let scenario = &showing.report.scenario;
        match scenario.value(setting, exhibit.at) {
            Some(Value::Bytes(bytes)) => (scenario.lab().spell_size)(bytes).into(),
            value => setting.value_phrase(value.unwrap_or(Value::NotSet)).into(),
        }
    }

    /// What stands on each of a row of buttons.
    pub fn choices(&self) -> Vec<Text> {
        match self {
            Self::Setting { setting, stops } => stops.iter().map(|stop| setting.value_phrase(*stop).into()).collect(),
            Self::Examples(examples) => {
                let name = |example: &&Example| example.published_as.map_or_else(|| example.label().into(), Text::from);
                examples.iter().map(name).collect()
            }
            Self::Time => Vec::new(),
        }
    }
}
