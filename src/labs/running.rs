//! What can be done with a lab's scenario, beyond editing it.

use std::rc::Rc;

use serde_json::Value as Json;

use super::kind::{Detail, Kind, Lab, View};
use super::{LabModel, LabRun, LabScenario};
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::verdict::Verdict;
use crate::base::words::say;
use crate::drawing::story::Story;
use crate::engines::impala::Admission;
use crate::engines::impala::pool_file::PoolFile;
use crate::engines::spark::conf::Conf;
use crate::scenario::exports::{Exports, Request};
use crate::scenario::report::Report;
use crate::scenario::settings::Selection;
use crate::scenario::{Scenario, summary};

/// Reading a scenario and starting its run takes about as long as this many steps.
const EFFORT_OF_STARTING: usize = 100;
const EFFORT_OF_READING_AN_ITEM: usize = 15;

/// What a lab's scenario did.
#[derive(Debug)]
pub struct LabReport {
    pub scenario: LabScenario,
    pub run: LabRun,
}

impl LabScenario {
    pub fn kind(&self) -> &'static Kind {
        self.model().kind()
    }

    pub fn lab(&self) -> &'static Lab {
        self.kind().lab
    }

    /// The view that is wanted if this kind has it, and otherwise its usual one.
    pub fn view(&self, wanted: Option<&View>) -> &'static View {
        let views = self.kind().views;
        views.iter().find(|view| Some(*view) == wanted).unwrap_or(&views[0])
    }

    /// A rejection, spill or driver failure is a result; a setting that stops the engine from starting is an error.
    pub fn run(&self) -> Result<LabReport, Error> {
        Ok(LabReport { scenario: self.clone(), run: self.model().run(Detail::Full)? })
    }

    /// A run of which only the outcome is wanted.
    pub fn trial(&self) -> Result<LabReport, Error> {
        Ok(LabReport { scenario: self.clone(), run: self.model().run(Detail::Outcome)? })
    }

    /// The `spark-executor` scenario of the steps that this `spark-workload` issues to the memory manager.
    pub fn steps(&self) -> Result<Self, Error> {
        match self.trial()?.run {
            LabRun::Executor(run) => run.as_script(&Conf::read(&Field::root(self.document(), None))?),
            _ => Err(Error::new("wrong_kind", say!("error-no-steps"))),
        }
    }

    pub fn as_admission(&self) -> Option<Scenario<Admission>> {
        if let LabModel::Admission(admission) = &**self.model() {
            Some(self.with_model(admission.clone()))
        } else {
            None
        }
    }

    /// The same scenario for a search that moves only levers, of which those of an item are `item`'s. Reading
    /// thousands of queries again would take most of each run, so the document stops after that item. It must never
    /// be saved or shown.
    pub fn for_trials(&self, item: usize) -> Self {
        let LabModel::Admission(whole) = &**self.model() else { return self.clone() };
        let mut document = self.document().clone();
        if let Some(items) = document.get_mut(self.item_list()).and_then(Json::as_array_mut) {
            items.truncate(if item < items.len() { item + 1 } else { 1 });
        }
        let shortened = LabModel::ShortenedAdmission(whole.clone());
        Self::read_after(document.into(), Some(&shortened)).unwrap_or_else(|_| self.clone())
    }

    /// `given` are pool files beside those that came with it.
    pub fn exports(&self, item: usize, given: &[PoolFile]) -> Exports {
        let provenance = self.provenance();
        // An example's pools have nothing to do with the user's, even if they have the same names.
        let own_files = if provenance.is_case() { self.pool_files_and(given) } else { Vec::new() };
        let mut exports =
            self.model().exports(Request { item, provenance, own_files: &own_files }).without_empty_texts();
        if provenance.is_case() {
            let is_empty = exports.texts.is_empty() && exports.notes.is_empty();
            let note = if is_empty { say!("export-nothing-changed") } else { say!("export-only-changes") };
            exports.notes.insert(0, note);
        }
        exports
    }
}

impl LabReport {
    pub fn verdict(&self) -> Verdict {
        self.run.verdict()
    }

    pub fn story(&self, at: impl Into<Selection>, view: &View) -> Rc<dyn Story> {
        self.run.story(at.into(), view)
    }

    /// Roughly the work that the run took, for those who repeat it many times.
    pub fn effort(&self) -> usize {
        let scenario = &self.scenario;
        let in_tail = scenario.tail().filter(|tail| tail.key == scenario.item_list()).map_or(0, |tail| tail.count);
        EFFORT_OF_STARTING + (scenario.item_count() + in_tail) * EFFORT_OF_READING_AN_ITEM + self.run.effort()
    }

    /// For the command.
    pub fn into_report(self) -> Report {
        let measures = self.run.measures();
        let line = |pool| summary::in_a_line(&summary::of_pool(&measures, pool));
        let mut summary = vec![say!("report-summary", measures = line(None))];
        let pools = self.scenario.pool_names();
        for (index, pool) in pools.iter().enumerate().filter(|_| pools.len() > 1) {
            summary.push(say!("report-pool", pool = pool, measures = line(Some(index))));
        }
        summary.extend(self.run.comparisons());
        let (scenario, verdict) = (self.scenario.erased(), self.verdict());
        Report { scenario, verdict, measures, conclusion: None, summary, details: Box::new(self.run) }
    }
}

/// A run, or the engine's refusal to start.
#[derive(Clone)]
pub struct Outcome(Result<Rc<LabReport>, Error>);

impl Outcome {
    /// An engine's refusal to start is an outcome to show. Any other error is none.
    pub fn of(scenario: &LabScenario) -> Result<Self, Error> {
        match scenario.run() {
            Err(error) if error.engine_line().is_none() => Err(error),
            result => Ok(Self(result.map(Rc::new))),
        }
    }

    pub fn result(&self) -> Result<&LabReport, &Error> {
        self.0.as_deref()
    }

    #[cfg_attr(not(feature = "page"), allow(dead_code))]
    pub fn report(&self) -> Option<&LabReport> {
        self.result().ok()
    }
}

impl PartialEq for Outcome {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Ok(left), Ok(right)) => Rc::ptr_eq(left, right),
            (left, right) => left.as_ref().err() == right.as_ref().err(),
        }
    }
}
