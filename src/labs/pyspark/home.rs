//! The story of the way from files to the driver: cut, pack, run in waves, and pass three gates.

use std::sync::Arc;

use super::figure::home::{Piece, Progress};
use super::figure::{home as figure, name_of, tone_at};
use super::{ApplicationRun, ScanRun, narration, sums};
use crate::base::tone::Tone;
use crate::base::words::amount::{self, grouped, roughly};
use crate::base::words::{Line, say};
use crate::drawing::motion::linear;
use crate::drawing::story::{Frame, Series, SeriesStyle, Story, Thing, Timeline, beats_through};
use crate::drawing::{Canvas, Part, ThingId};
use crate::engines::spark::application::driver::Action;
use crate::engines::spark::application::executors::waves;
use crate::engines::spark::application::gate::GateKind;
use crate::engines::spark::scan::{Plan, Scan};
use crate::scenario::poke::Anchor;

const BEAT_MS: f64 = 2600.0;
const CUT_START_MS: f64 = 200.0;
const CUT_MS: f64 = 400.0;
const WAVE_MS: f64 = 1200.0;
const REST_AFTER_WAVE_MS: f64 = 300.0;
const GATE_MS: f64 = 600.0;
/// The table lists this many kinds of file and of partition.
const MOST_ROWS: usize = 50;
/// The timeline is this much taller than the highest thing on it.
const HEADROOM: f64 = 1.3;

pub enum Subject {
    Application(Arc<ApplicationRun>),
    /// A scan ends with its waves.
    Scan(Arc<ScanRun>),
}

impl Subject {
    pub fn job(&self) -> Option<&ApplicationRun> {
        match self {
            Self::Application(run) => Some(run),
            Self::Scan(_) => None,
        }
    }

    pub fn scan(&self) -> &Scan {
        match self {
            Self::Application(run) => &run.job.scan,
            Self::Scan(run) => &run.scan,
        }
    }

    pub fn plan(&self) -> &Plan {
        match self {
            Self::Application(run) => &run.outcome.plan,
            Self::Scan(run) => &run.plan,
        }
    }

    /// How many tasks run at once.
    pub fn slots(&self) -> i64 {
        self.job().map_or(self.scan().cores, |run| run.outcome.executors.slots())
    }

    /// How many tasks run before the job ends or is stopped.
    pub fn tasks_run(&self) -> i64 {
        self.job().map_or(self.plan().partition_count(), |run| run.outcome.tasks_run())
    }
}

/// What happens in one beat.
#[derive(Clone, Copy, PartialEq)]
enum Step {
    Cut,
    Pack,
    /// From one wave up to, but not including, another.
    Waves {
        from: i64,
        to: i64,
    },
    Gate(GateKind),
    Written,
}

impl Step {
    /// Its phase of the story, and its place within that.
    fn place(self) -> (i64, usize) {
        match self {
            Self::Cut => (0, 0),
            Self::Pack => (1, 0),
            Self::Waves { from, .. } => (2, usize::try_from(from).unwrap_or(usize::MAX)),
            Self::Gate(GateKind::ResultSize) => (3, 0),
            Self::Gate(GateKind::DriverHeap) => (3, 1),
            Self::Gate(GateKind::Python) | Self::Written => (3, 2),
        }
    }
}

pub struct HomeStory {
    subject: Subject,
    steps: Vec<Step>,
    /// Otherwise it ends with the waves, and draws the files.
    reaches_driver: bool,
}

impl HomeStory {
    pub fn new(subject: Subject, reaches_driver: bool) -> Self {
        let count = waves(subject.tasks_run(), subject.slots());
        // The first two waves and the last are shown one by one; any between them pass in one beat.
        let mut edges = vec![0, 1, 2, count - 1, count];
        edges.retain(|edge| (0..=count).contains(edge));
        edges.sort_unstable();
        edges.dedup();
        let mut steps = vec![Step::Cut, Step::Pack];
        steps.extend(edges.array_windows().map(|&[from, to]| Step::Waves { from, to }));
        match subject.job().filter(|_| reaches_driver).map(|run| run.job.action) {
            Some(Action::Write) => steps.push(Step::Written),
            Some(_) => steps.extend(GateKind::ALL.iter().copied().map(Step::Gate)),
            None => {}
        }
        Self { subject, steps, reaches_driver }
    }

