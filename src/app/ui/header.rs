//! The bar at the top: routes, language, the projector, sharing and help.

use yew::prelude::*;

use super::dialogs::Dialog;
use crate::app::state::Action;
use crate::base::route::Route;
use crate::base::words::Language;
use crate::drawing::svg;
use crate::widgets::controls::{Menu, MenuItem};
use crate::widgets::text::{button, plain, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub route: Route,
    pub language: Language,
    pub can_project: bool,
    pub can_share: bool,
    pub send: Callback<Action>,
    pub show: Callback<Option<Dialog>>,
}

#[function_component]
pub fn Header(Props { route, language, can_project, can_share, send, show }: &Props) -> Html {
    let tab = |to: Route| {
        let href = to.address(*language);
        html!(<a {href} aria-current={(to == route.tab()).then_some("page")}>{ plain(&to.title()) }</a>)
    };
    let pick = send.reform(Action::Language);
    let languages = MenuItem::list(Language::ALL, Some(*language), |language| language.name.into(), &pick);
    html! {
        <header>
            <a class="brand" href={Route::Learn.address(*language)}>
                { Html::from_html_unchecked(svg::LOGO.into()) }{ "Spillway" }
            </a>
            <h1 class="spoken">{ plain(&route.title()) }</h1>
            <nav aria-label={t!("page-routes")}>{ Route::tabs().into_iter().map(tab).collect::<Html>() }</nav>
            <div class="row">
                <Menu name="language" label={t!("page-language")} items={languages}/>
                if *can_project {
                    { button("outline projecting", t!("projector"), show.reform(|_| Some(Dialog::Projector))) }
                }
                if *can_share {
                    { button("outline", t!("share"), show.reform(|_| Some(Dialog::Share))) }
                }
                <button type="button" class="outline help" aria-label={t!("help")}
                    onclick={show.reform(|_| Some(Dialog::Help))}>{ "?" }</button>
            </div>
        </header>
    }
}
