//! The controls of time: play, step, speed and the scrubber.

use yew::html::Scope;
use yew::prelude::*;

use super::timeline::Timeline;
use super::{Message, Player, SharedStory};
use crate::drawing::clock::Clock;
use crate::drawing::cue::Cue;
use crate::widgets::browser::value_of;
use crate::widgets::text::{Icon, icon_button, plain, t};

const SPEEDS: [f64; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];

pub fn view(clock: &Clock, story: &SharedStory, player: &Scope<Player>) -> Html {
    let give = |cue| player.callback(move |_| Message::Cue(cue));
    let play_or_pause = if clock.is_playing() {
        icon_button("play", t!("player-pause"), Icon::PAUSE, give(Cue::PlayOrPause))
    } else {
        icon_button("play", t!("player-play"), Icon::PLAY, give(Cue::PlayOrPause))
    };
    let position = plain(&story.0.position(clock.beat()));
    html! {
        <div class="transport">
            <div class="buttons">
                { icon_button("step back", t!("player-back"), Icon::BACK, give(Cue::StepBack)) }
                { play_or_pause }
                { icon_button("step forward", t!("player-forward"), Icon::FORWARD, give(Cue::StepForward)) }
                { speed_menu(clock.speed, player) }
                <p class="position">{ &position }</p>
            </div>
            { scrubber(clock.at, story, position, player) }
        </div>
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

fn scrubber(at: f64, story: &SharedStory, position: String, player: &Scope<Player>) -> Html {
    let beats = story.0.beat_count();
    let passed = format!("{:.2}%", 100.0 * at / beats.max(1) as f64);
    // Arrow keys move a whole event, where the range by itself would move a hundredth of one.
    let onkeydown = player.batch_callback(|event: KeyboardEvent| {
        let cue = match event.key().as_str() {
            "ArrowLeft" | "ArrowDown" => Cue::StepBack,
            "ArrowRight" | "ArrowUp" => Cue::StepForward,
            _ => return None,
        };
        event.prevent_default();
        Some(Message::Cue(cue))
    });
    let oninput =
        player.batch_callback(|event: InputEvent| Some(Message::Cue(Cue::At(value_of(&event).parse().ok()?))));
    html! {
        <div class="scrubber">
            <Timeline story={story.clone()}/>
            <svg class="playhead" aria-hidden="true">
                <rect class="future" x={passed.clone()} width="110%" height="100%" transform="translate(6)"/>
                <line class="stroke-ink" x1={passed.clone()} x2={passed} y1="22" y2="68"/>
            </svg>
            <input type="range" name="time" min="0" max={beats.to_string()} step="0.01" value={format!("{at:.2}")}
                aria-label={t!("player-time")} aria-valuetext={position} {onkeydown} {oninput}/>
        </div>
    }
}
