//! The page's side of the talk with an advisor: what is still to be asked, and what has come back.

use std::collections::VecDeque;

use serde_json::value::RawValue;

use super::Scenario;
use super::advisor::{Advisor, Reply, Request, Sent};
use crate::base::words::Phrase;

/// An answer, with what it is the answer to.
pub struct Answered<A: Advisor> {
    pub scenario: Scenario<A::Model>,
    pub question: A::Question,
    pub answer: A::Answer,
}

enum Worker<A: Advisor> {
    Idle,
    Answering(A::Question),
}

/// The present scenario, and the questions about it.
struct Asked<A: Advisor> {
    scenario: Scenario<A::Model>,
    questions: Vec<A::Question>,
}

pub struct Inquiry<A: Advisor> {
    /// The oldest first. An old answer stays until a new one replaces it, so that nothing flickers during a drag.
    answers: Vec<Answered<A>>,
    /// Whether answers for the present scenario are still to come.
    pub is_stale: bool,
    /// Why none will come.
    pub failure: Option<Phrase>,
    /// It is `None` while the scenario keeps changing.
    asked: Option<Asked<A>>,
    waiting: VecDeque<A::Question>,
    worker: Worker<A>,
    /// The scenario that the worker holds.
    sent: Option<Scenario<A::Model>>,
}

impl<A: Advisor> Default for Inquiry<A> {
    fn default() -> Self {
        let (answers, waiting) = Default::default();
        Self { answers, is_stale: false, failure: None, asked: None, waiting, worker: Worker::Idle, sent: None }
    }
}

impl<A: Advisor> Inquiry<A> {
    /// The newest first.
    pub fn answers(&self) -> impl Iterator<Item = &Answered<A>> {
        self.answers.iter().rev()
    }

    /// The last answer to a question, which may be for an earlier scenario.
    pub fn latest(&self, question: &A::Question) -> Option<&Answered<A>> {
        self.answers().find(|answered| answered.question == *question)
    }

    /// The answer to a question, if it is for this very scenario.
    pub fn about(&self, scenario: &Scenario<A::Model>, question: &A::Question) -> Option<&A::Answer> {
        self.latest(question).filter(|answered| answered.scenario == *scenario).map(|answered| &answered.answer)
    }

    /// Drops the open questions, because the scenario has changed. `expects_more` if new ones are going to be asked.
    pub fn withdraw(&mut self, expects_more: bool) {
        self.waiting.clear();
        self.asked = None;
        self.is_stale = expects_more;
        if !expects_more {
            self.failure = None;
        }
    }

    pub fn ask(&mut self, scenario: &Scenario<A::Model>, questions: &[A::Question]) {
        self.waiting = questions.iter().cloned().collect();
        self.asked = Some(Asked { scenario: scenario.clone(), questions: questions.to_vec() });
        self.take_stock();
    }

    /// Drops the questions that have their answers. When none is left, it drops the answers that nobody asks for.
    fn take_stock(&mut self) {
        let Some(Asked { scenario, questions }) = &self.asked else { return };
        let is_open = |question: &A::Question| self.about(scenario, question).is_none_or(A::is_progress);
        self.waiting = self.waiting.iter().filter(|question| is_open(question)).cloned().collect();
        self.is_stale = !self.waiting.is_empty();
        if !self.is_stale {
            self.answers.retain(|answered| questions.contains(&answered.question));
        }
    }

    /// What to send to the worker now, if it is idle and a question is waiting.
    pub fn next_request(&mut self) -> Option<Request<A::Question>> {
        let Asked { scenario, .. } = self.asked.as_ref().filter(|_| matches!(self.worker, Worker::Idle))?;
        let question = self.waiting.front()?.clone();
        let sent = match self.sent.replace(scenario.clone()) {
            Some(last) if last == *scenario => None,
            Some(last) if last.tail() == scenario.tail() => Some(Sent::Edited(scenario.document().clone())),
            _ => Some(Sent::Whole(RawValue::from_string(scenario.to_compact_json()).ok()?)),
        };
        self.worker = Worker::Answering(question.clone());
        Some(Request { scenario: sent, question })
    }

    /// A late answer is kept too, since it says which scenario it is for.
    pub fn receive(&mut self, reply: Reply<A::Answer>) {
        let Worker::Answering(question) = std::mem::replace(&mut self.worker, Worker::Idle) else { return };
        let Some(scenario) = self.sent.clone() else { return };
        let is_late = self.asked.as_ref().is_none_or(|asked| asked.scenario != scenario);
        match reply {
            Ok(answer) => {
                self.failure = None;
                self.answers.retain(|answered| answered.question != question);
                self.answers.push(Answered { scenario, question, answer });
                self.take_stock();
            }
            Err(_) if is_late => self.sent = None,
            Err(reason) => self.fail(reason),
        }
    }

    /// No old answer is kept, since nothing would ever replace it. The next question starts afresh.
    pub fn fail(&mut self, reason: Phrase) {
        *self = Self { failure: Some(reason), ..Self::default() };
    }
}
