//! The Spark figure: the chosen manager large, and the other one under it.

mod blocks;
mod falling;
mod handles;
mod heap_bar;
mod layout;
mod other_manager;
pub mod scoreboard;
mod tasks;
mod trays;
mod unrolling;
mod vessel;

use layout::Layout;
use vessel::Vessel;

use super::narration::title_of;
use super::playback::Transition;
use super::things::Piece;
use crate::base::tone::Tone;
use crate::base::words::say;
use crate::drawing::{Canvas, Fill, HALF_LETTER, Stroke, body, heading, hint, small, small_bold};
use crate::engines::spark::trace::AskEnd;

/// The vessel with its blocks and tasks is always drawn.
pub mod parts {
    use crate::drawing::Part;

    pub const HEADING: Part = Part("heading");
    pub const HEAP_BAR: Part = Part("heap");
    /// How much the cache and the tasks hold.
    pub const AMOUNTS: Part = Part("amounts");
    /// How much is free.
    pub const FREE: Part = Part("free");
    pub const BOUNDARY: Part = Part("boundary");
    /// The storageFraction mark, and the hatching of what is borrowed beyond it.
    pub const MARK: Part = Part("mark");
    /// The pin by which the mark is dragged, with its setting's name.
    pub const HANDLE: Part = Part("handle");
    /// Which block goes next.
    pub const ORDER: Part = Part("order");
    /// The three trays.
    pub const DROPPED: Part = Part("dropped");
    pub const DISK: Part = Part("disk");
    pub const SPILL: Part = Part("spill");
    /// Only in a close-up: what was set aside for a block that was then cached.
    pub const UNROLLING: Part = Part("unrolling");
    /// Only in a close-up, in the place of the mark: the equal parts to which the running tasks are limited.
    pub const LIMITS: Part = Part("limits");
    /// Blocks are named as Spark names them.
    pub const SPARK_NAMES: Part = Part("spark-names");
    pub const HINT: Part = Part("hint");
    pub const OTHER_MANAGER: Part = Part("other-manager");

    pub const ALL: &[Part] = &[
        HEADING,
        HEAP_BAR,
        AMOUNTS,
        FREE,
        BOUNDARY,
        MARK,
        HANDLE,
        ORDER,
        DROPPED,
        DISK,
        SPILL,
        UNROLLING,
        LIMITS,
        SPARK_NAMES,
        HINT,
        OTHER_MANAGER,
    ];
}

/// One moment of a run.
pub struct Subject<'a> {
    pub chosen: Transition<'a>,
    pub other: Option<Transition<'a>>,
    pub pointed: Option<Piece>,
    /// Whether the user can have a block read again.
    pub can_read_again: bool,
}

pub fn draw(canvas: &mut Canvas, subject: &Subject) {
    let now = &subject.chosen;
    let layout = Layout::new(canvas, now.modes().len());
    let places = now.modes().iter().zip(&layout.vessels);
    let vessels: Vec<_> =
        places.map(|(&mode, &area)| Vessel { area, mode, now, is_chosen: true, pointed: subject.pointed }).collect();
    let heap = &vessels[0];
    let each_vessel = |canvas: &mut Canvas, draw: &dyn Fn(&mut Canvas, &Vessel)| {
        for vessel in &vessels {
            draw(canvas, vessel);
        }
    };

    canvas.part(parts::HEADING, |canvas| draw_heading(canvas, now, layout.heading_baseline));
    canvas.part(parts::HEAP_BAR, |canvas| heap_bar::draw(canvas, layout.heap_bar, heap.area, now));
    canvas.group(|canvas| each_vessel(canvas, &|canvas, vessel| falling::draw_chutes(canvas, vessel, &layout.trays)));
    canvas.group(|canvas| trays::draw(canvas, &layout.trays, now));
    canvas.group(|canvas| each_vessel(canvas, &|canvas, vessel| vessel.draw(canvas)));
    canvas.part(parts::AMOUNTS, |canvas| {
        each_vessel(canvas, &|canvas, vessel| vessel.draw_amounts(canvas, vessel.amounts_baseline()));
    });
    canvas.part(parts::MARK, |canvas| handles::draw_mark(canvas, heap, layout.mark_baseline));
    if canvas.features(parts::LIMITS) {
        canvas.part(parts::LIMITS, |canvas| handles::draw_limits(canvas, heap, layout.mark_baseline));
    }
    canvas.part(parts::BOUNDARY, |canvas| handles::draw_boundary(canvas, heap, layout.boundary_baseline));
    canvas.group(|canvas| draw_held_up_task(canvas, now, layout.held_up_baseline));
    canvas.part(parts::ORDER, |canvas| draw_order(canvas, heap, layout.order_baseline));
    canvas.part(parts::HINT, |canvas| {
        if let Some(area) = layout.hint {
            canvas.paragraph((area.x, area.y), area.width, hint(say!("spark-hint", reread = subject.can_read_again)));
        }
    });
    canvas.group(|canvas| each_vessel(canvas, &|canvas, vessel| falling::draw(canvas, vessel, &layout.trays)));

    canvas.height = layout.bottom;
    if let Some(other) = &subject.other {
        canvas.part(parts::OTHER_MANAGER, |canvas| other_manager::draw(canvas, now, other));
    }
}

