//! What travels between a vessel and the trays: evicted and refused blocks, blocks read back, and spills.

use super::trays::Trays;
use super::vessel::Vessel;
use super::{blocks, parts, tasks, unrolling};
use crate::base::tone::Tone;
use crate::drawing::motion::{ease_in, ease_in_out, ease_out, hop};
use crate::drawing::story::Frame;
use crate::drawing::{Canvas, Fill, Path, Point, Rect, Span, Stroke};
use crate::engines::spark::executor::{BlockId, Mode, Outcome};
use crate::engines::spark::trace::Event;
use crate::labs::spark::playback::Transition;
use crate::labs::spark::things::Piece;

/// Of a larger eviction, only the first few are seen to fall.
const MOST_FALLING: usize = 6;
const FLOOR_OPENS_MS: f64 = 200.0;
/// From one block's fall to the next.
const STAGGER_MS: f64 = 120.0;
const FALL_MS: f64 = 600.0;
/// A block falls straight for a while before it swerves toward its tray.
const SWERVE_DELAY_MS: f64 = 150.0;
const BOUNCE_MS: f64 = 260.0;
const BOUNCE_HEIGHT: f64 = 7.0;
const HOLLOW_DELAY_MS: f64 = 550.0;
const HOLLOW_MS: f64 = 400.0;
const TILT_ON_DISK: f64 = -12.0;
const TILT_WHEN_DROPPED: f64 = 15.0;
/// A block that is read from disk and stays there hops out of its tray.
const PEEK_HEIGHT: f64 = 18.0;

/// A card hangs this far above what it rests on.
const CARD_LIFT: f64 = 9.0;
/// Where a new block comes in, from the vessel's top left corner.
const ENTRANCE_X: f64 = 30.0;
const REFUSED_ABOVE_RIM: f64 = 24.0;
const NARROWEST_HATCH: f64 = 14.0;
const SPILL_HATCH: f64 = 32.0;
/// How far the two flaps of a hatch swing outward and down.
const FLAP_SWING: f64 = 4.0;
const FLAP_LENGTH: f64 = 12.0;

/// A block on its way to a tray.
struct Fall {
    block: BlockId,
    start: Rect,
    to_disk: bool,
    /// Into the beat, when it appears.
    appears_at_ms: f64,
}

/// A block as a card, standing on a point.
fn card_on(canvas: &Canvas, base: impl Into<Point>) -> Rect {
    let (width, height) = if canvas.is_narrow() { (44.0, 30.0) } else { (66.0, 42.0) };
    Rect::around(base.into() - (0.0, height / 2.0 + CARD_LIFT), width, height)
}

fn card_in(canvas: &Canvas, tray: Rect) -> Rect {
    card_on(canvas, (tray.centre().x, tray.bottom()))
}

fn falls(canvas: &Canvas, vessel: &Vessel) -> Vec<Fall> {
    let mut falls = Vec::new();
    for eviction in vessel.now.beat.iter().flat_map(|beat| &beat.evicted).take(MOST_FALLING) {
        if let Some(start) = blocks::area_before(vessel, eviction.block) {
            falls.push(Fall { block: eviction.block, start, to_disk: eviction.level.has_disk(), appears_at_ms: 0.0 });
        }
    }
    if let Some(Event::Put(put)) = vessel.beat().map(|beat| beat.event)
        && put.refusal.is_some()
    {
        falls.push(Fall {
            block: put.block,
            start: card_on(canvas, (vessel.area.x + ENTRANCE_X, vessel.area.y - REFUSED_ABOVE_RIM)),
            to_disk: put.level.has_disk(),
            appears_at_ms: unrolling::Refused::in_vessel(vessel).map_or(0.0, |_| unrolling::REFUSED_AT_MS),
        });
    }
    falls.retain(|fall| canvas.shows(if fall.to_disk { parts::DISK } else { parts::DROPPED }));
    falls
}

