//! One setting: its label, its real key, and a slider with a field, or a menu.

use std::rc::Rc;

use yew::prelude::*;

use super::field::Field;
use super::strip::Strip;
use super::{Menu, MenuItem};
use crate::base::words::Phrase;
use crate::scenario::edit::Edit;
use crate::scenario::measure::Gauge;
use crate::scenario::provenance::Origin;
use crate::scenario::remarks::Remark;
use crate::scenario::settings::{InForce, Setting, Value};
use crate::scenario::sweep::Sample;
use crate::widgets::browser::value_of;
use crate::widgets::text::{breakable, plain, rich, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setting: &'static Setting,
    pub value: Value,
    /// The value in words, where it has no field.
    pub shown: Option<String>,
    pub engine_key: Option<&'static str>,
    pub label: Phrase,
    pub strip: Option<Rc<[Sample]>>,
    pub gauge: Option<Gauge>,
    pub remark: Option<Remark>,
    pub sheet: u32,
    pub origin: Option<Origin>,
    /// What it was when the job or the day really ran.
    pub as_ran: Option<Value>,
    /// What it was before it was last changed.
    pub ghost: Option<Value>,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn Control(props: &Props) -> Html {
    let &Props { setting, value, origin, sheet, ref edit, .. } = props;
    let stops = use_memo(setting, |setting| setting.stops());
    let set = edit.reform(move |value| Edit::set(setting, value));
    let id = format!("set-{}", setting.name);
    let input = if setting.is_slider() {
        slider(props, stops, &id)
    } else {
        let items = MenuItem::list(stops.to_vec(), Some(value), |stop| plain(&setting.value_phrase(*stop)), &set);
        html!(<Menu id={id.clone()} name={setting.name} {items}/>)
    };
    html! {
        <div class={classes!("control", (origin == Some(Origin::Wanted)).then_some("wanted"))}>
            <div class="row">
                <label id={label_id(setting)} for={id}>{ rich(&props.label) }</label>
                if let Some(shown) = props.shown.as_ref().filter(|_| setting.is_slider()) {
                    <span class="chosen">{ shown }</span>
                } else if let Some(range) = setting.range() {
                    <Field {setting} {range} {value} {sheet} remark={props.remark.clone()} {edit}/>
                } else if setting.is_slider() {
                    <span class="chosen">{ plain(&setting.value_phrase(value)) }</span>
                }
            </div>
            <p class="key">
                if let Some(key) = props.engine_key {
                    <code translate="no">{ breakable(key) }</code>
                } else if props.shown.is_none() {
                    { t!("rail-no-key") }
                }
                if let Some(was) = props.as_ran {
                    <span>{ if was == value { t!("rail-as-ran") } else { t!("rail-ran-at", value = setting.value_phrase(was)) } }</span>
                } else if let Some(origin) = origin {
                    <span class={classes!("kind", origin.name())}>{ plain(&origin.label()) }</span>
                }
            </p>
            { input }
            { remark(props.remark.as_ref()) }
        </div>
    }
}

pub(super) fn remark(remark: Option<&Remark>) -> Html {
    html! {
        if let Some(Remark::Refused { reason, .. }) = remark {
            <p class="fault" role="alert">{ rich(reason) }</p>
        } else if let Some(Remark::Replaced(remark)) = remark {
            <p class="remark" role="status">{ rich(remark) }</p>
        }
    }
}

pub(super) fn label_id(setting: &Setting) -> String {
    format!("ask-{}", setting.name)
}

fn slider(props: &Props, stops: Rc<Vec<Value>>, id: &str) -> Html {
    let setting = props.setting;
    let place = setting.place_of(&stops, props.value);
    let count = stops.len();
    let [as_ran, ghost] = [props.as_ran, props.ghost].map(|was| Some(setting.place_of(&stops, was?)));
    let oninput = props.edit.reform(move |event: InputEvent| {
        Edit::Drag(InForce { setting, value: stops[value_of(&event).parse().unwrap_or(0).min(count - 1)] })
    });
    let onchange = props.edit.reform(|_| Edit::Release);
    // A thumb that is let go where it was taken fires no change.
    let onpointerup = props.edit.reform(|_| Edit::Release);
    html! {
        <div class="slider">
            <Strip outcomes={props.strip.clone()} gauge={props.gauge} {place} {as_ran} {ghost} {count}/>
            <input type="range" id={id.to_owned()} name={setting.name} min="0" max={(count - 1).to_string()}
                value={place.to_string()} aria-valuetext={plain(&setting.value_phrase(props.value))} {oninput} {onchange}
                {onpointerup}/>
        </div>
    }
}
