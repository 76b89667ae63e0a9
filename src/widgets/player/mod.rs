//! Plays a story: the figure, its narration, and the controls of time. Only this part is redrawn each frame.

mod cues;
mod inspect;
mod narration;
mod on_screen;
mod timeline;
mod transport;
mod view;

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
use crate::drawing::{Handle, Part, ThingId};
use crate::scenario::edit::Edit;
use crate::scenario::settings::{Setting, Value};

pub use on_screen::OnScreen;

/// While playing, a screen reader is told of a costly event at most this often.
const ANNOUNCEMENT_GAP_MS: f64 = 6000.0;
/// During a drag, likewise of what the slider has changed.
const ANNOUNCEMENT_GAP_IN_DRAG_MS: f64 = 500.0;

pub type SharedStory = Shared<dyn Story>;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// An error here is the engine's refusal to start.
    pub story: Result<SharedStory, Error>,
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
    /// Stands at the start of the toolbar.
    pub tools: Html,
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
    /// A handle in the figure was taken or let go.
    Hold(Option<Handle>),
    /// The held handle is at this x of the scene.
    Drag(f64),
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
    held: Option<Handle>,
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
            held: None,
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
            Message::Hold(handle) => self.held = handle,
            Message::Drag(x) => {
                if let Some(handle) = self.held {
                    ctx.props().edit.emit(Edit::set(handle.setting, Value::Number(handle.fraction_at(x))));
                }
                needs_drawing = false;
            }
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
        if self.shows_table {
            self.clock.finish_step(story);
        }
        if !matches!(cue, Cue::Changed(_)) {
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
        self.announce(story, matches!(ctx.props().cue.cue, Cue::Changed(_)));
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
            self.announcement = Announcement { text: plain(&story.line(self.clock.beat()).sentence), at_ms: now_ms };
        }
    }
}
