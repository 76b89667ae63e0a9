//! Under the figure: the same moment under the manager that the settings do not choose, and the scores of both.

use super::vessel::Vessel;
use super::{falling, scoreboard};
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::{Canvas, Fill, HALF_LETTER, Label, Rect, Stroke, body, heading, rect, small, small_bold};
use crate::labs::spark::narration::{name_of, narrate, title_of};
use crate::labs::spark::playback::Transition;
use crate::labs::spark::story::tone_of;

/// Each `y` is from the rule above.
struct Metrics {
    heading_y: f64,
    vessel_y: f64,
    vessel_height: f64,
    height: f64,
}

const WIDE: Metrics = Metrics { heading_y: 24.0, vessel_y: 42.0, vessel_height: 46.0, height: 152.0 };
const NARROW: Metrics = Metrics { heading_y: 17.0, vessel_y: 32.0, vessel_height: 32.0, height: 102.0 };
const AMOUNTS_Y: f64 = 104.0;
const SENTENCE_Y: f64 = 130.0;
const COMPACT_SCORES_Y: f64 = 81.0;
const SCOREBOARD_WIDTH: f64 = 270.0;
const SCOREBOARD_HEIGHT: f64 = 122.0;
const SCOREBOARD_GAP: f64 = 36.0;
const BETWEEN_VESSELS: f64 = 16.0;
/// The tray for spills, from the vessel's bottom right corner.
const TRAY: Rect = rect(-150.0, 5.0, 46.0, 22.0);

/// Adds it below what has been drawn.
pub fn draw(canvas: &mut Canvas, chosen: &Transition, other: &Transition) {
    let top = canvas.height;
    canvas.rule(top);
    if canvas.is_narrow() {
        draw_narrow(canvas, top, chosen, other);
    } else {
        draw_wide(canvas, top, chosen, other);
    }
}

fn draw_narrow(canvas: &mut Canvas, top: f64, chosen: &Transition, other: &Transition) {
    let ours = name_of(chosen.layout.manager);
    let key = say!("spark-score-key", ours = ours, theirs = name_of(other.layout.manager), unit = other.scale.unit);
    draw_heading(canvas, top + NARROW.heading_y, canvas.width, other, small(key));
    for vessel in vessels(rect(0.0, top + NARROW.vessel_y, canvas.width, NARROW.vessel_height), other) {
        canvas.group(|canvas| vessel.draw(canvas));
    }
    let last_baseline = scoreboard::draw_compact(canvas, top + COMPACT_SCORES_Y, chosen, other);
    canvas.height = (top + NARROW.height).max(last_baseline + HALF_LETTER);
}

fn draw_wide(canvas: &mut Canvas, top: f64, chosen: &Transition, other: &Transition) {
    let scores = rect(canvas.width - SCOREBOARD_WIDTH, top + WIDE.heading_y, SCOREBOARD_WIDTH, SCOREBOARD_HEIGHT);
    let width = scores.x - SCOREBOARD_GAP;
    draw_heading(canvas, top + WIDE.heading_y, width, other, body(say!("spark-twin-note")));
    for vessel in vessels(rect(0.0, top + WIDE.vessel_y, width, WIDE.vessel_height), other) {
        canvas.group(|canvas| vessel.draw(canvas));
        vessel.draw_amounts(canvas, top + AMOUNTS_Y);
        canvas.group(|canvas| draw_spill(canvas, &vessel));
    }
    canvas.group(|canvas| {
        if let Some(beat) = other.beat {
            let tone = tone_of(beat);
            let fill = if tone.has_price() { Fill::Legible(tone) } else { Fill::Muted };
            canvas.paragraph((0.0, top + SENTENCE_Y), width, body(narrate(beat, other.layout).sentence).filled(fill));
        }
    });
    scoreboard::draw(canvas, scores, chosen, other);
    canvas.height = top + WIDE.height;
}

fn draw_heading(canvas: &mut Canvas, baseline: f64, width: f64, other: &Transition, note: Label) {
    canvas.row((0.0, baseline), width, [heading(title_of(other.layout.manager)), note.muted()]);
}

/// One for each mode, side by side.
fn vessels<'a>(area: Rect, now: &'a Transition) -> impl Iterator<Item = Vessel<'a>> {
    let area = area.inset(1.0, 0.0);
    let pitch = (area.width + BETWEEN_VESSELS) / now.modes().len() as f64;
    now.modes().iter().enumerate().map(move |(column, &mode)| {
        let area = area.with_width(pitch - BETWEEN_VESSELS).moved(column as f64 * pitch, 0.0);
        Vessel { area, mode, now, is_chosen: false, pointed: None }
    })
}

/// A small tray, once something has been spilled and where there is room for one.
fn draw_spill(canvas: &mut Canvas, vessel: &Vessel) {
    let spilled = vessel.now.after.totals.spilled_bytes;
    if spilled == 0 || vessel.now.modes().len() > 1 {
        return;
    }
    let tray = TRAY.moved(vessel.area.right(), vessel.area.bottom());
    canvas.vessel(tray, Fill::Tint(Tone::Cost).edged(Stroke::Cost));
    let label = small_bold(say!("spark-tray-spill", amount = vessel.now.scale.number(spilled))).toned(Tone::Cost);
    canvas.label((tray.x - 7.0, tray.centre().y), label.ending());
    falling::draw_spill(canvas, vessel, tray);
}
