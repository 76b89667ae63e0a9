//! Splits being packed into partitions. The first few and the last two have a row, around one for the rest.

use super::files::{MOST_SPLITS, Rows, THINNEST, Traveller};
use super::home::{Piece, Progress, TaskState};
use super::waves;
use crate::base::tone::Tone;
use crate::drawing::motion::ease_in_out;
use crate::drawing::{Canvas, Fill, Paint, Path, Pattern, Point, Rect, Stroke, small, small_bold};
use crate::engines::spark::scan::{Partitions, Plan};

const ROWS_AFTER_GAP: i64 = 2;
const FIRST_DEPARTURE_MS: f64 = 100.0;
const TRAVEL_MS: f64 = 500.0;
/// Splits set off this far apart, or closer if they would not all be off within the second figure.
const STAGGER_MS: f64 = 40.0;
const ALL_DEPARTED_MS: f64 = 600.0;
const FILLING_START_MS: f64 = 500.0;
const FILLING_MS: f64 = 700.0;
const TRAIL_OPACITY: f64 = 0.55;
/// A partition's name takes no more than this share of its row.
const WIDEST_NAME: f64 = 0.45;
/// The scale is that of the fullest among so many kinds of partition.
const KINDS_COMPARED: usize = 1000;

/// The place of the row that stands for the partitions that have none.
fn gap(rows: &Rows) -> Option<i64> {
    (rows.count > rows.places).then_some(rows.places - ROWS_AFTER_GAP - 1)
}

fn row_of(rows: &Rows, partition: i64) -> Rect {
    rows.row(match gap(rows) {
        Some(gap) if partition >= gap => (rows.places - (rows.count - partition)).max(gap),
        _ => partition,
    })
}

pub fn draw(canvas: &mut Canvas, rows: &Rows, splits: &[Traveller], progress: &Progress) {
    let stagger = (ALL_DEPARTED_MS / splits.len() as f64).min(STAGGER_MS);
    let travelled =
        |place: usize| ease_in_out(progress.packing_ms, FIRST_DEPARTURE_MS + place as f64 * stagger, TRAVEL_MS);
    canvas.group(|canvas| {
        for (place, split) in splits.iter().enumerate().filter(|(_, split)| split.ends_file) {
            let row = row_of(rows, split.partition);
            let trail = Path::starting_at((split.start.right() + 2.0, split.start.centre().y));
            let trail = trail.sweep_across_to((row.x - 2.0, row.centre().y));
            canvas.path(trail, Stroke::Data).opacity(TRAIL_OPACITY * travelled(place));
        }
    });
    canvas.group(|canvas| {
        for place in 0..rows.count.min(rows.places) {
            match gap(rows) {
                Some(gap) if place == gap => rows.draw_rest(canvas, place, rows.count - rows.places + 1),
                Some(gap) if place > gap => draw_partition(canvas, rows, rows.count - (rows.places - place), progress),
                _ => draw_partition(canvas, rows, place, progress),
            }
        }
    });
    for (place, split) in splits.iter().enumerate() {
        if (0.001..1.0).contains(&travelled(place)) {
            let row = row_of(rows, split.partition);
            let end = row.with_width(split.start.width.min(row.width));
            canvas.rect(split.start.toward(end, travelled(place)), 2.0, Fill::Solid(Tone::Data));
        }
    }
}

fn draw_partition(canvas: &mut Canvas, rows: &Rows, index: i64, progress: &Progress) {
    let plan = progress.subject.plan();
    let Some(partition) = plan.partition(index) else { return };
    let row = row_of(rows, index);
    let name_width = (canvas.width_of(&small(format!("P{}", rows.count))) + 6.0).min(row.width * WIDEST_NAME);
    let bar = row.between(row.x + name_width, row.right());
    let state = progress.state_of(index);
    let piece = Piece::Partition(index);
    let group = canvas.group(|canvas| {
        canvas.rect(bar, 2.0, Paint::from(Fill::Idle).pointed_if(progress.pointed == Some(piece)));
        let name = format!("P{}", index + 1);
        let name = if state == TaskState::Running { small_bold(name) } else { small(name).muted() };
        canvas.label_within((row.x, row.bottom() - 2.5), name_width, name);
        let fill = if state == TaskState::Done { Fill::SoftData } else { Fill::Solid(Tone::Data) };
        let contents = canvas.group(|canvas| draw_contents(canvas, bar, partition, plan, fill));
        contents.opacity(ease_in_out(progress.packing_ms, FILLING_START_MS, FILLING_MS));
        waves::mark_end(canvas, Point::new(bar.right() + 9.0, bar.centre().y), state);
    });
    group.stands_for(piece.id());
}

/// The pale part after each split is its open cost.
fn draw_contents(canvas: &mut Canvas, bar: Rect, partition: &Partitions, plan: &Plan, fill: Fill) {
    let weight =
        |partition: &Partitions| partition.bytes() as f64 + partition.split_count() as f64 * plan.open_cost as f64;
    let compared = plan.partitions.iter().take(KINDS_COMPARED).chain([partition]);
    let pixels_per_byte = bar.width / compared.map(weight).fold(plan.capacity as f64, f64::max);
    let mut x = bar.x;
    for splits in partition.splits.iter().take(4 * MOST_SPLITS as usize) {
        let width = splits.bytes as f64 * pixels_per_byte;
        let pitch = width + plan.open_cost as f64 * pixels_per_byte;
        let all = Rect { x, width: pitch * splits.count as f64, ..bar };
        x = all.right();
        if pitch < THINNEST {
            canvas.rect(all, 1.0, fill);
            canvas.rect(all, 1.0, Pattern::Slats);
        } else {
            let first = all.with_width(width.max(1.0));
            canvas.rect(all, 1.0, Fill::Tint(Tone::Work));
            canvas.tiles((0..splits.count).map(|split| first.moved(split as f64 * pitch, 0.0)), fill);
        }
    }
}
