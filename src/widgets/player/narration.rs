//! The sentence and the arithmetic of the beat on show.

use yew::prelude::*;

use super::SharedStory;
use crate::drawing::story::beats_through;
use crate::widgets::pace::use_paced;
use crate::widgets::text::{keyed, rich, sums};

/// Nobody can read a sentence that changes every frame.
const REDRAW_GAP_MS: f64 = 200.0;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub story: SharedStory,
    pub beat: Option<usize>,
}

#[function_component]
pub fn Narration(props: &Props) -> Html {
    let shown = use_paced(props, REDRAW_GAP_MS);
    let sentence = use_memo(shown, |Props { story, beat }| {
        let line = story.0.line(*beat);
        // Keyed, so that each new sentence fades in.
        keyed(html! {
            <div key={beats_through(*beat)}><p class="sentence">{ rich(&line.sentence) }</p>{ sums(&line.sums) }</div>
        })
    });
    html!(<div class="narration">{ (*sentence).clone() }</div>)
}
