//! A real Spark job's page: the settings to try on the left, and what happened and would happen on the right.

pub mod bring;
mod executor;
pub mod fixes;
mod machine;
pub mod rail;
mod stages;
mod totals;

use yew::prelude::*;

use super::account::Account;
use super::advisor::{JobAdvisor, JobAnswer, JobQuestion};
use super::forecast::Forecast;
use super::model::Source;
use super::{JobScenario, Sizings};
use crate::base::words::say;
use crate::drawing::cue::NumberedCue;
use crate::labs::viewpoint::Opening;
use crate::scenario::Readable;
use crate::scenario::edit::Edit;
use crate::scenario::inquiry::Answered;
use crate::scenario::measure::Gauge;
use crate::scenario::remarks::Remarks;
use crate::widgets::advisor::use_advice;
use crate::widgets::browser::{download, focus};
use crate::widgets::copyable::Copyable;
use crate::widgets::pace::use_paced;
use crate::widgets::player::OnScreen;
use crate::widgets::shared::Shared;
use crate::widgets::text::{self, button, plain, rich, t};
use crate::widgets::{conclusion, exports};

/// During a drag, the findings are drawn again no more often than this.
const REDRAW_GAP_MS: f64 = 160.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The place of the stage that is played.
    pub stage: usize,
    /// What the strips measure, if the user has chosen.
    pub gauge: Option<Gauge>,
    pub scenario: JobScenario,
    pub remarks: Remarks,
    pub cue: NumberedCue,
    pub on_screen: OnScreen,
    pub edit: Callback<Edit>,
    pub open_lab: Callback<Opening>,
}

/// A forecast with the scenario that it is for.
#[derive(Clone, PartialEq)]
struct Played {
    scenario: JobScenario,
    sizings: Sizings,
    forecast: Shared<Forecast>,
}

impl Played {
    fn of(Answered { scenario, answer, .. }: &Answered<JobAdvisor>) -> Option<Self> {
        let JobAnswer::Forecast(forecast) = answer else { return None };
        Some(Self {
            scenario: scenario.clone(),
            sizings: scenario.model().sizings().ok()?,
            forecast: Shared(forecast.clone()),
        })
    }

    fn account(&self) -> Account<'_> {
        Account { job: self.scenario.model(), sizings: &self.sizings, forecast: &self.forecast }
    }
}

#[function_component]
pub fn JobPage(Props { scenario, stage, gauge, remarks, cue, on_screen, edit, open_lab }: &Props) -> Html {
    let refusal = scenario.model().check().err();
    let questions = if refusal.is_none() { vec![JobQuestion::Forecast] } else { Vec::new() };
    let advice = use_advice::<JobAdvisor>(scenario.clone(), questions, 0);
    let played = use_paced(&advice.inquiry().answers().find_map(Played::of), REDRAW_GAP_MS);
    let is_current = played.as_ref().is_some_and(|played| played.scenario == *scenario);
    html! {
        <main class="job">
            <div class="rail">
                { introduction(scenario, edit) }
                if scenario.model().ran.obstacle.is_none() {
                    <rail::JobRail scenario={scenario.clone()} gauge={*gauge} remarks={remarks.clone()} {edit}/>
                    <machine::Machine scenario={scenario.clone()} remarks={remarks.clone()} {edit}/>
                }
            </div>
            <div class="findings" data-stale={(!is_current).to_string()}>
                { advice.alert.clone() }
                if let Some(refusal) = refusal {
                    <div class="refusal" role="alert"><h2>{ t!("player-refusal") }</h2>{ text::error(&refusal) }</div>
                } else if let Some(played) = played {
                    <Findings {played} item={*stage} cue={*cue} on_screen={on_screen.clone()} {edit} {open_lab}/>
                } else if advice.inquiry().failure.is_none() {
                    <p class="loading" role="status">{ t!("replay-working") }</p>
                }
            </div>
        </main>
    }
}

fn introduction(scenario: &JobScenario, edit: &Callback<Edit>) -> Html {
    let job = scenario.model();
    let source = match job.ran.source {
        _ if job.ran.is_sample => "sample",
        Source::Numbers => "numbers",
        Source::EventLog => "log",
    };
    let save = {
        let scenario = scenario.clone();
        Callback::from(move |_| download("job.json", "application/json", &scenario.to_json()))
    };
    let reset = {
        let scenario = scenario.clone();
        edit.reform(move |_| {
            let mut document = scenario.document().clone();
            document["conf"] = document["ran"]["conf"].clone();
            Edit::Revise { document, at: None }
        })
    };
    html! {
        <section class="card lesson">
            <h2>{ t!("intro-replay-title", sample = job.ran.is_sample) }</h2>
            if let Some(name) = scenario.attachments().and_then(|attachments| attachments.job_name.as_ref()) {
                <p class="job-name" translate="no">{ name }</p>
            }
            <p class="text">{ rich(&say!("intro-replay", source = source, played = job.ran.obstacle.is_none())) }</p>
            <div class="row">
                <button type="button" class="quiet" name="reset" onclick={reset}
                    disabled={job.sizings().is_ok_and(|sizings| !sizings.differ())}>{ t!("replay-reset") }</button>
                { button("quiet", t!("tools-save"), save) }
                <a href="#/case">{ t!("replay-another") }</a>
            </div>
        </section>
    }
}

#[derive(Properties, PartialEq)]
struct FindingsProps {
    played: Played,
    /// The place of the stage that is played.
    item: usize,
    cue: NumberedCue,
    on_screen: OnScreen,
    edit: Callback<Edit>,
    open_lab: Callback<Opening>,
}

#[function_component]
fn Findings(FindingsProps { played, item, cue, on_screen, edit, open_lab }: &FindingsProps) -> Html {
    let at_rest = use_paced(&played.scenario, f64::INFINITY);
    let fixes = use_node_ref();
    let show_fixes = Callback::from({
        let fixes = fixes.clone();
        move |_| focus(&fixes)
    });
    let account = played.account();
    let attachments = played.scenario.attachments().map(|attachments| &**attachments);
    let conclusion = account.conclusion(attachments);
    let paragraph = |lines: &Vec<_>| lines.iter().map(plain).collect::<Vec<_>>().join("\n");
    let ticket = account.ticket(attachments).iter().map(paragraph).collect::<Vec<_>>().join("\n\n");
    html! {
        <>
            <div class="summary">
                <h2>{ rich(&conclusion.headline) }</h2>
                <p>
                    <span role="status">{ conclusion.prediction.as_ref().map(rich).unwrap_or_default() }</span>
                    if conclusion.advice() == crate::scenario::conclusion::Advice::Allowed {
                        { " " }{ button("link", t!("replay-to-fixes"), show_fixes) }
                    }
                </p>
            </div>
            { conclusion::statements(&conclusion) }
            <stages::Stages played={played.clone()} chosen={*item} {edit}/>
            <div class="beside">
                if *item < account.job.stages.len() && account.can_play(*item) {
                    <executor::OneExecutor scenario={at_rest.clone()} place={*item} cue={*cue}
                        on_screen={on_screen.clone()} {edit} {open_lab}/>
                }
                { totals::view(account) }
            </div>
            <div ref={&fixes} tabindex="-1">
                <fixes::JobFixes scenario={at_rest.clone()} {edit}/>
            </div>
            { exports::view(&at_rest.model().exported_changes().without_empty_texts()) }
            <Copyable name={t!("replay-ticket")} text={ticket.replace('\u{a0}', " ")}/>
            { conclusion::caveats(&conclusion) }
        </>
    }
}
