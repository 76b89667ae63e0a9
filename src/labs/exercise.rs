//! Takes a report through all that the page can do with it, for property tests and fuzzing.

use super::LabReport;
use crate::base::words::{Catalogue, Line};
use crate::drawing::charts::timeline;
use crate::drawing::story::{Frame, Story};
use crate::drawing::{Parts, Shape, Typesetter};

/// Of a longer story, so many beats are told, evenly spread. Fewer of them are drawn.
const MOST_BEATS: usize = 200;
const MOST_DRAWN: usize = 3;
const MOST_ASKED_ABOUT: usize = 4;
const WIDTHS: [f64; 2] = [336.0, 940.0];

/// Every sentence, sum and label of every view, in English.
pub fn everything_said(report: &LabReport) -> Vec<String> {
    thread_local!(static TYPESETTER: Typesetter = Typesetter::english());
    TYPESETTER.with(|typesetter| {
        let mut said = Vec::new();
        for view in report.scenario.kind().views {
            said.extend(said_in(&*report.story(0, view), typesetter));
        }
        report.run.chart(typesetter, WIDTHS[1]);
        said
    })
}

fn texts_of(line: Line, words: &Catalogue) -> Vec<String> {
    line.sums.iter().chain([&line.sentence]).map(|phrase| words.plain(phrase)).collect()
}

fn beats_of(story: &dyn Story, most: usize) -> impl Iterator<Item = Option<usize>> {
    (0..story.beat_count()).rev().step_by(story.beat_count() / most + 1).map(Some).chain([None])
}

pub fn said_in(story: &dyn Story, typesetter: &Typesetter) -> Vec<String> {
    let words = &typesetter.catalogue;
    let mut said: Vec<_> = beats_of(story, MOST_BEATS).flat_map(|beat| texts_of(story.line(beat), words)).collect();
    for (beat, width) in beats_of(story, MOST_DRAWN).zip(WIDTHS.into_iter().rev().cycle()) {
        story.scene(typesetter, width, Frame::during(beat, 700.0), Parts::ALL);
        for node in story.scene(typesetter, width, Frame::after(beat), Parts::ALL).all_nodes() {
            if let Shape::Text { text, .. } = &node.shape {
                said.push(text.clone());
            }
        }
        for id in story.things(beat).into_iter().filter_map(|thing| thing.id).take(MOST_ASKED_ABOUT) {
            said.extend(story.why(&id, beat).into_iter().flat_map(|line| texts_of(line, words)));
        }
    }
    timeline::layers(story, typesetter, WIDTHS[0]);
    timeline::key(story, typesetter);
    said
}
