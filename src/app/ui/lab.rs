//! A lab's page: the rail of controls, the player, and the panels under it.

use yew::prelude::*;

use super::address;
use crate::app::link::Link;
use crate::app::state::{Action, Outcome};
use crate::drawing::cue::NumberedCue;
use crate::labs::layout::LabLayout;
use crate::labs::ui::panels::Panels;
use crate::labs::ui::totals::Totals;
use crate::learn::attempt::Attempt;
use crate::learn::ui::lesson_card::{Intro, LessonCard, OwnCase};
use crate::scenario::remarks::Remarks;
use crate::scenario::{Report, Scenario};
use crate::widgets::controls::{Choices, Rail, Tools};
use crate::widgets::player::{OnScreen, Player};
use crate::widgets::shared::Shared;
use crate::widgets::text::{keyed, t};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub scenario: Scenario,
    pub outcome: Outcome,
    pub cue: NumberedCue,
    pub remarks: Remarks,
    pub attempt: Attempt,
    pub on_screen: OnScreen,
    pub send: Callback<Action>,
}

#[function_component]
pub fn LabPage(props: &Props) -> Html {
    let Props { link, scenario, outcome, cue, remarks, attempt, on_screen, send } = props;
    let layout = LabLayout::new(link, scenario);
    let story = use_memo((outcome.clone(), link.at, layout.view), |(outcome, at, view)| {
        outcome.result().map(|report| Shared(report.story(*at, view))).map_err(Clone::clone)
    });
    let is_guessing = attempt.is_guessing();

    let card = match link.lesson {
        _ if link.embed.is_some() => Html::default(),
        Some(lesson) => html! {
            <LessonCard key={lesson.id} {lesson} outcome={outcome.clone()} scenario={scenario.clone()}
                attempt={*attempt} {send}/>
        },
        None if scenario.provenance().is_case() => html!(<OwnCase key="case" scenario={scenario.clone()}/>),
        None => html!(<Intro key="intro" kind={scenario.kind()} {send}/>),
    };
    let tools = if link.embed.is_some() {
        let href = address::url_of(&Link { embed: None, ..link.clone() }).ok();
        html!(<a {href} target="_blank" rel="noopener">{ t!("embed-open") }</a>)
    } else if layout.is_whole {
        html!(<Tools scenario={scenario.clone()} view={layout.view} {send}/>)
    } else {
        Html::default()
    };
    let verdict = outcome.report().map(Report::verdict).filter(|verdict| layout.shows(*verdict));
    let has_rail = link.embed.is_none() || !layout.shown.is_empty();
    html! {
        <main class={classes!("lab", (!has_rail).then_some("alone"))}>
            <div class="rail" hidden={!has_rail}>
                { keyed(card) }
                if layout.is_whole {
                    <Totals scenario={scenario.clone()} outcome={outcome.clone()} {verdict}
                        pinned={link.pinned.clone()} at={link.at} {send}/>
                }
                <Rail link={link.clone()} scenario={scenario.clone()} layout={layout.clone()} remarks={remarks.clone()}
                    hides_outcomes={is_guessing} {send}/>
            </div>
            <div class="work-area">
                <Player story={(*story).clone()} cue={*cue} on_screen={on_screen.clone()} can_poke={layout.is_whole}
                    draggable={layout.shown.clone()} hides_spoilers={is_guessing}
                    parts={link.lesson.map(|lesson| lesson.parts)} {tools} {send}/>
                if layout.is_whole {
                    <Panels scenario={scenario.clone()} at={link.at} outcome={outcome.clone()}
                        choices={Choices::of(scenario, &layout)} pinned={link.pinned.clone()} {send}/>
                }
            </div>
        </main>
    }
}
