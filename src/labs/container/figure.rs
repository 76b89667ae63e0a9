//! A container from side to side, and under it the room beside its heap, enlarged.

use super::ContainerRun;
use super::story::Stage;
use crate::base::tone::Tone;
use crate::base::words::amount::{self, Scale};
use crate::base::words::say;
use crate::drawing::motion::ease_in_out;
use crate::drawing::story::Frame;
use crate::drawing::{Canvas, Fill, Rect, Span, Stroke, body, body_bold, heading, rect, small, small_bold};
use crate::engines::spark::container_use::Ending;
use crate::labs::kind::Run;

pub mod parts {
    use crate::drawing::Part;

    /// The size of the whole.
    pub const SIZE: Part = Part("size");
    /// The room beside the heap, enlarged.
    pub const ROOM: Part = Part("room");
    pub const USE: Part = Part("use");
    /// The room that should be left beyond that use.
    pub const MARGIN: Part = Part("margin");
    /// The largest container that the cluster gives.
    pub const LARGEST: Part = Part("largest");

    pub const ALL: &[Part] = &[SIZE, ROOM, USE, MARGIN, LARGEST];
}

struct Metrics {
    container_top: f64,
    container_height: f64,
    room_top: f64,
    room_height: f64,
}

const WHOLE: Metrics = Metrics { container_top: 56.0, container_height: 72.0, room_top: 188.0, room_height: 104.0 };
const CLOSE_UP: Metrics = Metrics { container_top: 28.0, container_height: 44.0, room_top: 104.0, room_height: 48.0 };

const MARGIN: f64 = 2.0;
const TITLE_BASELINE: f64 = 18.0;
/// From the floor of the enlargement to the bottom of its two lines of text.
const UNDER_ROOM: f64 = 44.0;
const ENDING_HEIGHT: f64 = 44.0;
/// Between a wall and what it holds.
const CLEARANCE: f64 = 4.0;
const FILLING_START_MS: f64 = 200.0;
const FILLING_MS: f64 = 1200.0;
/// A cluster maximum of more than this many containers would leave too little of the picture for the container.
const FARTHEST_LARGEST: i64 = 2;

/// A band across the figure, on which amounts are laid out from the left.
#[derive(Clone, Copy)]
struct Band {
    area: Rect,
    bytes: i64,
}

impl Band {
    fn new(canvas: &Canvas, top: f64, height: f64, bytes: i64) -> Self {
        Self { area: rect(MARGIN, top, canvas.width - 2.0 * MARGIN, height), bytes: bytes.max(1) }
    }

    fn x_of(self, bytes: i64) -> f64 {
        self.area.x + self.area.width * bytes as f64 / self.bytes as f64
    }

    fn between(self, from: i64, to: i64) -> Rect {
        self.area.between(self.x_of(from), self.x_of(to.max(from)))
    }

    /// What is in use from one amount to another. It turns red where it passes a limit.
    fn fill(self, canvas: &mut Canvas, from: i64, to: i64, limit: i64) {
        const LEAST_OVERFLOW_WIDTH: f64 = 5.0;
        canvas.rect(self.between(from, to.min(limit)).inset(0.0, CLEARANCE), 3.0, Fill::Solid(Tone::Work));
        if to > limit {
            let overflow = self.between(limit, to).inset(0.0, CLEARANCE);
            let width = overflow.width.max(LEAST_OVERFLOW_WIDTH).min(self.area.right() - overflow.x);
            canvas.rect(overflow.with_width(width), 3.0, Fill::Solid(Tone::Fail));
        }
    }
}

pub fn draw(canvas: &mut Canvas, run: &ContainerRun, frame: Frame) {
    let ContainerRun { model, fit } = run;
    let heap = fit.container.heap;
    let scale = Scale::spark(fit.limit);
    let metrics = if canvas.is_close_up() { CLOSE_UP } else { WHOLE };
    let filled = |stage: Stage| {
        let is_reached = Stage::of(run).contains(&stage);
        if is_reached { ease_in_out(frame.ms_into(stage.beat()), FILLING_START_MS, FILLING_MS) } else { 0.0 }
    };
    let used = (model.beside_heap as f64 * filled(Stage::BesideHeap)) as i64;
    let widest_use = if canvas.has_room_for(parts::MARGIN) { model.wanted_room() } else { model.beside_heap };
    let widest_room = fit.room().max(widest_use);
    let largest = Some(model.largest).filter(|largest| (1..=fit.limit * FARTHEST_LARGEST).contains(largest));
    let container = Band::new(
        canvas,
        metrics.container_top,
        metrics.container_height,
        (heap + widest_room).max(largest.unwrap_or(0)),
    );
    let room = Band::new(canvas, metrics.room_top, metrics.room_height, widest_room);
    canvas.height = room.area.bottom() + UNDER_ROOM + if canvas.is_close_up() { 0.0 } else { ENDING_HEIGHT };

    let title = heading(say!("container-title", jvm = model.jvm.name()));
    let size = canvas.shows(parts::SIZE).then(|| body(scale.with_unit(fit.limit)).muted());
    canvas.row((MARGIN, TITLE_BASELINE), canvas.width, [title].into_iter().chain(size));
    canvas.part(parts::ROOM, |canvas| {
        let enlarged = Span { left: container.x_of(heap), right: container.x_of(heap + widest_room) };
        canvas.chute(enlarged, container.area.bottom() + 2.0, room.area.span(), room.area.y - 2.0, Fill::Funnel);
        draw_room(canvas, room, run, used);
    });
    draw_container(canvas, container, run, filled(Stage::Heap), used);
    if let Some(largest) = largest {
        canvas.part(parts::LARGEST, |canvas| draw_largest(canvas, container, largest, fit.ending));
    }
    let is_over = filled(Stage::of(run)[Stage::of(run).len() - 1]) >= 1.0;
    canvas.part(parts::USE, |canvas| {
        if is_over && !canvas.is_close_up() {
            draw_ending(canvas, run);
        }
    });
}

