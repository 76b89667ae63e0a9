//! Practice: first the choice of questions, and once the link has a seed, the questions.

mod choosing;
mod questions;

use yew::prelude::*;

use crate::app::link::{Link, Route};
use crate::app::state::Action;
use crate::learn::practice::Sheet;
use crate::widgets::text::{keyed, plain};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub send: Callback<Action>,
}

#[function_component]
pub fn PracticePage(Props { sheet, send }: &Props) -> Html {
    let open = send.reform(|sheet| Action::open(link_to(sheet)));
    let page = if sheet.seed.is_some() {
        html!(<questions::Questions key={sheet.storage_key()} sheet={sheet.clone()} {open}/>)
    } else {
        html!(<choosing::Choosing key={sheet.storage_key()} sheet={sheet.clone()} {open}/>)
    };
    html! {
        <main class="article practice">
            <h2>{ plain(&Route::Practice.title()) }</h2>
            { keyed(page) }
        </main>
    }
}

fn link_to(sheet: Sheet) -> Link {
    Link { route: Some(Route::Practice), sheet, ..Link::default() }
}
