//! The figure of a job's four processes, with a call passing through them.

use super::{budgets, tone_at, tone_of};
use crate::base::names::named_enum;
use crate::base::tone::Tone;
use crate::base::words::amount::{self, grouped, roughly};
use crate::base::words::{Phrase, Text, say};
use crate::drawing::motion::ease_in_out;
use crate::drawing::story::Frame;
use crate::drawing::{
    Canvas, Fill, HALF_LETTER, Point, Rect, Span, Stroke, ThingId, body_bold, rect, small, small_bold,
};
use crate::engines::spark::application::driver::Delivery;
use crate::engines::spark::application::gate::{GateKind, Passage};
use crate::labs::pyspark::{ApplicationRun, narration};

pub mod parts {
    use crate::drawing::Part;

    /// The four processes, in the driver's machine and the executor's container.
    pub const MACHINES: Part = Part("machines");
    /// How full the driver's two processes get.
    pub const GAUGES: Part = Part("gauges");
    /// How the machine is divided, and how the container is.
    pub const MACHINE_BUDGET: Part = Part("machine-budget");
    pub const CONTAINER_BUDGET: Part = Part("container-budget");
    pub const MESSAGE: Part = Part("message");

    pub const ALL: &[Part] = &[MACHINES, GAUGES, MACHINE_BUDGET, CONTAINER_BUDGET, MESSAGE];
}

const PADDING: f64 = 10.0;
const GAUGE_HEIGHT: f64 = 20.0;
const ROOM_FOR_MACHINE_NAME: f64 = 17.0;
const TRAVEL_START_MS: f64 = 100.0;
const TRAVEL_MS: f64 = 800.0;
const FILLING_START_MS: f64 = 700.0;
const FILLING_MS: f64 = 600.0;
const LEAST_MESSAGE_HEIGHT: f64 = 58.0;

named_enum! {
    pub enum Process {
        Python = "python",
        Jvm = "jvm",
        Executor = "executor",
        Worker = "worker",
    }
}

impl Process {
    pub fn id(self) -> ThingId {
        ThingId(self.name().into())
    }

    pub fn from_id(id: &ThingId) -> Option<Self> {
        Self::ALL.iter().copied().find(|process| process.id() == *id)
    }

    pub fn title(self) -> Phrase {
        match self {
            Self::Python => say!("job-python-title"),
            Self::Jvm => say!("job-jvm-title"),
            Self::Executor => say!("job-executor-title"),
            Self::Worker => say!("job-worker-title"),
        }
    }

    pub fn note(self) -> Phrase {
        match self {
            Self::Python => say!("job-python-note"),
            Self::Jvm => say!("job-jvm-note"),
            Self::Executor => say!("job-executor-note"),
            Self::Worker => say!("job-worker-note"),
        }
    }

    fn size_message(self) -> Phrase {
        match self {
            Self::Python => say!("job-python-size"),
            Self::Jvm => say!("job-jvm-size"),
            Self::Executor => say!("job-executor-size"),
            Self::Worker => say!("job-worker-size"),
        }
    }

    pub fn size(self, ApplicationRun { job, outcome }: &ApplicationRun) -> Text {
        let bytes = match self {
            Self::Python => job.machine_memory,
            Self::Jvm => outcome.driver.heap,
            Self::Executor => outcome.executors.layout.heap,
            Self::Worker if outcome.executors.container.python == 0 => return say!("value-unlimited").into(),
            Self::Worker => outcome.executors.container.python,
        };
        amount::spark(bytes).into()
    }

    /// The gate that the rows meet in it, if they get that far, and the hop that brings them.
    fn load(self, run: &ApplicationRun) -> Option<(GateKind, Hop)> {
        let reaches_python =
            run.outcome.delivery.stop.as_ref().is_none_or(|stop| stop.cause.gate() == GateKind::Python);
        match self {
            Self::Python if reaches_python => Some((GateKind::Python, Hop::Answer)),
            Self::Jvm => Some((gate_in_jvm(run), Hop::Results)),
            _ => None,
        }
    }
}

/// Two of the gates are in the driver's JVM. This is the one that decides what happens there.
pub fn gate_in_jvm(run: &ApplicationRun) -> GateKind {
    let delivery = &run.outcome.delivery;
    match (delivery.passage(GateKind::ResultSize), delivery.passage(GateKind::DriverHeap)) {
        (Passage::Stops, _) | (Passage::AtRisk, Passage::Passes) => GateKind::ResultSize,
        _ => GateKind::DriverHeap,
    }
}

/// One beat: something passes from one process to another.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Hop {
    Call,
    Tasks,
    Udf,
    Results,
    Answer,
}

