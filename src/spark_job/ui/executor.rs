//! One executor of the chosen stage, played in the lab's figure.

use std::sync::Arc;

use yew::prelude::*;

use crate::app::state::Action;
use crate::base::words::say;
use crate::drawing::Part;
use crate::drawing::cue::NumberedCue;
use crate::labs::kind::Run;
use crate::labs::spark::WORKLOAD;
use crate::labs::spark::figure::parts::*;
use crate::scenario::Scenario;
use crate::scenario::settings::Selection;
use crate::spark_job::model::Job;
use crate::spark_job::stage_run;
use crate::widgets::player::{OnScreen, Player, use_own_cues};
use crate::widgets::shared::Shared;
use crate::widgets::text::{button, plain, t};

const PARTS: &[Part] = &[AMOUNTS, FREE, BOUNDARY, MARK, DROPPED, DISK, SPILL, SPARK_NAMES];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: Scenario,
    pub place: usize,
    pub cue: NumberedCue,
    pub on_screen: OnScreen,
    pub send: Callback<Action>,
}

#[function_component]
pub fn OneExecutor(Props { scenario, place, cue, on_screen, send }: &Props) -> Html {
    let cue = use_own_cues((scenario.clone(), *place), *cue);
    let played = use_memo((scenario.clone(), *place), |(scenario, place)| {
        let run = Arc::new(stage_run(scenario.model_as()?, *place).ok()?);
        Some((run.clone(), Shared(run.story(Selection::default(), &WORKLOAD.views[0]))))
    });
    let (Some((run, story)), Some(job)) = ((*played).clone(), scenario.model_as::<Job>()) else {
        return Html::default();
    };
    if *place >= job.stages.len() {
        return Html::default();
    }
    let open = send.reform({
        let scenario = scenario.clone();
        move |_| scenario.steps_of(&run).map_or_else(Action::Complain, Action::open_scenario)
    });
    let tools = html! {
        <>
            <h2>{ plain(&job.naming(say!("replay-executor"), *place)) }</h2>
            { button("quiet", t!("exhibit-open"), open) }
        </>
    };
    let is_changed = job.sizings().is_ok_and(|sizings| sizings.differ());
    html! {
        <div class="one-executor">
            <Player story={Ok(story)} {cue} on_screen={on_screen.clone()} can_poke=false
                draggable={Vec::new()} hides_spoilers=false parts={Some(PARTS)} {tools} {send}/>
            <p class="muted">{ t!("replay-executor-note", changed = is_changed) }</p>
        </div>
    }
}
