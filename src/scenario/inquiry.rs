//! The page's side of the talk with the advice worker: what is still to be asked, and what has come back.

use std::collections::VecDeque;
use std::rc::Rc;

use super::Scenario;
use super::measure::Gauge;
use super::offers::Offers;
use super::settings::{Selection, Setting};
use super::sweep::Outcome;
use crate::base::words::Phrase;
use crate::impala_day::advisor::{DayAnswer, DayAnswers, DayQuestion};
use crate::labs::advisor::{Answer, Question, Reply, Request, Sent};
use crate::spark_job::forecast::Forecast;

#[derive(Clone, Default)]
pub struct Answers {
    /// An old strip or map stays until a new one replaces it, so that nothing flickers during a drag.
    strips: Vec<(&'static Setting, Rc<[Outcome]>)>,
    pub map: Rc<Vec<Vec<Outcome>>>,
    /// Always for the present scenario, because applying an old fix would undo whatever has been changed since.
    pub fixes: Option<Rc<Offers>>,
    /// With the scenario that it is for. During a drag that is an earlier one, which is better than none.
    pub forecast: Option<(Scenario, Rc<Forecast>)>,
    pub day: Option<DayAnswers>,
    /// How many runs the search for them has made, while it goes on.
    pub runs: usize,
    /// Whether answers for the present scenario are still to come.
    pub is_stale: bool,
    /// Why none will come.
    pub failure: Option<Phrase>,
}

impl Answers {
    pub fn strip(&self, setting: &Setting) -> Option<Rc<[Outcome]>> {
        self.strips.iter().find(|(other, _)| *other == setting).map(|(_, outcomes)| outcomes.clone())
    }
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Worker {
    #[default]
    Idle,
    Busy,
    /// With a question about a scenario that has since been changed.
    BusyInVain,
}

/// What the questions are about.
#[derive(Clone, PartialEq)]
pub struct Subject {
    pub scenario: Scenario,
    pub at: Selection,
    pub gauge: Option<Gauge>,
}

#[derive(Default)]
pub struct Inquiry {
    pub answers: Answers,
    subject: Option<Subject>,
    waiting: VecDeque<Question>,
    worker: Worker,
    /// The scenario that the worker holds.
    sent: Option<Scenario>,
    map_so_far: Vec<Vec<Outcome>>,
}

impl Inquiry {
    /// Old strips and maps may stand in for new ones only while they show the same thing.
    pub fn forget_answers(&mut self) {
        self.answers = Answers::default();
    }

    /// Drops the open questions, because the scenario has changed. `expects_more` if new ones are going to be asked.
    pub fn withdraw(&mut self, expects_more: bool) {
        self.waiting.clear();
        if self.worker == Worker::Busy {
            self.worker = Worker::BusyInVain;
        }
        self.answers.fixes = None;
        self.answers.runs = 0;
        self.answers.is_stale = expects_more;
        if !expects_more {
            self.answers.failure = None;
        }
    }

    pub fn ask(&mut self, subject: &Subject, questions: &[Question]) {
        self.withdraw(!questions.is_empty());
        self.subject = Some(subject.clone());
        let known = self.answers.day.as_ref().filter(|known| known.scenario == subject.scenario);
        let is_known = |question: &&Question| matches!((question, known), (Question::Day(question), Some(known)) if known.has(*question));
        self.waiting.extend(questions.iter().filter(|question| !is_known(question)));
    }

    /// What to send to the worker now, if it is idle and a question is waiting.
    pub fn next_request(&mut self) -> Option<Request> {
        let Subject { scenario, at, gauge } = self.subject.as_ref().filter(|_| self.worker == Worker::Idle)?;
        let question = self.waiting.pop_front()?;
        let sent = match self.sent.replace(scenario.clone()) {
            Some(last) if last == *scenario => None,
            Some(last) if last.has_same_long_lists(scenario) => Some(Sent::Edited(scenario.document().to_string())),
            _ => Some(match scenario.records() {
                Some(records) => Sent::WithRecords(scenario.document().to_string(), records.clone()),
                None => Sent::Whole(scenario.to_compact_json()),
            }),
        };
        self.worker = Worker::Busy;
        Some(Request { scenario: sent, at: *at, gauge: *gauge, question })
    }