impl Hop {
    pub const ALL: [Self; 5] = [Self::Call, Self::Tasks, Self::Udf, Self::Results, Self::Answer];

    fn beat(self) -> usize {
        Self::ALL.iter().take_while(|hop| **hop != self).count()
    }

    fn sender(self) -> Process {
        match self {
            Self::Call => Process::Python,
            Self::Tasks | Self::Answer => Process::Jvm,
            Self::Udf | Self::Results => Process::Executor,
        }
    }

    fn receiver(self) -> Process {
        match self {
            Self::Call | Self::Results => Process::Jvm,
            Self::Tasks => Process::Executor,
            Self::Udf => Process::Worker,
            Self::Answer => Process::Python,
        }
    }

    pub fn tone(self, run: &ApplicationRun) -> Tone {
        match self {
            Self::Call | Self::Tasks => Tone::Work,
            Self::Udf | Self::Results => Tone::Data,
            Self::Answer if run.outcome.delivery.stop.is_some() => Tone::Fail,
            Self::Answer => tone_of(run.outcome.delivery.gates.band()),
        }
    }
}

/// The four processes: in a row, or on a phone with the executor under the driver.
pub struct Layout {
    pub python: Rect,
    pub jvm: Rect,
    pub executor: Rect,
    pub worker: Rect,
    machine_padding: f64,
}

impl Layout {
    fn wide(width: f64) -> Self {
        let column = |left_share: f64, width_share: f64| rect(width * left_share, 38.0, width * width_share, 180.0);
        Self {
            python: column(0.014, 0.185),
            jvm: column(0.275, 0.2),
            executor: column(0.565, 0.19),
            worker: column(0.81, 0.176),
            machine_padding: 12.0,
        }
    }

    fn narrow(width: f64) -> Self {
        const MARGIN: f64 = 8.0;
        let python = rect(MARGIN, 24.0, width * 0.39, 92.0);
        let worker = Rect { y: 156.0, height: 68.0, ..python };
        let to_the_right = width - 2.0 * MARGIN - python.width;
        Self {
            python,
            jvm: python.moved(to_the_right, 0.0),
            executor: worker.moved(to_the_right, 0.0),
            worker,
            machine_padding: 7.0,
        }
    }

    fn of(&self, process: Process) -> Rect {
        match process {
            Process::Python => self.python,
            Process::Jvm => self.jvm,
            Process::Executor => self.executor,
            Process::Worker => self.worker,
        }
    }

    /// The middle of the edge of one process that faces another.
    fn port(&self, process: Process, facing: Process) -> Point {
        let own = self.of(process);
        let other = self.of(facing);
        if other.y > own.bottom() {
            Point::new(own.centre().x, own.bottom())
        } else if other.bottom() < own.y {
            Point::new(own.centre().x, own.y)
        } else {
            Point::new(if other.x > own.x { own.right() } else { own.x }, own.centre().y)
        }
    }
}

pub fn draw(canvas: &mut Canvas, run: &ApplicationRun, frame: Frame) {
    let layout = if canvas.is_narrow() { Layout::narrow(canvas.width) } else { Layout::wide(canvas.width) };
    if !canvas.has_room_for(parts::MACHINES) {
        return canvas.part(parts::MACHINE_BUDGET, |canvas| budgets::draw_machine_alone(canvas, run));
    }
    let hop = frame.beat.map(|beat| Hop::ALL[beat]);
    let lit = frame.pointed.map_or(hop.map(Hop::receiver), Process::from_id);

    canvas.part(parts::MACHINES, |canvas| {
        let count = run.outcome.executors.count;
        draw_machine(canvas, &layout, layout.python, layout.jvm, say!("job-driver-machine"));
        draw_machine(
            canvas,
            &layout,
            layout.executor,
            layout.worker,
            say!("job-executor-machine", count = count, executors = grouped(count)),
        );
    });
    draw_link(canvas, &layout, Hop::Call, "Py4J".into());
    draw_link(canvas, &layout, Hop::Tasks, say!("job-network").into());
    draw_link(canvas, &layout, Hop::Udf, say!("job-socket").into());
    for &process in Process::ALL {
        let area = layout.of(process);
        let group = canvas.group(|canvas| {
            draw_process(canvas, area, process, run, lit == Some(process));
            if let Some((gate, hop)) = process.load(run) {
                let filled = ease_in_out(frame.ms_into(hop.beat()), FILLING_START_MS, FILLING_MS);
                canvas.part(parts::GAUGES, |canvas| draw_gauge(canvas, area, gate, &run.outcome.delivery, filled));
            }
        });
        group.stands_for(process.id());
    }
    canvas.group(|canvas| {
        if let Some(hop) = hop {
            draw_token(canvas, &layout, hop, run, frame.ms);
        }
    });
    canvas.height = layout.worker.bottom() + layout.machine_padding;
    canvas.group(|canvas| budgets::draw(canvas, &layout, run));
    canvas.part(parts::MESSAGE, |canvas| {
        let top = canvas.height;
        canvas.height += LEAST_MESSAGE_HEIGHT;
        if let Some(stop) = run.outcome.delivery.stop.as_ref().filter(|_| hop == Some(Hop::Answer)) {
            let wrapper = if stop.cause.gate() == GateKind::Python { "" } else { "Py4JJavaError: … " };
            let height =
                canvas.engine_message(top, say!("job-says", python = true), &format!("{wrapper}{}", stop.line));
            canvas.extend_to(top + height);
        }
    });
}

