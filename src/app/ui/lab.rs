//! A lab's page: one sentence, one picture, three sliders and a row of results, with all else in drawers.

use gloo::file::File;
use web_sys::Element;
use yew::prelude::*;

use super::address;
use super::share::save_button;
use crate::app::document::Document;
use crate::app::link::Link;
use crate::app::state::{Action, LastChange};
use crate::drawing::cue::NumberedCue;
use crate::labs::kind::View;
use crate::labs::ui::drawers::Panels;
use crate::labs::ui::examples;
use crate::labs::ui::pin::Pin;
use crate::labs::ui::results::Results;
use crate::labs::ui::sliders::{Sliders, choices_of};
use crate::labs::ui::tabs::{Drawer, Tabs};
use crate::labs::viewpoint::{Opening, Viewpoint};
use crate::labs::{LabScenario, Outcome};
use crate::learn::attempt::{Attempt, LessonAction};
use crate::learn::ui::lesson_card::{Intro, LessonCard, OwnCase};
use crate::scenario::edit::Edit;
use crate::scenario::remarks::Remarks;
use crate::widgets::browser::chosen_files;
use crate::widgets::player::{Before, OnScreen, Player};
use crate::widgets::shared::Shared;
use crate::widgets::text::{keyed, plain, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub scenario: LabScenario,
    pub outcome: Outcome,
    pub last_change: Option<LastChange>,
    pub cue: NumberedCue,
    pub remarks: Remarks,
    pub attempt: Attempt,
    pub on_screen: OnScreen,
    pub open_files: Callback<Vec<File>>,
    pub send: Callback<Action>,
}

/// They are made once, since a new callback would have every component that gets it drawn again.
struct Callbacks {
    edit: Callback<Edit>,
    in_lesson: Callback<LessonAction>,
    load: Callback<Opening>,
    show: Callback<&'static View>,
    pin: Callback<Option<LabScenario>>,
    restore: Callback<LabScenario>,
}

impl Callbacks {
    fn over(send: &Callback<Action>) -> Self {
        Self {
            edit: send.reform(Action::Edit),
            in_lesson: send.reform(Action::Lesson),
            load: send.reform(Action::load),
            show: send.reform(Action::View),
            pin: send.reform(Action::Pin),
            restore: send.reform(|scenario| Action::Replace(Document::Lab(scenario))),
        }
    }
}

