//! The playhead. It counts in beats: anything in (i, i + 1] shows beat i, and 0 is before the first.

use super::cue::Cue;
use super::story::{Frame, Story, beats_through};
use crate::scenario::poke::Anchor;

/// A long run plays faster, by the square root of how far it exceeds this many beats.
const UNHURRIED_BEATS: f64 = 40.0;
/// A step back is a quick undoing.
const REWIND_SPEED: f64 = 4.0;
/// On the way into the decisive event, at most so many beats pass, and they take this long together.
const LEAD_IN_BEATS: f64 = 12.0;
const LEAD_IN_MS: f64 = 1100.0;
/// The most that one frame advances, so that a tab that slept does not leap.
const LONGEST_FRAME_MS: f64 = 100.0;

#[derive(Clone, Copy, Debug, PartialEq)]
enum Motion {
    Paused,
    Playing,
    /// On the way to the edge of a beat.
    Stepping {
        to: f64,
    },
    /// The same, but hurrying through all beats before the last.
    Arriving {
        to: f64,
        beats_per_ms: f64,
    },
}

/// A moment, in terms that outlast a change to the run.
#[derive(Clone, Copy)]
struct Bookmark {
    anchor: Anchor,
    /// How far into its beat, from 0 to 1.
    phase: f64,
}

pub struct Clock {
    pub at: f64,
    pub speed: f64,
    motion: Motion,
    /// The user has asked for reduced motion: nothing plays unasked, and beats show as they end.
    is_still: bool,
    /// Kept from the start of a drag, so that the moment does not drift as the run changes.
    bookmark: Option<Bookmark>,
    /// The user has chosen this moment, so a change to the run does not move it.
    is_chosen: bool,
}

impl Clock {
    pub fn new(is_still: bool) -> Self {
        Self { at: 0.0, speed: 1.0, motion: Motion::Paused, is_still, bookmark: None, is_chosen: false }
    }

    pub fn beat(&self) -> Option<usize> {
        (self.at.ceil() as usize).checked_sub(1)
    }

    /// The beat whose sentence is shown. Nobody could read those that hurry past.
    pub fn told_beat(&self) -> Option<usize> {
        if let Motion::Arriving { to, .. } = self.motion { Some(to as usize - 1) } else { self.beat() }
    }

    fn phase(&self) -> f64 {
        self.at - (self.at.ceil() - 1.0)
    }