fn draw_heading(canvas: &mut Canvas, now: &Transition, baseline: f64) {
    let note = match now.layout.user() {
        missing @ ..0 => body(say!("spark-overpromised", amount = now.scale.with_unit(-missing))).toned(Tone::Fail),
        _ => body(say!("spark-heap-note", heap = now.scale.with_unit(now.layout.heap))).muted(),
    };
    canvas.row((0.0, baseline), canvas.width, [heading(title_of(now.layout.manager)), note]);
    canvas.label((canvas.width, baseline), small(say!("spark-unit", unit = now.scale.unit)).muted().ending());
}

/// A task that waits or fails may hold nothing, so it is named under the vessel.
fn draw_held_up_task(canvas: &mut Canvas, now: &Transition, baseline: f64) {
    let failed = now.ask().filter(|ask| matches!(ask.end, AskEnd::Fails { .. }));
    let (task, text, tone, edge) = match (failed, now.shown().sleepers.as_slice()) {
        (Some(ask), _) => (ask.task, say!("spark-task-failed", task = ask.task), Tone::Fail, Stroke::FailEdge),
        (None, [first, others @ ..]) => {
            (*first, say!("spark-task-waiting", task = *first, others = others.len()), Tone::Cost, Stroke::Cost)
        }
        (None, []) => return,
    };
    let pill = canvas.group(|canvas| {
        let label = small_bold(text).toned(tone).ending();
        canvas.pill((canvas.width - 2.0, baseline), Fill::Tint(tone).edged(edge), label);
    });
    pill.stands_for(Piece::Task(task).id());
}

/// "just used → next to go", under the blocks.
fn draw_order(canvas: &mut Canvas, vessel: &Vessel, baseline: f64) {
    const SHARE_OF_VESSEL: f64 = 0.42;
    const LEAST_ARROW_ROOM: f64 = 30.0;
    const ARROW_GAP: f64 = 7.0;
    // In a close-up the arrow reaches the last block, where the floor opens.
    if canvas.is_close_up() && vessel.beat().is_some_and(|beat| !beat.evicted.is_empty()) {
        return;
    }
    let start = vessel.area.x + vessel::LABEL_INSET;
    let Some(newest) = canvas.label((start, baseline), small(say!("spark-just-used")).muted()) else { return };
    let oldest = small(say!("spark-next-to-go")).muted();
    let end = if canvas.is_close_up() { vessel.idle_span().left } else { vessel.area.width * SHARE_OF_VESSEL };
    let x = (end - canvas.width_of(&oldest)).max(newest.right() + LEAST_ARROW_ROOM);
    if canvas.label((x, baseline), oldest).is_some() {
        canvas.arrow(newest.right() + ARROW_GAP, x - ARROW_GAP, baseline - HALF_LETTER, Stroke::Muted);
    }
}
