//! Plays a story: the figure, its narration, and the controls of time. Only this part is redrawn each frame.

mod cues;
mod inspect;
mod narration;
mod on_screen;
mod timeline;
mod transport;
mod view;
mod workings;

use std::cell::Cell;

pub use cues::use_own_cues;
use web_sys::Element;
use yew::prelude::*;

use super::browser::{Watch, prefers_reduced_motion};
use super::frames::Frames;
use super::shared::Shared;
use super::text::plain;
use crate::base::error::Error;
use crate::drawing::clock::Clock;
use crate::drawing::cue::{Cue, NumberedCue};
use crate::drawing::story::Story;
use crate::drawing::{Part, ThingId};
use crate::scenario::edit::Edit;
use crate::scenario::settings::{InForce, Setting};

pub use on_screen::OnScreen;

/// While playing, a screen reader is told of a costly event at most this often.
const ANNOUNCEMENT_GAP_MS: f64 = 6000.0;
/// During a drag, likewise of what the slider has changed.
const ANNOUNCEMENT_GAP_IN_DRAG_MS: f64 = 500.0;

/// The room for a refusal, if no figure has been drawn before it.
const FIRST_HEIGHT: f64 = 280.0;

pub type SharedStory = Shared<dyn Story>;

/// The run before the last change of a setting.
#[derive(Clone, PartialEq)]
pub struct Before {
    /// `None` if the engine refused to start.
    pub story: Option<SharedStory>,
    pub was: InForce,
    /// Whether the slider or the handle is still held.
    pub is_held: bool,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// An error here is the engine's refusal to start.
    pub story: Result<SharedStory, Error>,
    #[prop_or_default]
    pub before: Option<Before>,
    pub cue: NumberedCue,
    pub on_screen: OnScreen,
    /// Whether to offer the buttons that act by hand.
    pub can_poke: bool,
    /// The settings that may be dragged in the figure.
    pub draggable: Vec<&'static Setting>,
    /// While a lesson waits for a prediction.
    pub hides_spoilers: bool,
    /// A lesson shows only these.
    pub parts: Option<&'static [Part]>,
    /// Whether the steps, the sums and the timeline are shown.
    pub shows_workings: bool,
    pub edit: Callback<Edit>,
}

impl Props {
    fn story(&self) -> Option<&dyn Story> {
        self.story.as_ref().ok().map(|story| &*story.0)
    }
}

pub enum Message {
    /// With the browser's time.
    Frame(f64),
    Cue(Cue),
    Speed(f64),
    Resized(f64),
    InView(bool),
    Point(Option<ThingId>),
    Ask(Option<ThingId>),
    ShowTable(bool),
}

/// What the live region last said.
#[derive(Default)]
struct Announcement {
    text: String,
    at_ms: f64,
}

pub struct Player {
    clock: Clock,
    frames: Frames,
    /// A changed setting has had the figure drawn since the last frame.
    is_freshly_drawn: bool,
    figure: NodeRef,
    watches: Vec<Watch>,
    width: f64,
    is_in_view: bool,
    pointed: Option<ThingId>,
    asked: Option<ThingId>,
    /// Of the scene that was last drawn.
    last_height: Cell<f64>,
    last_scale: Cell<Option<f64>>,
    shows_table: bool,
    announcement: Announcement,
}

impl Component for Player {
    type Message = Message;
    type Properties = Props;

    fn create(ctx: &Context<Self>) -> Self {
        let mut player = Self {
            clock: Clock::new(prefers_reduced_motion()),
            frames: Frames::default(),
            is_freshly_drawn: false,
            figure: NodeRef::default(),
            watches: Vec::new(),
            width: 0.0,
            is_in_view: true,
            pointed: None,
            asked: None,
            last_height: Cell::new(FIRST_HEIGHT),
            last_scale: Cell::default(),
            shows_table: false,
            announcement: Announcement::default(),
        };
        if let Some(story) = ctx.props().story() {
            player.obey(ctx.props().cue.cue, story);
        }
        player.settle(ctx);
        player
    }

