//! The rail: a control for each setting, with its outcome strip.

mod control;
mod field;
mod items;
mod measure_menu;
mod menu;
mod strip;

use control::Control;
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use super::advisor::{Advice, use_advice};
use super::text::{rich, t};
use crate::app::link::Link;
use crate::app::state::Action;
use crate::labs::advisor::Question;
use crate::labs::layout::LabLayout;
use crate::scenario::inquiry::Subject;
use crate::scenario::remarks::Remarks;
use crate::scenario::settings::{InForce, Selection, Setting};
use crate::scenario::{Scenario, summary};

pub use crate::labs::ui::tools::Tools;
pub use measure_menu::{Choices, MeasureMenu};
pub use menu::{Menu, MenuItem};

/// Strips wait for a pause in a drag, so that they do not compete with it.
const STRIP_DELAY_MS: u32 = 50;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub scenario: Scenario,
    pub layout: LabLayout,
    pub remarks: Remarks,
    pub hides_outcomes: bool,
    pub send: Callback<Action>,
}

#[function_component]
pub fn Rail(Props { link, scenario, layout, remarks, hides_outcomes, send }: &Props) -> Html {
    let at = link.at;
    let gauge = layout.gauge;
    let is_more_open = use_state(|| false);
    let opened = if *is_more_open { layout.more.as_slice() } else { &[] };
    let visible = || layout.shown.iter().chain(opened).copied();

    let has_strips = !scenario.model().is_too_long_to_repeat();
    let questions = visible().filter(|setting| has_strips && setting.is_slider()).map(Question::Strip).collect();
    let Advice { answers, alert } =
        use_advice(Subject { scenario: scenario.clone(), at, gauge }, questions, STRIP_DELAY_MS);

    let in_force = scenario.settings(at);
    let as_ran = scenario.model().as_ran(at);
    let first_of_item = visible().find(|setting| layout.is_whole && setting.place.is_of_item());
    let first_of_pool = visible().find(|setting| layout.is_whole && setting.place.is_of_pool());
    let control = |setting: &&'static Setting| {
        let &InForce { setting, value } = in_force.iter().find(|one| one.setting == *setting)?;
        let label = scenario.label(setting, at);
        let strip = answers.strip(setting).filter(|_| has_strips && !hides_outcomes);
        Some(html! {
            <div key={setting.name}>
                if first_of_item == Some(setting) {
                    { items::picker(scenario, at.item, send) }
                } else if first_of_pool == Some(setting) {
                    { items::pool_picker(scenario, at, send) }
                }
                <Control {setting} {value} {label} {strip} {gauge} remark={remarks.on(setting).cloned()}
                    was={as_ran.iter().find(|one| one.setting == setting).map(|one| one.value)}
                    engine_key={scenario.model().key_of(setting)} sheet={remarks.sheet} origin={link.origin_of(setting)} {send}/>
            </div>
        })
    };
    let warning = |warning| html!(<p class="notice">{ rich(&warning) }</p>);
    let is_more_open = is_more_open.setter();
    let ontoggle = move |event: Event| is_more_open.set(event.target_unchecked_into::<HtmlDetailsElement>().open());
    html! {
        <section class="controls" aria-label={t!("rail-settings")} data-stale={answers.is_stale.to_string()}>
            { alert }
            { scenario.notices().into_iter().map(warning).collect::<Html>() }
            if layout.is_whole {
                <div>{ items::done_by_hand(scenario, send) }</div>
            }
            if layout.is_whole && has_strips {
                <MeasureMenu name="measure" choices={Choices::of(scenario, layout)} {send}/>
            }
            { layout.shown.iter().filter_map(control).collect::<Html>() }
            if !layout.more.is_empty() {
                <details {ontoggle}>
                    <summary>{ t!("rail-more", count = layout.more.len()) }</summary>
                    { opened.iter().filter_map(control).collect::<Html>() }
                </details>
            }
            <p class="footnote">
                if let Some(gauge) = gauge.filter(|_| !layout.is_whole && !hides_outcomes) {
                    { t!("rail-measure", measure = summary::label(gauge, &scenario.pool_names())) }
                } else if has_strips && !hides_outcomes {
                    { t!("rail-strips") }
                }
                { " " }{ rich(&scenario.kind().exactness()) }
            </p>
        </section>
    }
}

/// A label and a field for each, without a slider.
pub fn fields_for(
    settings: &[&'static Setting],
    scenario: &Scenario,
    at: Selection,
    remarks: &Remarks,
    send: &Callback<Action>,
) -> Html {
    let field = |&setting: &&'static Setting| {
        let (range, value) = setting.range().zip(scenario.value(setting, at))?;
        Some(html! {
            <div class="control" key={setting.name}>
                <div class="row">
                    <label id={control::label_id(setting)}>{ rich(&scenario.label(setting, at)) }</label>
                    <field::Field {setting} {range} {value} sheet={remarks.sheet} remark={remarks.on(setting).cloned()} {send}/>
                </div>
                { control::remark(remarks.on(setting)) }
            </div>
        })
    };
    settings.iter().filter_map(field).collect()
}
