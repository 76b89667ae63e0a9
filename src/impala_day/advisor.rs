//! What a day's page asks of its worker.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::DayScenario;
use super::model::excerpt::Excerpt;
use super::model::played::Tally;
use super::model::search::{Objective, Search};
use super::model::{Day, Settings};
use super::outlook::Outlook;
use super::study::{Pace, Study};
use super::suggestion::Suggestion;
use crate::base::error::Error;
use crate::base::words::Phrase;
use crate::scenario::advisor::{Advisor, Program};

/// In queries played.
const EFFORT_BETWEEN_REPORTS: usize = 150_000;

/// The minutes to play. What is not chosen is the worst.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Brush {
    pub settings: Settings,
    pub pool: Option<usize>,
    pub clock_ms: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum DayQuestion {
    Outlook,
    Minutes(Brush),
    Tallies(Pace),
    Suggest(Objective),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum DayAnswer {
    Outlook(Rc<Outlook>),
    /// `None` for a pool that does not exist.
    Minutes(Option<Rc<Excerpt>>),
    Tallies(Rc<[Tally]>),
    Searching {
        percent: u32,
    },
    Suggestion(Rc<Result<Suggestion, Phrase>>),
}

#[derive(Default)]
pub struct DayAdvisor {
    study: Option<Study>,
    /// Whether the study is of the present scenario, and not of one before an edit.
    is_current: bool,
    search: Option<Search>,
}

impl Advisor for DayAdvisor {
    type Model = Day;
    type Question = DayQuestion;
    type Answer = DayAnswer;

    const PROGRAM: Program = Program { name: "own", function: "advise_on_day" };

    fn scenario_changed(&mut self) {
        self.is_current = false;
        self.search = None;
    }

    fn is_progress(answer: &DayAnswer) -> bool {
        matches!(answer, DayAnswer::Searching { .. })
    }

    fn answer(&mut self, scenario: &DayScenario, question: DayQuestion) -> Result<DayAnswer, Error> {
        let study = match self.study.take() {
            Some(study) if self.is_current => study,
            earlier => Study::new(scenario.model(), earlier)?,
        };
        self.is_current = true;
        let study = self.study.insert(study);
        Ok(match question {
            DayQuestion::Outlook => DayAnswer::Outlook(study.outlook.clone().into()),
            DayQuestion::Minutes(brush) => {
                let (pool, window) = study.outlook.focus(brush.settings, brush.pool, brush.clock_ms);
                DayAnswer::Minutes(study.excerpt(brush.settings, pool, window.start).map(Rc::new))
            }
            DayQuestion::Tallies(pace) => DayAnswer::Tallies(study.tallies_at(pace)?.into()),
            DayQuestion::Suggest(objective) => search_on(&mut self.search, scenario, study, objective)
                .unwrap_or_else(|error| DayAnswer::Suggestion(Err(error.phrase().clone()).into())),
        })
    }
}

fn search_on(
    under_way: &mut Option<Search>,
    scenario: &DayScenario,
    study: &Study,
    objective: Objective,
) -> Result<DayAnswer, Error> {
    if let Some(withheld) = Suggestion::withheld(study, objective.goal) {
        return Ok(DayAnswer::Suggestion(Ok(withheld).into()));
    }
    let begun = under_way.take().filter(|search| search.objective == objective);
    let mut search = begun.map_or_else(|| Search::new(&study.day, &study.scope(), objective), Ok)?;
    let pause_at = search.effort() + EFFORT_BETWEEN_REPORTS;
    while search.advance()? {
        if search.effort() > pause_at {
            let percent = (100.0 * under_way.insert(search).progress()) as u32;
            return Ok(DayAnswer::Searching { percent });
        }
    }
    Ok(DayAnswer::Suggestion(Ok(Suggestion::new(scenario, study, search)?).into()))
}
