//! Practice: first the choice of questions, and once the link has a seed, the questions.

mod choosing;
mod questions;

use yew::prelude::*;

use crate::base::route::Route;
use crate::learn::practice::Sheet;
use crate::widgets::text::{keyed, plain};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub sheet: Sheet,
    pub open: Callback<Sheet>,
}

#[function_component]
pub fn PracticePage(Props { sheet, open }: &Props) -> Html {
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