    fn changed(&mut self, ctx: &Context<Self>, old: &Props) -> bool {
        let new = ctx.props();
        self.is_freshly_drawn = old.story != new.story;
        if old.story != new.story {
            if let Some(story) = old.story() {
                self.clock.leave(story);
            }
            if let Some(story) = new.story() {
                self.clock.enter(story);
                self.clock.follow(story, || match &new.before {
                    Some(Before { story: Some(before), was, .. }) => story.decisive_beat_since(&*before.0, was.setting),
                    _ => story.decisive_beat(),
                });
            }
        }
        if let Some(story) = new.story().filter(|_| old.cue != new.cue) {
            self.obey(new.cue.cue, story);
        }
        self.settle(ctx);
        true
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        let story = ctx.props().story();
        let mut needs_drawing = true;
        match message {
            Message::Frame(now_ms) => needs_drawing = self.advance(now_ms, story),
            Message::Cue(cue) => {
                if cue == Cue::PlayOrPause && ctx.props().before.is_some() {
                    ctx.props().edit.emit(Edit::Settle);
                }
                if let Some(story) = story {
                    self.obey(cue, story);
                }
            }
            Message::Speed(speed) => self.clock.speed = speed,
            Message::Resized(width) => self.width = width,
            Message::InView(is_in_view) => self.is_in_view = is_in_view,
            Message::Point(thing) => {
                needs_drawing = self.pointed != thing;
                self.pointed = thing;
            }
            Message::Ask(thing) => {
                if let Some(story) = story.filter(|_| thing.is_some()) {
                    self.clock.finish_beat(story);
                }
                self.asked = thing;
            }
            Message::ShowTable(shows) => self.shows_table = shows,
        }
        self.settle(ctx);
        needs_drawing
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        self.stage(ctx)
    }

    fn rendered(&mut self, ctx: &Context<Self>, first_render: bool) {
        let Some(figure) = self.figure.cast::<Element>().filter(|_| first_render) else { return };
        let resized = ctx.link().callback(Message::Resized);
        let in_view = ctx.link().callback(Message::InView);
        resized.emit(figure.client_width().into());
        self.watches.extend(Watch::width(&figure, move |width| resized.emit(width)));
        self.watches.extend(Watch::on_screen(&figure, "0px", move |is_in_view| in_view.emit(is_in_view)));
    }
}

impl Player {
    fn obey(&mut self, cue: Cue, story: &dyn Story) {
        self.clock.obey(cue, story);
        if cue != Cue::Changed {
            self.asked = None;
        }
    }

    fn needs_frames(&self) -> bool {
        self.clock.is_moving() && self.is_in_view
    }

    /// Returns whether to draw. A drag has drawn this frame already, and only one drawing of two would be seen.
    fn advance(&mut self, now_ms: f64, story: Option<&dyn Story>) -> bool {
        let elapsed_ms = self.frames.elapsed_at(now_ms);
        if let Some(story) = story {
            self.clock.advance(elapsed_ms, story);
        }
        !(std::mem::take(&mut self.is_freshly_drawn) && self.needs_frames())
    }

    fn settle(&mut self, ctx: &Context<Self>) {
        ctx.props().on_screen.set_playhead(self.clock.at);
        let Some(story) = ctx.props().story() else { return };
        self.frames.go_on_if(self.needs_frames(), ctx.link().callback(Message::Frame));
        self.announce(story, ctx.props().cue.cue == Cue::Changed);
    }

    fn announce(&mut self, story: &dyn Story, is_dragging: bool) {
        let now_ms = js_sys::Date::now();
        let quiet_ms = now_ms - self.announcement.at_ms;
        let is_due = if self.clock.is_playing() {
            quiet_ms >= ANNOUNCEMENT_GAP_MS && self.clock.beat().is_some_and(|beat| story.tone(beat).has_price())
        } else {
            !is_dragging || quiet_ms >= ANNOUNCEMENT_GAP_IN_DRAG_MS
        };
        if is_due {
            self.announcement =
                Announcement { text: plain(&story.line(self.clock.told_beat()).sentence), at_ms: now_ms };
        }
    }
}
