//! A lab's controls, with their strips.

use yew::prelude::*;

use crate::labs::LabScenario;
use crate::labs::advisor::{LabAdvisor, LabQuestion};
use crate::labs::layout::LabLayout;
use crate::labs::viewpoint::Viewpoint;
use crate::scenario::edit::Edit;
use crate::scenario::remarks::Remarks;
use crate::scenario::summary;
use crate::widgets::advisor::use_advice;
use crate::widgets::controls::{Choices, MeasureMenu, Rail, STRIP_DELAY_MS, Strips, items};
use crate::widgets::text::{rich, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: LabScenario,
    pub viewpoint: Viewpoint,
    pub layout: LabLayout,
    pub remarks: Remarks,
    pub hides_outcomes: bool,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn LabRail(Props { scenario, viewpoint, layout, remarks, hides_outcomes, edit }: &Props) -> Html {
    let is_open = use_state(|| false);
    let has_strips = !scenario.model().is_too_long_to_repeat() && !hides_outcomes;
    let variations = layout.controls.variations(*is_open, viewpoint.at).into_iter().filter(|_| has_strips);
    let (sliders, questions): (Vec<_>, Vec<_>) =
        variations.map(|(setting, variation)| (setting, LabQuestion::Strip(variation))).unzip();
    let advice = use_advice::<LabAdvisor>(scenario.clone(), questions.clone(), STRIP_DELAY_MS);
    let inquiry = advice.inquiry();
    let strip = |(setting, question)| Some((setting, inquiry.latest(question)?.answer.samples()?));
    let strips: Strips = sliders.into_iter().zip(&questions).filter_map(strip).collect();
    let above = html! {
        <>
            { advice.alert.clone() }
            if layout.is_whole {
                <div>{ items::done_by_hand(scenario.model().undoings(), edit) }</div>
            }
            if layout.is_whole && has_strips {
                <MeasureMenu name="measure" choices={choices_of(scenario, layout)} {edit}/>
            }
        </>
    };
    let footnote = html! {
        <>
            if let Some(gauge) = layout.controls.gauge.filter(|_| !layout.is_whole && !hides_outcomes) {
                { t!("rail-measure", measure = summary::label(gauge, &scenario.pool_names())) }
            } else if has_strips {
                { t!("rail-strips") }
            }
            { " " }{ rich(&scenario.kind().exactness()) }
        </>
    };
    html! {
        <Rail scenario={scenario.erased()} at={viewpoint.at} controls={layout.controls.clone()} {is_open} {strips}
            is_stale={inquiry.is_stale} remarks={remarks.clone()} wanted={viewpoint.wanted.clone()}
            has_pickers={layout.is_whole} {above} {footnote} {edit}/>
    }
}

pub fn choices_of(scenario: &LabScenario, layout: &LabLayout) -> Choices {
    Choices {
        measures: scenario.kind().measures,
        pools: scenario.pool_names(),
        has_verdict: layout.view.measure.is_none(),
        chosen: layout.controls.gauge,
    }
}
