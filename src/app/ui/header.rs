//! The bar at the top: routes, language and sharing.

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
    pub can_share: bool,
    pub send: Callback<Action>,
    pub show: Callback<Option<Dialog>>,
}

#[function_component]
pub fn Header(Props { route, language, can_share, send, show }: &Props) -> Html {
    let tab = |to: Route| {
        let href = to.address(*language);
        html!(<a {href} aria-current={(to == *route || to == Route::Case && route.is_for_own_files()).then_some("page")}>{ plain(&to.title()) }</a>)
    };
    let pick = send.reform(Action::Language);
    let languages = MenuItem::list(Language::ALL, Some(*language), |language| language.name.into(), &pick);
    html! {
        <header>
            <a class="brand" href={Route::Learn.address(*language)}>
                { Html::from_html_unchecked(svg::LOGO.into()) }{ "Spillway" }
            </a>
            <h1 class="spoken">{ plain(&route.title()) }</h1>
            <nav aria-label={t!("page-routes")}>
                { tab(Route::Learn) }
                <details class="menu">
                    <summary>{ t!("page-labs") }</summary>
                    <div>
                        { Route::IN_MENU.into_iter().map(tab).collect::<Html>() }
                        { button("help", t!("help"), show.reform(|_| Some(Dialog::Help))) }
                    </div>
                </details>
                { tab(Route::Practice) }
                { tab(Route::Case) }
            </nav>
            <div class="row">
                <Menu name="language" label={t!("page-language")} items={languages}/>
                if *can_share {
                    { button("outline", t!("share"), show.reform(|_| Some(Dialog::Share))) }
                }
            </div>
        </header>
    }
}
