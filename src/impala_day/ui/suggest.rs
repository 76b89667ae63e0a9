//! The user's goal, the search for settings that meet it, and what each pool would gain and lose.

use yew::prelude::*;

use crate::base::error::Error;
use crate::base::words::Phrase;
use crate::impala_day::DayScenario;
use crate::impala_day::model::search::{Goal, Objective};
use crate::impala_day::suggestion::{PoolSuggestion, Suggestion};
use crate::labs::impala::settings::DURATION;
use crate::labs::ui::pools::MOST_LISTED;
use crate::labs::ui::pools::entry::Entry;
use crate::scenario::edit::Edit;
use crate::scenario::settings::{Value, typed};
use crate::widgets::browser::focus_in_place;
use crate::widgets::controls::{Menu, MenuItem};
use crate::widgets::shared::Shared;
use crate::widgets::text::{button, rich, t};

const USUAL_LONGEST_WAIT_MS: i64 = 10_000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: DayScenario,
    /// What is being searched for, or has been.
    pub objective: Option<Objective>,
    pub percent: u32,
    pub found: Option<Shared<Result<Suggestion, Phrase>>>,
    pub on_objective: Callback<Option<Objective>>,
    pub edit: Callback<Edit>,
}

#[derive(Clone, PartialEq)]
struct Form {
    /// The pool in which nothing is to wait long, by name.
    pool: Option<String>,
    longest_ms: i64,
    may_squeeze: bool,
}

#[derive(Clone)]
struct Applied {
    before: DayScenario,
    after: DayScenario,
    found: Shared<Result<Suggestion, Phrase>>,
}

#[function_component]
pub fn Suggest(Props { scenario, objective, percent, found, on_objective, edit }: &Props) -> Html {
    let form = use_state(|| Form { pool: None, longest_ms: USUAL_LONGEST_WAIT_MS, may_squeeze: false });
    let applied = use_state(|| None::<Applied>);
    let status = use_node_ref();
    let names = scenario.pool_names();
    let pool = names.iter().position(|name| form.pool.as_ref() == Some(name));
    let goal = pool.map_or(Goal::FewestFailures, |pool| Goal::ShortWaits { pool, longest_ms: form.longest_ms });
    let wanted = Objective { goal, may_squeeze: form.may_squeeze };
    let change = Callback::from({
        let (form, on_objective) = (form.setter(), on_objective.clone());
        move |changed: Form| {
            on_objective.emit(None);
            form.set(changed);
        }
    });
    let is_searching = objective.is_some() && found.is_none();
    let still_applied = (*applied).clone().filter(|applied| applied.after == *scenario && objective.is_none());
    let shown = found.clone().or(still_applied.as_ref().map(|applied| applied.found.clone()));
    let revise = |to: Result<DayScenario, Error>, then: Option<Applied>| {
        let (applied, status) = (applied.setter(), status.clone());
        edit.reform(move |_| {
            focus_in_place(&status);
            applied.set(then.clone());
            Edit::revise(to.clone())
        })
    };
    let apply = found.as_ref().and_then(|found| {
        let after = scenario.with_document((**found).as_ref().ok()?.document.clone()?);
        let then = after.clone().ok().map(|after| Applied { before: scenario.clone(), after, found: found.clone() });
        Some(revise(after, then))
    });
    html! {
        <section class="suggest card">
            <h2>{ t!("suggest-title") }</h2>
            <div class="entries">
                { fields(&form, &names, &change) }
                <button type="button" class={if is_searching { "quiet" } else { "primary" }} name="suggest"
                    onclick={on_objective.reform(move |_| Some(wanted).filter(|_| !is_searching))}>
                    { if is_searching { t!("job-cancel") } else { t!("suggest-title") } }
                </button>
            </div>
            <p role="status" tabindex="-1" ref={&status}>
                { shown.as_deref().map(|found| rich(found.as_ref().map_or_else(|fault| fault, |found| &found.heading))).unwrap_or_default() }
            </p>
            if is_searching {
                <label class="searching">
                    { t!("suggest-searching", percent = *percent) }<progress max="100" value={percent.to_string()}/>
                </label>
            }
            if let Some(Ok(suggestion)) = shown.as_deref() {
                <ul class="tiles">{ suggestion.pools.iter().take(MOST_LISTED).map(of_pool).collect::<Html>() }</ul>
                { suggestion.notes.iter().map(|note| html!(<p class="muted">{ rich(note) }</p>)).collect::<Html>() }
            }
            if let Some(apply) = apply {
                <p>{ button("primary", t!("fix-apply"), apply) }</p>
            } else if let Some(applied) = still_applied {
                <p class="row">{ t!("suggest-applied") }{ button("quiet", t!("fix-undo"), revise(Ok(applied.before), None)) }</p>
            }
        </section>
    }
}

fn fields(form: &Form, names: &[String], change: &Callback<Form>) -> Html {
    let pool = form.pool.clone().filter(|pool| names.contains(pool));
    let goals = [None].into_iter().chain(names.iter().take(MOST_LISTED).cloned().map(Some));
    let label = |pool: &Option<String>| {
        pool.as_ref().map_or(t!("suggest-fewest"), |pool| t!("suggest-short-waits", pool = pool))
    };
    let [for_pool, for_wait, for_squeeze] = [form; 3].map(Form::clone);
    let items =
        MenuItem::list(goals, Some(pool.clone()), label, &change.reform(move |pool| Form { pool, ..for_pool.clone() }));
    let take = Callback::from({
        let change = change.clone();
        move |text: String| {
            let longest_ms = typed::read(&text, DURATION)?.amount().unwrap_or_default() as i64;
            change.emit(Form { longest_ms, ..for_wait.clone() });
            Ok(())
        }
    });
    html! {
        <>
            <label class="entry goal-menu"><span class="label">{ t!("suggest-goal") }</span><Menu name="goal" {items}/></label>
            if pool.is_some() {
                <Entry name="longest-wait" label={t!("suggest-longest")} full_label={t!("suggest-longest")}
                    value={typed::shown(Value::Millis(form.longest_ms), DURATION)} {take}/>
            }
            <label class="check">
                <input type="checkbox" name="squeeze" checked={form.may_squeeze}
                    onchange={change.reform(move |_| Form { may_squeeze: !for_squeeze.may_squeeze, ..for_squeeze.clone() })}/>
                { t!("suggest-squeeze") }
            </label>
        </>
    }
}

fn of_pool(PoolSuggestion { name, changes, gains, losses }: &PoolSuggestion) -> Html {
    html! {
        <li>
            <h3>{ name }</h3>
            if changes.is_empty() {
                <p>{ t!("suggest-unchanged") }</p>
            }
            { changes.iter().chain(gains).chain(losses).map(|line| html!(<p>{ rich(line) }</p>)).collect::<Html>() }
        </li>
    }
}