    /// Returns whether there is something new to show.
    pub fn receive(&mut self, reply: Reply) -> bool {
        if std::mem::take(&mut self.worker) != Worker::Busy {
            // These two say which scenario they are for, so even a late one is of use.
            match reply {
                Ok(Answer::Forecast(forecast)) => {
                    self.answers.forecast = self.sent.clone().zip(Some(Rc::new(forecast)))
                }
                Ok(Answer::Day(answer)) => self.take_day(answer),
                Ok(_) => return false,
                Err(_) => {
                    self.sent = None;
                    return false;
                }
            }
            return true;
        }
        match reply {
            Ok(answer) => self.take_in(answer),
            Err(reason) => {
                self.fail(reason);
                true
            }
        }
    }

    /// No old answer is kept, since nothing would ever replace it. The next question starts afresh.
    pub fn fail(&mut self, reason: Phrase) {
        *self = Self { answers: Answers { failure: Some(reason), ..Answers::default() }, ..Self::default() };
    }

    fn take_in(&mut self, answer: Answer) -> bool {
        match answer {
            Answer::Searching { .. } => self.waiting.push_back(Question::Fixes),
            Answer::Day(DayAnswer::Searching { objective, .. }) => {
                self.waiting.push_back(Question::Day(DayQuestion::Suggest(objective)))
            }
            _ => {}
        }
        let answers = &mut self.answers;
        answers.failure = None;
        answers.is_stale = !self.waiting.is_empty();
        match answer {
            Answer::Strip { setting, outcomes } => {
                answers.strips.retain(|(other, _)| *other != setting);
                answers.strips.push((setting, outcomes.into()));
            }
            Answer::MapRow { row, outcomes } => {
                self.map_so_far.truncate(row);
                self.map_so_far.push(outcomes);
                if answers.is_stale {
                    return false;
                }
                answers.map = Rc::new(std::mem::take(&mut self.map_so_far));
            }
            Answer::Searching { runs } => answers.runs = runs,
            Answer::Forecast(forecast) => answers.forecast = self.sent.clone().zip(Some(Rc::new(forecast))),
            Answer::Fixes(offers) => answers.fixes = Some(Rc::new(offers)),
            Answer::Day(answer) => self.take_day(answer),
        }
        true
    }

