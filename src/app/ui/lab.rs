//! A lab's page: the rail of controls, the player, and the panels under it.

use yew::prelude::*;

use super::address;
use crate::app::document::Document;
use crate::app::link::Link;
use crate::app::state::Action;
use crate::drawing::cue::NumberedCue;
use crate::labs::kind::View;
use crate::labs::ui::panels::Panels;
use crate::labs::ui::rail::{LabRail, choices_of};
use crate::labs::ui::tools::Tools;
use crate::labs::ui::totals::Totals;
use crate::labs::viewpoint::{Opening, Viewpoint};
use crate::labs::{LabReport, LabScenario, Outcome};
use crate::learn::attempt::{Attempt, LessonAction};
use crate::learn::ui::lesson_card::{Intro, LessonCard, OwnCase};
use crate::scenario::edit::Edit;
use crate::scenario::remarks::Remarks;
use crate::widgets::player::{OnScreen, Player};
use crate::widgets::shared::Shared;
use crate::widgets::text::{keyed, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub scenario: LabScenario,
    pub outcome: Outcome,
    pub cue: NumberedCue,
    pub remarks: Remarks,
    pub attempt: Attempt,
    pub on_screen: OnScreen,
    pub open_files: Callback<Vec<gloo::file::File>>,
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
    let Props { link, scenario, outcome, cue, remarks, attempt, on_screen, open_files, send } = props;
    let layout = link.layout(scenario);
    let Viewpoint { at, pinned, .. } = link.viewpoint.clone();
    let Callbacks { edit, in_lesson, load, show, pin, restore } = &*use_memo(send.clone(), Callbacks::over);
    let story = use_memo((outcome.clone(), at, layout.view), |(outcome, at, view)| {
        outcome.result().map(|report| Shared(report.story(*at, view))).map_err(Clone::clone)
    });
    let is_guessing = attempt.is_guessing();

    let card = match link.lesson {
        _ if link.embed.is_some() => Html::default(),
        Some(lesson) => html! {
            <LessonCard key={lesson.id} {lesson} outcome={outcome.clone()} scenario={scenario.clone()}
                attempt={*attempt} {edit} send={in_lesson}/>
        },
        None if scenario.provenance().is_case() => html!(<OwnCase key="case" scenario={scenario.clone()}/>),
        None => html!(<Intro key="intro" kind={scenario.kind()} open={load.reform(Opening::from)} send={in_lesson}/>),
    };
    let tools = if link.embed.is_some() {
        let href = address::url_of(&Link { embed: None, ..link.clone() }).ok();
        html!(<a {href} target="_blank" rel="noopener">{ t!("embed-open") }</a>)
    } else if layout.is_whole {
        html!(<Tools scenario={scenario.clone()} view={layout.view} {show} open={load} {open_files}/>)
    } else {
        Html::default()
    };
    let verdict = outcome.report().map(LabReport::verdict).filter(|verdict| layout.shows(*verdict));
    let has_rail = link.embed.is_none() || !layout.controls.shown.is_empty();
    html! {
        <main class={classes!("lab", (!has_rail).then_some("alone"))}>
            <div class="rail" hidden={!has_rail}>
                { keyed(card) }
                if layout.is_whole {
                    <Totals scenario={scenario.clone()} outcome={outcome.clone()} {verdict}
                        pinned={pinned.clone()} {pin} {restore}/>
                }
                <LabRail viewpoint={link.viewpoint.clone()} scenario={scenario.clone()} layout={layout.clone()} remarks={remarks.clone()}
                    hides_outcomes={is_guessing} {edit}/>
            </div>
            <div class="work-area">
                <Player story={(*story).clone()} cue={*cue} on_screen={on_screen.clone()} can_poke={layout.is_whole}
                    draggable={layout.controls.shown.clone()} hides_spoilers={is_guessing}
                    parts={link.lesson.map(|lesson| lesson.parts)} {tools} {edit}/>
                if layout.is_whole {
                    <Panels scenario={scenario.clone()} {at} outcome={outcome.clone()}
                        choices={choices_of(scenario, &layout)} {pinned} {edit}/>
                }
            </div>
        </main>
    }
}
