//! Choosing which dataset, query, pool or group of files the sliders edit, and adding or removing things.

use yew::prelude::*;

use super::{Menu, MenuItem};
use crate::app::state::Action;
use crate::base::error::Error;
use crate::drawing::story::Poke;
use crate::labs::kind::Pools;
use crate::scenario::Scenario;
use crate::scenario::settings::Selection;
use crate::widgets::text::{button, plain, t};

/// A longer list is edited in its file.
const MOST_LISTED: usize = 200;

pub fn picker(scenario: &Scenario, item: usize, send: &Callback<Action>) -> Html {
    let Some(label) = scenario.kind().items.map(|items| items.label) else { return Html::default() };
    let count = scenario.item_count();
    let pick = send.reform(|item: usize| Action::Select(item.into()));
    let listed = 0..count.min(MOST_LISTED.max(item + 1));
    let items = MenuItem::list(listed, Some(item), |item| t!(label, name = scenario.model().item_name(*item)), &pick);
    let edit = |change: fn(&Scenario, usize) -> Result<Scenario, Error>, next_item: usize| {
        let scenario = scenario.clone();
        send.reform(move |_| Action::replace_with(change(&scenario, item), next_item))
    };
    html! {
        <div class="row items">
            <Menu name="item" label={t!("items-editing")} {items}/>
            { button("quiet", t!("items-add"), edit(Scenario::with_copy_of, count)) }
            if count > 1 {
                { button("quiet", t!("items-remove"), edit(Scenario::without, item)) }
            }
            { pool_of_item(scenario, item, send) }
        </div>
    }
}

fn several_pools(scenario: &Scenario, at: Selection) -> Option<Pools> {
    scenario.model().pools(at).filter(|pools| pools.names.len() > 1)
}

/// Moves the item to another pool.
fn pool_of_item(scenario: &Scenario, item: usize, send: &Callback<Action>) -> Html {
    let Some(pools) = several_pools(scenario, item.into()) else { return Html::default() };
    let label = t!("items-pool", name = scenario.model().item_name(item));
    let scenario = scenario.clone();
    let pick = send.reform(move |pool: String| Action::replace_with(scenario.with_item_in_pool(item, &pool), item));
    let own = pools.names.get(pools.of_item).cloned();
    let items = MenuItem::list(pools.names, own, String::clone, &pick);
    html!(<label class="labelled">{ label }<Menu name="pool" {items}/></label>)
}

/// Chooses the pool that the sliders edit.
pub fn pool_picker(scenario: &Scenario, at: Selection, send: &Callback<Action>) -> Html {
    let Some(pools) = several_pools(scenario, at) else { return Html::default() };
    let pick = send.reform(move |pool| Action::Select(Selection { pool: Some(pool), ..at }));
    let items = MenuItem::list(0..pools.names.len(), Some(pools.in_hand), |pool| pools.names[*pool].clone(), &pick);
    html!(<label class="labelled">{ t!("items-edited-pool") }<Menu name="edited-pool" {items}/></label>)
}

/// What the reader has done by hand, each with a button that takes it back.
pub fn done_by_hand(scenario: &Scenario, send: &Callback<Action>) -> Html {
    let row = |undoing: Poke| {
        let what = plain(&undoing.label);
        let onclick = send.reform(move |_| Action::Poke(undoing.clone()));
        html! {
            <li class="row">
                <span class="spacer">{ &what }</span>
                <button type="button" class="quiet" name="undo" aria-label={t!("by-hand-remove", what = &what)} {onclick}>
                    { t!("items-remove") }
                </button>
            </li>
        }
    };
    let undoings = scenario.model().undoings();
    html! {
        if !undoings.is_empty() {
            <div class="by-hand">
                <h3>{ t!("by-hand") }</h3>
                <ul>{ undoings.into_iter().take(MOST_LISTED).map(row).collect::<Html>() }</ul>
            </div>
        }
    }
}
