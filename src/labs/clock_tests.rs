//! The playhead, on the stories of the labs.

use std::rc::Rc;

use super::{LabScenario, examples, impala, spark};
use crate::base::tone::Tone;
use crate::drawing::clock::Clock;
use crate::drawing::cue::Cue;
use crate::drawing::story::Story;
use crate::scenario::settings::Value;

fn story_of(scenario: &LabScenario) -> Rc<dyn Story> {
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
        clock.advance(100.0, story);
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
