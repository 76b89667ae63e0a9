//! The root: joins the state to the address bar, the language and the keyboard, and shows the route's page.

use std::sync::Arc;

use gloo::events::EventListener;
use gloo::file::File;
use gloo::timers::callback::Timeout;
use gloo::utils::window;
use wasm_bindgen::JsCast;
use yew::prelude::*;

use super::address::{self, Step};
use super::case::{CasePage, Request, Streaming, Upload};
use super::dialogs::{self, Dialog};
use super::dropping::{self, Content};
use super::header::Header;
use super::lab::LabPage;
use crate::app::link::{Link, Route};
use crate::app::state::paste::{Attachment, Edit, Paste};
use crate::app::state::shelf::Shelf;
use crate::app::state::{Action, Outcome, State};
use crate::base::error::Error;
use crate::base::limits;
use crate::base::words::{Catalogue, Language, say};
use crate::diagnose::{Earlier, Reading};
use crate::drawing::cue::Cue;
use crate::impala_day::model::Day;
use crate::impala_day::ui::DayPage;
use crate::learn::lessons::Lesson;
use crate::learn::ui::practice::PracticePage;
use crate::learn::ui::projector::LabProjector;
use crate::learn::ui::{front, guide};
use crate::scenario::{Attachments, Scenario};
use crate::spark_job::model::Job;
use crate::spark_job::ui::JobPage;
use crate::widgets::player::OnScreen;
use crate::widgets::shared::Shared;
use crate::widgets::text::{self, button, keyed, t};
use crate::widgets::{browser, files, focus};

/// A drag is one step of the history, written when the slider has rested this long.
const ADDRESS_DELAY_MS: u32 = 250;

pub enum Message {
    Act(Action),
    AddressChanged,
    /// Back or Forward. The address may be the same, and the files behind it others.
    Stepped,
    WriteAddress,
    WordsArrived(Language, Option<Catalogue>),
    Show(Option<Dialog>),
    Key(KeyboardEvent),
    Pasted(Edit),
    Given(Vec<File>),
    Recognised(Vec<(File, Content)>),
    /// `None` when it has been read, or is no longer wanted.
    Stream(Option<Upload>),
    Streamed(Box<Reading>),
    FileRead(Result<Attachment, Error>),
}

