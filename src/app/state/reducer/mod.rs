//! What the page is showing, and every way in which that can change.

use std::rc::Rc;

use crate::app::link::{Link, Route};
use crate::base::error::Error;
use crate::base::fields::shortened;
use crate::base::words::{Language, say};
use crate::drawing::cue::{Cue, NumberedCue};
use crate::drawing::story::Poke;
use crate::impala_day::model::{Day, Settings};
use crate::labs::examples;
use crate::labs::kind::{Lab, View};
use crate::learn::attempt::{Attempt, Credit, Question};
use crate::learn::lessons::Lesson;
use crate::scenario::measure::Gauge;
use crate::scenario::remarks::{Remark, Remarks};
use crate::scenario::settings::{InForce, Selection, Setting, Value, typed};
use crate::scenario::{Report, Scenario};

pub enum Action {
    /// Settings of what is selected.
    Set(Vec<InForce>),
    /// The same, as text from a field.
    Type {
        setting: &'static Setting,
        text: String,
    },
    Select(Selection),
    /// The minutes of a day to play.
    Brush {
        pool: usize,
        clock_ms: i64,
    },
    /// Another scenario, at the same moment.
    Replace {
        scenario: Scenario,
        at: Selection,
    },
    /// The same, with the same selection, after an edit that may have failed.
    Revise(Result<Scenario, Error>),
    Poke(Poke),
    /// An example or a file. What is pinned stays, if it can be compared with that.
    Load(Box<Link>),
    /// Somewhere else: a route, a case or a lesson.
    Open(Box<Link>),
    View(&'static View),
    Measure(Option<Gauge>),
    Pin(Option<Scenario>),
    Guess {
        says_yes: bool,
    },
    ShowSolution,
    LeaveLesson,
    Language(Language),
    Cue(Cue),
    Complain(Error),
    Dismiss,
}

impl Action {
    pub fn set(setting: &'static Setting, value: Value) -> Self {
        Self::Set(vec![InForce { setting, value }])
    }

    pub fn open(link: Link) -> Self {
        Self::Open(Box::new(link))
    }

    pub fn open_scenario(scenario: Scenario) -> Self {
        Self::Load(Box::new(Link::to_scenario(scenario)))
    }

    pub fn open_lesson(lesson: &'static Lesson) -> Self {
        Self::open(Link::to_lesson(lesson))
    }

    /// For an edit that may have failed.
    pub fn replace_with(edited: Result<Scenario, Error>, at: impl Into<Selection>) -> Self {
        edited.map_or_else(Self::Complain, |scenario| Self::Replace { scenario, at: at.into() })
    }
}

/// A run, or the engine's refusal to start.
#[derive(Clone)]
pub struct Outcome(Result<Rc<Report>, Error>);

impl Outcome {
    pub fn result(&self) -> Result<&Report, &Error> {
        self.0.as_deref()
    }

