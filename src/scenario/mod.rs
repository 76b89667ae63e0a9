//! A scenario: the whole input, and the only state worth saving. Files, links and sliders all edit its JSON.

mod attachments;
mod change;
pub mod conclusion;
mod editing;
pub mod exports;
pub mod inquiry;
pub mod measure;
pub mod offers;
mod output;
mod overriding;
pub mod provenance;
pub mod remarks;
mod report;
pub mod settings;
pub mod summary;
pub mod sweep;
mod typing;

use std::any::Any;
use std::sync::Arc;

use provenance::Provenance;
use serde_json::Value as Json;

use crate::base::error::Error;
use crate::base::fields::{self, Field};
use crate::base::limits;
use crate::base::tail::Tail;
use crate::base::words::{Phrase, say};
use crate::engines::spark::conf::Conf;
use crate::impala_day::model::records::Records;
use crate::labs::kind::{Detail, Kind, Lab, Model, View};
use crate::labs::{self, spark};

pub use attachments::Attachments;
pub use change::{Change, Differences};
pub use exports::Exports;
pub use report::Report;

pub const FORMAT: i64 = 1;
/// The field in which a file names the view that it opens in.
const VIEW: &str = "view";

/// Everything that a simulation needs, read and checked. Cloning is cheap.
#[derive(Clone, Debug)]
pub struct Scenario(Arc<Parts>);

#[derive(Clone, Debug)]
struct Parts {
    /// As written, so that saving loses nothing.
    document: Json,
    tail: Option<Tail>,
    records: Option<Records>,
    attachments: Option<Arc<Attachments>>,
    kind: &'static Kind,
    model: Arc<dyn Model>,
    /// Its document lacks items that its model has. See [`Scenario::for_trials`].
    is_shortened: bool,
}

impl Scenario {
    /// Reads a scenario file. Settings that the engine itself would refuse are reported by [`Scenario::run`].
    pub fn from_json(text: &str) -> Result<Self, Error> {
        limits::FILE_BYTES.check(text.len())?;
        Self::from_text(text.trim_start_matches('\u{feff}'))
    }

    fn from_text(text: &str) -> Result<Self, Error> {
        if let Some((head, records)) = Records::cut_from(text)? {
            return Self::from_parts(fields::parse(&head)?, None, Some(records));
        }
        match Tail::cut_from(text) {
            Some((head, tail)) => Self::from_parts(fields::parse(&head)?, Some(tail), None),
            None => Self::from_document(fields::parse(text)?),
        }
    }

    pub(crate) fn from_document(mut document: Json) -> Result<Self, Error> {
        let records = Records::take_from(&mut document)?;
        Self::from_parts(document, None, records)
    }

    pub(crate) fn from_parts(document: Json, tail: Option<Tail>, records: Option<Records>) -> Result<Self, Error> {
        let scenario = Field::root(&document, tail.as_ref()).with_records(records.as_ref());
        if !document.is_object() {
            return Err(scenario.expected(say!("expected-object")));
        }
        check_format(scenario.get("format").integer(1..=i32::MAX.into())?)?;
        let kind = labs::of(&scenario)?;
        scenario.only(&[&["format", "kind", "note", VIEW, provenance::FIELD], kind.fields].concat())?;
        scenario.get(VIEW).maybe(|view| view.one_of(&kind.views.iter().collect::<Vec<_>>(), |view| view.name))?;
        provenance::check(&scenario)?;
        let model = (kind.read)(&scenario)?;
        Ok(Self(Arc::new(Parts { document, tail, records, attachments: None, kind, model, is_shortened: false })))
    }

    /// The scenario as a file that [`Scenario::from_json`] reads.
    pub fn to_json(&self) -> String {
        self.with_long_lists(format!("{:#}", self.document()))
    }

    pub(crate) fn to_compact_json(&self) -> String {
        self.with_long_lists(self.document().to_string())
    }

    /// As a file that opens in a view.
    pub(crate) fn to_json_in(&self, view: &View) -> String {
        let mut document = self.document().clone();
        let is_usual = *view == self.kind().views[0];
        settings::write(&mut document, VIEW, if is_usual { Json::Null } else { view.name.into() });
        self.with_long_lists(format!("{document:#}"))
    }