pub struct App {
    state: State,
    on_screen: OnScreen,
    paste: Paste,
    shelf: Shelf<File>,
    /// The address that was last read or written.
    fragment: String,
    /// An event log or a history, while it is read.
    upload: Option<Shared<Upload>>,
    dialog: Option<Dialog>,
    /// The language on screen, and the one last asked for.
    shown_language: Option<Language>,
    requested_language: Option<Language>,
    pending_address: Option<Timeout>,
    /// The scenario is too large for the address.
    is_unlinked: bool,
    focus: Option<focus::Held>,
    send: Callback<Action>,
    show: Callback<Option<Dialog>>,
    attach: Callback<Vec<File>>,
    _listeners: [EventListener; 3],
    _drop_listeners: [EventListener; 3],
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let moved = ctx.link().callback(|()| Message::AddressChanged);
        let stepped = ctx.link().callback(|()| Message::Stepped);
        let pressed = ctx.link().callback(Message::Key);
        let mut app = Self {
            state: State::default(),
            on_screen: OnScreen::default(),
            paste: Paste::default(),
            shelf: Shelf::new(js_sys::Date::now() as u64),
            fragment: String::new(),
            upload: None,
            dialog: None,
            shown_language: None,
            requested_language: None,
            pending_address: None,
            is_unlinked: false,
            focus: None,
            send: ctx.link().callback(Message::Act),
            show: ctx.link().callback(Message::Show),
            attach: ctx.link().callback(Message::Given),
            _listeners: [
                EventListener::new(&window(), "hashchange", move |_| moved.emit(())),
                EventListener::new(&window(), "popstate", move |_| stepped.emit(())),
                EventListener::new(&window(), "keydown", move |event| pressed.emit(event.clone().unchecked_into())),
            ],
            _drop_listeners: dropping::listen(ctx.link().callback(Message::Given)),
        };
        Component::update(&mut app, ctx, Message::AddressChanged);
        app
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        // Another message may come after the element has gone, and before the page has settled.
        self.focus = focus::Held::now().or(self.focus.take());
        match message {
            Message::Act(action) => self.act(ctx, action),
            Message::AddressChanged => self.follow_address(),
            Message::Stepped if address::fragment() == self.fragment => self.follow_address(),
            Message::Stepped => return false,
            Message::WriteAddress => return self.write_address(),
            Message::WordsArrived(language, catalogue) => self.take_words(language, catalogue),
            Message::Show(dialog) => {
                // The link and the saved figure have to show the same moment, and a link counts in hundredths.
                // Behind the projector, the lab has to stand still too.
                if matches!(dialog, Some(Dialog::Share | Dialog::Projector)) {
                    self.state.cue.give(Cue::At((self.on_screen.playhead() * 100.0).round() / 100.0));
                }
                self.dialog = dialog;
            }
            Message::Key(event) => return self.press(ctx, &event),
            Message::Pasted(edit) => self.paste.edit(edit),
            Message::Given(files) => {
                ctx.link().send_future(async { Message::Recognised(dropping::recognised(files).await) })
            }
            Message::Recognised(files) => self.take_files(ctx, files),
            Message::Stream(upload) => self.upload = upload.map(Shared::new),
            Message::Streamed(reading) => self.open_streamed(ctx, *reading),
            Message::FileRead(Ok(file)) => self.take_file(ctx, file),
            Message::FileRead(Err(error)) => self.act(ctx, Action::Complain(error)),
        }
        let language = self.state.link.language.unwrap_or_else(text::preferred_language);
        if self.requested_language.replace(language) != Some(language) {
            ctx.link()
                .send_future(async move { Message::WordsArrived(language, files::fetch_words(language, "").await) });
        }
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(language) = self.shown_language {
            front::show_for(self.state.link.route.unwrap_or(Route::FIRST), language);
        }
        if let Some(held) = self.focus.take() {
            held.restore();
        }
    }

    fn view(&self, ctx: &Context<Self>) -> Html {
        let Some(language) = self.shown_language else { return Html::default() };
        let link = &self.state.link;
        let send = &self.send;
        let route = link.route.unwrap_or(Route::FIRST);
        let runs = |outcome: &Outcome| outcome.report().is_some() && matches!(route, Route::Lab(_));
        let projectable = self.state.outcome.clone().filter(runs);
        // Keyed by language, so that everything is said again when it changes.
        let site = keyed(html! {
            <div key={language.code} class={classes!("site", link.embed.is_some().then_some("embedded"))}>
                if link.embed.is_none() {
                    <Header {route} {language} {send} show={&self.show} can_project={projectable.is_some()}/>
                }
                { keyed(self.page(ctx, route)) }
                if let Some(error) = &self.state.notice {
                    <div class="notice floating" role="alert">
                        <div>{ text::error(error) }</div>
                        { button("quiet", t!("close"), send.reform(|_| Action::Dismiss)) }
                    </div>
                }
                if let Some(outcome) = projectable.filter(|_| self.dialog == Some(Dialog::Projector)) {
                    <LabProjector link={link.clone()} {outcome} close={self.show.reform(|()| None)}/>
                } else if let Some(dialog) = self.dialog {
                    <dialogs::Modal {dialog} link={link.clone()} {language} on_screen={self.on_screen.clone()}
                        show={&self.show}/>
                }
                <p class="drop-hint" aria-hidden="true">{ t!("case-drop") }</p>
                <guide::Definitions/>
            </div>
        });
        html! {
            <>
                { site }
                if let Some(upload) = self.upload.clone() {
                    <Streaming {upload} {language} read={ctx.link().callback(Message::Streamed)}
                        done={ctx.link().callback(|()| Message::Stream(None))}/>
                }
            </>
        }
    }
}

impl App {
    fn page(&self, ctx: &Context<Self>, route: Route) -> Html {
        let State { link, outcome, cue, remarks, attempt, .. } = &self.state;
        let send = &self.send;
        match (route, &link.scenario, outcome) {
            (Route::Lab(_), Some(scenario), _) if scenario.model_as::<Job>().is_some() => html! {
                <JobPage key="job" link={link.clone()} scenario={scenario.clone()} remarks={remarks.clone()}
                    refusal={outcome.as_ref().and_then(|outcome| outcome.result().err().cloned())}
                    cue={*cue} on_screen={self.on_screen.clone()} {send}/>
            },
            (Route::Lab(_), Some(scenario), _) if scenario.model_as::<Day>().is_some() => html! {
                <DayPage key="day" link={link.clone()} scenario={scenario.clone()} cue={*cue}
                    on_screen={self.on_screen.clone()} attach={&self.attach} {send}/>
            },
            (Route::Lab(lab), Some(scenario), Some(outcome)) => html! {
                <LabPage key={lab.name} link={link.clone()} scenario={scenario.clone()} outcome={outcome.clone()}
                    cue={*cue} remarks={remarks.clone()} attempt={*attempt} on_screen={self.on_screen.clone()} {send}/>
            },
            (Route::Learn, ..) => html!(<front::FrontDoor key="front"/>),
            (Route::Practice, ..) => html!(<PracticePage key="practice" sheet={link.sheet.clone()} {send}/>),
            (Route::Case, ..) => {
                let edit = ctx.link().callback(Message::Pasted);
                let attach = self.attach.clone();
                let sample = || Upload {
                    request: Request::SampleDay,
                    files: Vec::new(),
                    history_files: Vec::new(),
                    continues: None,
                };
                let try_sample_day = ctx.link().callback(move |_| Message::Stream(Some(sample())));
                html!(<CasePage key="case" paste={self.paste.clone()} {edit} {attach} {try_sample_day} {send}/>)
            }
            _ => html!(<guide::Guide key="guide" term={link.term} {send}/>),
        }
    }

