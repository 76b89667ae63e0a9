//! The rail: a control for each setting, with its outcome strip.

mod control;
mod field;
pub mod items;
mod measure_menu;
mod menu;
mod strip;

use std::rc::Rc;

use control::Control;
use web_sys::HtmlDetailsElement;
use yew::prelude::*;

use super::text::{rich, t};
use crate::scenario::AnyScenario;
use crate::scenario::control_set::ControlSet;
use crate::scenario::edit::Edit;
use crate::scenario::provenance::Origin;
use crate::scenario::remarks::Remarks;
use crate::scenario::settings::{InForce, Place, Selection, Setting};
use crate::scenario::sweep::Sample;

pub use measure_menu::{Choices, MeasureMenu};
pub use menu::{Menu, MenuItem};

/// Strips wait for a pause in a drag, so that they do not compete with it.
pub const STRIP_DELAY_MS: u32 = 50;

pub type Strips = Vec<(&'static Setting, Rc<[Sample]>)>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: AnyScenario,
    pub at: Selection,
    pub controls: ControlSet,
    /// Whether the settings that are one click away are shown.
    pub is_open: UseStateHandle<bool>,
    pub strips: Strips,
    /// Whether newer strips are still to come.
    pub is_stale: bool,
    pub remarks: Remarks,
    /// The settings of the real run, if there was one.
    #[prop_or_default]
    pub as_ran: Vec<InForce>,
    /// The assumed settings that matter most.
    #[prop_or_default]
    pub wanted: Vec<&'static Setting>,
    /// Whether another item or pool can be chosen.
    #[prop_or_default]
    pub has_pickers: bool,
    /// These stand above the controls, and under them.
    pub above: Html,
    pub footnote: Html,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn Rail(props: &Props) -> Html {
    let &Props { ref scenario, at, ref controls, ref remarks, ref edit, .. } = props;
    let in_force = scenario.settings(at);
    let visible = controls.visible(*props.is_open);
    let first = |is_of: fn(Place) -> bool| visible.iter().find(|setting| props.has_pickers && is_of(setting.place));
    let control = |setting: &&'static Setting| {
        let &InForce { setting, value } = in_force.iter().find(|one| one.setting == *setting)?;
        let strip = props.strips.iter().find(|(of, _)| *of == setting).map(|(_, strip)| strip.clone());
        let origin = match Origin::of(scenario, setting, at) {
            Some(Origin::Assumed) if props.wanted.contains(&setting) => Some(Origin::Wanted),
            origin => origin,
        };
        Some(html! {
            <div key={setting.name}>
                if first(Place::is_of_item) == Some(&setting) {
                    { items::picker(scenario, at.item, edit) }
                } else if first(Place::is_of_pool) == Some(&setting) {
                    { items::pool_picker(scenario, at, edit) }
                }
                <Control {setting} {value} label={scenario.label(setting, at)} {strip} gauge={controls.gauge}
                    remark={remarks.on(setting).cloned()} sheet={remarks.sheet} {origin} {edit}
                    was={props.as_ran.iter().find(|one| one.setting == setting).map(|one| one.value)}
                    engine_key={scenario.model().key_of(setting)}/>
            </div>
        })
    };
    let warning = |warning| html!(<p class="notice">{ rich(&warning) }</p>);
    let is_open = props.is_open.setter();
    let ontoggle = move |event: Event| is_open.set(event.target_unchecked_into::<HtmlDetailsElement>().open());
    html! {
        <section class="controls" aria-label={t!("rail-settings")} data-stale={props.is_stale.to_string()}>
            { scenario.notices().into_iter().map(warning).collect::<Html>() }
            <div>{ props.above.clone() }</div>
            { controls.shown.iter().filter_map(control).collect::<Html>() }
            if !controls.more.is_empty() {
                <details {ontoggle}>
                    <summary>{ t!("rail-more", count = controls.more.len()) }</summary>
                    { visible[controls.shown.len()..].iter().filter_map(control).collect::<Html>() }
                </details>
            }
            <p class="footnote">{ props.footnote.clone() }</p>
        </section>
    }
}

/// A label and a field for each, without a slider.
pub fn fields_for(
    settings: &[&'static Setting],
    scenario: &AnyScenario,
    at: Selection,
    remarks: &Remarks,
    edit: &Callback<Edit>,
) -> Html {
    let field = |&setting: &&'static Setting| {
        let (range, value) = setting.range().zip(scenario.value(setting, at))?;
        Some(html! {
            <div class="control" key={setting.name}>
                <div class="row">
                    <label id={control::label_id(setting)}>{ rich(&scenario.label(setting, at)) }</label>
                    <field::Field {setting} {range} {value} sheet={remarks.sheet} remark={remarks.on(setting).cloned()} {edit}/>
                </div>
                { control::remark(remarks.on(setting)) }
            </div>
        })
    };
    settings.iter().filter_map(field).collect()
}
