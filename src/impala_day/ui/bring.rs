//! The ways to bring a day of Impala's queries.

use gloo::file::File;
use yew::prelude::*;

use crate::base::words::say;
use crate::impala_day::history::columns::select;
use crate::widgets::browser::chosen_files;
use crate::widgets::copyable::Copyable;
use crate::widgets::text::{rich, t};

pub fn view(attach: &Callback<Vec<File>>, sample: Callback<MouseEvent>) -> Html {
    html! {
        <section class="card bring">
            <h3>{ t!("history-title") }</h3>
            <p>{ rich(&say!("history-lead")) }</p>
            <div class="row">
                <label class="quiet file">
                    { t!("history-choose") }
                    <input type="file" name="history" multiple=true onchange={attach.reform(|event| chosen_files(&event))}/>
                </label>
                <button type="button" class="quiet" name="sample-day" onclick={sample}>{ t!("job-sample") }</button>
                <a href="#/day?example=day-three-pools">{ t!("history-design") }</a>
            </div>
            <details>
                <summary>{ t!("history-where") }</summary>
                <p>{ rich(&say!("history-where-log")) }</p>
                <Copyable name={t!("history-select")} text={select()}/>
                <p>{ rich(&say!("history-where-page")) }</p>
                <p>{ rich(&say!("history-where-managed")) }</p>
            </details>
        </section>
    }
}
