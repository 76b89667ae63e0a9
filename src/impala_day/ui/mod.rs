//! A day of Impala's queries: the pools along the time, some minutes played, and the limits to try.

pub mod bring;
mod chart;
mod heading;
mod lane;
mod results;
mod suggest;
mod workload;

use std::rc::Rc;

use gloo::file::File;
use yew::prelude::*;

use super::account::Account;
use super::advisor::{Brush, DayAdvisor, DayAnswer, DayQuestion};
use super::model::excerpt::Excerpt;
use super::model::played::Tally;
use super::model::search::Objective;
use super::model::{Day, Settings};
use super::outlook::Outlook;
use super::study::Pace;
use super::{DayScenario, Look, export};
use crate::base::error::Error;
use crate::drawing::cue::NumberedCue;
use crate::labs::ui::pools::PoolSettings;
use crate::labs::viewpoint::Opening;
use crate::scenario::conclusion::Conclusion;
use crate::scenario::edit::Edit;
use crate::scenario::inquiry::{Answered, Inquiry};
use crate::widgets::advisor::use_advice;
use crate::widgets::browser::{chosen_files, download};
use crate::widgets::player::OnScreen;
use crate::widgets::shared::Shared;
use crate::widgets::text::{button, rich, t};
use crate::widgets::{conclusion, exports};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: DayScenario,
    /// Without a choice, the day is shown as it ran until a limit is changed.
    pub shown: Option<Settings>,
    pub pool: Option<usize>,
    /// A time of the minutes that are played.
    pub clock_ms: Option<i64>,
    pub cue: NumberedCue,
    pub on_screen: OnScreen,
    pub attach: Callback<Vec<File>>,
    pub edit: Callback<Edit>,
    pub look: Callback<Look>,
    pub open_lab: Callback<Opening>,
}

/// An outlook with the scenario that it is for, which just after an edit is not yet the one in force.
#[derive(Clone, PartialEq)]
struct Played {
    scenario: DayScenario,
    outlook: Shared<Outlook>,
}

impl Played {
    fn of(Answered { scenario, answer, .. }: &Answered<DayAdvisor>) -> Option<Self> {
        let DayAnswer::Outlook(outlook) = answer else { return None };
        Some(Self { scenario: scenario.clone(), outlook: Shared(outlook.clone()) })
    }

    fn account(&self) -> Account<'_> {
        Account { day: self.scenario.model(), outlook: &self.outlook }
    }

    fn conclusion(&self) -> Conclusion {
        self.account().conclusion(self.scenario.attachments().map(|attachments| &**attachments))
    }
}

/// The minutes that were asked for or, until they have come, the last ones. The outer `None` is before any have.
fn minutes_in(inquiry: &Inquiry<DayAdvisor>, question: DayQuestion) -> Option<Option<Shared<Excerpt>>> {
    inquiry.latest(&question).into_iter().chain(inquiry.answers()).find_map(|answered| match &answered.answer {
        DayAnswer::Minutes(excerpt) => Some(excerpt.clone().map(Shared)),
        _ => None,
    })
}

/// Each pool's day at the other paces, as far as they have come.
fn tallies_in(inquiry: &Inquiry<DayAdvisor>, scenario: &DayScenario) -> Vec<Rc<[Tally]>> {
    let tallies = |answered: &Answered<DayAdvisor>| match &answered.answer {
        DayAnswer::Tallies(tallies) if answered.scenario == *scenario => Some(tallies.clone()),
        _ => None,
    };
    inquiry.answers().filter_map(tallies).collect()
}

