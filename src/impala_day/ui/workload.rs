//! Each pool's queries: those that are drawn for it, and where the recorded ones go.

use yew::prelude::*;

use crate::base::words::say;
use crate::impala_day::model::{Day, History};
use crate::impala_day::settings::OF_ARRIVALS;
use crate::impala_day::{DayScenario, peaks};
use crate::labs::ui::pools::MOST_LISTED;
use crate::labs::ui::pools::entry::{self, Entry, revising};
use crate::scenario::edit::Edit;
use crate::scenario::settings::Selection;
use crate::widgets::controls::{Menu, MenuItem};
use crate::widgets::text::{button, plain, rich, t};

/// Each has a menu of all the pools, so that many would make a great many entries.
const MOST_ROUTED: usize = 20;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: DayScenario,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn Workload(Props { scenario, edit }: &Props) -> Html {
    let day = scenario.model();
    let rows = (0..day.arrivals.len().min(MOST_LISTED)).map(|pool| arrivals(scenario, day, pool, edit));
    html! {
        <section class="workload">
            <div class="row heading">
                <h2>{ t!("workload-title") }</h2>
                <span class="muted">{ t!("workload-lead", history = day.history.is_some()) }</span>
            </div>
            if let Some(history) = day.history.as_ref().filter(|_| day.design.pools.len() > 1) {
                <div class="routes">{ routes(scenario, history, edit) }</div>
            }
            <ul>{ rows.collect::<Html>() }</ul>
            if day.arrivals.iter().any(Option::is_some) {
                <p class="muted key">{ rich(&say!("workload-peaks-key")) }</p>
            }
        </section>
    }
}

fn routes(scenario: &DayScenario, history: &History, edit: &Callback<Edit>) -> Html {
    let names = scenario.pool_names();
    let route = |(from, to): (usize, &usize)| {
        let scenario = scenario.clone();
        let pick = edit.reform(move |to: String| Edit::revise(scenario.with_queries_sent(from, &to)));
        let items = MenuItem::list(names.clone(), Some(names[*to].clone()), String::clone, &pick);
        html!(<label>{ t!("workload-sent", pool = &history.pools[from].name) }{ " " }<Menu name="sent-to" {items}/></label>)
    };
    history.sent_to.iter().enumerate().take(MOST_ROUTED).map(route).collect()
}

fn arrivals(scenario: &DayScenario, day: &Day, pool: usize, edit: &Callback<Edit>) -> Html {
    let name = &day.design.pools[pool].name;
    let at = Selection { item: 0, pool: Some(pool) };
    let [for_switch, for_peaks] = [scenario; 2].map(DayScenario::clone);
    let has_any = day.arrivals[pool].is_some();
    let switch = edit.reform(move |_| Edit::revise(for_switch.with_arrivals(pool, !has_any)));
    let amounts = OF_ARRIVALS
        .iter()
        .map(|(setting, _)| entry::of_setting(scenario, setting, at, plain(&setting.label("")), None, edit));
    html! {
        <li key={format!("{pool} of {}", day.arrivals.len())} class="arrivals">
            <strong>{ name }</strong>
            if let Some(arrivals) = &day.arrivals[pool] {
                { amounts.collect::<Html>() }
                <Entry name={format!("peaks-{pool}")} label={t!("workload-peaks")} value={peaks::shown(&arrivals.peaks)}
                    full_label={t!("pools-cell", label = say!("workload-peaks"), pool = name)} placeholder="09:00-09:30 x6"
                    take={revising(edit, move |text| for_peaks.with_peaks(pool, &peaks::read(text)?))}/>
                <button type="button" class="remove" aria-label={t!("workload-remove", pool = name)}
                    title={t!("workload-remove", pool = name)} onclick={switch}>{ "×" }</button>
            } else {
                { button("link", t!("workload-add"), switch) }
            }
        </li>
    }
}
