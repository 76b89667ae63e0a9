//! A workload or a script, as it ran under both managers.

use std::rc::Rc;
use std::sync::Arc;

use super::block_names::BlockNames;
use super::story::ExecutorStory;
use super::{json, measures, narration, settings};
use crate::base::error::Error;
use crate::base::verdict::Verdict;
use crate::base::words::{Catalogue, Phrase, say};
use crate::drawing::story::Story;
use crate::engines::spark::comparison::Comparison;
use crate::engines::spark::conf::Conf;
use crate::engines::spark::trace::{Totals, Trace};
use crate::engines::spark::workload::{Operator, Workload};
use crate::labs::LabScenario;
use crate::labs::kind::{Lever, Run, View};
use crate::scenario::measure::Measured;
use crate::scenario::output::{Entry, Output};
use crate::scenario::settings::Selection;
use crate::scenario::{RawScenario, summary};

#[derive(Debug)]
pub struct ExecutorRun {
    pub managers: Comparison,
    /// `None` for a script.
    pub workload: Option<Arc<Workload>>,
}

impl ExecutorRun {
    /// The steps that it issued, as a `spark-executor` scenario.
    pub fn as_script(&self, conf: &Conf) -> Result<LabScenario, Error> {
        LabScenario::read(RawScenario::parse(&json::as_script(conf, self.trace()).into_string())?)
    }

    /// Under the manager that the settings choose.
    pub fn trace(&self) -> &Trace {
        &self.managers.chosen
    }
}

pub fn verdict_of(totals: Totals) -> Verdict {
    let counts = [
        (Verdict::TaskWaits, totals.waits),
        (Verdict::ToDisk, totals.evicted_to_disk + totals.written_to_disk),
        (Verdict::ShortGrant, totals.short_grants),
        (Verdict::Spills, totals.spilled_bytes),
        (Verdict::Uncached, totals.uncached_blocks),
        (Verdict::Drops, totals.dropped_blocks),
        (Verdict::Unfinished, totals.unfinished_tasks),
        (Verdict::TaskFails, totals.failed_tasks),
    ];
    counts.into_iter().filter(|(_, count)| *count > 0).map(|(verdict, _)| verdict).max().unwrap_or(Verdict::Clean)
}

impl Run for ExecutorRun {
    fn verdict(&self) -> Verdict {
        verdict_of(self.trace().totals)
    }

    fn measures(&self) -> Vec<Measured> {
        measures::all(self.trace().totals)
    }

    fn harm(&self) -> Option<Measured> {
        measures::size_of(self.verdict(), self.trace().totals)
    }

    fn unmanaged_share(&self) -> f64 {
        let layout = &self.trace().layout;
        layout.user() as f64 / layout.heap.max(1) as f64
    }

    fn levers(&self, _: usize) -> Vec<Lever> {
        // An RDD's map lives on the heap. Off-heap memory could help it only by taking the cache elsewhere.
        let is_on_heap = self.workload.as_ref().is_some_and(|workload| workload.tasks.operator == Operator::Aggregate);
        settings::LEVERS.iter().copied().filter(|lever| !(is_on_heap && lever.setting == settings::OFF_HEAP)).collect()
    }

    fn effort(&self) -> usize {
        // Reading a scripted step again takes longer than running it.
        let per_step = if self.workload.is_some() { 1 } else { 3 };
        self.trace().steps.len() * per_step
    }

    fn output<'a>(&'a self, words: &'a Catalogue) -> Output<'a> {
        json::run(self, words)
    }

    fn transcript(&self) -> Box<dyn ExactSizeIterator<Item = Entry> + '_> {
        let trace = self.trace();
        Box::new((0..trace.beats.len() + 1).map(|number| match number.checked_sub(1) {
            Some(beat) => {
                Entry { when: number.to_string(), line: narration::narrate_in(trace, beat, BlockNames::Spark) }
            }
            None => narration::opening(&trace.layout).into(),
        }))
    }

    fn comparisons(&self) -> Vec<Phrase> {
        let compared = |other: &Trace| {
            let measures = summary::in_a_line(&measures::all(other.totals));
            say!("spark-closing-other", manager = narration::name_of(other.layout.manager), measures = measures)
        };
        self.managers.other.iter().map(compared).collect()
    }

    fn story(self: Arc<Self>, _: Selection, view: &View) -> Rc<dyn Story> {
        Rc::new(ExecutorStory::new(self, *view == super::views::BOTH_MANAGERS))
    }
}
