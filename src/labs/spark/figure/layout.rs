//! Where the parts of a close-up go. It depends on the width and the parts alone, so nothing jumps while a run plays.

use super::parts;
use super::trays::Trays;
use crate::drawing::{Canvas, Rect, rect};

/// What differs between a desktop and a phone.
struct Metrics {
    vessel_height: f64,
    /// From one row of labels above the vessel to the next.
    label_pitch: f64,
    /// From the vessel's floor to the trays.
    drop: f64,
    under_trays: f64,
}

const WIDE: Metrics = Metrics { vessel_height: 104.0, label_pitch: 27.0, drop: 76.0, under_trays: 20.0 };
const NARROW: Metrics = Metrics { vessel_height: 72.0, label_pitch: 22.0, drop: 42.0, under_trays: 24.0 };

const HEAP_BAR_HEIGHT: f64 = 40.0;
/// From the heap's bar down to the rows of labels.
const FUNNEL: f64 = 18.0;
/// With off-heap memory there are two vessels, each this much of the usual height.
const SHARED_HEIGHT: f64 = 0.55;
const BETWEEN_VESSELS: f64 = 28.0;
/// From the vessel's rim up to the first row of labels.
const ABOVE_RIM: f64 = 6.0;
/// From the vessel's floor down to each of these.
const ORDER_DEPTH: f64 = 17.0;
const HELD_UP_DEPTH: f64 = 20.0;
const BOTTOM_DEPTH: f64 = 26.0;
const UNDER_BARE_VESSEL: f64 = 6.0;

pub struct Layout {
    pub heap_bar: Rect,
    pub mark_baseline: f64,
    pub boundary_baseline: f64,
    /// The heap's, and then the one off the heap if there is any.
    pub vessels: Vec<Rect>,
    pub order_baseline: f64,
    pub held_up_baseline: f64,
    pub trays: Trays,
    pub bottom: f64,
}

impl Layout {
    pub fn new(canvas: &Canvas, vessel_count: usize) -> Self {
        let width = canvas.width;
        let metrics = if canvas.is_narrow() { NARROW } else { WIDE };
        let room_for = |part, height: f64| if canvas.has_room_for(part) { height } else { 0.0 };
        let heap_bar = rect(0.0, 0.0, width, HEAP_BAR_HEIGHT);
        let boundary_row = room_for(parts::BOUNDARY, metrics.label_pitch);
        let mark_row = room_for(parts::MARK, metrics.label_pitch).max(room_for(parts::LIMITS, metrics.label_pitch));
        let vessel_top = heap_bar.y
            + room_for(parts::HEAP_BAR, HEAP_BAR_HEIGHT + FUNNEL)
            + mark_row
            + boundary_row
            + metrics.label_pitch;
        let is_shared = vessel_count > 1;
        let height = metrics.vessel_height * if is_shared { SHARED_HEIGHT } else { 1.0 };
        // The walls are two pixels thick, and centred on the edge.
        let first = rect(0.0, vessel_top, width, height).inset(1.0, 0.0);
        let vessels: Vec<_> =
            (0..vessel_count).map(|row| first.moved(0.0, row as f64 * (height + BETWEEN_VESSELS))).collect();
        let floor = vessels.last().unwrap_or(&first).bottom();
        let trays = Trays::new(canvas, floor + if is_shared { NARROW.drop } else { metrics.drop });
        let has_trays = [parts::DROPPED, parts::DISK, parts::SPILL].into_iter().any(|part| canvas.has_room_for(part));
        // In a lesson tasks may wait or fail, which is said under the vessel.
        let has_notes = canvas.has_room_for(parts::ORDER) || canvas.has_room_for(parts::SPARK_NAMES);
        Self {
            heap_bar,
            mark_baseline: first.y - ABOVE_RIM - boundary_row - mark_row,
            boundary_baseline: first.y - ABOVE_RIM - metrics.label_pitch,
            vessels,
            order_baseline: floor + ORDER_DEPTH,
            held_up_baseline: floor + HELD_UP_DEPTH,
            bottom: match (has_trays, has_notes) {
                (true, _) => trays.dropped.bottom() + metrics.under_trays,
                (false, true) => floor + BOTTOM_DEPTH,
                (false, false) => floor + UNDER_BARE_VESSEL,
            },
            trays,
        }
    }
}
