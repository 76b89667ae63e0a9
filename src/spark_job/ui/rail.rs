//! The settings to try, with their strips.

use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use crate::base::words::say;
use crate::scenario::control_set::ControlSet;
use crate::scenario::edit::Edit;
use crate::scenario::measure::Gauge;
use crate::scenario::remarks::Remarks;
use crate::scenario::settings::{Selection, Setting};
use crate::spark_job::JobScenario;
use crate::spark_job::advisor::{JobAdvisor, JobAnswer, JobQuestion};
use crate::spark_job::run::MEASURES;
use crate::spark_job::settings::{FIRST, OF_MACHINE};
use crate::widgets::advisor::use_advice;
use crate::widgets::controls::{Choices, ControlList, MeasureMenu, STRIP_DELAY_MS, Strips, notices};
use crate::widgets::text::{rich, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: JobScenario,
    pub gauge: Option<Gauge>,
    pub remarks: Remarks,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn JobRail(Props { scenario, gauge, remarks, edit }: &Props) -> Html {
    let at = Selection::default();
    let is_open = use_state(|| false);
    let mut controls = ControlSet::new(&scenario.erased(), at, FIRST);
    controls.more.retain(|setting| !OF_MACHINE.contains(setting));
    controls.gauge = gauge.filter(|gauge| gauge.applies_to(&scenario.erased(), MEASURES));
    let has_strips = !scenario.model().is_too_long_to_repeat();
    let variations = controls.variations(*is_open, at).into_iter().filter(|_| has_strips);
    let (sliders, questions): (Vec<_>, Vec<_>) =
        variations.map(|(setting, variation)| (setting, JobQuestion::Strip(variation))).unzip();
    let advice = use_advice::<JobAdvisor>(scenario.clone(), questions.clone(), STRIP_DELAY_MS);
    let inquiry = advice.inquiry();
    let strip = |(setting, question)| match &inquiry.latest(question)?.answer {
        JobAnswer::Strip(samples) => Some((setting, samples.clone())),
        JobAnswer::Forecast(_) | JobAnswer::Fixes(_) => None,
    };
    let strips: Strips = sliders.into_iter().zip(&questions).filter_map(strip).collect();
    let choices = Choices { measures: MEASURES, pools: Vec::new(), has_verdict: true, chosen: controls.gauge };
    let list = |settings: &[&'static Setting]| {
        html! {
            <ControlList scenario={scenario.erased()} {at} settings={settings.to_vec()} strips={strips.clone()}
                gauge={controls.gauge} remarks={remarks.clone()} as_ran={scenario.model().as_ran(at)} {edit}/>
        }
    };
    let opening = is_open.setter();
    let ontoggle = move |event: Event| opening.set(event.target_unchecked_into::<HtmlDetailsElement>().open());
    html! {
        <section class="controls" aria-label={t!("rail-settings")} data-stale={inquiry.is_stale.to_string()}>
            <div>{ notices(&scenario.erased()) }{ advice.alert.clone() }</div>
            if has_strips {
                <MeasureMenu name="measure" {choices} {edit}/>
            }
            { list(&controls.shown) }
            <details {ontoggle}>
                <summary>{ t!("rail-more", count = controls.more.len()) }</summary>
                if *is_open {
                    { list(&controls.more) }
                }
            </details>
            <p class="footnote">
                if has_strips {
                    { t!("rail-strips") }
                }
                { " " }{ rich(&say!("rail-exactness-replay")) }
            </p>
        </section>
    }
}