#[function_component]
pub fn LabPage(props: &Props) -> Html {
    let Props { link, scenario, outcome, last_change, cue, remarks, attempt, on_screen, send, .. } = props;
    let layout = link.layout(scenario);
    let Viewpoint { at, pinned, wanted, .. } = link.viewpoint.clone();
    let callbacks = use_memo(send.clone(), Callbacks::over);
    let Callbacks { edit, in_lesson, show, pin, restore, .. } = &*callbacks;
    let story = use_memo((outcome.clone(), at, layout.view), |(outcome, at, view)| {
        outcome.result().map(|report| Shared(report.story(*at, view))).map_err(Clone::clone)
    });
    let former_outcome = last_change.as_ref().map(|change| change.outcome.clone());
    let former_story = use_memo((former_outcome.clone(), at, layout.view), |(outcome, at, view)| {
        Some(Shared(outcome.as_ref()?.report()?.story(*at, view)))
    });
    let before = last_change.as_ref().map(|change| Before {
        story: (*former_story).clone(),
        was: change.was,
        is_held: change.is_held,
    });

    // A case that asks for more values than the first sliders hold opens with the rest in view.
    let pulled =
        use_state(|| wanted.iter().any(|setting| layout.controls.more.contains(setting)).then_some(Drawer::Settings));
    let pull = use_callback(pulled.setter(), |drawer, pulled| pulled.set(drawer));
    let is_guessing = attempt.is_guessing();
    let drawers = match (layout.is_whole, is_guessing) {
        (true, _) => Drawer::all_of(scenario),
        (false, false) => vec![Drawer::Arithmetic],
        (false, true) => Vec::new(),
    };
    let open = pulled.filter(|drawer| drawers.contains(drawer));
    let is_case = scenario.provenance().is_case();
    let card = match link.lesson {
        _ if link.embed.is_some() => None,
        Some(lesson) => Some(html! {
            <LessonCard key={lesson.id} {lesson} outcome={outcome.clone()} scenario={scenario.clone()}
                attempt={*attempt} {edit} send={in_lesson}/>
        }),
        None => is_case.then(|| html!(<OwnCase key="case" scenario={scenario.clone()}/>)),
    };
    let has_fields = card.is_some() || open == Some(Drawer::Settings);
    let pinning = (open == Some(Drawer::Settings)).then(
        || html!(<Pin scenario={scenario.clone()} outcome={outcome.clone()} pinned={pinned.clone()} {pin} {restore}/>),
    );
    html! {
        <main class="lab">
            <div class="aside">{ card.map(keyed) }</div>
            <Player story={(*story).clone()} {before} cue={*cue} on_screen={on_screen.clone()} can_poke={layout.is_whole}
                draggable={layout.controls.visible(true)} hides_spoilers={is_guessing}
                parts={link.lesson.map(|lesson| lesson.parts)} shows_workings={open == Some(Drawer::Arithmetic)} {edit}/>
            <Sliders viewpoint={link.viewpoint.clone()} scenario={scenario.clone()} layout={layout.clone()}
                remarks={remarks.clone()} hides_outcomes={is_guessing} {has_fields}
                ghost={last_change.as_ref().map(|change| change.was)} drawer={pinning} {edit}/>
            if link.lesson.is_none() {
                <Results outcome={outcome.clone()} view={layout.view} before={former_outcome} pinned={pinned.clone()}/>
            }
            <Tabs views={if layout.is_whole { scenario.kind().views } else { &[] }} view={layout.view} {show} {drawers}
                {open} {pull}>
                if link.embed.is_some() {
                    { way_to_whole_lab(link, on_screen) }
                } else {
                    <h2>{ plain(&scenario.lab().route.title()) }</h2>
                }
            </Tabs>
            if let Some(drawer) = open.filter(|drawer| !matches!(drawer, Drawer::Arithmetic | Drawer::Settings)) {
                <section class={classes!("drawer", "panels", (drawer == Drawer::Pools).then_some("wide"))}
                    aria-label={plain(&drawer.label())}>
                    { files_and_lessons(drawer, props, &callbacks) }
                    <Panels {drawer} scenario={scenario.clone()} {at} view={layout.view} outcome={outcome.clone()}
                        choices={choices_of(scenario, &layout)} {pinned} {edit}/>
                </section>
            }
        </main>
    }
}

/// The contents of drawers that need more than the lab itself knows.
fn files_and_lessons(drawer: Drawer, props: &Props, callbacks: &Callbacks) -> Html {
    let Props { link, scenario, on_screen, open_files, .. } = props;
    match drawer {
        Drawer::Lessons => html! {
            <><Intro kind={scenario.kind()} send={&callbacks.in_lesson}/>{ examples::list(scenario.lab(), &callbacks.load) }</>
        },
        Drawer::Export => html! {
            <div class="toolbar">
                { save_button("quiet", link, on_screen) }
                <label class="quiet file">
                    { t!("tools-open") }
                    <input type="file" name="scenario" accept=".json,application/json"
                        onchange={open_files.reform(|event| chosen_files(&event))}/>
                </label>
            </div>
        },
        _ => Html::default(),
    }
}

/// Its address takes the moment on screen just before it is followed or copied.
fn way_to_whole_lab(link: &Link, on_screen: &OnScreen) -> Html {
    let (whole, on_screen) = (Link { embed: None, ..link.clone() }, on_screen.clone());
    let href = address::url_of(&whole).ok();
    let refresh = Callback::from(move |event: MouseEvent| {
        if let Ok(href) = address::url_of(&whole.at_moment(on_screen.playhead())) {
            event.target_unchecked_into::<Element>().set_attribute("href", &href).ok();
        }
    });
    html! {
        <a {href} target="_blank" rel="noopener" onclick={&refresh} onmousedown={refresh}>{ t!("embed-open") }</a>
    }
}
