//! What the user does by hand, and the places in a run at which that shows.

use std::rc::Rc;

use serde_json::Value as Json;

use crate::base::error::Error;
use crate::base::words::Phrase;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Anchor {
    /// The `nth` beat at a time, in whatever a story counts time: turns, milliseconds or steps.
    Time { time: i64, nth: usize },
    /// The beat at which an item arrives.
    Arrival(usize),
}

impl Anchor {
    /// The anchor of a beat, in a list that is in order of `time_of`.
    pub fn in_order<Beat>(beats: &[Beat], index: usize, time_of: impl Fn(&Beat) -> i64) -> Self {
        let time = time_of(&beats[index]);
        Self::Time { time, nth: index - beats.partition_point(|beat| time_of(beat) < time) }
    }

    /// The `nth` beat at a time, or else the last one up to that time.
    pub fn find_in_order<Beat>(beats: &[Beat], time: i64, nth: usize, time_of: impl Fn(&Beat) -> i64) -> usize {
        let before = beats.partition_point(|beat| time_of(beat) < time);
        let through = beats.partition_point(|beat| time_of(beat) <= time);
        (before + nth).min(through.saturating_sub(1))
    }
}

/// Something that the user can do by hand.
#[derive(Clone)]
pub struct Poke {
    pub label: Phrase,
    /// From the scenario's document to the one in which it has been done.
    pub apply: Rc<dyn Fn(Json) -> Result<Poked, Error>>,
}

impl Poke {
    pub fn new(label: Phrase, apply: impl Fn(Json) -> Result<Poked, Error> + 'static) -> Self {
        Self { label, apply: Rc::new(apply) }
    }
}

pub struct Poked {
    pub document: Json,
    /// The item that the sliders edit from now on, if that is another.
    pub item: Option<usize>,
    /// Where it takes effect, if it is an event.
    pub shown_at: Option<Anchor>,
}
