//! One executor of the chosen stage, played in the lab's figure.

use std::sync::Arc;

use yew::prelude::*;

use crate::base::words::say;
use crate::drawing::Part;
use crate::drawing::cue::NumberedCue;
use crate::labs::kind::Run;
use crate::labs::spark::WORKLOAD;
use crate::labs::spark::figure::parts::*;
use crate::labs::viewpoint::Opening;
use crate::scenario::edit::Edit;
use crate::scenario::settings::Selection;
use crate::spark_job::JobScenario;
use crate::spark_job::run::stage_run;
use crate::widgets::player::{OnScreen, Player, use_own_cues};
use crate::widgets::shared::Shared;
use crate::widgets::text::{button, plain, t};

const PARTS: &[Part] = &[AMOUNTS, FREE, BOUNDARY, MARK, DROPPED, DISK, SPILL, SPARK_NAMES];

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scenario: JobScenario,
    pub place: usize,
    pub cue: NumberedCue,
    pub on_screen: OnScreen,
    pub edit: Callback<Edit>,
    pub open_lab: Callback<Opening>,
}

#[function_component]
pub fn OneExecutor(Props { scenario, place, cue, on_screen, edit, open_lab }: &Props) -> Html {
    let cue = use_own_cues((scenario.clone(), *place), *cue);
    let played = use_memo((scenario.clone(), *place), |(scenario, place)| {
        let run = Arc::new(stage_run(scenario.model(), *place).ok()?);
        Some((run.clone(), Shared(run.story(Selection::default(), &WORKLOAD.views[0]))))
    });
    let job = scenario.model();
    let Some((run, story)) = (*played).clone().filter(|_| *place < job.stages.len()) else { return Html::default() };
    let open = Callback::from({
        let (job, edit, open_lab) = (job.clone(), edit.clone(), open_lab.clone());
        move |_| match run.as_script(&job.conf) {
            Ok(script) => open_lab.emit(script.into()),
            Err(error) => edit.emit(Edit::Complain(error)),
        }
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
            <div class="toolbar">{ tools }</div>
            <Player story={Ok(story)} {cue} on_screen={on_screen.clone()} can_poke=false
                draggable={Vec::new()} hides_spoilers=false parts={Some(PARTS)} shows_workings=true {edit}/>
            <p class="muted">{ t!("replay-executor-note", changed = is_changed) }</p>
        </div>
    }
}
