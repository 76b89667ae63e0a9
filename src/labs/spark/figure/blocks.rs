//! The cached blocks in a vessel.

use super::vessel::Vessel;
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::motion::{ease_out, hop};
use crate::drawing::{
    Canvas, Fill, HALF_LETTER, Label, Paint, Path, Pattern, Point, Rect, Stroke, body_bold, rect, small, small_bold,
};
use crate::engines::spark::executor::{Block, BlockId, Outcome};
use crate::engines::spark::trace::Event;
use crate::labs::spark::block_names::BlockNames;
use crate::labs::spark::playback::{Memory, PlacedBlock, SLIDE_MS, Transition};
use crate::labs::spark::things::Piece;

pub const CORNER: f64 = 5.0;
/// A new block drops in this long after the others have begun to make room, from so much of the vessel's height.
const DROP_DELAY_MS: f64 = 200.0;
const DROP_MS: f64 = 350.0;
const DROP_HEIGHT: f64 = 0.7;
/// A block that is read hops to the front, by so much of the vessel's height.
const HOP_HEIGHT: f64 = 0.45;
/// The least sizes of a tile for a gap around it, a name, its size as well, and a padlock.
const WIDTH_FOR_GAP: f64 = 24.0;
const WIDTH_FOR_NAME: f64 = 28.0;
const HEIGHT_FOR_SIZE: f64 = 44.0;
const WIDTH_FOR_PADLOCK: f64 = 12.0;
const HEIGHT_FOR_PADLOCK: f64 = 56.0;
const BAND_WIDTH_FOR_COUNT: f64 = 90.0;

/// A block where it is at this moment.
pub struct Tile {
    block: Block,
    area: Rect,
    /// The opacity of a block that is on its way in. It is drawn over the rest.
    arriving: Option<f64>,
}

/// `block 1`, or else `1`. With Spark's names it is `rdd_1_0`, or else `1_0`.
pub fn name_of(now: &Transition, id: BlockId) -> Label {
    if now.names != BlockNames::Spark {
        let name = now.names.name(id);
        return body_bold(say!("close-up-block", name = &name)).or(name);
    }
    small_bold(id.to_string()).or(match id {
        BlockId::Rdd { rdd, partition } => format!("{rdd}_{partition}"),
        BlockId::Broadcast(number) => format!("b_{number}"),
    })
}

fn area_of(vessel: &Vessel, placed: &PlacedBlock) -> Rect {
    vessel.room(placed.offset, placed.block.bytes)
}

pub fn area_before(vessel: &Vessel, id: BlockId) -> Option<Rect> {
    vessel.before().blocks.iter().rfind(|placed| placed.block.id == id).map(|placed| area_of(vessel, placed))
}

/// Those that are wide enough to be drawn one by one.
pub fn lay_out(vessel: &Vessel) -> Vec<Tile> {
    let now = vessel.now;
    let is_wide = |placed: &&PlacedBlock| !vessel.is_thin(placed.block.bytes);
    let before: Vec<_> = vessel.before().blocks.iter().filter(is_wide).collect();
    let just_read = match now.beat.map(|beat| beat.event) {
        Some(Event::Read { block, outcome: Outcome::Hit, .. }) => Some(block),
        _ => None,
    };
    let tile = |placed: &PlacedBlock| {
        let block = placed.block;
        let end = area_of(vessel, placed);
        let Some(start) = before.iter().find(|other| other.block.id == block.id) else {
            let landed = ease_out(now.ms, now.slide_start() + DROP_DELAY_MS, DROP_MS);
            let area = end.moved(0.0, (landed - 1.0) * vessel.area.height * DROP_HEIGHT);
            return Tile { block, area, arriving: (landed < 1.0).then_some(landed) };
        };
        let area = area_of(vessel, start).toward(end, now.slide());
        if just_read == Some(block.id) && now.slide() < 1.0 {
            let lift = hop(now.ms, now.slide_start(), SLIDE_MS) * vessel.area.height * HOP_HEIGHT;
            return Tile { block, area: area.moved(0.0, -lift), arriving: Some(1.0) };
        }
        Tile { block, area, arriving: None }
    };
    vessel.after().blocks.iter().filter(is_wide).map(tile).collect()
}

