//! The story of one call passing through the processes of a PySpark job.

use std::sync::Arc;

use serde_json::Value as Json;

use super::figure::processes::{Hop, Process};
use super::figure::{name_of, processes as figure};
use super::{ApplicationRun, narration, sums};
use crate::base::error::Error;
use crate::base::fields;
use crate::base::tone::Tone;
use crate::base::words::{Line, amount, say};
use crate::drawing::story::{Frame, Series, SeriesStyle, Story, Thing, Timeline};
use crate::drawing::{Canvas, Part, ThingId};
use crate::engines::spark::application::driver::Action;
use crate::engines::spark::application::gate::GateKind;
use crate::labs::spark::TWO_TABLES;
use crate::scenario::poke::{Poke, Poked};
use crate::scenario::settings::write;

const HOP_MS: f64 = 2800.0;
/// The share of the driver's heap that the timeline shows before any result has come.
const IDLE_SHARE: f64 = 0.02;

pub struct ProcessStory(pub Arc<ApplicationRun>);

impl ProcessStory {
    /// How the call ends, as `job-hop-answer` selects it.
    fn ending(&self) -> &'static str {
        match self.0.outcome.delivery.stop.as_ref().map(|stop| stop.cause.gate()) {
            Some(GateKind::Python) => "python",
            Some(GateKind::DriverHeap) => "java",
            Some(GateKind::ResultSize) => "result",
            None if self.0.job.action == Action::Write => "written",
            None => "rows",
        }
    }
}

/// The Spark lab's first example, on an executor like this job's.
fn open_executor(job: Json) -> Result<Poked, Error> {
    let mut document = fields::parse(TWO_TABLES.json)?;
    for field in ["conf", "collector"] {
        write(&mut document, field, job[field].clone());
    }
    Ok(Poked { document, item: None, shown_at: None })
}

impl Story for ProcessStory {
    fn beat_count(&self) -> usize {
        Hop::ALL.len()
    }

    fn tone(&self, beat: usize) -> Tone {
        Hop::ALL[beat].tone(&self.0)
    }

    fn duration_ms(&self, _: usize) -> f64 {
        HOP_MS
    }

    fn line(&self, beat: Option<usize>) -> Line {
        let ApplicationRun { job, outcome } = &*self.0;
        let container = narration::container(outcome.executors.container);
        match beat.map(|beat| Hop::ALL[beat]) {
            None => container,
            Some(Hop::Call) => say!("job-hop-call", call = narration::call_of(job.action)).into(),
            Some(Hop::Tasks) => Line::new(say!("job-hop-tasks"), sums::waves(outcome.reading, &outcome.executors)),
            Some(Hop::Udf) => Line::new(say!("job-hop-udf"), container.sums),
            Some(Hop::Results) => {
                let sums = sums::gate(figure::gate_in_jvm(&self.0), &outcome.delivery);
                Line::new(say!("job-hop-results", state = self.ending()), sums)
            }
            Some(Hop::Answer) => say!("job-hop-answer", state = self.ending()).into(),
        }
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        figure::draw(canvas, &self.0, frame);
    }

    fn parts(&self) -> &'static [Part] {
        figure::parts::ALL
    }

    fn essential_parts(&self) -> &'static [Part] {
        use figure::parts::*;
        &[MACHINES, GAUGES]
    }

    fn spoilers(&self) -> &'static [Part] {
        &[figure::parts::GAUGES]
    }

    fn timeline(&self) -> Timeline {
        let kind = figure::gate_in_jvm(&self.0);
        let gate = self.0.outcome.delivery.gates.get(kind);
        let full = gate.fullness();
        let after_hops = Hop::ALL.map(|hop| if hop >= Hop::Results { full } else { IDLE_SHARE });
        let values = std::iter::once(IDLE_SHARE).chain(after_hops).collect();
        let series = vec![Series { label: name_of(kind), style: SeriesStyle::Rising(Tone::Data), values }];
        Timeline { series, top: (amount::spark(gate.limit.unwrap_or(0)), 1.0), marks: narration::marks() }
    }

    fn things(&self, _: Option<usize>) -> Vec<Thing> {
        let row = |&process: &Process| Thing {
            id: Some(process.id()),
            name: process.title().into(),
            state: process.note(),
            amount: process.size(&self.0),
        };
        Process::ALL.iter().map(row).collect()
    }

    fn why(&self, thing: &ThingId, _: Option<usize>) -> Vec<Line> {
        let outcome = &self.0.outcome;
        let detail = Process::from_id(thing).map(|process| match process {
            Process::Python => narration::gate(GateKind::Python, &outcome.delivery),
            Process::Jvm => narration::gate(figure::gate_in_jvm(&self.0), &outcome.delivery),
            Process::Executor | Process::Worker => narration::container(outcome.executors.container),
        });
        Thing::state_of(thing, self.things(None)).into_iter().chain(detail).collect()
    }

    fn pokes(&self, thing: Option<&ThingId>, _: Option<usize>) -> Vec<Poke> {
        if thing.is_none_or(|thing| *thing == Process::Executor.id()) {
            vec![Poke::new(say!("poke-heap"), open_executor)]
        } else {
            Vec::new()
        }
    }
}
