//! A stage's tasks: a column for each wave and a row for each slot. Where there are too many, a cell stands for several.

use crate::base::tone::Tone;
use crate::base::words::amount::grouped;
use crate::base::words::say;
use crate::drawing::{Canvas, Fill, Paint, Path, Rect, Stroke, rect, small};
use crate::engines::spark::application::executors::{Executors, Schedule};

const LEAST_ROW_PITCH: f64 = 6.0;
const MOST_ROW_PITCH: f64 = 22.0;
const LEAST_COLUMN_PITCH: f64 = 9.0;
const MOST_COLUMN_PITCH: f64 = 84.0;
const BETWEEN_CELLS: f64 = 2.0;
/// The executors are named in a gutter, if each one's rows are tall enough for that.
const GUTTER: f64 = 76.0;
const HEIGHT_FOR_NAME: f64 = 14.0;
const MOST_IDLE_CAPTIONS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
enum State {
    Waiting,
    Running,
    Done,
    /// No task is left for this slot.
    Idle,
}

impl State {
    fn paint(self) -> Paint {
        match self {
            Self::Waiting => Fill::Line.into(),
            Self::Running => Fill::Solid(Tone::Work).edged(Stroke::WorkEdge),
            Self::Done => Fill::SoftData.into(),
            Self::Idle => Stroke::Faint.dashed(),
        }
    }
}

struct Grid {
    /// Without the gutter.
    area: Rect,
    rows: i64,
    row_pitch: f64,
    columns: i64,
    column_pitch: f64,
    has_row_for_each_slot: bool,
    names_executors: bool,
}

impl Grid {
    fn new(area: Rect, schedule: Schedule, executors: &Executors) -> Self {
        let rows = executors.slots().min((area.height / LEAST_ROW_PITCH).max(1.0) as i64);
        let row_pitch = (area.height / rows as f64).min(MOST_ROW_PITCH);
        let has_row_for_each_slot = rows == executors.slots();
        let names_executors = has_row_for_each_slot && row_pitch * executors.slots_each as f64 >= HEIGHT_FOR_NAME;
        let area = if names_executors { area.between(area.x + GUTTER, area.right()) } else { area };
        let columns = schedule.waves.min((area.width / LEAST_COLUMN_PITCH) as i64);
        let column_pitch = (area.width / columns.max(1) as f64).min(MOST_COLUMN_PITCH);
        Self { area, rows, row_pitch, columns, column_pitch, has_row_for_each_slot, names_executors }
    }

    /// `done` is how far the stage has got, from 0 to 1.
    fn cells(&self, schedule: Schedule, executors: &Executors, done: f64) -> Vec<(Rect, State)> {
        let slots = executors.slots();
        let first = rect(self.area.x, self.area.y, self.column_pitch - BETWEEN_CELLS, self.row_pitch - BETWEEN_CELLS);
        let mut cells = Vec::new();
        for column in 0..self.columns {
            let in_wave =
                if column + 1 == self.columns { schedule.tasks - (schedule.waves - 1) * slots } else { slots };
            let state = match done * self.columns as f64 - column as f64 {
                1.0.. => State::Done,
                ..=0.0 => State::Waiting,
                _ => State::Running,
            };
            for row in 0..self.rows {
                // Tasks are dealt out to the executors in turn.
                let turn = row % executors.slots_each * executors.count + row / executors.slots_each;
                let is_used =
                    if self.has_row_for_each_slot { turn < in_wave } else { row * slots < in_wave * self.rows };
                let area = first.moved(column as f64 * self.column_pitch, row as f64 * self.row_pitch);
                cells.push((area, if is_used { state } else { State::Idle }));
            }
        }
        cells
    }
}

pub fn draw(canvas: &mut Canvas, area: Rect, schedule: Schedule, executors: &Executors, done: f64) {
    let grid = Grid::new(area, schedule, executors);
    if grid.names_executors {
        draw_executors(canvas, &grid, executors);
    }
    let cells = grid.cells(schedule, executors, done);
    let cells_in = |state: State| cells.iter().filter(move |(_, own)| *own == state).map(|(area, _)| *area);
    for state in [State::Waiting, State::Running, State::Done, State::Idle] {
        canvas.tiles(cells_in(state), state.paint());
    }
    if !grid.has_row_for_each_slot && schedule.waves == 1 {
        let x = area.x + grid.column_pitch + 8.0;
        let busy = say!("job-slots-used", tasks = grouped(schedule.tasks), slots = grouped(executors.slots()));
        canvas.label_within((x, area.y + 12.0), area.right() - x, small(busy).muted());
    }
    for cell in cells_in(State::Idle).take(MOST_IDLE_CAPTIONS) {
        canvas.caption(cell, [small(say!("job-idle-slot")).muted()]);
    }
}

/// A name and a bracket for each one's rows.
fn draw_executors(canvas: &mut Canvas, grid: &Grid, executors: &Executors) {
    const SERIF: f64 = 3.0;
    let height = grid.row_pitch * executors.slots_each as f64;
    for executor in 0..executors.count {
        let top = grid.area.y + executor as f64 * height;
        let bracket = Path::starting_at((grid.area.x - SERIF, top + 1.0)).line_by(-SERIF, 0.0);
        canvas.path(bracket.vertically_to(top + height - 3.0).line_by(SERIF, 0.0), Stroke::Faint);
        let name = small(say!("job-executor-number", number = executor + 1)).muted();
        canvas.label_within((grid.area.x - GUTTER, top + height / 2.0 + 3.0), GUTTER - 8.0, name);
    }
}
