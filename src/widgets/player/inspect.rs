//! The figure as a table, and the answer to "why?" about any one thing in it.

use wasm_bindgen::JsCast;
use web_sys::HtmlElement;
use yew::html::Scope;
use yew::prelude::*;

use super::view::poke_buttons;
use super::{Message, Player};
use crate::drawing::ThingId;
use crate::drawing::story::{Story, Thing};
use crate::widgets::browser::focus;
use crate::widgets::text::{self, button, rich, said, t};

const MOST_ROWS: usize = 400;

pub fn table(story: &dyn Story, beat: Option<usize>, player: &Scope<Player>) -> Html {
    let things = story.things(beat);
    let headings = [t!("table-name"), t!("table-state"), t!("table-amount"), t!("why")];
    html! {
        <table class="things">
            <caption>{ t!("table-caption", hidden = things.len().saturating_sub(MOST_ROWS)) }</caption>
            <thead>
                <tr>{ headings.iter().map(|heading| html!(<th scope="col">{ heading }</th>)).collect::<Html>() }</tr>
            </thead>
            <tbody>{ things.into_iter().take(MOST_ROWS).map(|thing| row(thing, player)).collect::<Html>() }</tbody>
        </table>
    }
}

fn row(thing: Thing, player: &Scope<Player>) -> Html {
    html! {
        <tr>
            <th scope="row">{ said(&thing.name) }</th>
            <td>{ rich(&thing.state) }</td>
            <td class="amount">{ said(&thing.amount) }</td>
            <td>
                if let Some(id) = thing.id {
                    <button type="button" class="quiet" aria-label={t!("why-about", name = thing.name)}
                        onclick={player.callback(move |_| Message::Ask(Some(id.clone())))}>{ t!("why") }</button>
                }
            </td>
        </tr>
    }
}

pub fn why(story: &dyn Story, thing: &ThingId, beat: Option<usize>, ctx: &Context<Player>) -> Html {
    let lines = story.why(thing, beat);
    if lines.is_empty() {
        return Html::default();
    }
    let close = ctx.link().callback(|()| Message::Ask(None));
    html! {
        <Answer key={thing.0.as_str()} close={&close}>
            { lines.iter().map(text::line).collect::<Html>() }
            <div class="row">
                { poke_buttons(story.pokes(Some(thing), beat), ctx) }
                { button("quiet", t!("close"), close.reform(drop)) }
            </div>
        </Answer>
    }
}

#[derive(Properties, PartialEq)]
struct AnswerProps {
    close: Callback<()>,
    children: Html,
}

/// Takes the focus while it is open, and gives it back.
#[function_component]
fn Answer(props: &AnswerProps) -> Html {
    let card = use_node_ref();
    use_effect_with(card.clone(), |card| {
        let opener = gloo::utils::document().active_element().and_then(|active| active.dyn_into::<HtmlElement>().ok());
        focus(card);
        move || {
            if let Some(opener) = opener {
                opener.focus().ok();
            }
        }
    });
    let close = props.close.clone();
    let onkeydown = move |event: KeyboardEvent| {
        if event.key() == "Escape" {
            close.emit(());
        }
    };
    html! {
        <aside class="why" ref={card} tabindex="-1" aria-label={t!("why")} {onkeydown}>
            { props.children.clone() }
        </aside>
    }
}
