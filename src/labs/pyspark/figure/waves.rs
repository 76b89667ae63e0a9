//! Tasks running in waves, and the executor memory that stays level meanwhile.

use super::home::{Piece, Progress, TaskState};
use crate::base::tone::Tone;
use crate::base::words::amount::{grouped, roughly};
use crate::base::words::say;
use crate::drawing::{Canvas, FIRST_BASELINE, Fill, Font, HALF_LETTER, Label, Point, Rect, Stroke, rect, small};
use crate::engines::spark::application::executors::waves;

struct Metrics {
    columns: i64,
    /// For the names of the rows.
    gutter: f64,
    row_pitch: f64,
}

const WIDE: Metrics = Metrics { columns: 3, gutter: 58.0, row_pitch: 27.0 };
const NARROW: Metrics = Metrics { columns: 2, gutter: 0.0, row_pitch: 17.0 };
const MOST_ROWS: i64 = 4;
/// From the top of the area to the baseline of a wave's title, and to its first task.
const TITLE_DEPTH: f64 = 10.0;
const TASKS_DEPTH: f64 = 17.0;
const CELL_LEFT_MARGIN: f64 = 4.0;
const CELL_RIGHT_MARGIN: f64 = 5.0;
const BETWEEN_ROWS: f64 = 3.0;
const ROOM_FOR_TICK: f64 = 16.0;
const MEMORY_HEIGHT: f64 = 24.0;

/// A column for each of a few waves, and a row for each of a few slots.
struct Grid {
    /// Without the gutter.
    area: Rect,
    column_width: f64,
    row_pitch: f64,
    rows: i64,
}

impl Grid {
    fn column(&self, column: i64) -> Rect {
        Rect { x: self.area.x + column as f64 * self.column_width, width: self.column_width, ..self.area }
    }

