//! A field for a typed value. It shows the value in force, except while someone types and after text was refused.

use std::cell::RefCell;

use yew::prelude::*;

use super::control::label_id;
use crate::scenario::edit::Edit;
use crate::scenario::remarks::Remark;
use crate::scenario::settings::{Range, Setting, Value, typed};
use crate::widgets::browser::value_of;
use crate::widgets::text::plain;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub setting: &'static Setting,
    pub range: Range,
    pub value: Value,
    pub remark: Option<Remark>,
    pub sheet: u32,
    pub edit: Callback<Edit>,
}

#[function_component]
pub fn Field(&Props { setting, range, value, ref remark, sheet, ref edit }: &Props) -> Html {
    // It is made anew, and so emptied, when the value changes or comes to be of something else.
    let typing = use_memo((value, sheet), |_| RefCell::new(None::<String>));
    let redraw = use_force_update();
    let oninput = {
        let typing = typing.clone();
        move |event: InputEvent| drop(typing.replace(Some(value_of(&event))))
    };
    let onchange = {
        let typing = typing.clone();
        let edit = edit.clone();
        move |event: Event| {
            typing.take();
            edit.emit(Edit::Type { setting, text: value_of(&event) });
            // The value in force may be what it was before, and then nothing else would put it back in the field.
            redraw.force_update();
        }
    };
    let refused = if let Some(Remark::Refused { text, .. }) = remark { Some(text.clone()) } else { None };
    let invalid = refused.is_some().then_some("true");
    let text = typing.borrow().clone().or(refused).unwrap_or_else(|| typed::shown(value, range));
    let placeholder = range.off.map(|off| plain(&setting.value_phrase(off.value())));
    html! {
        <input type="text" name={format!("{}-typed", setting.name)} aria-labelledby={label_id(setting)} {placeholder}
            autocomplete="off" spellcheck="false" {oninput} {onchange} value={text} aria-invalid={invalid}/>
    }
}