    pub fn frame(&self, story: &dyn Story) -> Frame<'static> {
        let phase = if self.is_still { 1.0 } else { self.phase() };
        Frame::during(self.beat(), self.beat().map_or(0.0, |beat| phase * story.duration_ms(beat)))
    }

    pub fn is_playing(&self) -> bool {
        self.motion == Motion::Playing
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Paused
    }

    pub fn obey(&mut self, cue: Cue, story: &dyn Story) {
        match cue {
            Cue::Restart | Cue::Highlight => self.is_chosen = false,
            Cue::Changed => {}
            Cue::At(_) | Cue::Show(_) | Cue::PlayOrPause | Cue::StepForward | Cue::StepBack => self.is_chosen = true,
        }
        match cue {
            Cue::Restart | Cue::Highlight if self.is_still => {
                self.seek(beats_through(story.decisive_beat()) as f64, story)
            }
            Cue::Restart => self.play_from(0, story),
            Cue::Highlight => self.arrive(story),
            Cue::At(at) => self.seek(at, story),
            Cue::Show(anchor) => {
                self.seek(story.beat_at(anchor) as f64, story);
                self.obey(Cue::StepForward, story);
            }
            Cue::Changed => {}
            Cue::PlayOrPause if self.is_playing() => self.motion = Motion::Paused,
            Cue::PlayOrPause if self.at >= story.beat_count() as f64 => self.play_from(0, story),
            Cue::PlayOrPause => self.motion = Motion::Playing,
            Cue::StepForward => self.step(|from| from.floor() + 1.0, story),
            Cue::StepBack => self.step(|from| from.ceil() - 1.0, story),
        }
        if self.is_still {
            self.finish_step(story);
        }
    }

    pub fn seek(&mut self, at: f64, story: &dyn Story) {
        self.at = at.clamp(0.0, story.beat_count() as f64);
        self.bookmark = None;
        self.motion = Motion::Paused;
    }

    /// Plays forward or backward to the edge of a beat, and stops there.
    pub fn play_to(&mut self, beats: usize, story: &dyn Story) {
        self.motion = Motion::Stepping { to: beats.min(story.beat_count()) as f64 };
        if self.is_still {
            self.finish_step(story);
        }
    }

    fn arrive(&mut self, story: &dyn Story) {
        let Some(beat) = story.decisive_beat().map(|beat| beat as f64) else { return self.seek(0.0, story) };
        let lead_in = beat.min(LEAD_IN_BEATS);
        self.seek(beat - lead_in, story);
        self.motion = Motion::Arriving { to: beat + 1.0, beats_per_ms: lead_in / LEAD_IN_MS };
    }

    /// Rests on an event of a changed run, unless the user has chosen a moment.
    pub fn follow(&mut self, story: &dyn Story, beat: impl FnOnce() -> Option<usize>) {
        if !self.is_chosen {
            self.seek(beats_through(beat()) as f64, story);
        }
    }

    fn play_from(&mut self, beat: usize, story: &dyn Story) {
        self.seek(beat as f64, story);
        self.motion = Motion::Playing;
    }

    /// Steps in quick succession each count: the one under way is finished first.
    fn step(&mut self, edge_beyond: fn(f64) -> f64, story: &dyn Story) {
        self.finish_step(story);
        self.bookmark = None;
        self.motion = Motion::Stepping { to: edge_beyond(self.at).clamp(0.0, story.beat_count() as f64) };
    }

    pub fn finish_step(&mut self, story: &dyn Story) {
        if let Motion::Stepping { to } | Motion::Arriving { to, .. } = self.motion {
            self.seek(to, story);
        }
    }

    /// Pauses at the end of the present beat.
    pub fn finish_beat(&mut self, story: &dyn Story) {
        self.seek(self.at.ceil(), story);
    }

    pub fn advance(&mut self, elapsed_ms: f64, story: &dyn Story) {
        let end = story.beat_count() as f64;
        let (target, hurry) = match self.motion {
            Motion::Paused => return,
            Motion::Playing => (end, (end / UNHURRIED_BEATS).max(1.0).sqrt()),
            Motion::Arriving { to, beats_per_ms } if self.at < to - 1.0 => {
                self.at = (self.at + elapsed_ms.min(LONGEST_FRAME_MS) * beats_per_ms).min(to - 1.0);
                return;
            }
            Motion::Stepping { to } | Motion::Arriving { to, .. } => (to, 1.0),
        };
        if target != self.at {
            let beat_ms = story.duration_ms(self.beat().unwrap_or(0));
            let stride = elapsed_ms.min(LONGEST_FRAME_MS) * self.speed * hurry / beat_ms;
            self.at = target.clamp(self.at - stride * REWIND_SPEED, self.at + stride);
        }
        self.bookmark = None;
        if self.at == target {
            // Whoever lets it play to the end has not picked that moment.
            self.is_chosen &= !self.is_playing();
            self.motion = Motion::Paused;
        }
    }

    /// Remembers the moment, before the story is replaced.
    pub fn leave(&mut self, story: &dyn Story) {
        if self.bookmark.is_none() {
            self.bookmark = self.beat().map(|beat| Bookmark { anchor: story.anchor(beat), phase: self.phase() });
        }
    }

    /// Goes to the remembered moment in the story that has taken its place.
    pub fn enter(&mut self, story: &dyn Story) {
        if let Some(Bookmark { anchor, phase }) = self.bookmark {
            self.at = story.beat_at(anchor) as f64 + phase;
        }
        self.at = self.at.min(story.beat_count() as f64);
        if !self.is_playing() {
            self.motion = Motion::Paused;
        }
    }
}
