//! What the page asks of its worker, and how the worker answers. Each question is small, so that a drag makes only
//! one answer stale.

use serde::{Deserialize, Serialize};

use super::fixes::finder::Finder;
use super::kind::Detail;
use crate::base::error::Error;
use crate::base::fields;
use crate::base::words::{Phrase, say};
use crate::impala_day::advisor::{DayAdvisor, DayAnswer, DayQuestion};
use crate::impala_day::model::records::Records;
use crate::scenario::Scenario;
use crate::scenario::measure::Gauge;
use crate::scenario::offers::Offers;
use crate::scenario::settings::{Selection, Setting};
use crate::scenario::sweep::{Outcome, Sweep};
use crate::spark_job::forecast::Forecast;
use crate::spark_job::model::Job;

/// In units of [`crate::Report::effort`].
const EFFORT_BETWEEN_REPORTS: usize = 300_000;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Strip(&'static Setting),
    MapRow {
        across: &'static Setting,
        up: &'static Setting,
        row: usize,
    },
    /// It is asked again for as long as the answer is [`Answer::Searching`].
    Fixes,
    /// Of a replay.
    Forecast,
    Day(DayQuestion),
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
pub enum Sent {
    Whole(String),
    /// The records are kept out of the text, which would have to be escaped, and cut up again.
    WithRecords(String, Records),
    /// Only the document, for a scenario whose long lists are those of the last one.
    Edited(String),
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Request {
    /// `None` if it is the same as in the last request.
    pub scenario: Option<Sent>,
    pub at: Selection,
    /// What strips and maps measure, if not the size of the verdict.
    pub gauge: Option<Gauge>,
    pub question: Question,
}

#[derive(Debug, Serialize, Deserialize)]
pub enum Answer {
    Strip { setting: &'static Setting, outcomes: Vec<Outcome> },
    MapRow { row: usize, outcomes: Vec<Outcome> },
    Searching { runs: usize },
    Fixes(Offers),
    Forecast(Forecast),
    Day(DayAnswer),
}

/// An answer, or why there is none.
pub type Reply = Result<Answer, Phrase>;

/// The worker's side. It keeps the last scenario that it was sent.
#[derive(Default)]
pub struct Advisor {
    scenario: Option<Scenario>,
    /// A search for its fixes that is under way.
    finder: Option<Finder>,
    of_day: DayAdvisor,
}

impl Advisor {
    pub fn reply(&mut self, request: Request) -> Reply {
        self.answer(request).map_err(|error| error.phrase().clone())
    }

    fn answer(&mut self, Request { scenario, at, gauge, question }: Request) -> Result<Answer, Error> {
        if let Some(sent) = scenario {
            self.finder = None;
            self.of_day.scenario_changed();
            self.scenario = match (sent, self.scenario.take()) {
                (Sent::Whole(json), _) => Some(Scenario::from_json(&json)?),
                (Sent::WithRecords(json, records), _) => {
                    Some(Scenario::from_parts(fields::parse(&json)?, None, Some(records))?)
                }
                (Sent::Edited(json), last) => last.map(|last| last.with_document(fields::parse(&json)?)).transpose()?,
            };
        }
        let scenario = self.scenario.as_ref().ok_or_else(|| Error::new("invalid_value", say!("advice-failed")))?;
        let sweep = Sweep { scenario, at, gauge };
        Ok(match question {
            Question::Strip(setting) => Answer::Strip { setting, outcomes: sweep.strip(setting) },
            Question::MapRow { across, up, row } => Answer::MapRow { row, outcomes: sweep.map_row(across, up, row) },
            Question::Forecast => {
                let replay =
                    scenario.model_as::<Job>().ok_or_else(|| Error::new("wrong_kind", say!("advice-failed")))?;
                Answer::Forecast(Forecast::new(replay, &replay.sizings()?, Detail::Full)?)
            }
            Question::Day(question) => Answer::Day(self.of_day.answer(scenario, question)?),
            Question::Fixes => {
                if let Some(proposed) = scenario.proposed_fixes() {
                    return Ok(Answer::Fixes(proposed?.offers()));
                }
                let finder = self.finder.take().map_or_else(|| Finder::new(scenario), Ok)?;
                self.search(finder)
            }
        })
    }

    fn search(&mut self, mut finder: Finder) -> Answer {
        let pause_at = finder.effort_left().saturating_sub(EFFORT_BETWEEN_REPORTS);
        while finder.advance() {
            if finder.effort_left() < pause_at {
                let runs = finder.runs();
                self.finder = Some(finder);
                return Answer::Searching { runs };
            }
        }
        Answer::Fixes(finder.finish().offers())
    }
}
