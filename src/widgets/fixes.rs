//! The fixes, each with a button that applies it.

use serde_json::Value as Json;
use yew::prelude::*;

use super::browser::focus;
use super::shared::Shared;
use super::text::{button, plain, rich, t};
use crate::base::words::Phrase;
use crate::scenario::AnyScenario;
use crate::scenario::edit::Edit;
use crate::scenario::offers::{Offer, OfferedChange, Offers};
use crate::scenario::settings::Selection;

pub const DELAY_MS: u32 = 150;

/// The fix that was last applied.
struct Applied {
    summary: String,
    /// The documents of the scenario.
    before: Json,
    after: Json,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: AnyScenario,
    /// For this very scenario, since an older fix would undo whatever has been changed since.
    pub offers: Option<Shared<Offers>>,
    /// What is said while there are no offers.
    pub status: Option<Phrase>,
    pub is_searching: bool,
    pub alert: Html,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn FixList(shown: &Props) -> Html {
    let heading = shown.offers.as_ref().map(|offers| &offers.heading).or(shown.status.as_ref());
    let applied = use_state(|| None::<Applied>);
    let status = use_node_ref();
    let cards = shown.offers.iter().flat_map(|offers| {
        offers.fixes.iter().map(|offer| card(offer, offers.item, shown, applied.setter(), status.clone()))
    });
    html! {
        <section class="fixes">
            <h2>{ t!("fix-title") }</h2>
            <p role="status" tabindex="-1" ref={&status}>{ heading.map(rich) }</p>
            if shown.is_searching {
                <progress aria-label={t!("fix-title")}/>
            }
            { shown.alert.clone() }
            if let Some(applied) = applied.as_ref().filter(|applied| applied.after == *shown.scenario.document()) {
                { receipt(applied, shown, status.clone()) }
            }
            <ol>{ cards.collect::<Html>() }</ol>
        </section>
    }
}

/// `status` takes the focus when the card goes.
fn card(
    offer: &Offer,
    item: Option<usize>,
    shown: &Props,
    applied: UseStateSetter<Option<Applied>>,
    status: NodeRef,
) -> Html {
    let summary = offer.changes.iter().map(|change| plain(&change.summary)).collect::<Vec<_>>().join(", ");
    let label = t!("fix-apply-named", name = &summary);
    let (before, after) = (shown.scenario.document().clone(), offer.document.clone());
    let onclick = shown.edit.reform(move |_| {
        focus(&status);
        applied.set(Some(Applied { summary: summary.clone(), before: before.clone(), after: after.clone() }));
        Edit::Revise { document: after.clone(), at: item.map(Selection::from) }
    });
    let change = |change: &OfferedChange| {
        html! {
            <>
                <p>{ rich(&change.summary) }</p>
                <p class="muted">{ rich(&change.cost) }</p>
            </>
        }
    };
    let shifts = |shifts| html!(<p class="shifts">{ rich(shifts) }</p>);
    html! {
        <li class="card">
            <div>
                { offer.changes.iter().map(change).collect::<Html>() }
                { offer.gains.iter().chain(&offer.losses).map(shifts).collect::<Html>() }
            </div>
            <button type="button" class="primary" aria-label={label} {onclick}>{ t!("fix-apply") }</button>
        </li>
    }
}

fn receipt(applied: &Applied, shown: &Props, status: NodeRef) -> Html {
    let before = applied.before.clone();
    let undo = shown.edit.reform(move |_| {
        focus(&status);
        Edit::Revise { document: before.clone(), at: None }
    });
    let watch = shown.edit.reform(|_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        Edit::Watch
    });
    html! {
        <p class="card applied">
            <span>{ t!("fix-applied", name = &applied.summary) }</span>
            { button("quiet", t!("fix-undo"), undo) }
            { button("primary", t!("fix-watch"), watch) }
        </p>
    }
}
