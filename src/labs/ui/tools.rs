//! Above the figure: the views, the examples, and scenario files.

use gloo::file::File;
use yew::prelude::*;

use crate::labs::LabScenario;
use crate::labs::kind::{Example, Lab, View};
use crate::labs::viewpoint::{Opening, Viewpoint};
use crate::widgets::browser::{chosen_files, download};
use crate::widgets::controls::{Menu, MenuItem};
use crate::widgets::text::{button, plain, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: LabScenario,
    pub view: &'static View,
    pub show: Callback<&'static View>,
    pub open: Callback<Opening>,
    pub open_files: Callback<Vec<File>>,
}

#[function_component]
pub fn Tools(Props { scenario, view, show, open, open_files }: &Props) -> Html {
    let examples = use_memo((scenario.lab(), *view), |(lab, view)| example_menu(lab, view, open));
    let views = scenario.kind().views;
    let tab = |other: &'static View| {
        let onclick = show.reform(move |_| other);
        html! {
            <button type="button" name={other.name} aria-pressed={(other == *view).to_string()} {onclick}>
                { plain(&other.label()) }
            </button>
        }
    };
    let scenario = scenario.clone();
    let shown = *view;
    let save = Callback::from(move |_| {
        download(
            &format!("{}.json", scenario.lab().name()),
            "application/json",
            &Opening { scenario: scenario.clone(), viewpoint: Viewpoint { view: Some(shown), ..Viewpoint::default() } }
                .to_json(),
        );
    });
    html! {
        <>
            if views.len() > 1 {
                <div class="tabs">{ views.iter().map(tab).collect::<Html>() }</div>
            }
            { (*examples).clone() }
            <label class="quiet file">
                { t!("tools-open") }
                <input type="file" name="scenario" accept=".json,application/json"
                    onchange={open_files.reform(|event| chosen_files(&event))}/>
            </label>
            { button("quiet", t!("tools-save"), save) }
        </>
    }
}

/// It always shows its title, since the scenario may have been changed since an example was picked.
fn example_menu(lab: &Lab, view: &'static View, open: &Callback<Opening>) -> Html {
    let title = MenuItem { label: t!("tools-examples"), is_chosen: true, pick: Callback::noop() };
    let item = |example: &'static Example| MenuItem {
        label: plain(&example.label()),
        is_chosen: false,
        pick: open.reform(move |()| {
            // A kind's only view has no name in links.
            let view = View::named(view.name).filter(|_| example.scenario().kind().views.len() > 1);
            Opening { scenario: example.scenario(), viewpoint: Viewpoint { view, ..Viewpoint::default() } }
        }),
    };
    let items: Vec<_> = [title].into_iter().chain(lab.examples.iter().map(item)).collect();
    html!(<Menu name="example" label={t!("tools-examples")} {items}/>)
}
