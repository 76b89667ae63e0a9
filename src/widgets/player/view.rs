//! The player's markup: its toolbar, its figure and its narration.

use std::rc::Rc;

use web_sys::Element;
use yew::prelude::*;

use super::narration::Narration;
use super::on_screen::Figure;
use super::timeline::Key;
use super::{Message, Player, Props, inspect, transport};
use crate::drawing::story::{Frame, Story};
use crate::drawing::{Parts, ThingId};
use crate::scenario::edit::Edit;
use crate::scenario::poke::Poke;
use crate::widgets::browser::attribute_at;
use crate::widgets::paint::paint_by_parts;
use crate::widgets::text::{self, button, plain, t, typesetter};

/// A figure is laid out no wider than this, and scaled up beyond it.
const WIDEST: f64 = 980.0;

impl Player {
    pub(super) fn stage(&self, ctx: &Context<Self>) -> Html {
        let player = ctx.link();
        let beat = self.clock.beat();
        let hides_spoilers = ctx.props().hides_spoilers;
        let onclick = player.batch_callback(|event: MouseEvent| Some(Message::Ask(Some(thing_at(&event)?))));
        html! {
            <section class="stage" aria-label={t!("player-figure")}>
                { self.toolbar(ctx) }
                <div class={classes!("figure-frame", ctx.props().parts.map(|_| "close-up"))}>
                    <div class="figure" ref={&self.figure} tabindex="0" role="group" aria-label={t!("player-figure")}
                        {onclick}
                        onpointerover={player.callback(|event: PointerEvent| Message::Point(thing_at(&event)))}
                        onpointerleave={player.batch_callback(|_| vec![Message::Point(None), Message::Hold(None)])}
                        onpointerdown={take_handle(ctx)}
                        onpointerup={player.callback(|_| Message::Hold(None))}
                        onpointermove={self.held.map(|_| self.drag_handle(ctx))}>
                        { self.picture(ctx) }
                    </div>
                    if let Some((story, thing)) = ctx.props().story().zip(self.asked.as_ref()).filter(|_| !hides_spoilers) {
                        { inspect::why(story, thing, beat, ctx) }
                    }
                </div>
                <div class="playbar">
                    // Even the opening sentence, or the number of events, can give an answer away.
                    if let Some(story) = ctx.props().story.as_ref().ok().filter(|_| !hides_spoilers) {
                        <Narration story={story.clone()} {beat}/>
                        { transport::view(&self.clock, story, player) }
                        <Key story={story.clone()}/>
                    }
                </div>
                <p class="spoken" aria-live="polite">{ &self.announcement.text }</p>
            </section>
        }
    }

    fn picture(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        props.on_screen.set_figure(None);
        match &props.story {
            Err(refusal) => html! {
                <div class="refusal" role="alert"><h2>{ t!("player-refusal") }</h2>{ text::error(refusal) }</div>
            },
            Ok(story) if self.shows_table && !props.hides_spoilers => {
                inspect::table(&*story.0, self.clock.beat(), ctx.link())
            }
            Ok(_) if self.width == 0.0 => Html::default(),
            Ok(story) => {
                let figure = Rc::new(self.lay_out(&*story.0, props));
                props.on_screen.set_figure(Some(figure.clone()));
                paint_by_parts(&figure.scene, figure.description.clone())
            }
        }
    }

    fn lay_out(&self, story: &dyn Story, props: &Props) -> Figure {
        let frame = Frame { pointed: self.asked.as_ref().or(self.pointed.as_ref()), ..self.clock.frame(story) };
        let parts = Parts { close_up: props.parts, hidden: if props.hides_spoilers { story.spoilers() } else { &[] } };
        Figure {
            scene: Rc::new(story.scene(&typesetter(), self.width.min(WIDEST), frame, parts)),
            description: plain(&story.line(frame.beat).sentence),
        }
    }

    fn toolbar(&self, ctx: &Context<Self>) -> Html {
        let props = ctx.props();
        let pokes = props.story().map(|story| story.pokes(None, self.clock.beat())).unwrap_or_default();
        let shows_table = self.shows_table;
        html! {
            <div class="toolbar">
                { props.tools.clone() }
                <span class="spacer"/>
                { poke_buttons(pokes, ctx) }
                <button type="button" class="quiet" name="table" aria-pressed={shows_table.to_string()}
                    hidden={props.hides_spoilers}
                    onclick={ctx.link().callback(move |_| Message::ShowTable(!shows_table))}>
                    { t!("player-table") }
                </button>
            </div>
        }
    }

    fn drag_handle(&self, ctx: &Context<Self>) -> Callback<PointerEvent> {
        let figure = self.figure.clone();
        ctx.link().batch_callback(move |event: PointerEvent| {
            let area = figure.cast::<Element>()?.query_selector("svg").ok()??.get_bounding_client_rect();
            let scale = area.width().min(WIDEST) / area.width();
            Some(Message::Drag((f64::from(event.client_x()) - area.left()) * scale))
        })
    }
}

pub(super) fn poke_buttons(pokes: Vec<Poke>, ctx: &Context<Player>) -> Html {
    let offer =
        |poke: Poke| button("quiet", plain(&poke.label), ctx.props().edit.reform(move |_| Edit::Poke(poke.clone())));
    pokes.into_iter().filter(|_| ctx.props().can_poke).map(offer).collect()
}

fn thing_at(event: &Event) -> Option<ThingId> {
    attribute_at(event, "data-ask").map(ThingId)
}

fn take_handle(ctx: &Context<Player>) -> Callback<PointerEvent> {
    let on_screen = ctx.props().on_screen.clone();
    let draggable = ctx.props().draggable.clone();
    ctx.link().batch_callback(move |event: PointerEvent| {
        let handle = on_screen.figure()?.scene.handle_named(&attribute_at(&event, "data-drag")?)?;
        event.prevent_default();
        draggable.contains(&handle.setting).then_some(Message::Hold(Some(handle)))
    })
}