    /// The view that its file asks for.
    pub(crate) fn own_view(&self) -> Option<&'static View> {
        self.document()[VIEW].as_str().and_then(View::named)
    }

    fn with_long_lists(&self, head: String) -> String {
        let head = self.0.tail.as_ref().map(|tail| tail.joined_to(&head)).unwrap_or(head);
        self.records().map(|records| records.joined_to(&head)).unwrap_or(head)
    }

    pub(crate) fn records(&self) -> Option<&Records> {
        self.0.records.as_ref()
    }

    /// Whether the two differ in nothing but their documents.
    pub(crate) fn has_same_long_lists(&self, other: &Self) -> bool {
        self.0.tail == other.0.tail && self.0.records == other.0.records
    }

    /// Runs the simulation. A rejection, spill or driver failure is a result; a setting that stops the engine from
    /// starting is an error.
    pub fn run(&self) -> Result<Report, Error> {
        self.run_in(Detail::Full)
    }

    /// A run of which only the outcome is wanted.
    pub(crate) fn trial(&self) -> Result<Report, Error> {
        self.run_in(Detail::Outcome)
    }

    fn run_in(&self, detail: Detail) -> Result<Report, Error> {
        Ok(Report { scenario: self.clone(), run: self.0.model.clone().run(detail)? })
    }

    /// The `spark-executor` scenario of the steps that this `spark-workload` issues to the memory manager.
    pub fn steps(&self) -> Result<Self, Error> {
        let report = self.trial()?;
        self.steps_of(report.run_as().ok_or_else(|| Error::new("wrong_kind", say!("error-no-steps")))?)
    }

    pub(crate) fn steps_of(&self, run: &spark::ExecutorRun) -> Result<Self, Error> {
        let conf = Conf::read(&Field::root(self.document(), None))?;
        Self::from_text(&spark::json::as_script(&conf, run.trace()).into_string())
    }

    /// What can be edited: everything but a [`Tail`] and [`Records`].
    pub(crate) fn document(&self) -> &Json {
        &self.0.document
    }

    /// The same scenario with another document, which is read through the same checks as a file.
    pub(crate) fn with_document(&self, document: Json) -> Result<Self, Error> {
        let reread = self.0.is_shortened.then(|| self.model().reread(&Field::root(&document, None)));
        match reread.flatten() {
            Some(model) => Ok(self.shortened_to(document, model?)),
            None => Ok(Self::from_parts(document, self.0.tail.clone(), self.0.records.clone())?
                .with_attachments(self.0.attachments.clone())),
        }
    }

    pub(crate) fn attachments(&self) -> Option<&Arc<Attachments>> {
        self.0.attachments.as_ref()
    }

    pub(crate) fn with_attachments(mut self, attachments: Option<Arc<Attachments>>) -> Self {
        Arc::make_mut(&mut self.0).attachments = attachments;
        self
    }

    /// The same scenario for a search that moves only levers, of which those of an item are `item`'s. Reading
    /// thousands of queries again would take most of each run, so the document stops after that item. It must never
    /// be saved or shown.
    pub(crate) fn for_trials(&self, item: usize) -> Self {
        let mut document = self.document().clone();
        if let Some(items) = document.get_mut(self.item_list()).and_then(Json::as_array_mut) {
            items.truncate(if item < items.len() { item + 1 } else { 1 });
        }
        match self.model().reread(&Field::root(&document, None)) {
            Some(Ok(model)) => self.shortened_to(document, model),
            _ => self.clone(),
        }
    }

    fn shortened_to(&self, document: Json, model: Arc<dyn Model>) -> Self {
        let kind = self.kind();
        Self(Arc::new(Parts {
            document,
            tail: None,
            records: None,
            attachments: None,
            kind,
            model,
            is_shortened: true,
        }))
    }

    /// How many datasets, queries or groups of files have to be read after a change.
    fn items_read(&self) -> usize {
        let in_tail = self.0.tail.as_ref().filter(|tail| tail.key == self.item_list()).map_or(0, |tail| tail.count);
        self.item_count() + in_tail
    }

    pub(crate) fn kind(&self) -> &'static Kind {
        self.0.kind
    }

    pub(crate) fn lab(&self) -> &'static Lab {
        self.0.kind.lab
    }

    pub(crate) fn model(&self) -> &dyn Model {
        &*self.0.model
    }

    /// For code that is about one kind only, such as a lesson.
    pub(crate) fn model_as<M: Model>(&self) -> Option<&M> {
        (self.model() as &dyn Any).downcast_ref()
    }

    /// The view that is wanted if this kind has it, and otherwise its usual one.
    pub(crate) fn view(&self, wanted: Option<&View>) -> &'static View {
        let views = self.kind().views;
        views.iter().find(|view| Some(*view) == wanted).unwrap_or(&views[0])
    }

    pub(crate) fn warnings(&self) -> Vec<Phrase> {
        let stand_in = self.provenance().is_case().then(|| say!("warning-stand-in"));
        stand_in.into_iter().chain(self.notices()).collect()
    }

    /// The problems of a case's files, and the engine's warnings. A job and a day have the former in their conclusion.
    pub(crate) fn notices(&self) -> Vec<Phrase> {
        let problems =
            self.attachments().filter(|_| self.provenance().is_case()).map(|attachments| &attachments.problems);
        problems.into_iter().flatten().cloned().chain(self.engine_warnings()).collect()
    }

    /// What the engine would pass over in silence.
    pub(crate) fn engine_warnings(&self) -> Vec<Phrase> {
        self.model().warnings(self.document())
    }

    pub(crate) fn provenance(&self) -> Provenance<'_> {
        Provenance::of(self.document())
    }
}

impl PartialEq for Scenario {
    fn eq(&self, other: &Self) -> bool {
        let is_alike = || self.document() == other.document() && self.has_same_long_lists(other);
        Arc::ptr_eq(&self.0, &other.0) || (is_alike() && self.0.attachments == other.0.attachments)
    }
}

pub fn check_format(format: i64) -> Result<(), Error> {
    match format {
        ..=FORMAT => Ok(()),
        _ => Err(Error::new("newer_format", say!("error-newer-format", format = format, known = FORMAT))),
    }
}
