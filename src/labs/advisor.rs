//! What a lab asks of its worker: strips, the rows of a map, and fixes.

use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::fixes::finder::Finder;
use super::{LabModel, LabScenario};
use crate::base::error::Error;
use crate::scenario::advisor::{Advisor, Program};
use crate::scenario::offers::Offers;
use crate::scenario::sweep::{Sample, Sweep, Trial, Variation};

/// In units of [`Trial::effort`].
const EFFORT_BETWEEN_REPORTS: usize = 300_000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum LabQuestion {
    Strip(Variation),
    MapRow { across: Variation, up: Variation, row: usize },
    Fixes,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum LabAnswer {
    /// Of a strip, or of a row of a map.
    Samples(Rc<[Sample]>),
    Searching {
        runs: usize,
    },
    Fixes(Rc<Offers>),
}

#[derive(Default)]
pub struct LabAdvisor {
    /// A search for fixes that is under way.
    finder: Option<Finder>,
}

impl Advisor for LabAdvisor {
    type Model = LabModel;
    type Question = LabQuestion;
    type Answer = LabAnswer;

    const PROGRAM: Program = Program { name: "advisor", function: "advise_on_lab" };

    fn answer(&mut self, scenario: &LabScenario, question: LabQuestion) -> Result<LabAnswer, Error> {
        let sweep = Sweep { scenario, try_out };
        Ok(match question {
            LabQuestion::Strip(variation) => LabAnswer::Samples(sweep.strip(&variation).into()),
            LabQuestion::MapRow { across, up, row } => LabAnswer::Samples(sweep.map_row(&across, &up, row).into()),
            LabQuestion::Fixes => {
                let finder = self.finder.take().map_or_else(|| Finder::new(scenario), Ok)?;
                self.search(finder)
            }
        })
    }

    fn scenario_changed(&mut self) {
        self.finder = None;
    }

    fn is_progress(answer: &LabAnswer) -> bool {
        matches!(answer, LabAnswer::Searching { .. })
    }
}

fn try_out(scenario: &LabScenario) -> Result<Trial, Error> {
    let report = scenario.trial()?;
    let run = &report.run;
    Ok(Trial { verdict: run.verdict(), measures: run.measures(), harm: run.harm(), effort: report.effort() })
}

impl LabAdvisor {
    fn search(&mut self, mut finder: Finder) -> LabAnswer {
        let pause_at = finder.effort_left().saturating_sub(EFFORT_BETWEEN_REPORTS);
        while finder.advance() {
            if finder.effort_left() < pause_at {
                let runs = finder.runs();
                self.finder = Some(finder);
                return LabAnswer::Searching { runs };
            }
        }
        LabAnswer::Fixes(finder.finish().offers().into())
    }
}

impl LabAnswer {
    #[cfg_attr(not(feature = "page"), allow(dead_code))]
    pub fn samples(&self) -> Option<Rc<[Sample]>> {
        if let Self::Samples(samples) = self { Some(samples.clone()) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::words::say;
    use crate::labs::examples;
    use crate::labs::impala::settings::HOSTS;
    use crate::scenario::advisor::Server;
    use crate::scenario::inquiry::Inquiry;
    use crate::scenario::settings::Selection;
    use crate::scenario::settings::Setting;
    use crate::scenario::settings::Value;

    /// Through JSON, as between the page and its worker.
    fn answer_one(inquiry: &mut Inquiry<LabAdvisor>, server: &mut Server<LabAdvisor>) -> Option<bool> {
        let request = inquiry.next_request()?;
        assert!(inquiry.next_request().is_none());
        inquiry.receive(serde_json::from_str(&server.reply(&serde_json::to_string(&request).unwrap())).unwrap());
        Some(request.scenario.is_some())
    }

    /// For each request, whether the scenario went with it.
    fn answer_all(inquiry: &mut Inquiry<LabAdvisor>, server: &mut Server<LabAdvisor>) -> Vec<bool> {
        std::iter::from_fn(|| answer_one(inquiry, server)).collect()
    }

    fn rejected() -> (LabScenario, [LabQuestion; 2]) {
        let strip = LabQuestion::Strip(Variation::new(HOSTS, Selection::default(), None));
        (examples::named("published-1").unwrap(), [strip, LabQuestion::Fixes])
    }

    #[test]
    fn a_long_search_reports_its_progress_until_it_has_the_fixes() {
        let many = [(Setting::named("stream_count").unwrap(), Value::Count(1000))];
        let scenario = examples::named("impala-busy-pool").unwrap().with_values(0, &many).unwrap();
        let (mut inquiry, mut server) = (Inquiry::default(), Server::default());
        inquiry.ask(&scenario, &[LabQuestion::Fixes]);
        let mut reports = Vec::new();
        while answer_one(&mut inquiry, &mut server).is_some() {
            match inquiry.about(&scenario, &LabQuestion::Fixes).unwrap() {
                LabAnswer::Searching { runs } => reports.push(*runs),
                answer => assert!(matches!(answer, LabAnswer::Fixes(offers) if !offers.fixes.is_empty())),
            }
        }
        assert!(reports.len() > 1 && reports.is_sorted() && reports[0] > 0 && !inquiry.is_stale, "{reports:?}");
    }

    #[test]
    fn the_scenario_is_sent_once_and_no_question_is_answered_twice() {
        let (scenario, questions) = rejected();
        let (mut inquiry, mut server) = (Inquiry::default(), Server::default());
        inquiry.ask(&scenario, &questions);
        assert_eq!(answer_all(&mut inquiry, &mut server), [true, false]);
        assert_eq!(inquiry.about(&scenario, &questions[0]).unwrap().samples().unwrap().len(), HOSTS.stops().len());
        inquiry.ask(&scenario, &questions[..1]);
        assert!(answer_all(&mut inquiry, &mut server).is_empty() && inquiry.latest(&questions[1]).is_none());
    }

    #[test]
    fn an_answer_for_an_earlier_scenario_stands_in_but_is_not_taken_for_the_present_one() {
        let (scenario, questions) = rejected();
        let (mut inquiry, mut server) = (Inquiry::default(), Server::default());
        inquiry.ask(&scenario, &questions);
        answer_all(&mut inquiry, &mut server);
        let edited = scenario.with_value(HOSTS, 0, Value::Count(7)).unwrap();
        inquiry.ask(&edited, &questions);
        assert!(inquiry.is_stale && inquiry.latest(&questions[1]).is_some());
        assert!(inquiry.about(&edited, &questions[1]).is_none());
    }

    #[test]
    fn a_failure_leaves_no_old_answer_and_the_next_try_works_with_a_new_worker() {
        let (scenario, questions) = rejected();
        let mut inquiry = Inquiry::default();
        inquiry.ask(&scenario, &questions);
        answer_one(&mut inquiry, &mut Server::default());
        inquiry.next_request();
        inquiry.fail(say!("advice-failed"));
        assert!(inquiry.failure.is_some() && !inquiry.is_stale && inquiry.answers().next().is_none());
        inquiry.ask(&scenario, &questions);
        answer_all(&mut inquiry, &mut Server::default());
        assert!(inquiry.failure.is_none() && inquiry.answers().count() == 2);
    }
}