fn draw_container(
    canvas: &mut Canvas,
    band: Band,
    ContainerRun { fit, .. }: &ContainerRun,
    heap_share: f64,
    used: i64,
) {
    let heap = fit.container.heap;
    let whole = band.between(0, fit.limit);
    canvas.rect(whole, 6.0, Fill::Card);
    canvas.part(parts::USE, |canvas| {
        let held = band.between(0, (heap as f64 * heap_share) as i64);
        canvas.rect(held.inset(0.0, CLEARANCE), 3.0, Fill::Tint(Tone::Data));
        band.fill(canvas, heap, heap + used, fit.limit);
    });
    canvas.line((band.x_of(heap), whole.y), (band.x_of(heap), whole.bottom()), Stroke::Jaw);
    canvas.rect(whole, 6.0, Stroke::Wall);
    canvas.caption(
        band.between(0, heap),
        [small_bold(say!("container-heap")), small(Scale::spark(fit.limit).with_unit(heap))],
    );
}

fn draw_room(canvas: &mut Canvas, band: Band, ContainerRun { model, fit }: &ContainerRun, used: i64) {
    let room = band.between(0, fit.room());
    canvas.rect(room, 6.0, Fill::Card);
    canvas.part(parts::USE, |canvas| {
        if used == model.beside_heap && used > 0 && canvas.shows(parts::MARGIN) {
            let margin = band.between(used, model.wanted_room()).inset(0.0, CLEARANCE);
            canvas.rect(margin, 3.0, Stroke::Muted.dashed());
            let beyond_wall = band.between(fit.room().max(used), model.wanted_room());
            let clearest = if beyond_wall.width > margin.width / 2.0 {
                beyond_wall
            } else {
                band.between(used, fit.room().min(model.wanted_room()))
            };
            canvas.caption(clearest, [small(say!("container-margin")).muted()]);
        }
        band.fill(canvas, 0, used, fit.room());
        let over = small_bold(say!("container-over", size = amount::spark((used - fit.room()).max(0))));
        canvas.caption(band.between(fit.room(), used), [over.filled(Fill::OnSolid)]);
    });
    canvas.rect(room, 6.0, Stroke::Wall);
    canvas.label((MARGIN, room.bottom() + 20.0), body_bold(say!("container-beside")));
    let mut amounts = vec![body(say!("container-room", room = amount::spark(fit.room()))).muted()];
    if used > 0 && canvas.shows(parts::USE) {
        amounts.push(body_bold(say!("container-used", size = amount::spark(used))).toned(Tone::Work));
    }
    canvas.row((MARGIN, room.bottom() + 38.0), canvas.width, amounts);
}

fn draw_largest(canvas: &mut Canvas, band: Band, largest: i64, ending: Ending) {
    let x = band.x_of(largest);
    let top = band.area.y - 22.0;
    canvas.line((x, top), (x, band.area.bottom() + CLEARANCE), Stroke::Jaw.dashed());
    let label = small_bold(say!("container-largest", size = amount::spark(largest)));
    let label = if ending == Ending::TooLarge { label.toned(Tone::Fail) } else { label };
    if x > canvas.width / 2.0 {
        canvas.label((x - 6.0, top + 12.0), label.ending());
    } else {
        canvas.label((x + 6.0, top + 12.0), label);
    }
}

fn draw_ending(canvas: &mut Canvas, run: &ContainerRun) {
    const BADGE_RADIUS: f64 = 11.0;
    let tone = run.verdict().tone();
    let middle = canvas.height - BADGE_RADIUS - 8.0;
    canvas.badge((MARGIN + BADGE_RADIUS, middle), tone);
    canvas.label((MARGIN + 2.0 * BADGE_RADIUS + 8.0, middle + 5.0), body_bold(run.verdict().phrase()).toned(tone));
}