    fn progress(&self, frame: Frame) -> Progress<'_> {
        let mut progress = Progress::at_start(&self.subject, frame.pointed.and_then(Piece::from_id));
        for (beat, step) in self.steps.iter().enumerate().take(beats_through(frame.beat)) {
            let ms = frame.ms_into(beat);
            let filled = linear(ms, 0.0, GATE_MS);
            match *step {
                Step::Cut => progress.cut = linear(ms, CUT_START_MS, CUT_MS),
                Step::Pack => progress.packing_ms = ms,
                Step::Waves { from, to } => {
                    progress.waves = Some(from as f64 + (to - from) as f64 * linear(ms, 0.0, WAVE_MS));
                }
                Step::Gate(gate) => progress.gates.push((gate, filled)),
                Step::Written => progress.gates.extend(GateKind::ALL.iter().map(|&gate| (gate, filled))),
            }
        }
        progress
    }

    fn waves_line(&self, from: i64, to: i64) -> Line {
        let slots = self.subject.slots();
        let first = from * slots + 1;
        let last = (to * slots).min(self.subject.plan().partition_count());
        let done = self.subject.tasks_run();
        let sentence = say!(
            if done < last { "job-waves-stopped" } else { "job-waves" },
            done = grouped(done),
            more = to - from - 1,
            wave = grouped(from + 1),
            until = grouped(to),
            first = grouped(first),
            last = grouped(last),
            count = last - first + 1
        );
        let sums = self.subject.job().map(|run| sums::waves(run.outcome.reading, &run.outcome.executors));
        Line::new(sentence, sums.unwrap_or_default())
    }

    fn partition_line(&self, index: i64) -> Option<Line> {
        let plan = self.subject.plan();
        let partition = plan.partition(index)?;
        let sentence = say!(
            "job-partition",
            number = (index + 1).to_string(),
            size = amount::spark(partition.bytes()),
            wave = grouped(index / self.subject.slots() + 1)
        );
        Some(Line::new(sentence, sums::fit(partition, plan)))
    }

    fn partition_rows(&self) -> Vec<Thing> {
        let mut rows = Vec::new();
        let mut first = 0;
        for alike in self.subject.plan().partitions.iter().take(MOST_ROWS) {
            let last = first + alike.copies - 1;
            let name =
                if first == last { format!("P{}", first + 1) } else { format!("P{}–P{}", first + 1, last + 1) };
            rows.push(Thing {
                id: Some(Piece::Partition(first).id()),
                name: name.into(),
                state: say!("job-state-partition", count = alike.split_count(), splits = grouped(alike.split_count())),
                amount: amount::spark(alike.bytes()).into(),
            });
            first = last + 1;
        }
        rows
    }
}

impl Story for HomeStory {
    fn beat_count(&self) -> usize {
        self.steps.len()
    }

    fn tone(&self, beat: usize) -> Tone {
        match (self.steps[beat], self.subject.job()) {
            (Step::Cut | Step::Pack, _) => Tone::Data,
            (Step::Waves { .. }, _) => Tone::Work,
            (Step::Gate(gate), Some(run)) => tone_at(run.outcome.delivery.passage(gate)),
            (Step::Gate(_) | Step::Written, _) => Tone::Ok,
        }
    }

    fn duration_ms(&self, beat: usize) -> f64 {
        if matches!(self.steps[beat], Step::Waves { .. }) { WAVE_MS + REST_AFTER_WAVE_MS } else { BEAT_MS }
    }

    fn line(&self, beat: Option<usize>) -> Line {
        let scan = self.subject.scan();
        let plan = self.subject.plan();
        match (beat.map(|beat| self.steps[beat]), self.subject.job()) {
            (None, _) => say!("job-opening", size = amount::spark(plan.bytes())).into(),
            (Some(Step::Cut), _) => narration::cut(scan, plan),
            (Some(Step::Pack), _) => narration::pack(plan),
            (Some(Step::Waves { from, to }), _) => self.waves_line(from, to),
            (Some(Step::Gate(gate)), Some(run)) => narration::gate(gate, &run.outcome.delivery),
            (Some(Step::Gate(_) | Step::Written), _) => say!("job-written").into(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let draw = |canvas: &mut Canvas| figure::draw(canvas, &self.progress(frame));
        if canvas.is_close_up() { draw(canvas) } else { canvas.with_parts(self.essential_parts(), draw) }
    }

    fn parts(&self) -> &'static [Part] {
        figure::parts::ALL
    }

    fn essential_parts(&self) -> &'static [Part] {
        use figure::parts::*;
        if self.reaches_driver {
            &[ONE_TASK, GATES, NEEDS, MESSAGE]
        } else {
            &[FILES, PARTITIONS, WAVES, RULE_OF_THUMB]
        }
    }

