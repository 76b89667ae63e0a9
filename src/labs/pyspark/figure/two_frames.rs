//! What pandas needs to read the table on one machine, beside the most that one of Spark's executors holds of it.

use super::tone_of;
use crate::base::tone::Tone;
use crate::base::words::amount::{self, roughly, two_digits};
use crate::base::words::{Phrase, say};
use crate::drawing::{Canvas, FIRST_BASELINE, Fill, Rect, Stroke, body, body_bold, rect, small, small_bold};
use crate::labs::pyspark::ApplicationRun;

const ROW_HEIGHT: f64 = 88.0;
const BAR_TOP: f64 = 22.0;
const BAR_HEIGHT: f64 = 38.0;
/// The share of the width that the larger memory takes. The rest is for what overflows it.
const MEMORY_SHARE: f64 = 0.62;
const PADDING: f64 = 4.0;

struct Row {
    title: Phrase,
    holds: Phrase,
    memory_name: Phrase,
    need: i64,
    memory: i64,
    /// Of what overflows.
    tone: Tone,
}

/// Adds it below what has been drawn.
pub fn draw(canvas: &mut Canvas, ApplicationRun { job, outcome }: &ApplicationRun) {
    let heap = outcome.executors.layout.heap;
    let pixels_per_byte = canvas.width * MEMORY_SHARE / job.machine_memory.max(heap) as f64;
    let pandas = Row {
        title: say!("close-up-pandas"),
        holds: say!("close-up-pandas-holds"),
        memory_name: say!("close-up-one-machine", size = amount::spark(job.machine_memory)),
        need: outcome.pandas_alone.need,
        memory: job.machine_memory,
        tone: tone_of(outcome.pandas_alone.band).max(Tone::Cost),
    };
    let spark = Row {
        title: say!("close-up-spark"),
        holds: say!("close-up-spark-holds"),
        memory_name: say!("close-up-one-executor", size = amount::spark(heap)),
        need: outcome.executor_peak,
        memory: heap,
        tone: Tone::Cost,
    };
    for row in [pandas, spark] {
        let top = canvas.height;
        canvas.group(|canvas| draw_row(canvas, top, row, pixels_per_byte));
        canvas.height += ROW_HEIGHT;
    }
}

fn draw_row(canvas: &mut Canvas, top: f64, row: Row, pixels_per_byte: f64) {
    canvas.row((0.0, top + FIRST_BASELINE), canvas.width, [body_bold(row.title), body(row.holds).muted()]);
    let memory = rect(1.0, top + BAR_TOP, row.memory as f64 * pixels_per_byte, BAR_HEIGHT);
    let inner = memory.inset(PADDING, PADDING);
    let share = row.need as f64 / row.memory.max(1) as f64;
    canvas.rect(memory, 8.0, Fill::Card);
    canvas.rect(inner.with_width((inner.width * share.min(1.0)).max(2.0)), 4.0, Fill::Solid(Tone::Data));
    let end = (memory.x + memory.width * share).min(canvas.width - 1.0);
    let overflow = Rect { y: inner.y, height: inner.height, ..memory }.between(memory.right(), end);
    if overflow.width > 0.0 {
        let edge = if row.tone == Tone::Fail { Stroke::Fail } else { Stroke::Cost };
        canvas.rect(overflow, 4.0, Fill::Tint(row.tone).edged(edge.dashed()));
        let times = two_digits(share);
        let label = small_bold(say!("job-times-limit", times = &times)).or(format!("{times} ×"));
        canvas.caption(overflow, [label.toned(row.tone)]);
    }
    canvas.rect(memory, 8.0, Stroke::Wall);
    let need = small_bold(say!("close-up-needs", size = roughly(row.need))).toned(Tone::Data);
    canvas.row((0.0, memory.bottom() + 16.0), canvas.width, [need, small(row.memory_name).muted()]);
}
