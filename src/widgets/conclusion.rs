//! The parts of a conclusion that a job's page and a day's page show alike.

use yew::prelude::*;

use super::text::{engine_line, rich, t};
use crate::scenario::conclusion::{Conclusion, Statement};

/// What was found beside the headline, and what is missing.
pub fn statements(conclusion: &Conclusion) -> Html {
    let item = |Statement { tone, text, quote }| html!(<li class={classes!("finding", tone.name())}>{ rich(&text) }{ engine_line(quote.as_deref()) }</li>);
    html!(<ul class="notes">{ conclusion.statements().into_iter().map(item).collect::<Html>() }</ul>)
}

pub fn caveats(conclusion: &Conclusion) -> Html {
    html! {
        if !conclusion.caveats.is_empty() {
            <section class="caveats">
                <h2>{ t!("conclusion-caveats") }</h2>
                <ul>{ conclusion.caveats.iter().map(|caveat| html!(<li>{ rich(caveat) }</li>)).collect::<Html>() }</ul>
            </section>
        }
    }
}
