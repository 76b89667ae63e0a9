//! The sentence and the arithmetic of the beat on show.

use yew::prelude::*;

use super::SharedStory;
use crate::drawing::Parts;
use crate::drawing::story::{Frame, beats_through};
use crate::widgets::browser::use_width;
use crate::widgets::pace::use_paced;
use crate::widgets::paint::paint;
use crate::widgets::text::{keyed, rich, sums, typesetter};

/// Nobody can read a sentence that changes every frame.
const REDRAW_GAP_MS: f64 = 150.0;

#[derive(Clone, Properties, PartialEq)]
pub struct Props {
    pub story: SharedStory,
    pub beat: Option<usize>,
}

#[function_component]
pub fn Sentence(props: &Props) -> Html {
    let shown = use_paced(props, REDRAW_GAP_MS);
    let sentence = use_memo(shown, |Props { story, beat }| {
        // Keyed, so that each new sentence fades in.
        keyed(html!(<p key={beats_through(*beat)} class="sentence">{ rich(&story.0.line(*beat).sentence) }</p>))
    });
    (*sentence).clone()
}

#[derive(Clone, Properties, PartialEq)]
pub struct ArithmeticProps {
    pub story: SharedStory,
    pub beat: Option<usize>,
    /// Under a close-up, a second figure would only repeat it.
    pub has_figure: bool,
}

/// The sums of the beat, and the parts of the figure that work them out.
#[function_component]
pub fn Arithmetic(props: &ArithmeticProps) -> Html {
    let node = use_node_ref();
    let shown = use_paced(props, REDRAW_GAP_MS);
    let width = use_width(&node);
    let contents = use_memo((shown, width), |(ArithmeticProps { story, beat, has_figure }, width)| {
        let parts = Some(story.0.worked_parts()).filter(|parts| *has_figure && !parts.is_empty() && *width > 0.0);
        let scene = parts.map(|parts| story.0.scene(&typesetter(), *width, Frame::after(*beat), Parts::only(parts)));
        html!(<>{ sums(&story.0.line(*beat).sums) }{ scene.map(|scene| paint(&scene, None)) }</>)
    });
    html!(<div class="arithmetic" ref={node}>{ (*contents).clone() }</div>)
}
