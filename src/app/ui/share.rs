//! Sharing a figure: its link, an embed, and an SVG file.

use yew::prelude::*;

use super::address;
use crate::app::link::Link;
use crate::base::escape;
use crate::base::words::Language;
use crate::base::words::amount::grouped;
use crate::drawing::svg;
use crate::scenario::AnyScenario;
use crate::scenario::settings::Setting;
use crate::widgets::browser::download;
use crate::widgets::copyable::Copyable;
use crate::widgets::player::OnScreen;
use crate::widgets::text::{self, button, plain, t};

/// Mail and chat programs may cut a longer one.
const LONGEST_SAFE_LINK: usize = 4000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub scenario: AnyScenario,
    pub language: Language,
    pub on_screen: OnScreen,
}

#[function_component]
pub fn Share(Props { link, scenario, language, on_screen }: &Props) -> Html {
    let settings: Vec<_> = scenario.settings(link.viewpoint.at).iter().map(|one| one.setting).collect();
    let chosen = use_state(|| link.lab_scenario().map(|lab| link.layout(lab).controls.shown).unwrap_or_default());
    let own = link.at_moment(on_screen.playhead());
    let embedded = Link { embed: Some(chosen.to_vec()), ..own.clone() };
    let check_box = |setting| check_box(setting, plain(&scenario.label(setting, link.viewpoint.at)), chosen.clone());
    let as_file = html!(<><p>{ t!("share-as-file") }</p>{ save_button("primary", link, on_screen) }</>);
    let links = match (address::url_of(&own), address::url_of(&embedded)) {
        (Ok(own), Ok(embedded)) => html! {
            <>
                <Copyable name={t!("share-link")} text={own.clone()}/>
                if own.len() > LONGEST_SAFE_LINK {
                    <p>{ t!("share-long", length = grouped(own.len() as i64)) }</p>
                    { as_file }
                }
                if link.lab_scenario().is_some() {
                    <Copyable name={t!("share-embed")} text={iframe(&embedded)}/>
                    <fieldset class="columns">
                        <legend>{ t!("share-controls") }</legend>
                        { settings.into_iter().map(check_box).collect::<Html>() }
                    </fieldset>
                }
            </>
        },
        (Err(error), _) | (_, Err(error)) => html!(<>{ text::error(&error) }{ as_file }</>),
    };
    html! {
        <>
            { links }
            if on_screen.figure().is_some() {
                { button("quiet", t!("share-svg"), save_figure(on_screen.clone(), *language)) }
            }
        </>
    }
}

/// Saves the scenario with the moment on screen.
pub fn save_button(class: &'static str, link: &Link, on_screen: &OnScreen) -> Html {
    let (link, on_screen) = (link.clone(), on_screen.clone());
    let save = Callback::from(move |_| {
        if let Some((route, file)) = link.route.zip(link.at_moment(on_screen.playhead()).to_file()) {
            download(&format!("{}.json", route.name()), "application/json", &file);
        }
    });
    button(class, t!("tools-save"), save)
}

fn check_box(setting: &'static Setting, label: String, chosen: UseStateHandle<Vec<&'static Setting>>) -> Html {
    let checked = chosen.contains(&setting);
    let onchange = move |_| {
        let mut settings = chosen.to_vec();
        if checked {
            settings.retain(|other| *other != setting);
        } else {
            settings.push(setting);
        }
        chosen.set(settings);
    };
    html!(<label class="check"><input type="checkbox" name={setting.name} {checked} {onchange}/>{ label }</label>)
}

fn iframe(address: &str) -> String {
    let address = escape::xml(address);
    format!(
        r#"<iframe src="{address}" title="Spillway" width="100%" height="900" style="border:0" loading="lazy"></iframe>"#
    )
}

fn save_figure(on_screen: OnScreen, language: Language) -> Callback<MouseEvent> {
    Callback::from(move |_| {
        if let Some(figure) = on_screen.figure() {
            let file = svg::file(&figure.scene, &figure.description, language.code);
            download("spillway.svg", "image/svg+xml", &file);
        }
    })
}
