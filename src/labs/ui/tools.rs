//! Above the figure: the views, the examples, and scenario files.

use yew::platform::spawn_local;
use yew::prelude::*;

use crate::app::link::Link;
use crate::app::state::Action;
use crate::base::error::Error;
use crate::base::limits;
use crate::labs::kind::{Example, Lab, View};
use crate::scenario::Scenario;
use crate::widgets::browser::{chosen_files, download, read_file};
use crate::widgets::controls::{Menu, MenuItem};
use crate::widgets::text::{button, plain, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: Scenario,
    pub view: &'static View,
    pub send: Callback<Action>,
}

#[function_component]
pub fn Tools(Props { scenario, view, send }: &Props) -> Html {
    let examples = use_memo((scenario.lab(), *view), |(lab, view)| example_menu(lab, view, send));
    let views = scenario.kind().views;
    let tab = |other: &'static View| {
        let onclick = send.reform(move |_| Action::View(other));
        html! {
            <button type="button" name={other.name} aria-pressed={(other == *view).to_string()} {onclick}>
                { plain(&other.label()) }
            </button>
        }
    };
    let scenario = scenario.clone();
    let shown = *view;
    let save = Callback::from(move |_| {
        download(&format!("{}.json", scenario.lab().name), "application/json", &scenario.to_json_in(shown));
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
                    onchange={open_chosen(send.clone())}/>
            </label>
            { button("quiet", t!("tools-save"), save) }
        </>
    }
}

/// It always shows its title, since the scenario may have been changed since an example was picked.
fn example_menu(lab: &Lab, view: &'static View, send: &Callback<Action>) -> Html {
    let title = MenuItem { label: t!("tools-examples"), is_chosen: true, pick: Callback::noop() };
    let item = |example: &'static Example| MenuItem {
        label: plain(&example.label()),
        is_chosen: false,
        pick: send.reform(move |()| {
            // A kind's only view has no name in links.
            let view = View::named(view.name).filter(|_| example.scenario().kind().views.len() > 1);
            Action::Load(Box::new(Link { view, ..Link::to_scenario(example.scenario()) }))
        }),
    };
    let items: Vec<_> = [title].into_iter().chain(lab.examples.iter().map(item)).collect();
    html!(<Menu name="example" label={t!("tools-examples")} {items}/>)
}

fn open_chosen(send: Callback<Action>) -> impl Fn(Event) {
    move |event| {
        for file in chosen_files(&event) {
            let send = send.clone();
            spawn_local(
                async move { send.emit(read(&file).await.map_or_else(Action::Complain, Action::open_scenario)) },
            );
        }
    }
}

async fn read(file: &gloo::file::File) -> Result<Scenario, Error> {
    Scenario::from_json(&read_file(file, limits::FILE_BYTES).await?)
}
