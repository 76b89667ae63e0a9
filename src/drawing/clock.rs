//! The playhead. It counts in beats: anything in (i, i + 1] shows beat i, and 0 is before the first.

use super::cue::Cue;
use super::story::{Anchor, Frame, Story};
use crate::base::tone::Tone;

/// A long run plays faster, by the square root of how far it exceeds this many beats.
const UNHURRIED_BEATS: f64 = 40.0;
/// A step back is a quick undoing.
const REWIND_SPEED: f64 = 4.0;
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
    /// The reader has asked for reduced motion: nothing plays unasked, and beats show as they end.
    is_still: bool,
    /// Kept from the start of a drag, so that the moment does not drift as the run changes.
    bookmark: Option<Bookmark>,
}

impl Clock {
    pub fn new(is_still: bool) -> Self {
        Self { at: 0.0, speed: 1.0, motion: Motion::Paused, is_still, bookmark: None }
    }

    pub fn beat(&self) -> Option<usize> {
        (self.at.ceil() as usize).checked_sub(1)
    }

    fn phase(&self) -> f64 {
        self.at - (self.at.ceil() - 1.0)
    }

    pub fn frame(&self, story: &dyn Story) -> Frame<'static> {
        let phase = if self.is_still { 1.0 } else { self.phase() };
        Frame { beat: self.beat(), ms: self.beat().map_or(0.0, |beat| phase * story.duration_ms(beat)), pointed: None }
    }

    pub fn is_playing(&self) -> bool {
        self.motion == Motion::Playing
    }

    pub fn is_moving(&self) -> bool {
        self.motion != Motion::Paused
    }

    pub fn obey(&mut self, cue: Cue, story: &dyn Story) {
        let beats = || 0..story.beat_count();
        match cue {
            // A still figure should have something to show: the first failure or cost, or else the end.
            Cue::Restart | Cue::Highlight if self.is_still => {
                let first = |tone| beats().find(|&beat| story.tone(beat) == tone);
                let telling = first(Tone::Fail).or_else(|| first(Tone::Cost));
                self.seek(telling.map_or(story.beat_count(), |beat| beat + 1) as f64, story);
            }
            Cue::Restart => self.play_from(0, story),
            Cue::Highlight => self.play_from(beats().find(|&beat| story.tone(beat).has_price()).unwrap_or(0), story),
            Cue::At(at) => self.seek(at, story),
            Cue::Show(anchor) => {
                self.seek(story.beat_at(anchor) as f64, story);
                self.obey(Cue::StepForward, story);
            }
            Cue::Changed(setting) => {
                if let Some(anchor) = story.moment_of(setting) {
                    self.seek(story.beat_at(anchor) as f64 + 1.0, story);
                }
            }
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
        if let Motion::Stepping { to } = self.motion {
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
            Motion::Stepping { to } => (to, 1.0),
        };
        if target != self.at {
            let beat_ms = story.duration_ms(self.beat().unwrap_or(0));
            let stride = elapsed_ms.min(LONGEST_FRAME_MS) * self.speed * hurry / beat_ms;
            self.at = target.clamp(self.at - stride * REWIND_SPEED, self.at + stride);
        }
        self.bookmark = None;
        if self.at == target {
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

#[cfg(test)]
mod tests {
    use std::rc::Rc;

    use super::*;
    use crate::labs::examples;
    use crate::labs::{impala, spark};
    use crate::scenario::Scenario;
    use crate::scenario::settings::Value;

    fn story_of(scenario: &Scenario) -> Rc<dyn Story> {
        scenario.run().unwrap().story(0, scenario.view(None))
    }

    fn opening_story() -> Rc<dyn Story> {
        story_of(&examples::opening(&spark::LAB))
    }

    fn clock_after(cues: &[Cue], story: &dyn Story) -> Clock {
        let mut clock = Clock::new(false);
        for &cue in cues {
            clock.obey(cue, story);
        }
        clock
    }

    fn run_out(clock: &mut Clock, story: &dyn Story) {
        for _ in 0..10_000 {
            clock.advance(LONGEST_FRAME_MS, story);
        }
        assert!(!clock.is_moving());
    }

    #[test]
    fn playing_stops_at_the_end_and_starts_again_from_the_beginning() {
        let story = opening_story();
        let mut clock = clock_after(&[Cue::Restart], &*story);
        run_out(&mut clock, &*story);
        assert_eq!(clock.beat(), Some(story.beat_count() - 1));
        clock.obey(Cue::PlayOrPause, &*story);
        assert!(clock.is_playing() && clock.beat().is_none());
    }

    #[test]
    fn quick_steps_each_count_and_stop_at_either_end() {
        let story = opening_story();
        let end = story.beat_count() as f64;
        let cases: [(&[Cue], f64); 4] = [
            (&[Cue::StepForward, Cue::StepForward, Cue::StepForward, Cue::StepBack], 2.0),
            (&[Cue::At(2.5), Cue::StepBack], 2.0),
            (&[Cue::StepBack, Cue::StepBack], 0.0),
            (&[Cue::At(1e9), Cue::StepForward], end),
        ];
        for (cues, at) in cases {
            let mut clock = clock_after(cues, &*story);
            run_out(&mut clock, &*story);
            assert_eq!(clock.at, at, "{cues:?}");
        }
    }

    #[test]
    fn a_tab_that_slept_does_not_leap() {
        let story = opening_story();
        let mut clock = clock_after(&[Cue::Restart], &*story);
        clock.advance(60_000.0, &*story);
        assert!(0.0 < clock.at && clock.at < 1.0, "{}", clock.at);
    }

    #[test]
    fn with_reduced_motion_a_run_opens_at_rest_on_its_first_failure() {
        let story = story_of(&examples::opening(&impala::LAB));
        let mut clock = Clock::new(true);
        clock.obey(Cue::Restart, &*story);
        assert_eq!(clock.beat(), (0..story.beat_count()).find(|&beat| story.tone(beat) == Tone::Fail));
        let shown = clock.at;
        clock.obey(Cue::StepForward, &*story);
        assert!(!clock.is_moving() && clock.at == shown + 1.0);
    }

    #[test]
    fn a_drag_there_and_back_returns_to_the_same_moment() {
        let scenario = examples::named("spark-one-dataset").unwrap();
        let long = story_of(&scenario);
        let short = story_of(&scenario.with_value(spark::settings::TASKS, 0, Value::Count(0)).unwrap());
        let late = long.beat_count() as f64 - 0.5;
        let mut clock = clock_after(&[Cue::At(late)], &*long);
        clock.leave(&*long);
        clock.enter(&*short);
        assert!(clock.at <= short.beat_count() as f64 && clock.at < late);
        clock.leave(&*short);
        clock.enter(&*long);
        assert_eq!(clock.at, late);
    }

    #[test]
    fn a_story_without_beats_can_be_played() {
        let empty = [(spark::settings::TASKS, Value::Count(0)), (spark::settings::BLOCKS, Value::Count(0))];
        let story = story_of(&examples::named("spark-one-dataset").unwrap().with_values(0, &empty).unwrap());
        let mut clock = clock_after(&[Cue::Highlight], &*story);
        run_out(&mut clock, &*story);
        assert_eq!(clock.frame(&*story).beat, None);
    }
}