/// The open floor and the ways down, which go behind everything else.
pub fn draw_chutes(canvas: &mut Canvas, vessel: &Vessel, trays: &Trays) {
    let falls = falls(canvas, vessel);
    for (to_disk, tray, tone) in [(false, trays.dropped, Tone::Fail), (true, trays.disk, Tone::Cost)] {
        let from_inside = falls.iter().filter(|fall| fall.to_disk == to_disk && fall.start.y >= vessel.area.y);
        let spans = from_inside.map(|fall| fall.start.span());
        let hatch = spans.reduce(|all, one| Span { left: all.left.min(one.left), right: all.right.max(one.right) });
        if let Some(hatch) = hatch {
            draw_chute(canvas, vessel, hatch, tray, tone, 0.0);
        }
    }
    if let Some(x) = spilling_at(vessel).filter(|_| canvas.shows(parts::SPILL)) {
        let hatch = Span { left: x - SPILL_HATCH / 2.0, right: x + SPILL_HATCH / 2.0 };
        draw_chute(canvas, vessel, hatch, trays.spill, Tone::Cost, vessel.now.drain_start() - FLOOR_OPENS_MS);
    }
}

fn draw_chute(canvas: &mut Canvas, vessel: &Vessel, hatch: Span, tray: Rect, tone: Tone, opens_at_ms: f64) {
    let hatch = Span { left: hatch.left.min(hatch.right - NARROWEST_HATCH), ..hatch };
    let floor = vessel.area.bottom();
    let opened = ease_out(vessel.now.ms, opens_at_ms, FLOOR_OPENS_MS);
    if opened == 0.0 {
        return;
    }
    canvas.chute(hatch, floor, tray.span(), tray.y + 1.0, Fill::Tint(tone)).opacity(opened);
    let left_flap = Path::starting_at((hatch.left, floor)).line_by(-FLAP_SWING * opened, FLAP_LENGTH * opened);
    let flaps = left_flap.jump_to((hatch.right, floor)).line_by(FLAP_SWING * opened, FLAP_LENGTH * opened);
    canvas.path(flaps, Stroke::Wall);
}

pub fn draw(canvas: &mut Canvas, vessel: &Vessel, trays: &Trays) {
    for (place, fall) in falls(canvas, vessel).iter().enumerate() {
        if vessel.now.ms >= fall.appears_at_ms {
            draw_fall(canvas, fall, place as f64, trays, vessel.now);
        }
    }
    canvas.part(parts::DISK, |canvas| draw_read_from_disk(canvas, vessel, trays.disk));
    canvas.part(parts::SPILL, |canvas| draw_spill(canvas, vessel, trays.spill));
}

/// `place` is how many have fallen before it in this beat.
fn draw_fall(canvas: &mut Canvas, fall: &Fall, place: f64, trays: &Trays, now: &Transition) {
    let ms = now.ms;
    let start_ms = fall.appears_at_ms.max((place + 1.0) * STAGGER_MS);
    let tray = if fall.to_disk { trays.disk } else { trays.dropped };
    // They land in an untidy pile.
    let rest = card_in(canvas, tray).moved(place % 3.0 * 4.0 - 4.0, -2.0 * place);
    let fallen = ease_in(ms, start_ms, FALL_MS);
    let swerved = ease_in_out(ms, start_ms + SWERVE_DELAY_MS, FALL_MS - SWERVE_DELAY_MS);
    let area = Rect { y: fall.start.toward(rest, fallen).y, ..fall.start.toward(rest, swerved) };
    if fall.to_disk {
        let bounce = BOUNCE_HEIGHT * hop(ms, start_ms + FALL_MS, BOUNCE_MS);
        draw_card(canvas, now, area.moved(0.0, -bounce), fall.block, 0.0, TILT_ON_DISK * fallen);
    } else {
        let hollow = ease_out(ms, start_ms + HOLLOW_DELAY_MS, HOLLOW_MS);
        draw_card(canvas, now, area, fall.block, hollow, TILT_WHEN_DROPPED * fallen);
    }
}