    fn cell(&self, column: Rect, row: i64) -> Rect {
        let top = self.area.y + TASKS_DEPTH + row as f64 * self.row_pitch;
        rect(0.0, top, 0.0, self.row_pitch - BETWEEN_ROWS)
            .between(column.x + CELL_LEFT_MARGIN, column.right() - CELL_RIGHT_MARGIN)
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, progress: &Progress) {
    let metrics = if canvas.is_narrow() { NARROW } else { WIDE };
    let slots = progress.subject.slots();
    let note = say!("job-slots", count = slots, slots = grouped(slots));
    canvas.station((area.x, FIRST_BASELINE), area.right(), 3, say!("job-waves-title"), Some(note));

    let inner = area.between(area.x + metrics.gutter, area.right());
    let column_width = inner.width / metrics.columns as f64;
    let grid = Grid { area: inner, column_width, row_pitch: metrics.row_pitch, rows: slots.min(MOST_ROWS) };
    let wave_count = waves(progress.subject.plan().partition_count(), slots);
    let present = progress.waves.map(|waves| (waves.ceil() as i64 - 1).max(0));
    let first = (present.unwrap_or(0) - 1).min(wave_count - metrics.columns).max(0);
    for column in 0..metrics.columns.min(wave_count) {
        let wave = first + column;
        let hides_later = column + 1 == metrics.columns && wave + 1 < wave_count;
        let title = say!("job-wave", wave = grouped(wave + 1), of = grouped(wave_count), last = hides_later);
        let title =
            small(title).or(say!("job-wave", wave = grouped(wave + 1), of = "", last = false)).or(grouped(wave + 1));
        canvas.group(|canvas| {
            draw_title(canvas, &grid, grid.column(column), title, present == Some(wave));
            draw_tasks(canvas, &grid, grid.column(column), wave, progress);
        });
    }
    if !canvas.is_narrow() {
        for row in 0..grid.rows {
            let stands_for_more = row + 1 == grid.rows && slots > grid.rows;
            let name = if stands_for_more { small("…") } else { small(say!("job-slot", number = row + 1)) };
            canvas.label_within((area.x, grid.cell(inner, row).centre().y + HALF_LETTER), metrics.gutter, name.muted());
        }
        let chart = Rect { y: area.bottom() - MEMORY_HEIGHT - 2.0, height: MEMORY_HEIGHT, ..grid.cell(inner, 0) };
        draw_memory(canvas, chart, area.x, progress);
    }
}

fn draw_title(canvas: &mut Canvas, grid: &Grid, column: Rect, mut title: Label, is_present: bool) {
    if is_present {
        let bottom = grid.cell(column, grid.rows - 1).bottom() + 4.0;
        let top = column.y - 3.0;
        canvas.rect(rect(column.x, top, column.width - 1.0, bottom - top), 8.0, Fill::Tint(Tone::Work));
        title.font = Font::SmallBold;
    } else {
        title = title.muted();
    }
    canvas.label_within((column.centre().x, column.y + TITLE_DEPTH), column.width, title.centred());
}

fn draw_tasks(canvas: &mut Canvas, grid: &Grid, column: Rect, wave: i64, progress: &Progress) {
    let slots = progress.subject.slots();
    let in_wave = slots.min(progress.subject.plan().partition_count() - wave * slots);
    for row in 0..grid.rows.min(in_wave) {
        let task = wave * slots + row;
        let stands_for_more = row + 1 == grid.rows && in_wave > grid.rows;
        let count = if stands_for_more { in_wave - row } else { 1 };
        // A cell that stands for several tasks is done only when the last of them is.
        let state = progress.state_of(task + count - 1);
        let short_name = if stands_for_more { format!("+{}", grouped(count)) } else { format!("P{}", task + 1) };
        let name = match progress.tasks_done() - task {
            done if (1..count).contains(&done) => {
                small(say!("job-done-of", done = grouped(done), count = grouped(count))).or(short_name)
            }
            _ => small(short_name),
        };
        let cell = grid.cell(column, row);
        canvas.group(|canvas| draw_task(canvas, cell, state, name)).stands_for(Piece::Partition(task).id());
    }
}

fn draw_task(canvas: &mut Canvas, cell: Rect, state: TaskState, name: Label) {
    let (paint, text_fill) = match state {
        TaskState::Done => (Fill::Tint(Tone::Data).into(), Fill::Ink),
        TaskState::Cancelled => (Fill::Tint(Tone::Fail).into(), Fill::Ink),
        TaskState::Running => (Fill::Solid(Tone::Data).edged(Stroke::RunningEdge), Fill::OnSolid),
        TaskState::Waiting => (Stroke::Muted.dashed(), Fill::Muted),
    };
    canvas.rect(cell, 6.0, paint);
    let middle = cell.centre().y;
    let name = canvas.label_within((cell.x + 7.0, middle + HALF_LETTER), cell.width - 10.0, name.filled(text_fill));
    if name.is_none_or(|name| name.right() + ROOM_FOR_TICK < cell.right()) {
        mark_end(canvas, Point::new(cell.right() - 10.0, middle), state);
    }
}

/// A tick or a cross, for a task that has ended.
pub fn mark_end(canvas: &mut Canvas, centre: Point, state: TaskState) {
    match state {
        TaskState::Done => canvas.tick(centre, Stroke::Ok),
        TaskState::Cancelled => canvas.cross(centre, Stroke::Fail),
        TaskState::Waiting | TaskState::Running => {}
    }
}

fn draw_memory(canvas: &mut Canvas, chart: Rect, name_x: f64, progress: &Progress) {
    let Some(run) = progress.subject.job() else { return };
    let share_passed = progress.waves.unwrap_or(0.0) / run.outcome.reading.waves.max(1) as f64;
    let passed = chart.with_width(chart.width * share_passed);
    canvas.rect(passed, 0.0, Fill::Tint(Tone::Work));
    canvas.line((chart.x, chart.y), (chart.right(), chart.y), Stroke::Work.dashed());
    canvas.line((chart.x, chart.y), (passed.right(), chart.y), Stroke::Work);
    canvas.line((chart.x, chart.bottom()), (chart.right(), chart.bottom()), Stroke::Muted);
    let name = small(say!("job-memory")).muted();
    canvas.label_within((name_x, chart.centre().y + HALF_LETTER), chart.x - name_x - 3.0, name);
    let peak = |length: &str| say!("job-flat", peak = roughly(run.outcome.executor_peak), length = length);
    canvas.caption(chart, [small(peak("long")).or(peak("short"))]);
}
