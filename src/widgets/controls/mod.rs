//! A control for each setting, with its outcome strip.

mod control;
mod field;
pub mod items;
mod measure_menu;
mod menu;
mod strip;

use std::rc::Rc;

use control::Control;
use yew::prelude::*;

use super::text::{plain, rich};
use crate::scenario::AnyScenario;
use crate::scenario::edit::Edit;
use crate::scenario::measure::Gauge;
use crate::scenario::provenance::Origin;
use crate::scenario::remarks::Remarks;
use crate::scenario::settings::{InForce, Place, Selection, Setting, Value};
use crate::scenario::sweep::Sample;

pub use measure_menu::{Choices, MeasureMenu};
pub use menu::{Menu, MenuItem};

/// Strips wait for a pause in a drag, so that they do not compete with it.
pub const STRIP_DELAY_MS: u32 = 50;

pub type Strips = Vec<(&'static Setting, Rc<[Sample]>)>;

/// Spells a size in the units of its engine.
#[derive(Clone, Copy)]
pub struct Sizes(pub fn(i64) -> String);

impl PartialEq for Sizes {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::fn_addr_eq(self.0, other.0)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: AnyScenario,
    pub at: Selection,
    pub settings: Vec<&'static Setting>,
    pub strips: Strips,
    pub gauge: Option<Gauge>,
    pub remarks: Remarks,
    /// The settings of the real run, if there was one.
    #[prop_or_default]
    pub as_ran: Vec<InForce>,
    /// The setting that was last changed, as it was.
    #[prop_or_default]
    pub ghost: Option<InForce>,
    /// The assumed settings that matter most.
    #[prop_or_default]
    pub wanted: Vec<&'static Setting>,
    /// With this, values are shown and cannot be typed.
    #[prop_or_default]
    pub without_fields: Option<Sizes>,
    /// Whether another item or pool can be chosen.
    #[prop_or_default]
    pub has_pickers: bool,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn ControlList(props: &Props) -> Html {
    let &Props { ref scenario, at, ref settings, gauge, ref remarks, ref edit, .. } = props;
    let in_force = scenario.settings(at);
    let first = |is_of: fn(Place) -> bool| settings.iter().find(|setting| props.has_pickers && is_of(setting.place));
    let control = |setting: &&'static Setting| {
        let &InForce { setting, value } = in_force.iter().find(|one| one.setting == *setting)?;
        let strip = props.strips.iter().find(|(of, _)| *of == setting).map(|(_, strip)| strip.clone());
        let origin = match Origin::of(scenario, setting, at) {
            Some(Origin::Assumed) if props.wanted.contains(&setting) => Some(Origin::Wanted),
            origin => origin,
        };
        let shown = props.without_fields.map(|Sizes(spell)| match value {
            Value::Bytes(bytes) => spell(bytes),
            _ => plain(&setting.value_phrase(value)),
        });
        Some(html! {
            <div key={setting.name}>
                if first(Place::is_of_item) == Some(&setting) {
                    { items::picker(scenario, at.item, edit) }
                } else if first(Place::is_of_pool) == Some(&setting) {
                    { items::pool_picker(scenario, at, edit) }
                }
                <Control {setting} {value} {shown} label={scenario.label(setting, at)} {strip} {gauge}
                    remark={remarks.on(setting).cloned()} sheet={remarks.sheet} {origin} {edit}
                    as_ran={props.as_ran.iter().find(|one| one.setting == setting).map(|one| one.value)}
                    ghost={props.ghost.filter(|was| was.setting == setting).map(|was| was.value)}
                    engine_key={scenario.model().key_of(setting)}/>
            </div>
        })
    };
    settings.iter().filter_map(control).collect()
}

/// What is amiss in a scenario that runs all the same.
pub fn notices(scenario: &AnyScenario) -> Html {
    scenario.notices().iter().map(|notice| html!(<p class="notice">{ rich(notice) }</p>)).collect()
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
