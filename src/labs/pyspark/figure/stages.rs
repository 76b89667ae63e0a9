//! The figure of one pipeline: its code, beside the stages that Spark cuts it into.

use super::stage_tasks;
use crate::base::tone::Tone;
use crate::base::words::amount::{self, grouped};
use crate::base::words::say;
use crate::drawing::motion::linear;
use crate::drawing::story::Frame;
use crate::drawing::{
    Canvas, FIRST_BASELINE, Fill, HALF_LETTER, Path, Rect, Stroke, ThingId, body, body_bold, heading, hint, mono, rect,
    small, small_bold,
};
use crate::engines::spark::application::Application;
use crate::engines::spark::application::stages::{JoinColumn, Work};
use crate::labs::pyspark::{ApplicationRun, narration};

pub mod parts {
    use crate::drawing::Part;

    pub const CODE: Part = Part("code");
    pub const STAGES: Part = Part("stages");
    /// The tasks of each stage, in their waves.
    pub const TASKS: Part = Part("tasks");
    pub const NOTES: Part = Part("notes");

    pub const ALL: &[Part] = &[CODE, STAGES, TASKS, NOTES];
}

/// How long a stage's tasks take to run.
pub const RUN_MS: f64 = 2000.0;
const RUN_START_MS: f64 = 100.0;
const CORNER: f64 = 10.0;
const STAGE_PADDING: f64 = 12.0;

/// Something in the figure that can be asked about.
#[derive(Clone, Copy, PartialEq)]
pub enum Piece {
    CodeLine(usize),
    Stage(usize),
}

impl Piece {
    pub fn id(self) -> ThingId {
        ThingId(match self {
            Self::CodeLine(line) => format!("line_{line}"),
            Self::Stage(stage) => format!("stage_{stage}"),
        })
    }

    pub fn from_id(id: &ThingId) -> Option<Self> {
        match id.0.split_once('_')? {
            ("line", number) => number.parse().ok().map(Self::CodeLine),
            ("stage", number) => number.parse().ok().map(Self::Stage),
            _ => None,
        }
    }

    /// The stages that it stands for.
    pub fn stages(self, run: &ApplicationRun) -> Vec<usize> {
        let stages = &run.outcome.pipeline.stages;
        let is_meant = |&index: &usize| match self {
            Self::Stage(stage) => stage == index,
            Self::CodeLine(line) => {
                code(&run.job).get(line).is_some_and(|line| line.done_by.contains(&stages[index].work))
            }
        };
        (0..stages.len()).filter(is_meant).collect()
    }
}

struct CodeLine {
    text: &'static str,
    done_by: &'static [Work],
}

