//! What the wasm adds to an essay's page: live figures, the user's place among the chapters, and the projector.

use gloo::utils::document;
use yew::platform::spawn_local;
use yew::prelude::*;

use super::exhibit::Venue;
use super::mounted::{Figure, Mounted};
use super::projector::EssayProjector;
use crate::widgets::browser::{self, Watch};
use crate::widgets::files;
use crate::widgets::text::{self, button, t};

/// A chapter is the present one while it crosses this line of the screen.
const READING_LINE: &str = "-30% 0px -70%";

pub fn start(root: web_sys::Element) {
    let figure_words = browser::all("[data-words]").first().and_then(|essay| essay.get_attribute("data-words"));
    spawn_local(async move {
        let language = text::language();
        match files::fetch_words(language, &figure_words.unwrap_or_default()).await {
            Some(catalogue) => {
                text::switch_to(language, catalogue);
                yew::Renderer::<Essay>::with_root(root).render();
            }
            None => browser::reveal("not-started"),
        }
    });
}

#[function_component]
fn Essay() -> Html {
    let figures = use_memo((), |()| Figure::all_in(".essay"));
    let projected = use_state_eq(|| None::<usize>);
    use_effect_with((), |()| {
        let watches = follow_chapters();
        move || drop(watches)
    });
    let project = Callback::from({
        let projected = projected.setter();
        move |place| projected.set(place)
    });
    let mounted = |(place, figure): (usize, &Figure)| html!(<Mounted figure={figure.clone()} venue={Venue::Essay} project={project.reform(move |()| Some(place))}/>);
    let from_here = project.reform({
        let figures = figures.clone();
        let is_ahead = |figure: &Figure| figure.element.get_bounding_client_rect().bottom() > 0.0;
        move |_| figures.iter().position(is_ahead).or(Some(0))
    });
    html! {
        <>
            { figures.iter().enumerate().map(mounted).collect::<Html>() }
            if let Some(host) = document().get_element_by_id("essay-tools") {
                { create_portal(button("outline", t!("projector"), from_here), host) }
            }
            if let Some(first) = *projected {
                <EssayProjector figures={figures.clone()} {first} close={project.reform(|()| None)}/>
            }
        </>
    }
}

fn follow_chapters() -> Vec<Watch> {
    let follow = |chapter: web_sys::Element| {
        let address = format!("#{}", chapter.id());
        Watch::on_screen(&chapter, READING_LINE, move |is_present| {
            for link in browser::all(".contents a").iter().filter(|_| is_present) {
                let is_to_chapter = link.get_attribute("href").as_ref() == Some(&address);
                link.set_attribute("aria-current", &is_to_chapter.to_string()).ok();
            }
        })
    };
    browser::all(".chapter").into_iter().filter_map(follow).collect()
}