    fn take_day(&mut self, answer: DayAnswer) {
        if let Some(scenario) = &self.sent {
            DayAnswers::take_in(&mut self.answers.day, scenario, answer);
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::base::words::say;
    use crate::impala_day::advisor::Brush;
    use crate::impala_day::model::Settings;
    use crate::labs::advisor::Advisor;
    use crate::labs::examples;

    /// Through JSON, as between the page and its worker.
    fn reply_to(request: &Request, advisor: &mut Advisor) -> Reply {
        let reply = advisor.reply(serde_json::from_str(&serde_json::to_string(request).unwrap()).unwrap());
        serde_json::from_str(&serde_json::to_string(&reply).unwrap()).unwrap()
    }

    fn answer_all(inquiry: &mut Inquiry, advisor: &mut Advisor) {
        while let Some(request) = inquiry.next_request() {
            inquiry.receive(reply_to(&request, advisor));
        }
    }

    fn about(scenario: Scenario) -> Subject {
        Subject { scenario, at: Selection::default(), gauge: None }
    }

    #[test]
    fn a_long_search_reports_its_progress_until_it_has_the_fixes() {
        let many = [(Setting::named("stream_count").unwrap(), crate::scenario::settings::Value::Count(1000))];
        let mut inquiry = Inquiry::default();
        let mut advisor = Advisor::default();
        inquiry.ask(
            &about(examples::named("impala-busy-pool").unwrap().with_values(0, &many).unwrap()),
            &[Question::Fixes],
        );
        let mut reports = Vec::new();
        while let Some(request) = inquiry.next_request() {
            inquiry.receive(reply_to(&request, &mut advisor));
            reports.push(inquiry.answers.runs);
        }
        assert!(reports.len() > 2 && reports.is_sorted() && reports[0] > 0, "{reports:?}");
        assert!(!inquiry.answers.fixes.unwrap().fixes.is_empty());
    }

    #[test]
    fn minutes_of_a_day_that_are_asked_for_again_stay_the_same_ones() {
        let subject = about(examples::named("day-three-pools").unwrap());
        let mut inquiry = Inquiry::default();
        let mut advisor = Advisor::default();
        let mut minutes_of = |pool| {
            let brush = Brush { settings: Settings::Tried, pool: Some(pool), clock_ms: None };
            inquiry.ask(&subject, &[DayQuestion::Outlook, DayQuestion::Minutes(brush)].map(Question::Day));
            answer_all(&mut inquiry, &mut advisor);
            inquiry.answers.day.clone().unwrap().minutes.flatten().unwrap()
        };
        assert!(Rc::ptr_eq(&minutes_of(2), &minutes_of(2)));
        assert!(minutes_of(1).fields != minutes_of(2).fields);
    }

    fn rejected() -> (Subject, &'static Setting) {
        (about(examples::named("published-1").unwrap()), Setting::named("hosts").unwrap())
    }

    #[test]
    fn the_scenario_is_sent_once_and_every_question_is_answered() {
        let (subject, hosts) = rejected();
        let mut inquiry = Inquiry::default();
        let mut advisor = Advisor::default();
        inquiry.ask(&subject, &[Question::Strip(hosts), Question::Fixes]);
        let first = inquiry.next_request().unwrap();
        assert!(first.scenario.is_some() && inquiry.next_request().is_none());
        assert!(inquiry.receive(reply_to(&first, &mut advisor)) && inquiry.answers.is_stale);
        let second = inquiry.next_request().unwrap();
        assert_eq!(second.scenario, None);
        inquiry.receive(reply_to(&second, &mut advisor));
        assert_eq!(inquiry.answers.strip(hosts).unwrap().len(), hosts.stops().len());
        assert!(!inquiry.answers.is_stale && !inquiry.answers.fixes.unwrap().fixes.is_empty());
    }

    #[test]
    fn fixes_for_an_earlier_scenario_are_never_offered() {
        let (subject, _) = rejected();
        let mut inquiry = Inquiry::default();
        let mut advisor = Advisor::default();
        inquiry.ask(&subject, &[Question::Fixes]);
        answer_all(&mut inquiry, &mut advisor);
        inquiry.ask(&subject, &[Question::Fixes]);
        let late = inquiry.next_request().unwrap();
        inquiry.withdraw(true);
        assert!(!inquiry.receive(reply_to(&late, &mut advisor)));
        assert!(inquiry.answers.fixes.is_none() && inquiry.answers.is_stale);
    }

    #[test]
    fn a_failure_leaves_no_old_answer_and_the_next_try_works_with_a_new_worker() {
        let (subject, hosts) = rejected();
        let questions = [Question::Strip(hosts), Question::Fixes];
        let mut inquiry = Inquiry::default();
        inquiry.ask(&subject, &questions);
        answer_all(&mut inquiry, &mut Advisor::default());
        inquiry.ask(&subject, &questions);
        inquiry.next_request();
        inquiry.fail(say!("advice-failed"));
        let answers = &inquiry.answers;
        assert!(answers.failure.is_some() && !answers.is_stale);
        assert!(answers.fixes.is_none() && answers.strip(hosts).is_none());

        inquiry.ask(&subject, &questions);
        answer_all(&mut inquiry, &mut Advisor::default());
        assert!(inquiry.answers.failure.is_none() && inquiry.answers.fixes.is_some());
    }
}