fn draw_read_from_disk(canvas: &mut Canvas, vessel: &Vessel, tray: Rect) {
    let Some(Event::Read { block, outcome, .. }) = vessel.beat().map(|beat| beat.event) else { return };
    let ms = vessel.now.ms;
    let in_tray = card_in(canvas, tray);
    let return_ms = vessel.now.slide_start() + 300.0;
    let area = match outcome {
        Outcome::Disk(_) => in_tray.moved(0.0, -PEEK_HEIGHT * hop(ms, 100.0, 700.0)),
        Outcome::Reloaded if ms < return_ms => {
            let entrance = card_on(canvas, (vessel.area.x + ENTRANCE_X, vessel.area.y));
            in_tray.toward(entrance, ease_in_out(ms, 0.0, return_ms))
        }
        _ => return,
    };
    draw_card(canvas, vessel.now, area, block, 0.0, 0.0);
}

/// `hollow` goes from 0 to 1 as a dropped block loses its contents.
fn draw_card(canvas: &mut Canvas, now: &Transition, area: Rect, block: BlockId, hollow: f64, degrees: f64) {
    let card = canvas.in_flight(|canvas| {
        canvas.rect(area, blocks::CORNER, Fill::Card.edged(Stroke::Data.dashed()));
        canvas.rect(area, blocks::CORNER, Fill::Solid(Tone::Data)).opacity(1.0 - hollow);
        let text_fill = if hollow < 0.5 { Fill::OnSolid } else { Fill::Legible(Tone::Data) };
        canvas.caption(area, [blocks::name_of(now, block).filled(text_fill)]);
    });
    card.turned(degrees, area.centre()).stands_for(Piece::Block(block).id());
}

/// The x from which a task spills in this beat.
fn spilling_at(vessel: &Vessel) -> Option<f64> {
    const LEAST_FROM_WALL: f64 = 24.0;
    let ask = vessel.beat().and(vessel.now.ask()).filter(|ask| ask.spills > 0)?;
    Some(tasks::area_in(vessel, vessel.peak(), ask.task).centre().x.min(vessel.area.right() - LEAST_FROM_WALL))
}

/// Where one of a spill's three slivers comes to rest in its tray.
struct Sliver {
    /// From the middle, as a share of the tray's width.
    aside: f64,
    above_floor: f64,
    degrees: f64,
}

const SLIVERS: [Sliver; 3] = [
    Sliver { aside: -0.2, above_floor: 7.0, degrees: -8.0 },
    Sliver { aside: 0.2, above_floor: 9.0, degrees: 12.0 },
    Sliver { aside: 0.0, above_floor: 16.0, degrees: -4.0 },
];
const SLIVER_SHARE_OF_TRAY: f64 = 0.36;
const SLIVER_HEIGHT: f64 = 7.0;
const SLIVER_STAGGER_MS: f64 = 140.0;
const SLIVER_FALL_MS: f64 = 500.0;

/// What is spilled falls from its task in slivers, and they stay in the tray.
pub fn draw_spill(canvas: &mut Canvas, vessel: &Vessel, tray: Rect) {
    let (x, ms) = match spilling_at(vessel) {
        Some(x) => (x, vessel.now.ms - vessel.now.drain_start()),
        None if vessel.now.after.totals.spilled_bytes > 0 && vessel.mode == Mode::OnHeap => (0.0, Frame::SETTLED_MS),
        None => return,
    };
    let width = tray.width * SLIVER_SHARE_OF_TRAY;
    let start = Rect::around((x, vessel.area.bottom() - FLAP_LENGTH), width, SLIVER_HEIGHT);
    for (place, sliver) in SLIVERS.iter().enumerate() {
        let fallen = ease_in(ms, place as f64 * SLIVER_STAGGER_MS, SLIVER_FALL_MS);
        let rest = (tray.centre().x + sliver.aside * tray.width, tray.bottom() - sliver.above_floor);
        let area = start.toward(Rect::around(rest, width, SLIVER_HEIGHT), fallen);
        let node = canvas.rect(area, 4.0, Fill::Solid(Tone::Work).edged(Stroke::WorkEdge));
        node.turned(sliver.degrees * fallen, area.centre()).opacity(fallen * 8.0);
    }
}
