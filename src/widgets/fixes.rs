//! The fixes, each with a button that applies it.

use yew::prelude::*;

use super::advisor::{Advice, use_advice};
use super::browser::focus;
use super::text::{button, plain, rich, t};
use crate::app::state::{Action, Outcome};
use crate::base::verdict::Verdict;
use crate::base::words::say;
use crate::drawing::cue::Cue;
use crate::labs::advisor::Question;
use crate::scenario::inquiry::Subject;
use crate::scenario::offers::{Offer, OfferedChange, nothing_to_fix};
use crate::scenario::settings::Selection;
use crate::scenario::{Report, Scenario};

const DELAY_MS: u32 = 150;

/// The fix that was last applied.
struct Applied {
    summary: String,
    before: Scenario,
    after: Scenario,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: Scenario,
    pub at: Selection,
    /// Of a scenario that the page has run itself. Any other is always searched.
    #[prop_or_default]
    pub outcome: Option<Outcome>,
    /// Nothing is asked of a worker until someone looks.
    #[prop_or(true)]
    pub is_seen: bool,
    pub send: Callback<Action>,
}

#[function_component]
pub fn FixPanel(shown: &Props) -> Html {
    let verdict = shown.outcome.as_ref().map(|outcome| outcome.report().map(Report::verdict));
    let has_problem = verdict.is_none_or(|verdict| verdict.is_some_and(Verdict::is_problem));
    let questions = if has_problem && shown.is_seen { vec![Question::Fixes] } else { Vec::new() };
    let subject = Subject { scenario: shown.scenario.clone(), at: Selection::default(), gauge: None };
    let Advice { answers, alert } = use_advice(subject, questions, DELAY_MS);
    let heading = match (verdict, &answers.fixes) {
        (Some(None), _) => Some(say!("fix-refused")),
        (_, Some(offers)) => Some(offers.heading.clone()),
        _ if answers.failure.is_some() => None,
        (Some(Some(verdict)), None) if !has_problem => Some(nothing_to_fix(&shown.scenario, verdict)),
        _ => Some(say!("fix-searching", runs = answers.runs)),
    };
    let applied = use_state(|| None::<Applied>);
    let status = use_node_ref();
    let cards = answers.fixes.iter().flat_map(|offers| {
        offers.fixes.iter().map(|offer| card(offer, offers.item, shown, applied.setter(), status.clone()))
    });
    html! {
        <section class="fixes">
            <h2>{ t!("fix-title") }</h2>
            <p role="status" tabindex="-1" ref={&status}>{ heading.as_ref().map(rich) }</p>
            if has_problem && answers.is_stale {
                <progress aria-label={t!("fix-title")}/>
            }
            { alert }
            if let Some(applied) = applied.as_ref().filter(|applied| applied.after == shown.scenario) {
                { receipt(applied, shown, status.clone()) }
            }
            <ol>{ cards.collect::<Html>() }</ol>
        </section>
    }
}

/// `status` takes the focus when the card goes.
fn card(offer: &Offer, item: usize, shown: &Props, applied: UseStateSetter<Option<Applied>>, status: NodeRef) -> Html {
    let summary = offer.changes.iter().map(|change| plain(&change.summary)).collect::<Vec<_>>().join(", ");
    let label = t!("fix-apply-named", name = &summary);
    let before = shown.scenario.clone();
    let document = offer.document.clone();
    // The fixes of a scenario that a worker runs are not about any one item.
    let at = if shown.outcome.is_some() { item.into() } else { shown.at };
    let onclick = shown.send.reform(move |_| {
        focus(&status);
        let fixed = before.with_document(document.clone());
        applied.set(fixed.clone().ok().map(|after| Applied {
            summary: summary.clone(),
            before: before.clone(),
            after,
        }));
        Action::replace_with(fixed, at)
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
    let at = shown.at;
    let undo = shown.send.reform(move |_| {
        focus(&status);
        Action::Replace { scenario: before.clone(), at }
    });
    let watch = shown.send.reform(|_| {
        gloo::utils::window().scroll_to_with_x_and_y(0.0, 0.0);
        Action::Cue(Cue::Restart)
    });
    html! {
        <p class="card applied">
            <span>{ t!("fix-applied", name = &applied.summary) }</span>
            { button("quiet", t!("fix-undo"), undo) }
            { button("primary", t!("fix-watch"), watch) }
        </p>
    }
}
