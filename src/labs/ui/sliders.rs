//! A lab's first sliders, and the drawer with all its other settings. They share one worker for their strips.

use yew::prelude::*;

use crate::labs::LabScenario;
use crate::labs::advisor::{LabAdvisor, LabQuestion};
use crate::labs::layout::LabLayout;
use crate::labs::viewpoint::Viewpoint;
use crate::scenario::edit::Edit;
use crate::scenario::remarks::Remarks;
use crate::scenario::settings::{InForce, Setting};
use crate::scenario::summary;
use crate::widgets::advisor::use_advice;
use crate::widgets::controls::{Choices, ControlList, MeasureMenu, STRIP_DELAY_MS, Sizes, Strips, items, notices};
use crate::widgets::text::{rich, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: LabScenario,
    pub viewpoint: Viewpoint,
    pub layout: LabLayout,
    pub remarks: Remarks,
    pub hides_outcomes: bool,
    /// Without fields, values are only shown.
    pub has_fields: bool,
    /// The setting that was last changed, as it was.
    pub ghost: Option<InForce>,
    /// While the drawer is open, what stands at its top.
    pub drawer: Option<Html>,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn Sliders(props: &Props) -> Html {
    let Props { scenario, viewpoint, layout, remarks, hides_outcomes, has_fields, ghost, drawer, edit } = props;
    let has_strips = layout.view.has_strips && !scenario.model().is_too_long_to_repeat() && !hides_outcomes;
    let variations = layout.controls.variations(drawer.is_some(), viewpoint.at).into_iter().filter(|_| has_strips);
    let (sliders, questions): (Vec<_>, Vec<_>) =
        variations.map(|(setting, variation)| (setting, LabQuestion::Strip(variation))).unzip();
    let advice = use_advice::<LabAdvisor>(scenario.clone(), questions.clone(), STRIP_DELAY_MS);
    let inquiry = advice.inquiry();
    let strip = |(setting, question)| Some((setting, inquiry.latest(question)?.answer.samples()?));
    let strips: Strips = sliders.into_iter().zip(&questions).filter_map(strip).collect();
    let list = |settings: &[&'static Setting], has_pickers: bool| {
        html! {
            <ControlList scenario={scenario.erased()} at={viewpoint.at} settings={settings.to_vec()} strips={strips.clone()}
                gauge={layout.controls.gauge} remarks={remarks.clone()} wanted={viewpoint.wanted.clone()} ghost={*ghost}
                without_fields={(!has_fields).then_some(Sizes(scenario.lab().spell_size))} {has_pickers} {edit}/>
        }
    };
    let is_stale = inquiry.is_stale.to_string();
    html! {
        <>
            <section class="controls sliders" aria-label={t!("rail-settings")} data-stale={is_stale.clone()}>
                { list(&layout.controls.shown, false) }
                <div class="notes">
                    { notices(&scenario.erased()) }
                    { advice.alert.clone() }
                    if let Some(gauge) = layout.controls.gauge.filter(|_| has_strips) {
                        <p class="muted">{ t!("rail-measure", measure = summary::label(gauge, &scenario.pool_names())) }</p>
                    }
                </div>
            </section>
            if let Some(top) = drawer.clone() {
                <section class="drawer controls" aria-label={t!("drawer-settings")} data-stale={is_stale}>
                    { top }
                    <div>{ items::done_by_hand(scenario.model().undoings(), edit) }</div>
                    if has_strips {
                        <MeasureMenu name="measure" choices={choices_of(scenario, layout)} {edit}/>
                    }
                    { list(&layout.controls.more, true) }
                    <p class="footnote">
                        if has_strips {
                            { t!("rail-strips") }{ " " }
                        }
                        { rich(&scenario.kind().exactness()) }
                    </p>
                </section>
            }
        </>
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