    fn take_files(&mut self, ctx: &Context<Self>, recognised: Vec<(File, Content)>) {
        let of_content =
            |wanted| recognised.iter().filter(move |(_, content)| *content == wanted).map(|(file, _)| file.clone());
        let mut files: Vec<_> = recognised.iter().map(|(file, _)| file.clone()).collect();
        let mut history_files: Vec<_> = of_content(Content::History).collect();
        let are_pool_files = files.iter().all(|file| file.name().ends_with(".xml"));
        // A history that comes with pool files of its own takes nothing from the day on screen.
        let is_whole = !history_files.is_empty() && history_files.len() < files.len();
        let day = self.recorded_day().filter(|_| !is_whole).cloned();
        let is_on_case = self.state.link.route == Some(Route::Case);
        let request = match &day {
            _ if of_content(Content::EventLog).next().is_some() => Request::EventLog,
            Some(day) if !history_files.is_empty() => Request::History(Earlier::of_day(day)),
            None if !history_files.is_empty() && is_on_case && !self.paste.is_given_to_a_day => {
                self.paste.is_given_to_a_day = true;
                Request::History(Earlier::Texts(self.paste.texts().into_iter().map(String::from).collect()))
            }
            None if !history_files.is_empty() => Request::History(Earlier::Nothing),
            Some(day) if are_pool_files && self.shelf.history_files(day).is_empty() => Request::PoolFiles,
            Some(day) if are_pool_files => {
                history_files = self.shelf.history_files(day).to_vec();
                files.splice(0..0, history_files.iter().cloned());
                Request::History(Earlier::of_day(day))
            }
            _ => {
                let limit = if is_on_case { limits::PASTE_BYTES } else { limits::FILE_BYTES };
                return dropping::read_each(files, limit, ctx.link().callback(Message::FileRead));
            }
        };
        let is_sample = |day: &Scenario| {
            request == Request::History(Earlier::Nothing)
                && day.model_as::<Day>().is_some_and(|day| !day.has_assumed_pools())
        };
        let continues = day.filter(|day| request != Request::EventLog && !is_sample(day));
        self.upload = Some(Shared::new(Upload { request, files, history_files, continues }));
    }

    /// The day on screen, if it has a history.
    fn recorded_day(&self) -> Option<&Scenario> {
        self.state
            .link
            .scenario
            .as_ref()
            .filter(|scenario| scenario.model_as::<Day>().is_some_and(|day| day.history.is_some()))
    }

    fn open_streamed(&mut self, ctx: &Context<Self>, reading: Reading) {
        let Some(upload) = self.upload.clone() else { return };
        let action = match (reading.link(), &upload.continues) {
            (Some(link), _) => {
                link.and_then(|link| self.continued(link, &upload)).map_or_else(Action::Complain, Action::open)
            }
            (None, Some(day)) => Action::Revise(Ok(with_pool_files(day, reading.attachments))),
            (None, None) => return,
        };
        self.act(ctx, action);
    }

    /// What the reader has entered in a day stays when its pool files follow, or another history does.
    fn continued(&mut self, link: Link, upload: &Upload) -> Result<Link, Error> {
        let scenario = match (link.scenario, &upload.continues) {
            (Some(read), Some(earlier)) => Some(read.with_edits_of(earlier)?),
            (read, _) => read,
        };
        scenario.iter().for_each(|day| self.shelf.keep_history_files(day, upload.history_files.clone()));
        Ok(Link { scenario, ..link })
    }

    /// Away from the case page, a scenario file opens at once, and any other file leads there.
    fn take_file(&mut self, ctx: &Context<Self>, file: Attachment) {
        if self.state.link.route != Some(Route::Case) {
            if let Ok(scenario) = Scenario::from_json(&file.text) {
                return self.act(ctx, Action::open_scenario(scenario.with_attachments(Some(Arc::default()))));
            }
            self.act(ctx, Action::open(Link { route: Some(Route::Case), ..Link::default() }));
        }
        self.paste.edit(Edit::Attach(file));
    }

