//! The table, cut into partitions, and the executors whose cores work through them a wave at a time.

use super::home::{Piece, Progress};
use crate::base::tone::Tone;
use crate::base::words::amount::{self, grouped};
use crate::base::words::say;
use crate::drawing::{Canvas, FIRST_BASELINE, Fill, Path, Rect, Stroke, body, body_bold, rect, small, small_bold};
use crate::labs::pyspark::ApplicationRun;

const TABLE_TOP: f64 = 22.0;
const TABLE_HEIGHT: f64 = 36.0;
const EXECUTORS_TOP: f64 = 104.0;
const EXECUTOR_HEIGHT: f64 = 76.0;
const BETWEEN_EXECUTORS: f64 = 10.0;
const WIDEST_EXECUTOR: f64 = 180.0;
const PADDING: f64 = 6.0;
const CORE_HEIGHT: f64 = 44.0;
/// No more than these are drawn.
const MOST_PARTITIONS: i64 = 40;
const MOST_EXECUTORS: i64 = 6;
const MOST_CORES: i64 = 4;

/// Adds it below what has been drawn.
pub fn draw(canvas: &mut Canvas, ApplicationRun { outcome, .. }: &ApplicationRun, progress: &Progress) {
    let top = canvas.height;
    let count = outcome.plan.partition_count();
    let slots = outcome.executors.slots();
    let wave = progress.waves.map(|waves| (waves.ceil() as i64 - 1).max(0));
    let is_running = |task: i64| wave == Some(task / slots) && task < count;

    let title = [body_bold(say!("close-up-table")), body(amount::spark(outcome.plan.bytes())).muted()];
    canvas.row((0.0, top + FIRST_BASELINE), canvas.width, title);
    if let Some(wave) = wave.filter(|wave| *wave > 0) {
        let name = say!("job-wave", wave = grouped(wave + 1), of = grouped(outcome.reading.waves), last = true);
        canvas.label((canvas.width, top + FIRST_BASELINE), small_bold(name).ending());
    }
    let table = rect(0.0, top + TABLE_TOP, canvas.width, TABLE_HEIGHT);
    let pitch = table.width / count.clamp(1, MOST_PARTITIONS) as f64;
    let tile_of = |task: i64| Rect { x: pitch * task as f64, width: pitch, ..table }.inset(1.5 * progress.cut, 0.0);
    for task in 0..count.min(MOST_PARTITIONS) {
        let is_done = wave.is_some_and(|wave| task / slots < wave);
        let fill = if is_done { Fill::Tint(Tone::Data) } else { Fill::Solid(Tone::Data) };
        let tile = canvas.group(|canvas| {
            canvas.rect(tile_of(task), 4.0 * progress.cut, fill);
            if progress.cut >= 1.0 {
                canvas.caption(tile_of(task), [small_bold((task + 1).to_string()).filled(fill.for_text_on_it())]);
            }
        });
        tile.stands_for(Piece::Partition(task).id());
    }

    let executors = outcome.executors.count.min(MOST_EXECUTORS);
    let cores = outcome.executors.slots_each.min(MOST_CORES);
    let pitch = ((canvas.width - 2.0 + BETWEEN_EXECUTORS) / executors as f64).min(WIDEST_EXECUTOR);
    let left = (canvas.width + BETWEEN_EXECUTORS - pitch * executors as f64) / 2.0;
    for executor in 0..executors {
        let area =
            rect(left + pitch * executor as f64, top + EXECUTORS_TOP, pitch - BETWEEN_EXECUTORS, EXECUTOR_HEIGHT);
        canvas.rect(area, 10.0, Fill::Card.edged(Stroke::Wall));
        let name = small(say!("job-executor-number", number = executor + 1)).muted().centred();
        canvas.label_within((area.centre().x, area.bottom() - PADDING - 2.0), area.width, name);
        let core_pitch = (area.width - PADDING) / cores as f64;
        for core in 0..cores {
            let cell =
                rect(area.x + PADDING + core_pitch * core as f64, area.y + PADDING, core_pitch - PADDING, CORE_HEIGHT);
            let task = wave.unwrap_or(0) * slots + executor * outcome.executors.slots_each + core;
            canvas.group(|canvas| {
                if !is_running(task) {
                    canvas.rect(cell, 12.0, Stroke::Muted.dashed());
                    return canvas.caption(cell, [small(say!("close-up-core")).muted()]);
                }
                if task < MOST_PARTITIONS {
                    let way = Path::starting_at((tile_of(task).centre().x, table.bottom()));
                    canvas.path(way.sweep_vertically_to((cell.centre().x, cell.y)), Stroke::Data);
                }
                canvas.rect(cell, 12.0, Fill::Solid(Tone::Work));
                let lines = [small(say!("close-up-task")), body_bold((task + 1).to_string())];
                canvas.caption(cell, lines.map(|line| line.filled(Fill::OnWork)));
            });
        }
    }
    canvas.height = top + EXECUTORS_TOP + EXECUTOR_HEIGHT + 2.0;
}
