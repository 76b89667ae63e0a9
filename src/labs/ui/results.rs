//! The whole run in one row of numbers, beside what they were before the last change or with the pinned settings.

use yew::prelude::*;

use super::pin::use_pinned_measures;
use crate::labs::kind::{ShowsVerdict, View};
use crate::labs::{LabReport, LabScenario, Outcome};
use crate::scenario::measure::{Measured, Shift, Trend};
use crate::widgets::pace::use_paced;
use crate::widgets::text::{plain, said, t};

const REDRAW_GAP_MS: f64 = 150.0;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub outcome: Outcome,
    pub view: &'static View,
    /// The run before the last change.
    pub before: Option<Outcome>,
    pub pinned: Option<LabScenario>,
}

#[function_component]
pub fn Results(props: &Props) -> Html {
    let shown = use_paced(props, REDRAW_GAP_MS);
    let pinned = use_pinned_measures(&shown.pinned);
    let contents = use_memo(shown, |Props { outcome, view, before, pinned: scenario }| {
        let before = if scenario.is_some() { pinned.to_vec() } else { measures_of(before.as_ref()) };
        let verdict = outcome.report().map(LabReport::verdict);
        let verdict = verdict.filter(|verdict| view.shows_verdict == ShowsVerdict::Always || verdict.is_problem());
        let entry = |now: Measured| entry(now, &before, scenario.is_some());
        html! {
            <>
                <p class="verdict">
                    { t!("rail-worst") }{ " " }
                    if let Some(verdict) = verdict {
                        <span class={classes!("chip", verdict.tone().name())}>{ plain(&verdict.phrase()) }</span>
                    }
                </p>
                <ul>{ view.results_among(&measures_of(Some(outcome))).into_iter().map(entry).collect::<Html>() }</ul>
            </>
        }
    });
    html!(<section class="outcome" aria-label={t!("measure-title")}>{ (*contents).clone() }</section>)
}

fn measures_of(outcome: Option<&Outcome>) -> Vec<Measured> {
    outcome.and_then(Outcome::report).map(|report| report.run.measures()).unwrap_or_default()
}

fn entry(now: Measured, before: &[Measured], is_pinned: bool) -> Html {
    let shift = Shift::between(before, &[now]).pop().filter(|shift| shift.trend() != Trend::Same);
    html! {
        <li>
            <span class="name">{ plain(&now.measure().label()) }</span>{ " " }
            <strong class={classes!(now.tone.has_price().then(|| now.tone.name()))}>{ said(&now.shown()) }</strong>{ " " }
            if let Some(value) = shift.map(|shift| shift.before.shown()) {
                <span class="was">{ if is_pinned { t!("was-pinned", value = value) } else { t!("was", value = value) } }</span>
            }
        </li>
    }
}