    fn follow_address(&mut self) {
        self.pending_address = None;
        self.dialog = None;
        let route = self.state.link.route;
        self.fragment = address::fragment();
        self.state.go_to(address::read(&self.shelf));
        // The front door is longer than a phone's screen, and what it leads to starts at the top.
        if route == Some(Route::Learn) && self.state.link.route != route {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        // A link that could not be read stays in the bar, to be mended or copied.
        if self.state.notice.is_none() {
            let moment = if let Cue::At(at) = self.state.cue.cue { Some(at) } else { None };
            self.state.notice = self.write(&Link { moment, ..self.state.link.clone() }, Step::Same).err();
        }
    }

    fn write(&mut self, link: &Link, step: Step) -> Result<(), Error> {
        let written = address::write(link, &mut self.shelf, step);
        self.fragment = address::fragment();
        written
    }

    /// Returns whether there is a new notice. A scenario too large for the address is told once, not after every drag.
    fn write_address(&mut self) -> bool {
        self.pending_address = None;
        let fault = self.write(&self.state.link.clone(), Step::New).err();
        let is_news = fault.is_some() && !self.is_unlinked;
        self.is_unlinked = fault.is_some();
        if is_news {
            self.state.notice = fault;
        }
        is_news
    }

    fn act(&mut self, ctx: &Context<Self>, action: Action) {
        let is_drag = matches!(action, Action::Set(_) | Action::Brush { .. });
        let changes_link = !matches!(action, Action::Cue(_) | Action::Dismiss);
        // A drag that has not been written yet is a step of its own.
        if changes_link && !is_drag && self.pending_address.take().is_some() {
            self.write(&self.state.link.clone(), Step::New).ok();
        }
        if matches!(action, Action::Open(_) | Action::Load(_)) {
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
        self.state.act(action);
        if changes_link && self.state.notice.is_none() {
            self.write_address_after(ctx, if is_drag { ADDRESS_DELAY_MS } else { 0 });
        }
    }

    fn write_address_after(&mut self, ctx: &Context<Self>, delay_ms: u32) {
        let app = ctx.link().clone();
        let before = address::fragment();
        self.pending_address = Some(Timeout::new(delay_ms, move || {
            // The reader may have gone elsewhere, with the event that says so still on its way.
            if address::fragment() == before {
                app.send_message(Message::WriteAddress);
            }
        }));
    }

    fn take_words(&mut self, language: Language, catalogue: Option<Catalogue>) {
        if self.requested_language != Some(language) {
            return;
        }
        match (catalogue, self.shown_language) {
            (Some(catalogue), shown) => {
                text::switch_to(language, catalogue);
                self.shown_language = Some(language);
                // A new language makes a new player, which goes on where the one on screen is.
                if shown.is_some_and(|shown| shown != language) {
                    self.state.cue.give(Cue::At(self.on_screen.playhead()));
                }
            }
            (None, None) => browser::reveal("not-started"),
            (None, Some(shown)) => {
                self.requested_language = Some(shown);
                self.state.link.language = Some(shown);
                self.write(&self.state.link.clone(), Step::Same).ok();
                self.state.notice = Some(Error::new("no_language", say!("page-no-language", language = language.name)));
            }
        }
    }

    fn press(&mut self, ctx: &Context<Self>, event: &KeyboardEvent) -> bool {
        let target = event.target_dyn_into::<web_sys::Element>();
        let is_typing = target
            .is_some_and(|target| target.matches("textarea, select, input[type=text], dialog *").unwrap_or(false));
        if is_typing || event.ctrl_key() || event.meta_key() || event.alt_key() || !dialogs::are_keys_on() {
            return false;
        }
        let action = match event.key().as_str() {
            "k" => Some(Action::Cue(Cue::PlayOrPause)),
            "j" => Some(Action::Cue(Cue::StepBack)),
            "l" => Some(Action::Cue(Cue::StepForward)),
            "n" => self.turn_lesson(Lesson::next),
            "p" => self.turn_lesson(Lesson::previous),
            "?" => return self.dialog.replace(Dialog::Help).is_none(),
            _ => None,
        };
        let Some(action) = action else { return false };
        self.act(ctx, action);
        true
    }

    /// Outside a lesson, either key opens the lab's first.
    fn turn_lesson(&self, neighbour: fn(&Lesson) -> Option<&'static Lesson>) -> Option<Action> {
        let lesson = match &self.state.link {
            Link { embed: Some(_), .. } => None,
            Link { lesson: Some(lesson), .. } => neighbour(lesson),
            Link { route: Some(Route::Lab(lab)), .. } => Lesson::of(lab).first().copied(),
            _ => None,
        };
        lesson.map(Action::open_lesson)
    }
}

/// A newer file replaces the older one of its kind.
fn with_pool_files(day: &Scenario, newer: Attachments) -> Scenario {
    let mut attachments = day.attachments().map(|attachments| Attachments::clone(attachments)).unwrap_or_default();
    attachments.pool_files.retain(|old| newer.pool_files.iter().all(|new| new.kind != old.kind));
    attachments.pool_files.extend(newer.pool_files);
    day.clone().with_attachments(Some(Arc::new(attachments)))
}
