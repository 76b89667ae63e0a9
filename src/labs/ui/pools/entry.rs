//! One field of a table, with its label. Text that is refused stays in it, with the reason under it.

use std::cell::RefCell;

use yew::prelude::*;

use crate::base::error::Error;
use crate::base::fields::shortened;
use crate::base::words::say;
use crate::labs::impala::pools::HasPools;
use crate::scenario::Scenario;
use crate::scenario::edit::Edit;
use crate::scenario::settings::{Selection, Setting, typed};
use crate::widgets::browser::value_of;
use crate::widgets::text::{plain, rich, t};

#[derive(Clone, PartialEq)]
pub enum Note {
    Assumed,
    /// What it was on the day.
    Was(String),
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub name: AttrValue,
    pub label: AttrValue,
    /// For a screen reader, which does not see the row.
    pub full_label: AttrValue,
    #[prop_or_default]
    pub title: Option<&'static str>,
    pub value: AttrValue,
    #[prop_or_default]
    pub placeholder: Option<AttrValue>,
    #[prop_or_default]
    pub note: Option<Note>,
    pub take: Callback<String, Result<(), Error>>,
}

#[derive(Default)]
struct Typing {
    text: Option<String>,
    fault: Option<Error>,
}

#[function_component]
pub fn Entry(Props { name, label, full_label, title, value, placeholder, note, take }: &Props) -> Html {
    // It is made anew, and so emptied, when the value changes.
    let typing = use_memo(value.clone(), |_| RefCell::new(Typing::default()));
    let redraw = use_force_update();
    let oninput = {
        let typing = typing.clone();
        move |event: InputEvent| typing.borrow_mut().text = Some(value_of(&event))
    };
    let onchange = {
        let (typing, take) = (typing.clone(), take.clone());
        move |event: Event| {
            let text = value_of(&event);
            let fault = take.emit(text.clone()).err();
            typing.replace(Typing { text: fault.is_some().then_some(text), fault });
            redraw.force_update();
        }
    };
    let Typing { text, fault } = &*typing.borrow();
    let is_assumed = *note == Some(Note::Assumed);
    html! {
        <label class={classes!("entry", is_assumed.then_some("assumed"), (note.is_some() && !is_assumed).then_some("changed"))}>
            <span class="label">{ label }</span>
            <input type="text" {name} aria-label={full_label} title={*title} {placeholder} autocomplete="off"
                spellcheck="false" {oninput} {onchange} aria-invalid={fault.as_ref().map(|_| "true")}
                value={text.clone().map_or(value.clone(), AttrValue::from)}/>
            if let Some(fault) = fault {
                <span class="fault" role="alert">{ rich(fault.phrase()) }</span>
            } else if let Some(Note::Was(value)) = note {
                <span class="note">{ t!("pools-was", value = value) }</span>
            } else if is_assumed {
                <span class="note">{ t!("kind-assumed") }</span>
            }
        </label>
    }
}

/// Takes text by making another scenario of it.
pub fn revising<M: HasPools>(
    edit: &Callback<Edit>,
    change: impl Fn(&str) -> Result<Scenario<M>, Error> + 'static,
) -> Callback<String, Result<(), Error>> {
    let edit = edit.clone();
    Callback::from(move |text: String| change(&text).map(|scenario| edit.emit(Edit::revise(Ok(scenario)))))
}

/// For a setting that has an amount. It is empty where the setting does not apply.
pub fn of_setting<M: HasPools>(
    scenario: &Scenario<M>,
    setting: &'static Setting,
    at: Selection,
    label: String,
    note: Option<Note>,
    edit: &Callback<Edit>,
) -> Html {
    let (Some(range), Some(value)) = (setting.range(), scenario.value(setting, at)) else { return Html::default() };
    let placeholder = range.off.map(|off| AttrValue::from(plain(&setting.value_phrase(off.value()))));
    let name = at.pool.map_or(format!("{}-entry", setting.name), |pool| format!("{}-{pool}", setting.name));
    let full_label = format!("{label}: {}", plain(&scenario.label(setting, at)));
    let scenario = scenario.clone();
    let take = revising(edit, move |text| {
        let typed = typed::read_with_unit(text, range)?;
        let changed = scenario.with_entered(setting, at, typed)?;
        match changed.value(setting, at) {
            Some(taken) if typed::shown(taken, range) != typed::shown(typed, range) => {
                let reason =
                    say!("typed-would-be-taken", typed = shortened(text.trim()), taken = setting.value_phrase(taken));
                Err(Error::new("invalid_value", reason))
            }
            _ => Ok(changed),
        }
    });
    html!(<Entry {name} {label} {full_label} title={setting.key} value={typed::shown(value, range)} {placeholder} {note} {take}/>)
}
