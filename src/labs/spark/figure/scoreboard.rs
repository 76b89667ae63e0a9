//! The two managers' scores so far. Less is better in all.

use crate::base::tone::Tone;
use crate::base::words::{Phrase, say};
use crate::drawing::{Canvas, Rect, Stroke, body, body_bold, heading, small, small_bold};
use crate::engines::spark::executor::Mode;
use crate::labs::spark::narration::name_of;
use crate::labs::spark::playback::Transition;

const COLUMN_WIDTH: f64 = 66.0;
const UNDER_HEADING: f64 = 8.0;
const MIDDLE_TO_BASELINE: f64 = 4.5;
const TICK_GAP: f64 = 9.0;
const COMPACT_PITCH: f64 = 16.0;
const COMPACT_GUTTER: f64 = 12.0;

#[derive(Clone, Copy, PartialEq)]
pub enum Score {
    Spilled,
    Evicted,
    Recomputed,
    Idle,
    Uncached,
    Failed,
    Unfinished,
}

impl Score {
    pub const ALL: [Self; 7] =
        [Self::Spilled, Self::Evicted, Self::Recomputed, Self::Idle, Self::Uncached, Self::Failed, Self::Unfinished];
    /// The others have a row only once they have happened.
    const USUAL: [Self; 4] = [Self::Spilled, Self::Evicted, Self::Recomputed, Self::Idle];

    pub fn label(self) -> Phrase {
        match self {
            Self::Spilled => say!("spark-score-spilled"),
            Self::Evicted => say!("spark-score-evicted"),
            Self::Recomputed => say!("spark-score-recomputed"),
            Self::Idle => say!("spark-score-idle"),
            Self::Uncached => say!("spark-score-uncached"),
            Self::Failed => say!("spark-score-failed"),
            Self::Unfinished => say!("measure-tasks_unfinished"),
        }
    }

    pub fn of(self, now: &Transition) -> i64 {
        let totals = now.after.totals;
        let idle_in = |mode| now.after.memory[mode].pools.idle();
        match self {
            Self::Spilled => totals.spilled_bytes,
            Self::Evicted => totals.evicted_blocks(),
            Self::Recomputed => totals.recomputed_blocks,
            Self::Idle => idle_in(Mode::OnHeap).saturating_add(idle_in(Mode::OffHeap)),
            Self::Uncached => totals.uncached_blocks,
            Self::Failed => totals.failed_tasks,
            Self::Unfinished => totals.unfinished_tasks,
        }
    }

    pub fn is_size(self) -> bool {
        matches!(self, Self::Spilled | Self::Idle)
    }

    fn shown(self, now: &Transition) -> String {
        if self.is_size() { now.scale.number(self.of(now)) } else { self.of(now).to_string() }
    }
}

fn with_rows(chosen: &Transition, other: &Transition) -> Vec<Score> {
    let has_row = |score: &Score| Score::USUAL.contains(score) || score.of(chosen) > 0 || score.of(other) > 0;
    Score::ALL.into_iter().filter(has_row).collect()
}

/// Work that is not done costs nothing, so a manager whose tasks wait or fail earns no tick.
fn is_getting_done(now: &Transition) -> bool {
    now.after.sleepers.is_empty() && Score::Failed.of(now) + Score::Unfinished.of(now) == 0
}

/// The top of `area` is the heading's baseline.
pub fn draw(canvas: &mut Canvas, area: Rect, chosen: &Transition, other: &Transition) {
    let columns = [(area.right() - COLUMN_WIDTH, chosen, other), (area.right(), other, chosen)];
    for (x, own, _) in columns {
        canvas.label((x, area.y), small(name_of(own.layout.manager)).muted().ending());
    }
    canvas.label((area.x, area.y), heading(say!("spark-score")));
    let scores = with_rows(chosen, other);
    let pitch = (area.height - UNDER_HEADING) / scores.len() as f64;
    for (row, score) in scores.into_iter().enumerate() {
        let top = area.y + UNDER_HEADING + row as f64 * pitch;
        let middle = top + pitch / 2.0;
        canvas.line((area.x, top), (area.right(), top), Stroke::Rule);
        for (x, own, rival) in columns {
            // Idle memory is no fault by itself, so it earns no tick.
            let is_better = score != Score::Idle && is_getting_done(own) && score.of(own) < score.of(rival);
            let label = if is_better { body_bold(score.shown(own)).toned(Tone::Ok) } else { body(score.shown(own)) };
            let placed = canvas.label((x, middle + MIDDLE_TO_BASELINE), label.ending());
            if let Some(placed) = placed.filter(|_| is_better && score.of(own) == 0) {
                canvas.tick((placed.x - TICK_GAP, middle), Stroke::Ok);
            }
        }
        canvas.label((area.x, middle + MIDDLE_TO_BASELINE), body(score.label()));
    }
}

/// For a phone: each score as "chosen : other", two to a line. Returns the last baseline.
pub fn draw_compact(canvas: &mut Canvas, first_baseline: f64, chosen: &Transition, other: &Transition) -> f64 {
    let width = (canvas.width - COMPACT_GUTTER) / 2.0;
    let mut baseline = first_baseline;
    for (index, score) in with_rows(chosen, other).into_iter().enumerate() {
        let x = (index % 2) as f64 * (width + COMPACT_GUTTER);
        baseline = first_baseline + (index / 2) as f64 * COMPACT_PITCH;
        let pair = format!("{} : {}", score.shown(chosen), score.shown(other));
        canvas.label((x + width, baseline), small_bold(pair).ending());
        canvas.label((x, baseline), small(score.label()).muted());
    }
    baseline
}
