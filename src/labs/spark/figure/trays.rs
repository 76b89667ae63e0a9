//! Under the vessel: where dropped blocks, blocks on disk and spills end up.

use super::parts;
use crate::base::tone::Tone;
use crate::base::words::{Phrase, say};
use crate::drawing::{Canvas, Fill, Paint, Part, Rect, Stroke, body_bold, rect, small, small_bold};
use crate::labs::spark::playback::Transition;

const WIDE_TRAY: Rect = rect(0.0, 0.0, 92.0, 40.0);
const NARROW_TRAY: Rect = rect(0.0, 0.0, 80.0, 26.0);
/// On a desktop each tray and its text take this share of the width, and no less than this many pixels.
const PITCH_SHARE: f64 = 0.245;
const LEAST_PITCH: f64 = 205.0;
const TEXT_GAP: f64 = 9.0;
const TEXT_MARGIN: f64 = 5.0;
/// Baselines: beside a tray from its top, and under one from its bottom.
const TITLE_BESIDE: f64 = 8.0;
const NOTE_BESIDE: f64 = 24.0;
const TITLE_UNDER: f64 = 15.0;
/// A tray shows a pip for each block, up to so many.
const MOST_PIPS: usize = 8;
const PIP_SIZE: f64 = 7.0;

pub struct Trays {
    pub dropped: Rect,
    pub disk: Rect,
    pub spill: Rect,
}

impl Trays {
    /// Those that there is room for close up to the right.
    pub fn new(canvas: &Canvas, top: f64) -> Self {
        let width = canvas.width;
        let taken_by = |part| if canvas.has_room_for(part) { 1.0 } else { 0.0 };
        let disk = 2.0 - taken_by(parts::SPILL);
        let tray = |column: f64| {
            if canvas.is_narrow() {
                NARROW_TRAY.moved(width / 3.0 * (column + 0.5) - NARROW_TRAY.width / 2.0, top)
            } else {
                WIDE_TRAY.moved(width - wide_pitch(width) * (3.0 - column), top)
            }
        };
        Self { dropped: tray(disk - taken_by(parts::DISK)), disk: tray(disk), spill: tray(2.0) }
    }
}

fn wide_pitch(width: f64) -> f64 {
    (width * PITCH_SHARE).max(LEAST_PITCH)
}

struct Tray {
    part: Part,
    area: Rect,
    tone: Tone,
    is_used: bool,
    name: Phrase,
    /// The blocks in it, and how they are painted.
    pips: Option<(usize, Paint)>,
    title: Phrase,
    shorter_title: Option<Phrase>,
    note: Phrase,
}

/// Each with how much it has had so far.
pub fn draw(canvas: &mut Canvas, trays: &Trays, now: &Transition) {
    for tray in all(trays, now) {
        canvas.part(tray.part, |canvas| draw_tray(canvas, tray));
    }
}

/// Each with only its name, since the numbers under a lab's picture are those of the whole run.
pub fn draw_those_in_use(canvas: &mut Canvas, trays: &Trays, now: &Transition) {
    for tray in all(trays, now) {
        canvas.group(|canvas| {
            if tray.is_used {
                draw_tray(canvas, Tray { title: tray.name.clone(), shorter_title: None, pips: None, ..tray });
            }
        });
    }
}

fn all(trays: &Trays, now: &Transition) -> [Tray; 3] {
    let totals = now.after.totals;
    let spilled = if now.ms < now.drain_start() { now.peak.totals } else { totals }.spilled_bytes;
    let on_disk = now.after.on_disk.len();
    let lost = (totals.dropped_blocks + totals.uncached_blocks) as usize;
    [
        Tray {
            part: parts::DROPPED,
            area: trays.dropped,
            tone: Tone::Fail,
            is_used: lost > 0,
            name: if totals.uncached_blocks > 0 {
                say!("spark-tray-uncached-name")
            } else {
                say!("spark-tray-dropped-name")
            },
            pips: Some((lost, Fill::Card.edged(Stroke::Data))),
            title: say!("spark-tray-dropped", count = lost, refused = totals.uncached_blocks > 0),
            shorter_title: None,
            note: say!("spark-tray-dropped-note"),
        },
        Tray {
            part: parts::DISK,
            area: trays.disk,
            tone: Tone::Cost,
            is_used: on_disk > 0,
            name: say!("spark-tray-disk-name"),
            pips: Some((on_disk, Fill::Solid(Tone::Data).into())),
            title: say!("spark-tray-disk", count = on_disk),
            shorter_title: None,
            note: say!("spark-tray-disk-note"),
        },
        Tray {
            part: parts::SPILL,
            area: trays.spill,
            tone: Tone::Cost,
            is_used: spilled > 0,
            name: say!("spark-score-spilled"),
            pips: None,
            title: say!("spark-tray-spill", amount = now.scale.with_unit(spilled)),
            shorter_title: Some(say!("spark-tray-spill", amount = now.scale.number(spilled))),
            note: say!("spark-tray-spill-note"),
        },
    ]
}

fn draw_tray(canvas: &mut Canvas, tray: Tray) {
    let text_width = wide_pitch(canvas.width) - WIDE_TRAY.width - TEXT_GAP - TEXT_MARGIN;
    let Tray { area, tone, is_used, pips, title, shorter_title, note, .. } = tray;
    if is_used {
        canvas.vessel(area, Fill::Tint(tone));
        canvas.vessel(area, if tone == Tone::Fail { Stroke::Fail.dashed() } else { Stroke::Cost.into() });
    } else {
        canvas.vessel(area, Stroke::Faint);
    }
    if let Some((count, paint)) = pips {
        draw_pips(canvas, area, count, paint);
    }
    let text_fill = if is_used { Fill::Legible(tone) } else { Fill::Muted };
    if canvas.is_narrow() {
        canvas.label((area.centre().x, area.bottom() + TITLE_UNDER), small_bold(title).filled(text_fill).centred());
        return;
    }
    let mut title = body_bold(title).filled(text_fill);
    if let Some(shorter) = shorter_title {
        title = title.or(shorter);
    }
    let x = area.right() + TEXT_GAP;
    canvas.label_within((x, area.y + TITLE_BESIDE), text_width + TEXT_MARGIN - 1.0, title);
    canvas.paragraph((x, area.y + NOTE_BESIDE), text_width, small(note).muted());
}

fn draw_pips(canvas: &mut Canvas, tray: Rect, count: usize, paint: Paint) {
    let first = rect(tray.x + PIP_SIZE, tray.bottom() - 11.0, PIP_SIZE, PIP_SIZE);
    let pitch = (tray.width - 12.0) / MOST_PIPS as f64;
    canvas.tiles((0..count.min(MOST_PIPS)).map(|place| first.moved(place as f64 * pitch, 0.0)), paint);
}
