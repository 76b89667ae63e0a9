//! What a run gives the player: the run told in beats, of which any moment can be drawn directly.

use std::ops::Range;

use super::{Canvas, Hand, Part, Parts, Scene, ThingId, Typesetter};
use crate::base::tone::Tone;
use crate::base::words::{Line, Phrase, Text, say};
use crate::scenario::poke::{Anchor, Poke};
use crate::scenario::settings::Setting;

/// A beat is one event, with one sentence and one animation. Where a beat is optional, `None` is before the first.
pub trait Story {
    fn beat_count(&self) -> usize;

    fn tone(&self, beat: usize) -> Tone;

    /// The narration.
    fn line(&self, beat: Option<usize>) -> Line;

    /// Lays the figure out for the canvas's width, and paints it.
    fn draw(&self, canvas: &mut Canvas, frame: Frame);

    /// Every part of the figure.
    fn parts(&self) -> &'static [Part];

    /// The few parts that tell the story on a projector.
    fn essential_parts(&self) -> &'static [Part];

    /// The parts that go with the arithmetic of a beat.
    fn worked_parts(&self) -> &'static [Part] {
        &[]
    }

    /// The beat that shows most of a run in which nothing has a price.
    fn fullest_beat(&self) -> Option<usize> {
        self.beat_count().checked_sub(1)
    }

    /// The parts that would give away the answer while a lesson waits for a prediction.
    fn spoilers(&self) -> &'static [Part];

    fn timeline(&self) -> Timeline;

    /// The figure as a table.
    fn things(&self, beat: Option<usize>) -> Vec<Thing>;

    /// How a thing came to be as it is.
    fn why(&self, thing: &ThingId, beat: Option<usize>) -> Vec<Line>;

    /// Playback lingers on what has a price.
    fn duration_ms(&self, beat: usize) -> f64 {
        if self.tone(beat).has_price() { 3000.0 } else { 1300.0 }
    }

    /// Where in the run a beat is.
    fn position(&self, beat: Option<usize>) -> Phrase {
        say!("player-position", at = beats_through(beat), of = self.beat_count())
    }

    /// What the timeline's axis says after so many beats.
    fn time_after(&self, beats: usize) -> Text {
        say!("timeline-event", number = beats).into()
    }

    /// A name for a beat that still means something after a slider has changed the run.
    fn anchor(&self, beat: usize) -> Anchor {
        Anchor::Time { time: beat as i64, nth: 0 }
    }

    /// The beat that is closest to an anchor, which may come from another run. It may lie past the last beat.
    fn beat_at(&self, anchor: Anchor) -> usize {
        match anchor {
            Anchor::Time { time, .. } => time as usize,
            Anchor::Arrival(_) => 0,
        }
    }

    /// For a setting that shows at only one moment, that moment.
    fn moment_of(&self, _setting: &Setting) -> Option<Anchor> {
        None
    }

    /// What the user can do by hand just after a beat, to the whole run or to one thing.
    fn pokes(&self, _thing: Option<&ThingId>, _beat: Option<usize>) -> Vec<Poke> {
        Vec::new()
    }
}

/// Two runs are compared only so far, since finding the same event in another run can take a search.
const MOST_BEATS_COMPARED: usize = 300;

impl dyn Story + '_ {
    /// The first of these beats that fails or, if none does, the first that has a cost.
    pub fn worst_of(&self, beats: impl Iterator<Item = usize> + Clone) -> Option<usize> {
        [Tone::Fail, Tone::Cost].into_iter().find_map(|tone| beats.clone().find(|&beat| self.tone(beat) == tone))
    }

    fn beats(&self) -> Range<usize> {
        0..self.beat_count()
    }

    /// The event on which a lab opens.
    pub fn decisive_beat(&self) -> Option<usize> {
        self.worst_of(self.beats()).or_else(|| self.fullest_beat())
    }

    /// The event that best shows what the change of a setting has done: a new price if there is one, and otherwise the
    /// moment at which that setting acts, or the decisive event.
    pub fn decisive_beat_since(&self, before: &dyn Story, setting: &Setting) -> Option<usize> {
        let has_changed = |&beat: &usize| {
            let former = before.beat_at(self.anchor(beat));
            former >= before.beat_count() || before.tone(former) != self.tone(beat)
        };
        let changed: Vec<_> = self.beats().take(MOST_BEATS_COMPARED).filter(has_changed).collect();
        let own_moment = || self.moment_of(setting).map(|anchor| self.beat_at(anchor));
        self.worst_of(changed.into_iter())
            .or_else(|| own_moment().filter(|beat| self.beats().contains(beat)))
            .or_else(|| self.decisive_beat())
    }

    pub fn scene(&self, typesetter: &Typesetter, width: f64, frame: Frame, parts: Parts) -> Scene {
        let mut canvas = Canvas::new(typesetter, width, 0.0).showing(parts, frame.hand);
        self.draw(&mut canvas, frame);
        canvas.finish()
    }
}

/// How many beats there have been, counting this one.
pub fn beats_through(beat: Option<usize>) -> usize {
    beat.map_or(0, |beat| beat + 1)
}

/// A moment to draw.
#[derive(Clone, Copy)]
pub struct Frame<'a> {
    pub beat: Option<usize>,
    /// Time into the beat, at normal speed.
    pub ms: f64,
    /// The thing that the user points at or has asked about.
    pub pointed: Option<&'a ThingId>,
    pub hand: Hand<'a>,
}

impl Frame<'_> {
    /// A time into any beat by which everything has come to rest.
    pub const SETTLED_MS: f64 = f64::MAX;

    pub fn after(beat: Option<usize>) -> Self {
        Self::during(beat, Self::SETTLED_MS)
    }

    pub fn during(beat: Option<usize>, ms: f64) -> Self {
        Self { beat, ms, pointed: None, hand: Hand::default() }
    }

    /// The time into any beat: negative if it is still to come, and settled if it is over.
    pub fn ms_into(&self, beat: usize) -> f64 {
        match self.beat {
            Some(present) if present == beat => self.ms,
            Some(present) if present > beat => Self::SETTLED_MS,
            _ => -1.0,
        }
    }
}

/// Something in the figure: a row of its table.
pub struct Thing {
    /// `None` if there is nothing more to tell about it.
    pub id: Option<ThingId>,
    pub name: Text,
    pub state: Phrase,
    pub amount: Text,
}

impl Thing {
    /// The present state of the thing with this id, as the last line of a "why".
    pub fn state_of(id: &ThingId, things: Vec<Self>) -> Option<Line> {
        let Self { name, state, amount, .. } = things.into_iter().find(|thing| thing.id.as_ref() == Some(id))?;
        Some(say!("why-now", name = name, state = state, amount = amount).into())
    }
}

pub struct Timeline {
    pub series: Vec<Series>,
    /// What the top of the scale is, and how far up it lies, from 0 to 1.
    pub top: (String, f64),
    /// What the mark of each tone means.
    pub marks: Vec<(Tone, Phrase)>,
}

/// One band or line of the timeline.
pub struct Series {
    pub label: Phrase,
    pub style: SeriesStyle,
    /// From 0 to 1: before the first beat, then after each.
    pub values: Vec<f64>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum SeriesStyle {
    /// A band from the bottom up.
    Rising(Tone),
    /// A band from the top down.
    Hanging(Tone),
    Line,
    Dashed,
}
