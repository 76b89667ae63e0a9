//! A worker that answers questions about one scenario. Each question is small, so that a drag makes only one answer
//! stale. [`Inquiry`](super::inquiry::Inquiry) is the page's side of the talk.

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value as Json;
use serde_json::value::RawValue;

use super::{Readable, Scenario};
use crate::base::error::Error;
use crate::base::words::{Phrase, say};

/// A function that a wasm program exports, for `static/worker.js` to call.
#[derive(Clone, Copy)]
pub struct Program {
    /// The name of its binary.
    pub name: &'static str,
    pub function: &'static str,
}

pub trait Advisor: Default + 'static {
    type Model: Readable;
    type Question: Clone + PartialEq + Serialize + DeserializeOwned;
    type Answer: Clone + Serialize + DeserializeOwned;

    const PROGRAM: Program;

    fn answer(&mut self, scenario: &Scenario<Self::Model>, question: Self::Question) -> Result<Self::Answer, Error>;

    /// Drops what was kept from one question to the next.
    fn scenario_changed(&mut self) {}

    /// Whether an answer only tells how far a search has got. Its question is then asked again.
    fn is_progress(_answer: &Self::Answer) -> bool {
        false
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Sent {
    Whole(Box<RawValue>),
    /// Only the document, for a scenario whose tail is that of the last one.
    Edited(Json),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Request<Question> {
    /// `None` if it is the same as in the last request.
    pub scenario: Option<Sent>,
    pub question: Question,
}

/// An answer, or why there is none.
pub type Reply<Answer> = Result<Answer, Phrase>;

/// An advisor, with the last scenario that it was sent.
pub struct Server<A: Advisor> {
    scenario: Option<Scenario<A::Model>>,
    advisor: A,
}

impl<A: Advisor> Default for Server<A> {
    fn default() -> Self {
        Self { scenario: None, advisor: A::default() }
    }
}

impl<A: Advisor> Server<A> {
    /// Both are JSON. A request that cannot be read gets a reply that cannot be read, which the page takes as a failure.
    pub fn reply(&mut self, request: &str) -> String {
        let reply = |request| self.answer(request).map_err(|error| error.phrase().clone());
        serde_json::from_str(request).map(reply).and_then(|reply| serde_json::to_string(&reply)).unwrap_or_default()
    }

    fn answer(&mut self, Request { scenario, question }: Request<A::Question>) -> Result<A::Answer, Error> {
        if let Some(sent) = scenario {
            self.advisor.scenario_changed();
            self.scenario = match (sent, self.scenario.take()) {
                (Sent::Whole(json), _) => Some(Scenario::from_json(json.get())?),
                (Sent::Edited(document), last) => last.map(|last| last.with_document(document)).transpose()?,
            };
        }
        let scenario = self.scenario.as_ref().ok_or_else(|| Error::new("invalid_value", say!("advice-failed")))?;
        self.advisor.answer(scenario, question)
    }
}
