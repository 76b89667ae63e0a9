//! The marks on the scrubber: one for each event, as far as there is room.

use crate::drawing::story::Story;
use crate::drawing::{Canvas, Scene, Stroke, Typesetter};

pub const HEIGHT: f64 = 24.0;
const LEAST_PITCH: f64 = 11.0;

/// Where events are too close together, the one with the highest price stands for them.
pub fn draw(story: &dyn Story, typesetter: &Typesetter, width: f64) -> Scene {
    let mut canvas = Canvas::new(typesetter, width, HEIGHT);
    let count = story.beat_count();
    let per_mark = (count as f64 * LEAST_PITCH / width).ceil().max(1.0) as usize;
    canvas.line((0.0, HEIGHT / 2.0), (width, HEIGHT / 2.0), Stroke::Rule);
    for first in (0..count).step_by(per_mark) {
        let beat = story.worst_of(first..count.min(first + per_mark)).unwrap_or(first);
        canvas.mark((width * (beat + 1) as f64 / count as f64, HEIGHT / 2.0), story.tone(beat));
    }
    canvas.finish()
}
