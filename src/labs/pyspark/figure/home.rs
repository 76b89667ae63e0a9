//! The figure of the way from files to the driver: files, partitions and waves in a row, and the gates under them.

use super::files::{self, Rows};
use super::{cluster, gates, partitions, two_frames, waves};
use crate::base::words::amount::{self, grouped};
use crate::base::words::say;
use crate::drawing::{Canvas, FIRST_BASELINE, Rect, Span, ThingId, hint, rect, small};
use crate::engines::spark::application::gate::GateKind;
use crate::labs::pyspark::home::Subject;
use crate::labs::pyspark::narration;

pub mod parts {
    use crate::drawing::Part;

    pub const FILES: Part = Part("files");
    pub const PARTITIONS: Part = Part("partitions");
    pub const WAVES: Part = Part("waves");
    /// The count that the usual rule of thumb gives, against Spark's.
    pub const RULE_OF_THUMB: Part = Part("rule-of-thumb");
    /// The Python that ends the job, and the rows that it brings.
    pub const CALL: Part = Part("call");
    /// What one task holds, on the scale of the gates.
    pub const ONE_TASK: Part = Part("one-task");
    pub const GATES: Part = Part("gates");
    /// What the rows need at each gate, and what comes of that.
    pub const NEEDS: Part = Part("needs");
    /// Aggregating first, and plain pandas.
    pub const OTHER_WAYS: Part = Part("other-ways");
    pub const MESSAGE: Part = Part("message");
    /// The table, dealt out to the executors' cores.
    pub const CLUSTER: Part = Part("cluster");
    /// What pandas needs for the table, beside what an executor does.
    pub const TWO_FRAMES: Part = Part("two-frames");

    pub const ALL: &[Part] = &[
        FILES,
        PARTITIONS,
        WAVES,
        RULE_OF_THUMB,
        CALL,
        ONE_TASK,
        GATES,
        NEEDS,
        OTHER_WAYS,
        MESSAGE,
        CLUSTER,
        TWO_FRAMES,
    ];
    pub const AFTER_FILES: &[Part] = &[PARTITIONS, WAVES, RULE_OF_THUMB, GATES, NEEDS, OTHER_WAYS, MESSAGE];
}

/// Something in the figure that can be asked about.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    Files,
    Partition(i64),
    Gate(GateKind),
}

impl Piece {
    pub fn id(self) -> ThingId {
        ThingId(match self {
            Self::Files => "files".into(),
            Self::Partition(index) => format!("partition_{index}"),
            Self::Gate(gate) => gate.name().into(),
        })
    }

    pub fn from_id(id: &ThingId) -> Option<Self> {
        if let Some(index) = id.0.strip_prefix("partition_") {
            return index.parse().ok().map(Self::Partition);
        }
        GateKind::ALL.iter().copied().map(Self::Gate).chain([Self::Files]).find(|piece| piece.id() == *id)
    }
}

#[derive(Clone, Copy, PartialEq)]
pub enum TaskState {
    Waiting,
    Running,
    Done,
    /// It was still running when the job was stopped.
    Cancelled,
}

/// How far each part of the figure has got.
pub struct Progress<'a> {
    pub subject: &'a Subject,
    /// From 0 to 1.
    pub cut: f64,
    /// In ms, since pieces travel one after another.
    pub packing_ms: f64,
    /// Waves done, and how far the next has got; `None` before the first.
    pub waves: Option<f64>,
    /// The gates that the rows have reached, each with how far it has filled, from 0 to 1.
    pub gates: Vec<(GateKind, f64)>,
    pub pointed: Option<Piece>,
}

impl<'a> Progress<'a> {
    pub fn at_start(subject: &'a Subject, pointed: Option<Piece>) -> Self {
        Self { subject, cut: 0.0, packing_ms: 0.0, waves: None, gates: Vec::new(), pointed }
    }

    fn tasks_in(&self, waves: f64) -> i64 {
        (waves as i64 * self.subject.slots()).min(self.subject.plan().partition_count())
    }

    pub fn tasks_done(&self) -> i64 {
        self.tasks_in(self.waves.unwrap_or(0.0).floor()).min(self.subject.tasks_run())
    }

    /// Those that are done or cancelled among them.
    pub fn tasks_started(&self) -> i64 {
        self.tasks_in(self.waves.unwrap_or(0.0).ceil())
    }

    pub fn state_of(&self, task: i64) -> TaskState {
        if task < self.tasks_done() {
            TaskState::Done
        } else if task < self.tasks_in(self.waves.unwrap_or(0.0).floor()) {
            TaskState::Cancelled
        } else if task < self.tasks_started() {
            TaskState::Running
        } else {
            TaskState::Waiting
        }
    }

    pub fn filled(&self, gate: GateKind) -> f64 {
        self.gates.iter().find(|(kind, _)| *kind == gate).map_or(0.0, |(_, filled)| *filled)
    }
}

