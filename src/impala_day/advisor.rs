//! What a day's page asks of its worker, how the worker answers, and the answers that the page holds.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::model::excerpt::Excerpt;
use super::model::played::Tally;
use super::model::search::{Objective, Search};
use super::model::{Day, Settings};
use super::outlook::Outlook;
use super::study::{Pace, Study};
use super::suggestion::Suggestion;
use crate::base::error::Error;
use crate::base::words::{Phrase, say};
use crate::scenario::Scenario;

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
    /// It is asked again for as long as the answer is [`DayAnswer::Searching`].
    Suggest(Objective),
}

#[derive(Debug, Serialize, Deserialize)]
pub enum DayAnswer {
    Outlook(Outlook),
    Minutes(Brush, Option<Excerpt>),
    Tallies(Pace, Vec<Tally>),
    Searching { objective: Objective, percent: u32 },
    Suggestion(Objective, Result<Suggestion, Phrase>),
}

/// The worker's side.
#[derive(Default)]
pub struct DayAdvisor {
    study: Option<Study>,
    /// Whether the study is of the present scenario, and not of one before an edit.
    is_current: bool,
    search: Option<Search>,
}

impl DayAdvisor {
    pub fn scenario_changed(&mut self) {
        self.is_current = false;
        self.search = None;
    }

    pub fn answer(&mut self, scenario: &Scenario, question: DayQuestion) -> Result<DayAnswer, Error> {
        let day: &Day = scenario.model_as().ok_or_else(|| Error::new("wrong_kind", say!("advice-failed")))?;
        let study = match self.study.take() {
            Some(study) if self.is_current => study,
            earlier => Study::new(day, earlier)?,
        };
        self.is_current = true;
        let study = self.study.insert(study);
        Ok(match question {
            DayQuestion::Outlook => DayAnswer::Outlook(study.outlook.clone()),
            DayQuestion::Minutes(brush) => {
                let (pool, window) = study.outlook.focus(brush.settings, brush.pool, brush.clock_ms);
                DayAnswer::Minutes(brush, study.excerpt(brush.settings, pool, window.start))
            }
            DayQuestion::Tallies(pace) => DayAnswer::Tallies(pace, study.tallies_at(pace)?),
            DayQuestion::Suggest(objective) => search_on(&mut self.search, scenario, study, objective)
                .unwrap_or_else(|error| DayAnswer::Suggestion(objective, Err(error.phrase().clone()))),
        })
    }
}

fn search_on(
    under_way: &mut Option<Search>,
    scenario: &Scenario,
    study: &Study,
    objective: Objective,
) -> Result<DayAnswer, Error> {
    if let Some(withheld) = Suggestion::withheld(study, objective.goal) {
        return Ok(DayAnswer::Suggestion(objective, Ok(withheld)));
    }
    let begun = under_way.take().filter(|search| search.objective == objective);
    let mut search = begun.map_or_else(|| Search::new(&study.day, &study.scope(), objective), Ok)?;
    let pause_at = search.effort() + EFFORT_BETWEEN_REPORTS;
    while search.advance()? {
        if search.effort() > pause_at {
            let percent = (100.0 * under_way.insert(search).progress()) as u32;
            return Ok(DayAnswer::Searching { objective, percent });
        }
    }
    Ok(DayAnswer::Suggestion(objective, Ok(Suggestion::new(scenario, study, search)?)))
}

/// The page's side. After an edit these stay until the new outlook comes, so that nothing flickers.
#[derive(Clone)]
pub struct DayAnswers {
    /// The one that they are for.
    pub scenario: Scenario,
    pub outlook: Rc<Outlook>,
    /// The outer `None` until it has come.
    pub minutes: Option<Option<Rc<Excerpt>>>,
    /// What the minutes are of. `None` while they are those of an earlier scenario.
    brush: Option<Brush>,
    pub tallies: Vec<(Pace, Rc<[Tally]>)>,
    pub percent: u32,
    pub suggestion: Option<(Objective, Rc<Result<Suggestion, Phrase>>)>,
}

impl DayAnswers {
    /// Whether a question need not be asked again.
    pub fn has(&self, question: DayQuestion) -> bool {
        match question {
            DayQuestion::Outlook => true,
            // An answer for other minutes may still be on its way.
            DayQuestion::Minutes(_) => false,
            DayQuestion::Tallies(pace) => self.tallies.iter().any(|(known, _)| *known == pace),
            DayQuestion::Suggest(objective) => self.suggestion.as_ref().is_some_and(|(known, _)| *known == objective),
        }
    }

    /// An answer for any other scenario than the outlook's is dropped.
    pub fn take_in(known: &mut Option<Self>, scenario: &Scenario, answer: DayAnswer) {
        match (known.as_mut().filter(|known| known.scenario == *scenario), answer) {
            (_, DayAnswer::Outlook(outlook)) => {
                let minutes = known.take().and_then(|known| known.minutes);
                *known = Some(Self {
                    scenario: scenario.clone(),
                    outlook: outlook.into(),
                    minutes,
                    brush: None,
                    tallies: Vec::new(),
                    percent: 0,
                    suggestion: None,
                });
            }
            (None, _) => {}
            // The same minutes again would start the lane anew.
            (Some(known), DayAnswer::Minutes(brush, _)) if known.brush == Some(brush) => {}
            (Some(known), DayAnswer::Minutes(brush, excerpt)) => {
                (known.brush, known.minutes) = (Some(brush), Some(excerpt.map(Rc::new)))
            }
            (Some(known), DayAnswer::Tallies(pace, tallies)) => known.tallies.push((pace, tallies.into())),
            (Some(known), DayAnswer::Searching { percent, .. }) => known.percent = percent,
            (Some(known), DayAnswer::Suggestion(objective, suggestion)) => {
                (known.percent, known.suggestion) = (0, Some((objective, suggestion.into())))
            }
        }
    }
}