/// Counting starts before the shuffle, so that line is in two stages.
fn code(job: &Application) -> [CodeLine; 8] {
    use Work::{BroadcastOther, CountJoinAndWrite, FinalCount, JoinAndWrite, ScanAndCount, ScanOther};
    let join = match job.join_on {
        JoinColumn::GroupKey => r#"out = counts.join(names, "key")"#,
        JoinColumn::Other => r#"out = counts.join(names, "count")"#,
    };
    let line = |text, done_by| CodeLine { text, done_by };
    [
        line(r#"names = spark.read.parquet("names")"#, &[ScanOther, BroadcastOther]),
        line(r#"df = spark.read.parquet("events")"#, &[ScanAndCount]),
        line("df = df.filter(df.amount > 0)", &[ScanAndCount]),
        line(r#"df = df.select("key", "amount")"#, &[ScanAndCount]),
        line(r#"groups = df.groupBy("key")"#, &[ScanAndCount]),
        line("counts = groups.count()", &[ScanAndCount, FinalCount, CountJoinAndWrite]),
        line(join, &[JoinAndWrite, CountJoinAndWrite]),
        line(r#"out.write.parquet("report")"#, &[JoinAndWrite, CountJoinAndWrite]),
    ]
}

struct Layout {
    code: Rect,
    stages: Vec<Rect>,
    between_stages: f64,
    height: f64,
}

impl Layout {
    fn new(canvas: &Canvas, stage_count: usize) -> Self {
        let width = canvas.width;
        if canvas.is_narrow() {
            let code = rect(1.0, 6.0, width - 2.0, 120.0);
            let height = if canvas.has_room_for(parts::TASKS) { 250.0 } else { 62.0 * stage_count as f64 - 18.0 };
            let column = rect(2.0, 140.0, width - 4.0, height);
            Self::with_column(code, column, stage_count, 18.0, column.bottom() + 2.0)
        } else {
            let code = rect(1.0, 32.0, 310.0, 224.0);
            Self::with_column(code, rect(380.0, 27.0, width - 382.0, 490.0), stage_count, 28.0, 520.0)
        }
    }

    fn with_column(code: Rect, column: Rect, stage_count: usize, between_stages: f64, height: f64) -> Self {
        let pitch = (column.height + between_stages) / stage_count as f64;
        let first = Rect { height: pitch - between_stages, ..column };
        let stages = (0..stage_count).map(|index| first.moved(0.0, index as f64 * pitch)).collect();
        Self { code, stages, between_stages, height }
    }
}

pub fn draw(canvas: &mut Canvas, run: &ApplicationRun, frame: Frame) {
    let pipeline = &run.outcome.pipeline;
    let layout = Layout::new(canvas, pipeline.stages.len());
    let pointed = frame.pointed.and_then(Piece::from_id);
    let lit = pointed.map_or_else(|| frame.beat.into_iter().collect(), |piece| piece.stages(run));
    canvas.height = layout.height;

    canvas.part(parts::CODE, |canvas| draw_code(canvas, &layout, run, pointed, &lit));
    canvas.part(parts::STAGES, |canvas| {
        for (index, &area) in layout.stages.iter().enumerate() {
            let done = linear(frame.ms_into(index), RUN_START_MS, RUN_MS);
            let stage = canvas.group(|canvas| draw_stage(canvas, area, run, index, lit.contains(&index), done));
            stage.stands_for(Piece::Stage(index).id());
            if let Some(reader) = pipeline.reader_of(index) {
                let is_broadcast = pipeline.stages[index].work == Work::BroadcastOther;
                let exit = small_bold(say!("job-stage-exit", broadcast = is_broadcast, next = reader + 1));
                let baseline = area.bottom() + layout.between_stages / 2.0 + HALF_LETTER;
                canvas.label((area.x + STAGE_PADDING, baseline), exit.toned(Tone::Cost));
            }
        }
    });
    canvas.part(parts::NOTES, |canvas| {
        if !canvas.is_narrow() {
            draw_notes(canvas, &layout, run);
        } else if let Some(stop) = narration::own_stop(run) {
            canvas.height =
                canvas.paragraph((0.0, layout.height + 14.0), canvas.width, small_bold(stop).toned(Tone::Fail));
        }
    });
}

fn draw_notes(canvas: &mut Canvas, layout: &Layout, run: &ApplicationRun) {
    let pipeline = &run.outcome.pipeline;
    let code = layout.code;
    canvas.row(
        (0.0, FIRST_BASELINE),
        code.right(),
        [heading(say!("job-code-title")), body(say!("job-code-note")).muted()],
    );
    let stages = [heading(say!("job-stages-title")), body(say!("job-jobs", jobs = pipeline.jobs)).muted()];
    canvas.row((layout.stages[0].x, FIRST_BASELINE), canvas.width, stages);
    let next_baseline = canvas.paragraph((0.0, code.bottom() + 36.0), code.width, body(narration::adaptive(pipeline)));
    let next_baseline = canvas.paragraph((0.0, next_baseline + 14.0), code.width, hint(say!("job-code-hint")));
    if let Some(stop) = narration::own_stop(run) {
        canvas.paragraph((0.0, next_baseline + 10.0), code.width, body_bold(stop).toned(Tone::Fail));
    }
}

/// `lit` are the stages to point out.
fn draw_code(canvas: &mut Canvas, layout: &Layout, run: &ApplicationRun, pointed: Option<Piece>, lit: &[usize]) {
    let area = layout.code;
    let lines = code(&run.job);
    let first_row = Rect { height: area.height / lines.len() as f64, ..area.inset(4.0, 0.0) };
    let shows_stages = canvas.shows(parts::STAGES);
    canvas.rect(area.inset(0.0, -5.0), CORNER, Fill::Card.edged(Stroke::Rule));
    for (index, line) in lines.iter().enumerate() {
        let piece = Piece::CodeLine(index);
        let row = first_row.moved(0.0, index as f64 * first_row.height);
        let stages = if shows_stages { piece.stages(run) } else { Vec::new() };
        let is_lit = match pointed {
            Some(Piece::CodeLine(pointed)) => pointed == index,
            _ => stages.iter().any(|stage| lit.contains(stage)),
        };
        if !canvas.is_narrow() {
            for stage in &stages {
                let end = layout.stages[*stage];
                let link = Path::starting_at((area.right(), row.centre().y)).sweep_across_to((end.x, end.centre().y));
                canvas.path(link, if is_lit && lit.contains(stage) { Stroke::Work } else { Stroke::Faint });
            }
        }
        let numbers: Vec<_> = stages.iter().map(|stage| (stage + 1).to_string()).collect();
        let group = canvas.group(|canvas| {
            let baseline = row.centre().y + HALF_LETTER;
            canvas.rect(row, 5.0, if is_lit { Fill::Tint(Tone::Work) } else { Fill::Unseen });
            canvas.label((row.x + 7.0, baseline), mono(line.text));
            canvas.label((row.right() - 6.0, baseline), small_bold(numbers.join(", ")).muted().ending());
        });
        group.stands_for(piece.id());
    }
}

/// `done` is how far its tasks have got, from 0 to 1.
fn draw_stage(canvas: &mut Canvas, area: Rect, run: &ApplicationRun, index: usize, is_lit: bool, done: f64) {
    const GAP: f64 = 8.0;
    let stage = run.outcome.pipeline.stages[index];
    let schedule = stage.schedule;
    canvas.rect(area, CORNER, Fill::Card.edged(if is_lit { Stroke::RunningEdge } else { Stroke::Rule }));
    let inner = area.inset(STAGE_PADDING, 0.0);
    let baseline = area.y + if canvas.is_narrow() { 17.0 } else { 22.0 };
    let count = say!(
        "job-stage-count",
        count = schedule.tasks,
        tasks = grouped(schedule.tasks),
        merged = stage.merged,
        rounds = schedule.waves,
        waves = grouped(schedule.waves)
    );
    let [need, share] = amount::roughly_apart(stage.need, schedule.task_share);
    let said = |length| say!("job-stage-share", length = length, holds = stage.need > 0, need = &need, share = &share);
    let share = if stage.spills() { small_bold(said("long")).toned(Tone::Cost) } else { small(said("long")).muted() };
    let share = share.or(said("short"));
    let title = heading(say!("job-stage-title", number = index + 1));
    if !canvas.has_room_for(parts::TASKS) {
        canvas.label((inner.x, baseline), title);
        canvas.label_within((inner.x, baseline + 18.0), inner.width, small(narration::work(stage.work)).muted());
        return;
    }
    canvas.row((inner.x, baseline), inner.right(), [title, body(count), share]);
    let top = if canvas.is_narrow() {
        baseline + GAP
    } else {
        canvas.paragraph((inner.x, baseline + 18.0), inner.width, small(narration::work(stage.work)).muted()) - GAP
    };
    let grid = Rect { y: top, height: area.bottom() - GAP - top, ..inner };
    canvas.part(parts::TASKS, |canvas| stage_tasks::draw(canvas, grid, schedule, &run.outcome.executors, done));
}