    fn worked_parts(&self) -> &'static [Part] {
        if self.reaches_driver { &[figure::parts::CALL, figure::parts::OTHER_WAYS] } else { &[] }
    }

    fn spoilers(&self) -> &'static [Part] {
        figure::parts::AFTER_FILES
    }

    fn timeline(&self) -> Timeline {
        let marks = narration::marks();
        let moments = std::iter::once(None).chain((0..self.beat_count()).map(Some));
        let tasks_done = moments.map(|beat| self.progress(Frame::after(beat)).tasks_done());
        let Some(run) = self.subject.job().filter(|run| run.job.action != Action::Write) else {
            let values = tasks_done.map(|done| done as f64 / self.subject.tasks_run().max(1) as f64).collect();
            let series =
                vec![Series { label: say!("job-series-done"), style: SeriesStyle::Rising(Tone::Data), values }];
            return Timeline { series, top: (grouped(self.subject.tasks_run()), 1.0), marks };
        };
        let sent: Vec<_> = tasks_done.map(|done| run.outcome.sent_after(done)).collect();
        let limit = run.outcome.driver.max_result_size.map(|limit| limit as f64);
        let highest = sent.iter().copied().fold(limit.unwrap_or(1.0), f64::max);
        let top = highest * HEADROOM;
        let mut series = Vec::new();
        if let Some(limit) = limit {
            let values = vec![limit / top; sent.len()];
            series.push(Series { label: say!("job-series-limit"), style: SeriesStyle::Dashed, values });
        }
        let values = sent.iter().map(|sent| sent / top).collect();
        series.push(Series { label: say!("job-series-results"), style: SeriesStyle::Rising(Tone::Data), values });
        Timeline { series, top: (roughly(highest as i64), 1.0 / HEADROOM), marks }
    }

    fn things(&self, _: Option<usize>) -> Vec<Thing> {
        let files = self.subject.scan().files().take(MOST_ROWS).map(|files| Thing {
            id: Some(Piece::Files.id()),
            name: say!(
                "job-files",
                count = files.count,
                files = grouped(files.count),
                size = amount::spark(files.bytes)
            )
            .into(),
            state: say!("job-state-files", splittable = files.splittable),
            amount: amount::spark(files.bytes * files.count).into(),
        });
        let mut things: Vec<_> = files.chain(self.partition_rows()).collect();
        if let Some(run) = self.subject.job() {
            for &kind in GateKind::ALL {
                let gate = run.outcome.delivery.gates.get(kind);
                things.push(Thing {
                    id: Some(Piece::Gate(kind).id()),
                    name: name_of(kind).into(),
                    state: narration::passage(run.outcome.delivery.passage(kind)),
                    amount: format!("≈ {}", roughly(gate.need)).into(),
                });
            }
        }
        things
    }

    fn why(&self, thing: &ThingId, _: Option<usize>) -> Vec<Line> {
        let scan = self.subject.scan();
        let plan = self.subject.plan();
        match (Piece::from_id(thing), self.subject.job()) {
            (Some(Piece::Files), _) => vec![narration::cut(scan, plan)],
            (Some(Piece::Partition(index)), _) => {
                let packing = Line::from(narration::pack(plan).sentence);
                std::iter::once(packing).chain(self.partition_line(index)).collect()
            }
            (Some(Piece::Gate(gate)), Some(run)) => vec![narration::gate(gate, &run.outcome.delivery)],
            _ => Vec::new(),
        }
    }

    fn anchor(&self, beat: usize) -> Anchor {
        let (phase, nth) = self.steps[beat].place();
        Anchor::Time { time: phase, nth }
    }

    fn beat_at(&self, anchor: Anchor) -> usize {
        let Anchor::Time { time: phase, nth } = anchor else { return 0 };
        let places = self.steps.iter().map(|step| step.place()).enumerate();
        let in_phase = places.filter(|(_, (own_phase, _))| *own_phase == phase);
        in_phase.min_by_key(|(_, (_, own))| own.abs_diff(nth)).map_or(self.beat_count() - 1, |(beat, _)| beat)
    }
}
