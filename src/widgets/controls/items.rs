//! Choosing which dataset, query, pool or group of files the sliders edit, and adding or removing things.

use serde_json::Value as Json;
use yew::prelude::*;

use super::{Menu, MenuItem};
use crate::scenario::edit::Edit;
use crate::scenario::poke::Poke;
use crate::scenario::settings::Selection;
use crate::scenario::{AnyScenario, Pools};
use crate::widgets::text::{button, plain, t};

/// A longer list is edited in its file.
const MOST_LISTED: usize = 200;

pub fn picker(scenario: &AnyScenario, item: usize, edit: &Callback<Edit>) -> Html {
    let Some(label) = scenario.model().items().map(|items| items.label) else { return Html::default() };
    let count = scenario.item_count();
    let pick = edit.reform(|item: usize| Edit::Select(item.into()));
    let listed = 0..count.min(MOST_LISTED.max(item + 1));
    let items = MenuItem::list(listed, Some(item), |item| t!(label, name = scenario.model().item_name(*item)), &pick);
    let change_list = |change: fn(&AnyScenario, usize) -> Json, next_item: usize| {
        let scenario = scenario.clone();
        edit.reform(move |_| Edit::Revise { document: change(&scenario, item), at: Some(next_item.into()) })
    };
    html! {
        <div class="row items">
            <Menu name="item" label={t!("items-editing")} {items}/>
            { button("quiet", t!("items-add"), change_list(AnyScenario::copying_item, count)) }
            if count > 1 {
                { button("quiet", t!("items-remove"), change_list(AnyScenario::removing_item, item)) }
            }
            { pool_of_item(scenario, item, edit) }
        </div>
    }
}

fn several_pools(scenario: &AnyScenario, at: Selection) -> Option<Pools> {
    scenario.model().pools(at).filter(|pools| pools.names.len() > 1)
}

/// Moves the item to another pool.
fn pool_of_item(scenario: &AnyScenario, item: usize, edit: &Callback<Edit>) -> Html {
    let Some(pools) = several_pools(scenario, item.into()) else { return Html::default() };
    let label = t!("items-pool", name = scenario.model().item_name(item));
    let scenario = scenario.clone();
    let pick = edit.reform(move |pool: String| Edit::Revise {
        document: scenario.moving_item(item, &pool),
        at: Some(item.into()),
    });
    let own = pools.names.get(pools.of_item).cloned();
    let items = MenuItem::list(pools.names, own, String::clone, &pick);
    html!(<label class="labelled">{ label }<Menu name="pool" {items}/></label>)
}

/// Chooses the pool that the sliders edit.
pub fn pool_picker(scenario: &AnyScenario, at: Selection, edit: &Callback<Edit>) -> Html {
    let Some(pools) = several_pools(scenario, at) else { return Html::default() };
    let pick = edit.reform(move |pool| Edit::Select(Selection { pool: Some(pool), ..at }));
    let items = MenuItem::list(0..pools.names.len(), Some(pools.in_hand), |pool| pools.names[*pool].clone(), &pick);
    html!(<label class="labelled">{ t!("items-edited-pool") }<Menu name="edited-pool" {items}/></label>)
}

/// What the user has done by hand, each with a button that takes it back.
pub fn done_by_hand(undoings: Vec<Poke>, edit: &Callback<Edit>) -> Html {
    let row = |undoing: Poke| {
        let what = plain(&undoing.label);
        let onclick = edit.reform(move |_| Edit::Poke(undoing.clone()));
        html! {
            <li class="row">
                <span class="spacer">{ &what }</span>
                <button type="button" class="quiet" name="undo" aria-label={t!("by-hand-remove", what = &what)} {onclick}>
                    { t!("items-remove") }
                </button>
            </li>
        }
    };
    html! {
        if !undoings.is_empty() {
            <div class="by-hand">
                <h3>{ t!("by-hand") }</h3>
                <ul>{ undoings.into_iter().take(MOST_LISTED).map(row).collect::<Html>() }</ul>
            </div>
        }
    }
}