/// One striped band stands for blocks that are too thin to draw.
pub fn draw_band(canvas: &mut Canvas, vessel: &Vessel) {
    let has_thin = |memory: &Memory| memory.blocks.iter().any(|placed| vessel.is_thin(placed.block.bytes));
    if !has_thin(vessel.before()) && !has_thin(vessel.after()) {
        return;
    }
    let interior = vessel.interior();
    let band = interior.with_width((vessel.gliding(|pools| pools.storage_used) - interior.x).max(1.0));
    canvas.rect(band, 2.0, Fill::Solid(Tone::Data));
    canvas.rect(band, 2.0, Pattern::Slats).opacity(0.6);
    let is_any_named = vessel.after().blocks.iter().any(|placed| vessel.width_of(placed.block.bytes) >= WIDTH_FOR_NAME);
    if band.width > BAND_WIDTH_FOR_COUNT && !is_any_named {
        let count = small_bold(say!("spark-blocks", count = vessel.shown().blocks.len())).toned(Tone::Data);
        canvas.pill(band.centre() + (0.0, HALF_LETTER), Fill::Card, count.centred());
    }
}

pub fn draw_resting(canvas: &mut Canvas, vessel: &Vessel, tiles: &[Tile]) {
    for tile in tiles.iter().filter(|tile| tile.arriving.is_none()) {
        draw_tile(canvas, vessel, tile);
    }
}

pub fn draw_arriving(canvas: &mut Canvas, vessel: &Vessel, tiles: &[Tile]) {
    for tile in tiles {
        if let Some(opacity) = tile.arriving {
            canvas.in_flight(|canvas| draw_tile(canvas, vessel, tile)).opacity(opacity);
        }
    }
}

fn draw_tile(canvas: &mut Canvas, vessel: &Vessel, &Tile { block, area, .. }: &Tile) {
    let piece = Piece::Block(block.id);
    let area = area.inset(if area.width > WIDTH_FOR_GAP { 2.0 } else { 0.6 }, 0.0);
    let group = canvas.group(|canvas| {
        // Where blocks have plain names, the point is which table each belongs to.
        let is_of_second_table = block.id.rdd() == Some(2) && vessel.now.names != BlockNames::Spark;
        let fill = if is_of_second_table { Fill::SoftData } else { Fill::Solid(Tone::Data) };
        canvas.rect(area, CORNER, Paint::from(fill).pointed_if(vessel.pointed == Some(piece)));
        let mut lines = vec![name_of(vessel.now, block.id).filled(fill.for_text_on_it())];
        if area.height > HEIGHT_FOR_SIZE && vessel.now.names == BlockNames::Spark {
            lines.push(small(vessel.now.scale.number(block.bytes)).filled(Fill::OnSolid));
        }
        canvas.caption(area, lines);
        if block.pins > 0 && area.width > WIDTH_FOR_PADLOCK && area.height > HEIGHT_FOR_PADLOCK {
            canvas.path(padlock(Point::new(area.centre().x, area.y + 11.0)), Stroke::ThinOnSolid);
        }
    });
    if vessel.is_chosen {
        group.stands_for(piece.id());
    }
}

/// `top` is the middle of the top of its body.
fn padlock(top: Point) -> Path {
    const SHACKLE_RADIUS: f64 = 2.5;
    let bend = top - (0.0, 2.0);
    let shackle = Path::arc(bend, SHACKLE_RADIUS, -0.25, 0.5).vertically_to(top.y);
    let left_leg = shackle.jump_to(bend - (SHACKLE_RADIUS, 0.0)).vertically_to(top.y);
    left_leg.and_rect(rect(top.x - 4.0, top.y, 8.0, 6.0))
}
