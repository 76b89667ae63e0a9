//! A run event by event: its steps, its sums, its timeline, and the figure as a list.

use yew::html::Scope;
use yew::prelude::*;

use super::narration::Arithmetic;
use super::timeline::{Key, Timeline};
use super::view::poke_buttons;
use super::{Message, Player, SharedStory, inspect};
use crate::drawing::cue::Cue;
use crate::widgets::browser::value_of;
use crate::widgets::text::{Icon, icon_button, plain, t};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub fn view(player: &Player, story: &SharedStory, ctx: &Context<Player>) -> Html {
    let Player { clock, shows_table, .. } = player;
    let (beat, shows_table) = (clock.beat(), *shows_table);
    let give = |cue| ctx.link().callback(move |_| Message::Cue(cue));
    let passed = format!("{:.2}%", 100.0 * clock.at / story.0.beat_count().max(1) as f64);
    html! {
        <section class="drawer workings" aria-label={t!("drawer-arithmetic")}>
            <div class="row steps">
                { icon_button("step back", t!("player-back"), Icon::BACK, give(Cue::StepBack)) }
                { icon_button("step forward", t!("player-forward"), Icon::FORWARD, give(Cue::StepForward)) }
                <p class="position">{ plain(&story.0.position(beat)) }</p>
                { speed_menu(clock.speed, ctx.link()) }
            </div>
            <div class="toolbar">
                { poke_buttons(story.0.pokes(None, beat), ctx) }
                <button type="button" class="quiet" name="table" aria-pressed={shows_table.to_string()}
                    onclick={ctx.link().callback(move |_| Message::ShowTable(!shows_table))}>
                    { t!("player-table") }
                </button>
            </div>
            if shows_table {
                { inspect::table(&*story.0, beat, ctx.link()) }
            }
            <Arithmetic story={story.clone()} {beat} has_figure={ctx.props().parts.is_none()}/>
            <div class="history">
                <Timeline story={story.clone()}/>
                <svg class="playhead" aria-hidden="true">
                    <rect class="future" x={passed.clone()} width="110%" height="100%" transform="translate(6)"/>
                    <line class="stroke-ink" x1={passed.clone()} x2={passed} y1="22" y2="68"/>
                </svg>
            </div>
            <Key story={story.clone()}/>
        </section>
    }
}

fn speed_menu(present: f64, player: &Scope<Player>) -> Html {
    let option = |speed: f64| {
        let selected = speed == present;
        html!(<option value={speed.to_string()} {selected}>{ format!("{speed}×") }</option>)
    };
    let onchange = player.batch_callback(|event| value_of(&event).parse().ok().map(Message::Speed));
    html! {
        <select name="speed" aria-label={t!("player-speed")} {onchange}>
            { SPEEDS.into_iter().map(option).collect::<Html>() }
        </select>
    }
}
