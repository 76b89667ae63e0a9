//! The marks on the scrubber, the chart of the whole run, and its key.

use yew::prelude::*;

use super::SharedStory;
use crate::drawing::charts::events;
use crate::drawing::charts::timeline::{self, KeyEntry};
use crate::widgets::browser::use_width;
use crate::widgets::pace::use_paced;
use crate::widgets::paint::paint;
use crate::widgets::text::{plain, t, typesetter};

const REDRAW_GAP_MS: f64 = 300.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub story: SharedStory,
}

#[function_component]
pub fn Events(Props { story }: &Props) -> Html {
    let node = use_node_ref();
    let story = use_paced(story, REDRAW_GAP_MS);
    let width = use_width(&node);
    let marks = use_memo((story, width), |(story, width)| {
        (*width > 0.0).then(|| paint(&events::draw(&*story.0, &typesetter(), *width), None))
    });
    html!(<div class="layers" ref={node}>{ (*marks).clone() }</div>)
}

#[function_component]
pub fn Timeline(Props { story }: &Props) -> Html {
    let node = use_node_ref();
    let story = use_paced(story, REDRAW_GAP_MS);
    let width = use_width(&node);
    let layers = use_memo((story, width), |(story, width)| {
        if *width == 0.0 {
            return Html::default();
        }
        let layers = timeline::layers(&*story.0, &typesetter(), *width);
        html!(<>{ paint(&layers.chart, None) }{ paint(&layers.axes, None) }</>)
    });
    html!(<div class="timeline layers" ref={node}>{ (*layers).clone() }</div>)
}

#[function_component]
pub fn Key(Props { story }: &Props) -> Html {
    let story = use_paced(story, REDRAW_GAP_MS);
    let lists = use_memo(story, |story| {
        let entry =
            |KeyEntry { swatch, meaning }| html!(<li>{ paint(&swatch, None) }<span>{ plain(&meaning) }</span></li>);
        let list = |entries: Vec<KeyEntry>| html!(<ul>{ entries.into_iter().map(entry).collect::<Html>() }</ul>);
        timeline::key(&*story.0, &typesetter()).into_iter().map(list).collect::<Html>()
    });
    html!(<div class="timeline-key" role="group" aria-label={t!("timeline-key")}>{ (*lists).clone() }</div>)
}