    pub fn report(&self) -> Option<&Report> {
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

#[derive(Default)]
pub struct State {
    /// In a lab it always has its scenario.
    pub link: Link,
    /// `None` for a scenario that a worker runs, unless its engine refuses to start.
    pub outcome: Option<Outcome>,
    pub cue: NumberedCue,
    pub notice: Option<Error>,
    pub remarks: Remarks,
    pub attempt: Attempt,
    /// Each lab that has been visited, as it was left.
    left_labs: Vec<Link>,
}

impl State {
    /// Whatever goes wrong, the last good state stays.
    pub fn act(&mut self, action: Action) {
        if !matches!(action, Action::Cue(_)) {
            self.notice = None;
        }
        if let Err(error) = self.try_to(action) {
            self.notice = Some(error);
        }
    }

    /// Follows the address bar.
    pub fn go_to(&mut self, (link, fault): (Link, Option<Error>)) {
        self.notice = fault.or_else(|| self.open(link.clone()).err());
        let has_nothing_to_show = self.link.route.is_none();
        if has_nothing_to_show {
            self.open(Link { route: link.route.or(Some(Route::FIRST)), embed: link.embed, ..Link::default() }).ok();
        }
        self.link.language = link.language.or(self.link.language);
    }

    fn try_to(&mut self, action: Action) -> Result<(), Error> {
        match action {
            Action::Set(values) => self.set(&values)?,
            Action::Type { setting, text } => self.type_in(setting, text),
            Action::Select(at) => self.select(at),
            Action::Brush { pool, clock_ms } => {
                self.select(Selection { item: 0, pool: Some(pool) });
                self.link.set_clock_ms(clock_ms);
            }
            Action::Replace { scenario, at } => self.replace(scenario, at)?,
            Action::Revise(scenario) => self.replace(scenario?, self.link.at)?,
            Action::Poke(poke) => self.poke(&poke)?,
            Action::Load(link) => {
                self.open(Link { pinned: self.link.pinned.clone(), gauge: self.link.gauge, ..*link })?
            }
            Action::Open(link) => self.open(*link)?,
            Action::Measure(gauge) => self.link.gauge = gauge,
            Action::Pin(pinned) => self.link.pinned = pinned,
            Action::Guess { says_yes } => {
                self.attempt.question = Question::Answered { says_yes };
                self.cue.give(Cue::Restart);
            }
            Action::ShowSolution => self.show_solution()?,
            Action::View(view) => {
                self.link.view = Some(view);
                self.cue.give(Cue::Restart);
            }
            Action::LeaveLesson => {
                self.link.lesson = None;
                self.attempt = Attempt::default();
            }
            Action::Language(language) => self.link.language = Some(language),
            Action::Cue(_) if self.attempt.is_guessing() => {}
            Action::Cue(cue) => self.cue.give(cue),
            Action::Complain(error) => return Err(error),
            Action::Dismiss => {}
        }
        Ok(())
    }

    fn set(&mut self, values: &[InForce]) -> Result<(), Error> {
        let Some(mut scenario) = self.link.scenario.clone() else { return Ok(()) };
        let at = self.link.at;
        let Some((&InForce { setting, value }, earlier)) = values.split_last() else { return Ok(()) };
        for one in earlier {
            scenario = scenario.with_entered(one.setting, at, one.value)?;
        }
        let changed = scenario.with_entered(setting, at, value)?;
        self.adopt(changed).map_err(|fault| scenario.refusal_of(setting, at, value, fault))?;
        self.attempt.edited(self.is_goal_met());
        for &InForce { setting, .. } in values {
            self.remarks.setting_changed(setting);
            self.link.wanted.retain(|wanted| *wanted != setting);
            self.cue.give(Cue::Changed(setting));
        }
        Ok(())
    }

    /// A field shows the value in force, unless what was typed into it has been refused.
    fn type_in(&mut self, setting: &'static Setting, text: String) {
        let Some(range) = setting.range() else { return };
        let typed = typed::read(&text, range).and_then(|value| self.set(&[InForce { setting, value }]).map(|()| value));
        let taken = self.link.scenario.as_ref().and_then(|scenario| scenario.value(setting, self.link.at));
        match (typed, taken) {
            (Err(fault), _) => self.remarks.add(setting, Remark::Refused { text, reason: fault.phrase().clone() }),
            (Ok(typed), Some(taken)) if typed::shown(typed, range) != typed::shown(taken, range) => {
                let remark = say!("typed-taken", typed = shortened(text.trim()), taken = setting.value_phrase(taken));
                self.remarks.add(setting, Remark::Replaced(remark));
            }
            (Ok(_), _) => {}
        }
    }

    /// The selection is always one that exists.
    fn select(&mut self, at: Selection) {
        let Some(scenario) = &self.link.scenario else { return };
        let item = at.item.min(scenario.item_count().saturating_sub(1));
        // A day as it ran may have more pools than are left.
        let as_ran = scenario.model_as::<Day>().map_or(0, |day| day.pools_with(Settings::AsRan).len());
        let pools = scenario.pool_names().len().max(as_ran);
        self.link.at = Selection { item, pool: at.pool.filter(|pool| *pool < pools) };
        self.remarks.start_new_sheet();
    }

    fn replace(&mut self, scenario: Scenario, at: Selection) -> Result<(), Error> {
        self.adopt(scenario)?;
        self.select(at);
        self.attempt.edited(self.is_goal_met());
        Ok(())
    }

    fn show_solution(&mut self) -> Result<(), Error> {
        let Some(lesson) = self.link.lesson else { return Ok(()) };
        self.attempt.credit = Credit::Shown;
        self.replace(lesson.solved(), Selection::default())?;
        self.cue.give(Cue::Highlight);
        Ok(())
    }

    fn is_goal_met(&self) -> bool {
        self.link.lesson.zip(self.outcome.as_ref()).is_some_and(|(lesson, outcome)| lesson.is_met(outcome.result()))
    }

    fn poke(&mut self, poke: &Poke) -> Result<(), Error> {
        let Some(scenario) = &self.link.scenario else { return Ok(()) };
        let poked = (poke.apply)(scenario.document().clone())?;
        let scenario = scenario.with_document(poked.document)?;
        if self.link.route != Some(Route::Lab(scenario.lab())) {
            return self.open(Link::to_scenario(scenario));
        }
        self.replace(scenario, poked.item.map_or(self.link.at, Selection::from))?;
        if let Some(anchor) = poked.shown_at {
            self.cue.give(Cue::Show(anchor));
        }
        Ok(())
    }

    /// An engine's refusal to start is an outcome to show. Any other error leaves things as they are.
    fn adopt(&mut self, scenario: Scenario) -> Result<(), Error> {
        let outcome = match scenario.model().check_for_worker() {
            Some(check) => check.map(|()| None),
            None => scenario.run().map(Some),
        };
        self.outcome = match outcome {
            Err(error) if error.engine_line().is_none() => return Err(error),
            outcome => outcome.transpose().map(|outcome| Outcome(outcome.map(Rc::new))),
        };
        self.link.scenario = Some(scenario);
        Ok(())
    }

    fn open(&mut self, mut link: Link) -> Result<(), Error> {
        self.remember_lab();
        let moment = link.moment.take();
        let mut goes_on = link.lesson == self.link.lesson;
        if let Some(lesson) = link.lesson {
            let start = lesson.start();
            if link.scenario.as_ref().is_none_or(|scenario| scenario.kind() != start.kind()) {
                link.scenario = Some(start);
                link.view = lesson.view;
                goes_on = false;
            }
            link.route = Some(Route::Lab(lesson.lab));
        }
        if let (Some(Route::Lab(lab)), None) = (link.route, &link.scenario) {
            link = self.resumed(lab, link);
        }
        if let Some(scenario) = link.scenario.clone() {
            link.pinned = link.pinned.filter(|pinned| pinned.kind() == scenario.kind());
            self.adopt(scenario)?;
        }
        self.link = Link { language: link.language.or(self.link.language), ..link };
        self.select(self.link.at);
        self.take_up_lesson(goes_on, moment);
        let usual = if self.attempt.is_guessing() { Cue::At(0.0) } else { Cue::Restart };
        self.cue.give(moment.map_or(usual, Cue::At));
        Ok(())
    }

    /// A lesson's question is asked only at its very start, and not in an embed, which has no buttons to answer it.
    fn take_up_lesson(&mut self, goes_on: bool, moment: Option<f64>) {
        if !goes_on {
            self.attempt = Attempt::default();
        }
        let Link { lesson, scenario, embed, .. } = &self.link;
        let is_at_start = |lesson: &Lesson| *scenario == Some(lesson.start()) && moment.unwrap_or(0.0) == 0.0;
        let asks = embed.is_none() && lesson.is_some_and(|lesson| lesson.guess.is_some() && is_at_start(lesson));
        if !matches!(self.attempt.question, Question::Answered { .. }) {
            self.attempt.question = if asks { Question::Open } else { Question::NotAsked };
        }
        self.attempt.arrived(self.is_goal_met());
    }

    fn remember_lab(&mut self) {
        if let Some(Route::Lab(_)) = self.link.route {
            self.left_labs.retain(|left| left.route != self.link.route);
            self.left_labs.push(self.link.clone());
        }
    }

    /// A link to a lab that names no scenario finds the lab as it was left.
    fn resumed(&self, lab: &Lab, link: Link) -> Link {
        match self.left_labs.iter().find(|left| left.route == link.route).cloned() {
            Some(left) => Link { view: link.view.or(left.view), language: link.language, embed: link.embed, ..left },
            None => {
                let scenario = examples::opening(lab);
                Link {
                    at: Selection { item: link.at.item.max(scenario.model().first_item()), ..link.at },
                    scenario: Some(scenario),
                    ..link
                }
            }
        }
    }
}

#[cfg(test)]
mod tests;
