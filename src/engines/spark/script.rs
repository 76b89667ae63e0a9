//! The `spark-executor` scenario: a list of steps for the memory manager.

use serde_json::{Map, Value};

use super::conf::{self, Conf};
use super::executor::{BlockId, Level, Mode, Op, Outcome, Step};
use super::layout::{Layout, Manager};
use super::trace::{Ask, AskEnd, Event, Keep, Put, Trace, Tracer};
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::limits;
use crate::base::words::say;

#[derive(Clone, Debug)]
pub struct Script {
    pub conf: Conf,
    pub steps: Vec<Step>,
}

impl Script {
    pub const KEYS: &[&str] = &["spark", "conf", "steps"];

    pub fn read(scenario: &Field) -> Result<Self, Error> {
        Ok(Self { conf: Conf::read(scenario)?, steps: scenario.get("steps").list(limits::STEPS, read_step)? })
    }

    pub fn heap(&self) -> Result<i64, Error> {
        let missing = || say!("error-missing-field", field = conf::HEAP, wanted = say!("expected-whole-number"));
        self.conf.integer(conf::HEAP)?.ok_or_else(|| Error::new("missing_field", missing()))
    }

    pub fn trace(&self, manager: Manager, keep: Keep) -> Result<Trace, Error> {
        let mut tracer = Tracer::new(Layout::new(&self.conf, self.heap()?, manager)?, keep, self.steps.len());
        for (turn, &step) in self.steps.iter().enumerate() {
            let known = step.block().and_then(|id| tracer.executor.block(id));
            let outcome = tracer.issue(step)?;
            let level = if let Step::Cache { level, .. } = step { Some(level) } else { known.map(|block| block.level) };
            let mode = step.mode().or(level.map(Level::mode)).unwrap_or(Mode::OnHeap);
            tracer.beat(turn, mode, event_of(step, outcome, known.map_or(0, |block| block.bytes)));
        }
        Ok(tracer.finish(0))
    }
}

fn event_of(step: Step, outcome: Outcome, block_bytes: i64) -> Event {
    let put = |block, bytes, level, refusal| Put { block, bytes, level, recomputed: false, unroll_peak: 0, refusal };
    match (step, outcome) {
        (Step::Cache { block, bytes, level }, Outcome::Stored) => Event::Put(put(block, bytes, level, None)),
        (Step::Cache { block, bytes, level }, Outcome::Disk(refusal) | Outcome::Refused(refusal)) => {
            Event::Put(put(block, bytes, level, Some(refusal)))
        }
        (Step::Read { block } | Step::Pin { block, .. }, Outcome::Hit | Outcome::Reloaded | Outcome::Disk(_)) => {
            Event::Read { block, bytes: block_bytes, outcome }
        }
        (Step::Acquire { task, .. }, Outcome::Attempted(attempt)) => Event::Ask(Ask {
            granted: attempt.granted,
            short: (attempt.granted < attempt.asked).then_some(attempt),
            end: if attempt.sleeps { AskEnd::Sleeps } else { AskEnd::GoesOn },
            ..Ask::by(task)
        }),
        (Step::EndTask { task }, Outcome::Released(released)) => Event::Finished { task, released },
        _ => Event::Other { step, outcome },
    }
}

pub fn read_block(field: &Field) -> Result<BlockId, Error> {
    field.value.as_str().and_then(BlockId::parse).ok_or_else(|| field.expected(say!("expected-block")))
}

fn keys_of(op: Op) -> &'static [&'static str] {
    match op {
        Op::Cache => &["op", "block", "bytes", "level"],
        Op::Read | Op::Unpersist => &["op", "block"],
        Op::Pin | Op::Unpin => &["op", "task", "block"],
        Op::Unroll => &["op", "task", "block", "bytes", "off_heap"],
        Op::ReleaseUnroll | Op::Acquire | Op::Release => &["op", "task", "bytes", "off_heap"],
        Op::EndTask => &["op", "task"],
    }
}

fn read_step(step: &Field) -> Result<Step, Error> {
    let op = step.get("op").choice()?;
    step.only(keys_of(op))?;
    let block = || read_block(&step.get("block"));
    let task = || step.get("task").integer(0..=i64::MAX);
    let some_bytes = || step.get("bytes").maybe(|bytes| bytes.integer(1..=i64::MAX));
    let bytes = || step.get("bytes").integer(1..=i64::MAX);
    let mode = Mode::off_heap_if(step.get("off_heap").flag_or(false)?);
    Ok(match op {
        Op::Cache => {
            let level = step.get("level").choice_or(Level::MemoryOnly)?;
            Step::Cache { block: block()?, bytes: bytes()?, level }
        }
        Op::Read => Step::Read { block: block()? },
        Op::Pin => Step::Pin { task: task()?, block: block()? },
        Op::Unpin => Step::Unpin { task: task()?, block: block()? },
        Op::Unpersist => Step::Unpersist { block: block()? },
        Op::Unroll => Step::Unroll { task: task()?, block: block()?, bytes: bytes()?, mode },
        Op::ReleaseUnroll => Step::ReleaseUnroll { task: task()?, bytes: some_bytes()?, mode },
        Op::Acquire => Step::Acquire { task: task()?, bytes: bytes()?, mode },
        Op::Release => Step::Release { task: task()?, bytes: some_bytes()?, mode },
        Op::EndTask => Step::EndTask { task: task()? },
    })
}

pub fn write_step(step: Step) -> Value {
    let level = if let Step::Cache { level, .. } = step { Some(level.name().into()) } else { None };
    let fields = [
        ("op", Some(step.op().name().into())),
        ("task", step.task().map(Value::from)),
        ("block", step.block().map(|block| block.to_string().into())),
        ("bytes", step.bytes().map(Value::from)),
        ("level", level),
        ("off_heap", (step.mode() == Some(Mode::OffHeap)).then_some(true.into())),
    ];
    fields.into_iter().filter_map(|(key, value)| Some((key.to_owned(), value?))).collect::<Map<_, _>>().into()
}
