//! The same moment under both managers, one heap above the other and on one scale.

use super::whole_heap::{Heap, extent_of, parts_for};
use crate::base::words::{Phrase, say};
use crate::drawing::{Canvas, Fill, body, heading, rect, small};
use crate::labs::spark::narration::{narrate, title_of};
use crate::labs::spark::playback::Transition;
use crate::labs::spark::story::tone_of;
use crate::labs::spark::things::Piece;

const TITLE_BASELINE: f64 = 15.0;
/// On a phone the results stand under the title, in up to two lines.
const NARROW_RESULTS_HEIGHT: f64 = 32.0;
const TITLE_TO_RIM: f64 = 28.0;
const VESSEL_HEIGHT: f64 = 66.0;
const BETWEEN_HEAPS: f64 = 22.0;
const SENTENCE_DEPTH: f64 = 22.0;

/// One manager at this moment, and what its whole run comes to.
pub struct Contender<'a> {
    pub now: Transition<'a>,
    pub results: Phrase,
}

pub fn draw(canvas: &mut Canvas, chosen: &Contender, other: &Contender, pointed: Option<Piece>) {
    let extent = extent_of(chosen.now.layout).max(extent_of(other.now.layout));
    let floor = draw_heap(canvas, 0.0, chosen, extent, true, pointed);
    let floor = draw_heap(canvas, floor + BETWEEN_HEAPS, other, extent, false, None);
    canvas.group(|canvas| {
        if let Some(beat) = other.now.beat {
            let tone = tone_of(beat);
            let fill = if tone.has_price() { Fill::Legible(tone) } else { Fill::Muted };
            let sentence = narrate(beat, other.now.layout, other.now.names).sentence;
            canvas.paragraph((0.0, floor + SENTENCE_DEPTH), canvas.width, body(sentence).filled(fill));
        }
    });
    canvas.height = floor + if canvas.is_narrow() { 80.0 } else { 46.0 };
}

/// Returns the y of its floor.
fn draw_heap(
    canvas: &mut Canvas,
    top: f64,
    one: &Contender,
    extent: i64,
    is_chosen: bool,
    pointed: Option<Piece>,
) -> f64 {
    let mut baseline = top + TITLE_BASELINE;
    let title = heading(title_of(one.now.layout.manager));
    let results = say!("spark-whole-run", results = one.results.clone());
    if canvas.is_narrow() {
        canvas.label((0.0, baseline), title);
        canvas.group(|canvas| {
            canvas.paragraph((0.0, baseline + 17.0), canvas.width, small(results));
        });
        baseline += NARROW_RESULTS_HEIGHT;
    } else {
        canvas.group(|canvas| canvas.row((0.0, baseline), canvas.width, [title, body(results)]));
    }
    let row = rect(0.0, baseline + TITLE_TO_RIM, canvas.width, VESSEL_HEIGHT);
    canvas.with_parts(parts_for(&one.now), |canvas| Heap::new(row, extent, &one.now, is_chosen, pointed).draw(canvas));
    row.bottom()
}
