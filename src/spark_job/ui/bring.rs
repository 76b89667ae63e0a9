//! The ways to bring a Spark job: its event log, or a few numbers from Spark's web page.

use std::collections::BTreeMap;

use gloo::file::File;
use yew::prelude::*;

use crate::base::error::Error;
use crate::base::words::amount::spark;
use crate::base::words::say;
use crate::diagnose::stage_numbers::{Number, Numbers};
use crate::scenario::settings::{Unit, typed};
use crate::spark_job::JobScenario;
use crate::widgets::browser::{chosen_files, value_of};
use crate::widgets::text::{plain, rich, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// From the tables that were pasted.
    pub pasted: Option<Numbers>,
    pub typed: BTreeMap<Number, String>,
    pub attach: Callback<Vec<File>>,
    pub type_in: Callback<(Number, String)>,
    pub open: Callback<JobScenario>,
}

fn sample() -> JobScenario {
    JobScenario::from_json(crate::spark_job::EXAMPLE.json).expect("the tests read every example")
}

#[function_component]
pub fn BringJob(props: &Props) -> Html {
    let chosen = props.attach.reform(|event| chosen_files(&event));
    let paragraph = |message| html!(<p>{ rich(&say!(message)) }</p>);
    html! {
        <section class="card bring">
            <h3>{ t!("job-title") }</h3>
            <p>{ t!("job-lead") }</p>
            <div class="row">
                <label class="quiet file">
                    { t!("job-choose") }<input type="file" name="log" multiple=true onchange={&chosen}/>
                </label>
                <label class="quiet file">
                    { t!("job-choose-folder") }<input type="file" name="folder" webkitdirectory=true onchange={chosen}/>
                </label>
                <button type="button" class="quiet" name="sample-log" onclick={props.open.reform(|_| sample())}>{ t!("job-sample") }</button>
            </div>
            <details>
                <summary>{ t!("job-where") }</summary>
                { ["job-where-server", "job-where-folder", "job-where-platforms"].into_iter().map(paragraph).collect::<Html>() }
            </details>
            <details open={props.pasted.is_some() || !props.typed.is_empty()}>
                <summary>{ t!("job-numbers") }</summary>
                <p>{ t!("job-numbers-lead") }</p>
                <NumberForm pasted={props.pasted.clone().unwrap_or_default()} typed={props.typed.clone()}
                    type_in={&props.type_in} open={&props.open}/>
            </details>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct FormProps {
    pasted: Numbers,
    typed: BTreeMap<Number, String>,
    type_in: Callback<(Number, String)>,
    open: Callback<JobScenario>,
}

/// A size needs its unit, since Spark's page shows every one from bytes to terabytes.
fn read(number: Number, text: &str) -> Result<i64, Error> {
    let unit = if number.is_size() { Unit::Bytes } else { Unit::Count };
    Ok(typed::read_with_unit(text, unit.between(0, 1))?.amount().unwrap_or_default() as i64)
}

#[function_component]
fn NumberForm(FormProps { pasted, typed, type_in, open }: &FormProps) -> Html {
    let has_tried = use_state_eq(|| false);
    let mut numbers = pasted.clone();
    let mut faults = BTreeMap::new();
    for (&number, text) in typed {
        numbers.given.remove(&number);
        match read(number, text) {
            _ if text.trim().is_empty() => {}
            Ok(amount) => drop(numbers.given.insert(number, amount)),
            Err(fault) => drop(faults.insert(number, fault)),
        }
    }
    let scenario = numbers.job().and_then(|job| job.scenario());
    let field = |&number: &Number| {
        let as_pasted = |amount: &i64| if number.is_size() { spark(*amount) } else { amount.to_string() };
        let value = typed.get(&number).cloned().or(pasted.given.get(&number).map(as_pasted)).unwrap_or_default();
        let fault = faults.get(&number).filter(|_| *has_tried);
        html! {
            <label>
                <strong>{ plain(&number.label()) }</strong>
                <input type="text" name={format!("number-{}", number.name())} {value} autocomplete="off"
                    placeholder={(!number.is_needed()).then(|| t!("job-numbers-optional"))}
                    aria-invalid={fault.map(|_| "true")}
                    oninput={type_in.reform(move |event: InputEvent| (number, value_of(&event)))}/>
                <span class="muted">{ plain(&number.place()) }</span>
                if let Some(fault) = fault {
                    <span class="fault" role="alert">{ rich(fault.phrase()) }</span>
                }
            </label>
        }
    };
    let ready = scenario.clone().ok().filter(|_| faults.is_empty());
    let onsubmit = {
        let (has_tried, open) = (has_tried.setter(), open.clone());
        move |event: SubmitEvent| {
            event.prevent_default();
            has_tried.set(true);
            if let Some(scenario) = ready.clone() {
                open.emit(scenario);
            }
        }
    };
    html! {
        <form class="numbers" {onsubmit}>
            <div class="tiles">{ Number::ALL.iter().map(field).collect::<Html>() }</div>
            if let Some(fault) = scenario.err().filter(|_| *has_tried && faults.is_empty()) {
                <p class="fault" role="alert">{ rich(fault.phrase()) }</p>
            }
            <button type="submit" class="primary">{ t!("job-numbers-open") }</button>
        </form>
    }
}
