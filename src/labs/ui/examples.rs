//! A lab's examples, to choose from.

use yew::prelude::*;

use crate::labs::kind::{Example, Lab};
use crate::labs::viewpoint::Opening;
use crate::widgets::text::{plain, t};

/// Each opens in the view that its own file asks for.
pub fn list(lab: &Lab, open: &Callback<Opening>) -> Html {
    let group = |title: String, is_published: bool| {
        let choice = |example: &'static Example| {
            let onclick = open.reform(|_| example.scenario().into());
            html!(<button type="button" class="quiet" name={example.name} {onclick}>{ plain(&example.label()) }</button>)
        };
        let examples = lab.examples.iter().filter(|example| example.published_as.is_some() == is_published);
        let choices: Vec<_> = examples.map(choice).collect();
        html! {
            if !choices.is_empty() {
                <section class="examples"><h3>{ title }</h3><div class="toolbar">{ choices }</div></section>
            }
        }
    };
    html!(<>{ group(t!("tools-examples"), false) }{ group(t!("intro-published"), true) }</>)
}