fn draw_machine(canvas: &mut Canvas, layout: &Layout, one: Rect, other: Rect, name: Phrase) {
    let both = Span { left: one.x.min(other.x), right: one.right().max(other.right()) };
    let padded = one.between(both.left, both.right).inset(-layout.machine_padding, -layout.machine_padding);
    let area = Rect { y: padded.y - ROOM_FOR_MACHINE_NAME, height: padded.height + ROOM_FOR_MACHINE_NAME, ..padded };
    canvas.rect(area, 14.0, Fill::Idle);
    canvas.label((both.left, padded.y + 1.0), body_bold(name));
}

/// The line along which a hop goes.
fn draw_link(canvas: &mut Canvas, layout: &Layout, hop: Hop, name: Text) {
    let from = layout.port(hop.sender(), hop.receiver());
    let to = layout.port(hop.receiver(), hop.sender());
    canvas.line(from, to, Stroke::Jaw);
    if from.y == to.y {
        canvas.label(from.midpoint(to) - (0.0, 14.0), small_bold(name).centred());
    } else {
        canvas.label(from.midpoint(to) + (10.0, HALF_LETTER), small_bold(name));
    }
}

fn draw_process(canvas: &mut Canvas, area: Rect, process: Process, run: &ApplicationRun, is_lit: bool) {
    let inner = area.inset(PADDING, 0.0);
    canvas.rect(area, 10.0, Fill::Card.edged(if is_lit { Stroke::RunningEdge } else { Stroke::Wall }));
    canvas.label_within((inner.x, area.y + 21.0), inner.width, body_bold(process.title()));
    let size = process.size_message().with("size", process.size(run));
    let next_baseline = canvas.paragraph((inner.x, area.y + 38.0), inner.width, small(size).muted());
    if !canvas.is_narrow() {
        canvas.paragraph((inner.x, next_baseline + 6.0), inner.width, small(process.note()));
    }
}

/// At the bottom of a process. `filled` goes from 0 to 1 as the rows come in.
fn draw_gauge(canvas: &mut Canvas, process: Rect, kind: GateKind, delivery: &Delivery, filled: f64) {
    let area = Rect { y: process.bottom() - GAUGE_HEIGHT - 8.0, height: GAUGE_HEIGHT, ..process.inset(PADDING, 0.0) };
    let gate = delivery.gates.get(kind);
    let passage = delivery.passage(kind);
    let tone = tone_at(passage);
    canvas.rect(area, 5.0, Fill::Idle);
    canvas.rect(area.with_width(area.width * gate.fullness() * filled), 5.0, Fill::Tint(tone));
    let need = roughly(gate.need);
    let with_passage = say!("job-gauge", need = &need, band = narration::passage(passage));
    let whole = match (kind, passage) {
        (GateKind::ResultSize, Passage::Stops) => say!("job-gauge-result"),
        _ => with_passage.clone(),
    };
    canvas.caption(area, [small_bold(whole).or(with_passage).or(need).toned(tone)]);
}

/// What is being passed, on its way along a link.
fn draw_token(canvas: &mut Canvas, layout: &Layout, hop: Hop, run: &ApplicationRun, ms: f64) {
    const SIZE: f64 = 16.0;
    let from = layout.port(hop.sender(), hop.receiver());
    let at = from.lerp(layout.port(hop.receiver(), hop.sender()), ease_in_out(ms, TRAVEL_START_MS, TRAVEL_MS));
    match hop.tone(run) {
        Tone::Data => {
            canvas.rect(Rect::around(at, SIZE, SIZE), 3.0, Fill::Solid(Tone::Data));
        }
        Tone::Work => {
            canvas.circle(at, SIZE / 2.0, Fill::Solid(Tone::Work).edged(Stroke::WorkEdge));
        }
        tone => canvas.badge(at, tone),
    }
}
