//! Paints a scene into the document.

use std::rc::Rc;

use yew::prelude::*;
use yew::virtual_dom::VTag;

use crate::drawing::{Node, QuotedWord, Scene, Shape, svg};

/// A scene without a description is hidden from screen readers.
pub fn paint(scene: &Scene, description: Option<String>) -> Html {
    drawing(scene, description, scene.nodes.iter().map(element).collect())
}

/// For a scene that is painted every frame. Those of its parts that have not changed are passed over.
pub fn paint_by_parts(scene: &Rc<Scene>, description: String) -> Html {
    let parts = (0..scene.nodes.len()).map(|index| html!(<Part scene={scene.clone()} {index}/>));
    drawing(scene, Some(description), parts.collect())
}

fn drawing(scene: &Scene, description: Option<String>, contents: Html) -> Html {
    let role = description.is_some().then_some("img");
    let hidden = description.is_none().then_some("true");
    html! {
        <svg class="drawing" viewBox={svg::numbers(&[0.0, 0.0, scene.width, scene.height])}
            {role} aria-label={description} aria-hidden={hidden}>
            { contents }
        </svg>
    }
}

#[derive(Properties)]
struct PartProps {
    scene: Rc<Scene>,
    index: usize,
}

impl PartialEq for PartProps {
    fn eq(&self, other: &Self) -> bool {
        self.scene.nodes[self.index] == other.scene.nodes[other.index]
    }
}

#[function_component]
fn Part(PartProps { scene, index }: &PartProps) -> Html {
    element(&scene.nodes[*index])
}

fn element(node: &Node) -> Html {
    let mut tag = VTag::new(svg::tag(node));
    for (name, value) in svg::attributes(node) {
        tag.add_attribute(name, value);
    }
    match &node.shape {
        Shape::Text { text, .. } => tag.add_child(text.into()),
        Shape::Quote { words, .. } => tag.add_children(words.iter().map(quoted_word)),
        Shape::Group(members) => tag.add_children(members.iter().map(element)),
        Shape::Rect { .. } | Shape::Circle { .. } | Shape::Path(_) => {}
    }
    tag.into()
}

fn quoted_word(word: &QuotedWord) -> Html {
    if word.is_figure { html!(<tspan>{ &word.text }</tspan>) } else { Html::from(&word.text) }
}
