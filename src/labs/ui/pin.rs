//! All of a run's numbers, and the pin by which they are compared with those of other settings.

use std::rc::Rc;

use yew::prelude::*;

use crate::labs::differences::Differences;
use crate::labs::{LabScenario, Outcome};
use crate::scenario::measure::{Measured, Shift, Trend};
use crate::scenario::summary;
use crate::widgets::pace::use_paced;
use crate::widgets::text::{button, plain, rich, said, t};

const REDRAW_GAP_MS: f64 = 300.0;
const MOST_CHANGES: usize = 6;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub scenario: LabScenario,
    pub outcome: Outcome,
    pub pinned: Option<LabScenario>,
    pub pin: Callback<Option<LabScenario>>,
    /// Puts the pinned scenario back.
    pub restore: Callback<LabScenario>,
}

#[function_component]
pub fn Pin(props: &Props) -> Html {
    let shown = use_paced(props, REDRAW_GAP_MS);
    let before = use_pinned_measures(&shown.pinned);
    let contents = use_memo(shown, |shown| contents(shown, &before));
    let scenario = props.scenario.clone();
    let is_pinned = props.pinned.is_some();
    let onclick = props.pin.reform(move |_| (!is_pinned).then(|| scenario.clone()));
    html! {
        <div class="totals">
            <div class="row">
                <h3 class="spacer">{ t!("measure-title") }</h3>
                <button type="button" class="quiet" name="pin" title={t!("pin-hint")} {onclick}>
                    { if is_pinned { t!("pin-remove") } else { t!("pin") } }
                </button>
            </div>
            { (*contents).clone() }
        </div>
    }
}

/// None if nothing is pinned, or if that does not run.
#[hook]
pub fn use_pinned_measures(pinned: &Option<LabScenario>) -> Rc<Vec<Measured>> {
    use_memo(pinned.clone(), |pinned| {
        pinned.as_ref().and_then(|pinned| pinned.trial().ok()).map(|report| report.run.measures()).unwrap_or_default()
    })
}

fn contents(shown: &Props, before: &[Measured]) -> Html {
    let measures = shown.outcome.report().map(|report| report.run.measures()).unwrap_or_default();
    let was_telling = |now: &Measured| before.iter().any(|was| was.gauge == now.gauge && was.is_telling());
    let telling = summary::of_pool(&measures, None).into_iter().filter(|now| now.is_telling() || was_telling(now));
    let entry =
        |now: Measured| html!(<div><dt>{ plain(&now.measure().label()) }</dt><dd>{ amount(now, before) }</dd></div>);
    html! {
        <>
            <dl>{ telling.map(entry).collect::<Html>() }</dl>
            if let Some(pinned) = &shown.pinned {
                { comparison(pinned, before, shown) }
            }
        </>
    }
}

/// An amount, after what it was with the pinned settings if that differs.
pub fn amount(now: Measured, before: &[Measured]) -> Html {
    let shift = Shift::between(before, &[now]).pop().filter(|shift| shift.trend() != Trend::Same);
    let class = match shift.map(|shift| shift.trend()) {
        Some(Trend::Better) => Some("better"),
        Some(Trend::Worse) => Some("worse"),
        _ => None,
    };
    html! {
        <>
            if let Some(shift) = shift {
                <span class="was">{ said(&shift.before.shown()) }{ " → " }</span>
            }
            <strong class={classes!(class)}>{ said(&now.shown()) }</strong>
        </>
    }
}

fn comparison(pinned: &LabScenario, before: &[Measured], shown: &Props) -> Html {
    let Differences { changes, has_more } = Differences::between(pinned, &shown.scenario);
    if changes.is_empty() && !has_more {
        return html!(<p class="pinned" role="status">{ t!("pin-same") }</p>);
    }
    let listed = changes.iter().take(MOST_CHANGES);
    let listed = listed.map(|change| html!(<li>{ rich(&change.for_user(&shown.scenario)) }</li>));
    let scenario = pinned.clone();
    let go_back = shown.restore.reform(move |_| scenario.clone());
    html! {
        <div class="pinned">
            <p>{ t!("pin-changed") }</p>
            <ul>
                { listed.collect::<Html>() }
                if changes.len() > MOST_CHANGES {
                    <li>{ t!("pin-more", count = changes.len() - MOST_CHANGES) }</li>
                }
                if has_more {
                    <li>{ t!("pin-other") }</li>
                }
                if before.is_empty() {
                    <li>{ t!("pin-refused") }</li>
                }
            </ul>
            { button("link", t!("pin-return"), go_back) }
        </div>
    }
}
