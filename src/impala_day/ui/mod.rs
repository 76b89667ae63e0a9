//! A day of Impala's queries: the pools along the time, some minutes played, and the limits to try.

pub mod bring;
mod chart;
mod heading;
mod lane;
mod results;
mod suggest;
mod workload;

use gloo::file::File;
use yew::prelude::*;

use super::AS_RAN;
use super::account::Account;
use super::advisor::{Brush, DayQuestion};
use super::model::search::Objective;
use super::model::{Day, Settings};
use super::outlook::Outlook;
use super::study::Pace;
use crate::app::link::Link;
use crate::app::state::Action;
use crate::drawing::cue::NumberedCue;
use crate::labs::advisor::Question;
use crate::labs::ui::pools::PoolSettings;
use crate::scenario::Scenario;
use crate::scenario::conclusion::Conclusion;
use crate::scenario::inquiry::Subject;
use crate::scenario::settings::Selection;
use crate::widgets::advisor::{Advice, use_advice};
use crate::widgets::browser::{chosen_files, download};
use crate::widgets::player::OnScreen;
use crate::widgets::shared::Shared;
use crate::widgets::text::{button, rich, t};
use crate::widgets::{conclusion, exports};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub scenario: Scenario,
    pub cue: NumberedCue,
    pub on_screen: OnScreen,
    pub attach: Callback<Vec<File>>,
    pub send: Callback<Action>,
}

/// An outlook with the scenario that it is for, which just after an edit is not yet the one in force.
#[derive(Clone, PartialEq)]
struct Played {
    scenario: Scenario,
    outlook: Shared<Outlook>,
}

impl Played {
    fn account(&self) -> Option<Account<'_>> {
        Some(Account { day: self.scenario.model_as()?, outlook: &self.outlook })
    }

    fn conclusion(&self) -> Option<Conclusion> {
        Some(self.account()?.conclusion(self.scenario.attachments().map(|attachments| &**attachments)))
    }
}

#[function_component]
pub fn DayPage(Props { link, scenario, cue, on_screen, attach, send }: &Props) -> Html {
    // It is for one scenario, so an edit ends the search.
    let searched_for = use_state(|| None::<(Scenario, Objective)>);
    let objective = searched_for.as_ref().filter(|(of, _)| of == scenario).map(|(_, objective)| *objective);
    let day = scenario.model_as::<Day>();
    let is_changed = day.is_some_and(Day::is_changed);
    let settings =
        if link.view.map_or(!is_changed, |view| *view == AS_RAN) { Settings::AsRan } else { Settings::Tried };
    let clock_ms = link.clock_ms();
    let mut questions =
        vec![DayQuestion::Outlook, DayQuestion::Minutes(Brush { settings, pool: link.at.pool, clock_ms })];
    questions.extend([Pace::Faster, Pace::Slower].map(DayQuestion::Tallies).into_iter().filter(|_| is_changed));
    questions.extend(objective.map(DayQuestion::Suggest));
    let subject = Subject { scenario: scenario.clone(), at: Selection::default(), gauge: None };
    let Advice { answers, alert } = use_advice(subject, questions.into_iter().map(Question::Day).collect(), 0);

    let known = answers.day.as_ref();
    let played = known.map(|known| Played { scenario: known.scenario.clone(), outlook: Shared(known.outlook.clone()) });
    let current = known.filter(|known| known.scenario == *scenario);
    let has_same_pools = known.filter(|known| known.outlook.played.len() == scenario.pool_names().len());
    let found = current.and_then(|known| known.suggestion.clone()).filter(|(answered, _)| Some(*answered) == objective);
    let account = played.as_ref().and_then(Played::account);
    let has_predictions =
        account.is_some_and(|account| (0..account.outlook.played.len()).any(|pool| account.predicts(pool)));
    let on_objective = Callback::from({
        let scenario = scenario.clone();
        move |objective: Option<Objective>| searched_for.set(objective.map(|objective| (scenario.clone(), objective)))
    });
    html! {
        <main class="day" data-stale={current.is_none().to_string()}>
            { alert }
            if let Some((played, known)) = played.as_ref().zip(known) {
                <heading::Heading played={played.clone()} {settings} {send}/>
                <chart::Chart played={played.clone()} {settings} pool={link.at.pool} {clock_ms} {send}/>
                <lane::Lane played={played.clone()} excerpt={known.minutes.clone().map(|excerpt| excerpt.map(Shared))}
                    {settings} pool={link.at.pool} {clock_ms} cue={*cue} on_screen={on_screen.clone()} {send}/>
            } else if answers.failure.is_none() {
                <p class="loading" role="status">{ t!("day-working") }</p>
            }
            if known.is_some() || answers.failure.is_some() {
                <PoolSettings scenario={scenario.clone()} tools={tools(scenario, is_changed, attach, send)} {send}
                    rooms={has_same_pools.map(|known| known.outlook.rooms.clone()).unwrap_or_default()}
                    results={has_same_pools.map(results::of_each_pool).unwrap_or_default()}/>
                if has_predictions {
                    <p class="muted key">{ t!("day-results-key") }</p>
                }
                <suggest::Suggest scenario={scenario.clone()} {objective} {on_objective} {send}
                    percent={current.map_or(0, |known| known.percent)} found={found.map(|(_, found)| Shared(found))}/>
                <Details scenario={scenario.clone()} {played} {send}/>
            }
        </main>
    }
}

fn tools(scenario: &Scenario, is_changed: bool, attach: &Callback<Vec<File>>, send: &Callback<Action>) -> Html {
    let edit = |change: fn(&Scenario) -> Result<Scenario, crate::Error>| {
        let scenario = scenario.clone();
        send.reform(move |_| Action::Revise(change(&scenario)))
    };
    let saved = scenario.clone();
    html! {
        <>
            if is_changed && scenario.model_as::<Day>().is_some_and(Day::has_assumed_pools) {
                { button("quiet", t!("day-adopt"), edit(Scenario::with_these_as_ran)) }
            }
            if is_changed {
                { button("quiet", t!("replay-reset"), edit(Scenario::with_pools_as_ran)) }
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
    scenario: Scenario,
    played: Option<Played>,
    send: Callback<Action>,
}

#[function_component]
fn Details(DetailsProps { scenario, played, send }: &DetailsProps) -> Html {
    let warnings = scenario.engine_warnings();
    let notes = warnings.iter().map(|note| html!(<li class="finding cost">{ rich(note) }</li>));
    html! {
        <>
            <ul class="notes">{ notes.collect::<Html>() }</ul>
            <workload::Workload scenario={scenario.clone()} {send}/>
            <Exported scenario={scenario.clone()}/>
            { played.as_ref().and_then(Played::conclusion).as_ref().map(conclusion::caveats) }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct ExportedProps {
    scenario: Scenario,
}

#[function_component]
fn Exported(ExportedProps { scenario }: &ExportedProps) -> Html {
    exports::view(&scenario.exports_of(0))
}
