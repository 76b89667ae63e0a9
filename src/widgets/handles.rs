//! Lets the handles of a figure be dragged, by mouse, touch and keys.

use gloo::events::{EventListener, EventListenerOptions};
use web_sys::Element;
use yew::prelude::*;

use super::browser::attribute_at;
use super::shared::Shared;
use crate::drawing::{Handle, Point, Scene};
use crate::scenario::edit::Edit;
use crate::scenario::settings::InForce;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Shared<Scene>,
    pub edit: Callback<Edit>,
    /// The scene, painted.
    pub children: Html,
}

/// A handle as it was when it was taken, and how far from it the pointer was.
#[derive(Clone, Copy)]
struct Grip {
    handle: Handle,
    offset: f64,
}

#[function_component]
pub fn Handles(Props { scene, edit, children }: &Props) -> Html {
    let node = use_node_ref();
    let grip = use_mut_ref(|| None::<Grip>);
    use_effect_with(node.clone(), |node| {
        // Not every browser heeds `touch-action` inside an SVG, and the page would scroll instead.
        let hold_still = |event: &Event| attribute_at(event, "data-drag").map_or((), |_| event.prevent_default());
        let options = EventListenerOptions::enable_prevent_default();
        let listener = node.get().map(|node| EventListener::new_with_options(&node, "touchstart", options, hold_still));
        move || drop(listener)
    });
    let onpointerdown = {
        let (scene, node, grip) = (scene.clone(), node.clone(), grip.clone());
        move |event: PointerEvent| {
            let Some((handle, point)) = handle_at(&event, &scene).zip(point_in(&scene, &node, &event)) else { return };
            grip.replace(Some(Grip { handle, offset: handle.axis.of(point) - handle.at }));
            node.cast::<Element>().and_then(|node| node.set_pointer_capture(event.pointer_id()).ok());
        }
    };
    let onpointermove = {
        let (scene, node, grip, edit) = (scene.clone(), node.clone(), grip.clone(), edit.clone());
        move |event: PointerEvent| {
            let Some(Grip { handle, offset }) = *grip.borrow() else { return };
            if let Some(point) = point_in(&scene, &node, &event) {
                let value = handle.value_at(handle.axis.of(point) - offset);
                edit.emit(Edit::Drag(InForce { setting: handle.setting, value }));
            }
        }
    };
    let let_go = Callback::from({
        let edit = edit.clone();
        move |_: PointerEvent| {
            if grip.take().is_some() {
                edit.emit(Edit::Release);
            }
        }
    });
    let onkeydown = {
        let (scene, edit) = (scene.clone(), edit.clone());
        move |event: KeyboardEvent| {
            let steps = match event.key().as_str() {
                "ArrowRight" | "ArrowUp" => 1,
                "ArrowLeft" | "ArrowDown" => -1,
                _ => return,
            };
            if let Some(handle) = handle_at(&event, &scene) {
                event.prevent_default();
                edit.emit(Edit::set(handle.setting, handle.stepped(steps)));
            }
        }
    };
    html! {
        <div class="handles" ref={node} {onpointerdown} {onpointermove} onpointerup={&let_go} onpointercancel={let_go}
            {onkeydown}>
            { children.clone() }
        </div>
    }
}

fn handle_at(event: &Event, scene: &Scene) -> Option<Handle> {
    scene.handle_named(&attribute_at(event, "data-drag")?)
}

/// The scene is as large as fits in its element, and in the middle of that.
fn point_in(scene: &Scene, node: &NodeRef, event: &PointerEvent) -> Option<Point> {
    let area = node.cast::<Element>()?.first_element_child()?.get_bounding_client_rect();
    let zoom = (area.width() / scene.width).min(area.height() / scene.height);
    let from_middle = |pointer: i32, start: f64, length: f64| (f64::from(pointer) - start - length / 2.0) / zoom;
    Some(Point::new(
        scene.width / 2.0 + from_middle(event.client_x(), area.left(), area.width()),
        scene.height / 2.0 + from_middle(event.client_y(), area.top(), area.height()),
    ))
}