/// The columns are shares of the width.
struct Metrics {
    top: f64,
    height: f64,
    row_pitch: f64,
    files: Span,
    partitions: Span,
    waves_left: f64,
}

const WIDE: Metrics = Metrics {
    top: 26.0,
    height: 165.0,
    row_pitch: 15.0,
    files: Span { left: 0.0, right: 0.165 },
    partitions: Span { left: 0.295, right: 0.495 },
    waves_left: 0.585,
};
const NARROW: Metrics = Metrics {
    top: 22.0,
    height: 84.0,
    row_pitch: 14.0,
    files: Span { left: 0.0, right: 0.2 },
    partitions: Span { left: 0.29, right: 0.56 },
    waves_left: 0.62,
};
const WITHOUT_WAVES: Metrics = Metrics {
    top: 24.0,
    height: 126.0,
    row_pitch: 21.0,
    files: Span { left: 0.0, right: 0.42 },
    partitions: Span { left: 0.56, right: 0.99 },
    waves_left: 1.0,
};
const BETWEEN_HEADINGS: f64 = 6.0;
const RULE_OF_THUMB_DEPTH: f64 = 16.0;

struct Layout {
    files: Rows,
    partitions: Rows,
    waves: Rect,
}

impl Layout {
    fn new(width: f64, metrics: &Metrics, subject: &Subject) -> Self {
        let band = rect(0.0, metrics.top, width, metrics.height);
        let column = |share: Span| band.between(width * share.left, width * share.right);
        Self {
            files: Rows::new(column(metrics.files), metrics.row_pitch, subject.scan().file_count()),
            partitions: Rows::new(column(metrics.partitions), metrics.row_pitch, subject.plan().partition_count()),
            waves: band.between(width * metrics.waves_left, width),
        }
    }
}

pub fn draw(canvas: &mut Canvas, progress: &Progress) {
    let metrics = match (canvas.has_room_for(parts::WAVES), canvas.is_narrow()) {
        (false, _) => &WITHOUT_WAVES,
        (true, true) => &NARROW,
        (true, false) => &WIDE,
    };
    let layout = Layout::new(canvas.width, metrics, progress.subject);
    let bars = files::lay_out(&layout.files, progress);
    if [parts::FILES, parts::PARTITIONS, parts::WAVES].into_iter().any(|part| canvas.has_room_for(part)) {
        canvas.height = layout.waves.bottom();
    }

    canvas.part(parts::FILES, |canvas| {
        draw_files_heading(canvas, &layout, progress.subject);
        files::draw(canvas, &layout.files, &bars, progress);
    });
    canvas.part(parts::PARTITIONS, |canvas| {
        let count = layout.partitions.count;
        let note = say!("job-partitions", count = count, partitions = grouped(count));
        let start = (layout.partitions.area.x, FIRST_BASELINE);
        canvas.station(start, layout.waves.x - BETWEEN_HEADINGS, 2, say!("job-pack-title"), Some(note));
        let splits: Vec<_> = bars.iter().flat_map(|bar| bar.travellers.iter().copied()).collect();
        partitions::draw(canvas, &layout.partitions, &splits, progress);
    });
    canvas.part(parts::WAVES, |canvas| waves::draw(canvas, layout.waves, progress));
    canvas.part(parts::RULE_OF_THUMB, |canvas| draw_rule_of_thumb(canvas, layout.waves, progress.subject));
    if let Some(run) = progress.subject.job() {
        gates::draw(canvas, run, progress);
        if canvas.features(parts::CLUSTER) {
            cluster::draw(canvas, run, progress);
        }
        if canvas.features(parts::TWO_FRAMES) {
            two_frames::draw(canvas, run);
        }
    }
}

fn draw_files_heading(canvas: &mut Canvas, layout: &Layout, subject: &Subject) {
    let count = layout.files.count;
    let groups: Vec<_> = subject.scan().files().take(2).collect();
    let note = match groups[..] {
        [only] => say!("job-files", count = count, files = grouped(count), size = amount::spark(only.bytes)),
        _ => say!("job-files-mixed", files = grouped(count)),
    };
    let end = layout.partitions.area.x - BETWEEN_HEADINGS;
    canvas.station((layout.files.area.x, FIRST_BASELINE), end, 1, say!("job-cut-title"), Some(note));
}

fn draw_rule_of_thumb(canvas: &mut Canvas, waves: Rect, subject: &Subject) {
    let predicted = grouped(subject.scan().rule_of_thumb());
    let comparison = say!("job-thumb", count = predicted, real = grouped(subject.plan().partition_count()));
    let reason = narration::departure(subject.scan(), subject.plan());
    let width = canvas.width;
    let next_baseline = canvas.paragraph((0.0, waves.bottom() + RULE_OF_THUMB_DEPTH), width, small(comparison));
    canvas.height = if canvas.is_narrow() {
        canvas.paragraph((0.0, next_baseline), width, small(reason).muted())
    } else {
        canvas.paragraph((0.0, next_baseline + 4.0), width, hint(reason))
    };
}
