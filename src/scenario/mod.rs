//! A scenario is the whole input, and the only state worth saving. Files, links and sliders all edit its JSON.
//!
//! This layer has what every sort of scenario gets: settings, measures, exports, strips and the talk with a worker.
//! It is given its [`Model`], and knows none.

#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod advisor;
mod attachments;
mod change;
pub mod conclusion;
pub mod control_set;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod edit;
mod editing;
pub mod exports;
pub mod fixes;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod inquiry;
pub mod measure;
pub mod model;
pub mod offers;
pub mod output;
pub mod overriding;
pub mod packing;
pub mod poke;
pub mod provenance;
#[cfg_attr(not(feature = "page"), allow(dead_code))]
pub mod remarks;
pub mod report;
pub mod settings;
pub mod summary;
pub mod sweep;
pub mod typing;

use std::sync::Arc;

use provenance::Provenance;
use serde_json::Value as Json;

use crate::base::error::Error;
use crate::base::fields::{self, Field};
use crate::base::limits;
use crate::base::tail::Tail;
use crate::base::words::{Phrase, say};

pub use attachments::Attachments;
pub use change::Change;
pub use model::{Items, Model, Pools, Readable};

pub const FORMAT: i64 = 1;
/// The field in which a file names the view that it opens in.
pub const VIEW: &str = "view";
/// In a saved file, the keys of a link that say where the user was looking.
pub const VIEWPOINT: &str = "viewpoint";

/// A document, with the model that was read from it. Cloning is cheap.
#[derive(Debug)]
pub struct Scenario<M: ?Sized> {
    raw: Arc<RawScenario>,
    model: Arc<M>,
}

/// For code that only looks at a scenario's settings, whatever its model is.
pub type AnyScenario = Scenario<dyn Model>;

/// A scenario before it is read.
#[derive(Clone, Debug, PartialEq)]
pub struct RawScenario {
    /// As written, so that saving loses nothing.
    pub document: Json,
    pub tail: Option<Tail>,
    pub attachments: Option<Arc<Attachments>>,
}

impl RawScenario {
    /// Of a file, within the limit for one.
    pub fn of_file(text: &str) -> Result<Self, Error> {
        limits::FILE_BYTES.check(text.len())?;
        Self::parse(text.trim_start_matches('\u{feff}'))
    }

    pub fn parse(text: &str) -> Result<Self, Error> {
        Ok(match Tail::cut_from(text) {
            Some((head, tail)) => Self { tail: Some(tail), ..fields::parse(&head)?.into() },
            None => fields::parse(text)?.into(),
        })
    }

    /// The document's root, once it is known to be an object in a format that this release reads.
    pub fn root(&self) -> Result<Field<'_>, Error> {
        let root = Field::root(&self.document, self.tail.as_ref());
        if !self.document.is_object() {
            return Err(root.expected(say!("expected-object")));
        }
        check_format(root.get("format").integer(1..=i32::MAX.into())?)?;
        Ok(root)
    }
}

impl From<Json> for RawScenario {
    fn from(document: Json) -> Self {
        Self { document, tail: None, attachments: None }
    }
}

impl<M: Readable> Scenario<M> {
    /// Settings that the engine itself would refuse are reported only by a run.
    pub fn read(raw: impl Into<RawScenario>) -> Result<Self, Error> {
        Self::read_after(raw.into(), None)
    }

    /// `earlier` is as in [`Readable::read`].
    pub fn read_after(raw: RawScenario, earlier: Option<&M>) -> Result<Self, Error> {
        let model = Arc::new(M::read(&raw.root()?, earlier)?);
        Ok(Self { raw: Arc::new(raw), model })
    }

    pub fn from_json(text: &str) -> Result<Self, Error> {
        Self::read(RawScenario::of_file(text)?)
    }

    /// The same scenario with another document, which is read through the same checks as a file.
    pub fn with_document(&self, document: Json) -> Result<Self, Error> {
        let RawScenario { tail, attachments, .. } = &*self.raw;
        Self::read_after(
            RawScenario { document, tail: tail.clone(), attachments: attachments.clone() },
            Some(&self.model),
        )
    }

    pub fn erased(&self) -> AnyScenario {
        self.with_model(self.model.clone())
    }
}

impl<M: Model + ?Sized> Scenario<M> {
    /// The same document, seen through a part of its model or through another form of it.
    pub fn with_model<N: ?Sized>(&self, model: Arc<N>) -> Scenario<N> {
        Scenario { raw: self.raw.clone(), model }
    }

    /// The scenario as a file.
    pub fn to_json(&self) -> String {
        self.with_tail(format!("{:#}", self.document()))
    }

    pub fn to_compact_json(&self) -> String {
        self.with_tail(self.document().to_string())
    }

    /// The text of its document, or of an edited one, made whole.
    pub fn with_tail(&self, head: String) -> String {
        self.tail().map(|tail| tail.joined_to(&head)).unwrap_or(head)
    }

    /// What can be edited: everything but a [`Tail`].
    pub fn document(&self) -> &Json {
        &self.raw.document
    }

    pub fn tail(&self) -> Option<&Tail> {
        self.raw.tail.as_ref()
    }

    pub fn model(&self) -> &Arc<M> {
        &self.model
    }

    pub fn attachments(&self) -> Option<&Arc<Attachments>> {
        self.raw.attachments.as_ref()
    }

    pub fn with_attachments(mut self, attachments: Option<Arc<Attachments>>) -> Self {
        Arc::make_mut(&mut self.raw).attachments = attachments;
        self
    }

    pub fn warnings(&self) -> Vec<Phrase> {
        let stand_in = self.provenance().is_case().then(|| say!("warning-stand-in"));
        stand_in.into_iter().chain(self.notices()).collect()
    }

    /// The problems of a case's files, and the engine's warnings. A job and a day have the former in their conclusion.
    pub fn notices(&self) -> Vec<Phrase> {
        let problems =
            self.attachments().filter(|_| self.provenance().is_case()).map(|attachments| &attachments.problems);
        problems.into_iter().flatten().cloned().chain(self.model.warnings(self.document())).collect()
    }

    pub fn provenance(&self) -> Provenance<'_> {
        Provenance::of(self.document())
    }
}

impl<M: ?Sized> Clone for Scenario<M> {
    fn clone(&self) -> Self {
        Self { raw: self.raw.clone(), model: self.model.clone() }
    }
}

impl<M: ?Sized> PartialEq for Scenario<M> {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.raw, &other.raw) || self.raw == other.raw
    }
}

pub fn check_format(format: i64) -> Result<(), Error> {
    match format {
        ..=FORMAT => Ok(()),
        _ => Err(Error::new("newer_format", say!("error-newer-format", format = format, known = FORMAT))),
    }
}

/// Checks the fields that every scenario may have, and that it has no others than those and `own`.
pub fn check_fields(scenario: &Field, own: &[&str], views: &[&'static str]) -> Result<(), Error> {
    scenario.only(&[&["format", "kind", "note", VIEW, VIEWPOINT, provenance::FIELD], own].concat())?;
    scenario.get(VIEW).maybe(|view| view.one_of(views, |name| name))?;
    provenance::check(scenario)
}