#[function_component]
pub fn DayPage(props: &Props) -> Html {
    let &Props { ref scenario, pool, clock_ms, cue, ref on_screen, ref edit, ref look, ref open_lab, .. } = props;
    // It is for one scenario, so an edit ends the search.
    let searched_for = use_state(|| None::<(DayScenario, Objective)>);
    let objective = searched_for.as_ref().filter(|(of, _)| of == scenario).map(|(_, objective)| *objective);
    let is_changed = scenario.model().is_changed();
    let settings = props.shown.unwrap_or(if is_changed { Settings::Tried } else { Settings::AsRan });
    let minutes = DayQuestion::Minutes(Brush { settings, pool, clock_ms });
    let mut questions = vec![DayQuestion::Outlook, minutes];
    questions.extend([Pace::Faster, Pace::Slower].map(DayQuestion::Tallies).into_iter().filter(|_| is_changed));
    questions.extend(objective.map(DayQuestion::Suggest));
    let advice = use_advice::<DayAdvisor>(scenario.clone(), questions, 0);
    let inquiry = advice.inquiry();

    let played = inquiry.answers().find_map(Played::of);
    let is_current = played.as_ref().is_some_and(|played| played.scenario == *scenario);
    let of_same_pools = played.as_ref().filter(|played| played.outlook.played.len() == scenario.pool_names().len());
    let results =
        of_same_pools.map(|played| results::of_each_pool(played.account(), &tallies_in(&inquiry, &played.scenario)));
    let (percent, found) =
        match objective.and_then(|objective| inquiry.about(scenario, &DayQuestion::Suggest(objective))) {
            Some(DayAnswer::Searching { percent }) => (*percent, None),
            Some(DayAnswer::Suggestion(found)) => (0, Some(Shared(found.clone()))),
            _ => (0, None),
        };
    let predicts = |played: &Played| (0..played.outlook.played.len()).any(|pool| played.account().predicts(pool));
    let on_objective = Callback::from({
        let scenario = scenario.clone();
        move |objective: Option<Objective>| searched_for.set(objective.map(|objective| (scenario.clone(), objective)))
    });
    html! {
        <main class="day" data-stale={(!is_current).to_string()}>
            { advice.alert.clone() }
            if let Some(played) = &played {
                <heading::Heading played={played.clone()} {settings} {edit} {look}/>
                <chart::Chart played={played.clone()} {settings} {pool} {clock_ms} {look}/>
                <lane::Lane played={played.clone()} excerpt={minutes_in(&inquiry, minutes)} {settings} {pool} {clock_ms}
                    {cue} on_screen={on_screen.clone()} {edit} {look} {open_lab}/>
            } else if inquiry.failure.is_none() {
                <p class="loading" role="status">{ t!("day-working") }</p>
            }
            if played.is_some() || inquiry.failure.is_some() {
                <PoolSettings<Day> scenario={scenario.clone()} tools={tools(scenario, is_changed, &props.attach, edit)} {edit}
                    rooms={of_same_pools.map(|played| played.outlook.rooms.clone()).unwrap_or_default()}
                    results={results.unwrap_or_default()}/>
                if played.as_ref().is_some_and(predicts) {
                    <p class="muted key">{ t!("day-results-key") }</p>
                }
                <suggest::Suggest scenario={scenario.clone()} {objective} {on_objective} {percent} {found} {edit}/>
                <Details scenario={scenario.clone()} played={played.clone()} {edit}/>
            }
        </main>
    }
}

fn tools(scenario: &DayScenario, is_changed: bool, attach: &Callback<Vec<File>>, edit: &Callback<Edit>) -> Html {
    let revise = |change: fn(&DayScenario) -> Result<DayScenario, Error>| {
        let scenario = scenario.clone();
        edit.reform(move |_| Edit::revise(change(&scenario)))
    };
    let saved = scenario.clone();
    html! {
        <>
            if is_changed && scenario.model().has_assumed_pools() {
                { button("quiet", t!("day-adopt"), revise(DayScenario::with_these_as_ran)) }
            }
            if is_changed {
                { button("quiet", t!("replay-reset"), revise(DayScenario::with_pools_as_ran)) }
            }
            <label class="quiet file">
                { t!("tools-open") }
                <input type="file" name="day-files" multiple=true onchange={attach.reform(|event| chosen_files(&event))}/>
            </label>
            { button("quiet", t!("tools-save"), Callback::from(move |_| download("day.json", "application/json", &saved.to_json()))) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct DetailsProps {
    scenario: DayScenario,
    played: Option<Played>,
    edit: Callback<Edit>,
}

#[function_component]
fn Details(DetailsProps { scenario, played, edit }: &DetailsProps) -> Html {
    let warnings = scenario.notices();
    let notes = warnings.iter().map(|note| html!(<li class="finding cost">{ rich(note) }</li>));
    html! {
        <>
            <ul class="notes">{ notes.collect::<Html>() }</ul>
            <workload::Workload scenario={scenario.clone()} {edit}/>
            <Exported scenario={scenario.clone()}/>
            { played.as_ref().map(Played::conclusion).as_ref().map(conclusion::caveats) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ExportedProps {
    scenario: DayScenario,
}

#[function_component]
fn Exported(ExportedProps { scenario }: &ExportedProps) -> Html {
    exports::view(&export::all(scenario, &[]))
}
