//! The play button and the scrubber.

use yew::html::Scope;
use yew::prelude::*;

use super::timeline::Events;
use super::{Message, Player, SharedStory};
use crate::drawing::clock::Clock;
use crate::drawing::cue::Cue;
use crate::widgets::browser::value_of;
use crate::widgets::text::{Icon, icon_button, plain, t};

pub fn view(clock: &Clock, story: &SharedStory, player: &Scope<Player>) -> Html {
    let (label, icon) =
        if clock.is_playing() { (t!("player-pause"), Icon::PAUSE) } else { (t!("player-play"), Icon::PLAY) };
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
        <>
            { icon_button("play", label, icon, player.callback(|_| Message::Cue(Cue::PlayOrPause))) }
            <div class="scrubber">
                <Events story={story.clone()}/>
                <input type="range" name="time" min="0" max={story.0.beat_count().to_string()} step="0.01"
                    value={format!("{:.2}", clock.at)} aria-label={t!("player-time")}
                    aria-valuetext={plain(&story.0.position(clock.beat()))} {onkeydown} {oninput}/>
            </div>
        </>
    }
}
