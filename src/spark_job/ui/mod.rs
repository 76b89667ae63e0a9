//! A real Spark job's page: the settings to try on the left, and what happened and would happen on the right.

pub mod bring;
mod executor;
mod machine;
mod stages;
mod totals;

use yew::prelude::*;

use super::account::Account;
use super::forecast::Forecast;
use super::model::{Job, Source};
use super::settings::OF_MACHINE;
use crate::app::link::Link;
use crate::app::state::Action;
use crate::base::error::Error;
use crate::drawing::cue::NumberedCue;
use crate::labs::advisor::Question;
use crate::labs::layout::LabLayout;
use crate::labs::ui::panels::{Copyable, FixPanel};
use crate::scenario::Scenario;
use crate::scenario::inquiry::Subject;
use crate::scenario::remarks::Remarks;
use crate::scenario::settings::Selection;
use crate::widgets::advisor::{Advice, use_advice};
use crate::widgets::browser::{download, focus};
use crate::widgets::controls::Rail;
use crate::widgets::pace::use_paced;
use crate::widgets::player::OnScreen;
use crate::widgets::shared::Shared;
use crate::widgets::text::{self, button, plain, rich, t};
use crate::widgets::{conclusion, exports};

/// During a drag, the findings are drawn again no more often than this.
const REDRAW_GAP_MS: f64 = 160.0;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub link: Link,
    pub scenario: Scenario,
    /// Spark would not start with these settings.
    pub refusal: Option<Error>,
    pub remarks: Remarks,
    pub cue: NumberedCue,
    pub on_screen: OnScreen,
    pub send: Callback<Action>,
}

/// A forecast with the scenario that it is for.
#[derive(Clone, PartialEq)]
struct Played {
    scenario: Scenario,
    forecast: Shared<Forecast>,
}

impl Played {
    fn with_account(&self, view: impl FnOnce(Account) -> Html) -> Html {
        let Some(job) = self.scenario.model_as::<Job>() else { return Html::default() };
        job.sizings()
            .map(|sizings| view(Account { job, sizings: &sizings, forecast: &self.forecast }))
            .unwrap_or_default()
    }
}

#[function_component]
pub fn JobPage(Props { link, scenario, refusal, remarks, cue, on_screen, send }: &Props) -> Html {
    let questions = if refusal.is_none() { vec![Question::Forecast] } else { Vec::new() };
    let subject = Subject { scenario: scenario.clone(), at: Selection::default(), gauge: None };
    let Advice { answers, alert } = use_advice(subject, questions, 0);
    let played = answers.forecast.map(|(scenario, forecast)| Played { scenario, forecast: Shared(forecast) });
    let played = use_paced(&played, REDRAW_GAP_MS);
    let is_current = played.as_ref().is_some_and(|played| played.scenario == *scenario);
    let mut layout = LabLayout::new(link, scenario);
    layout.more.retain(|setting| !OF_MACHINE.contains(setting));
    let can_be_played = scenario.model_as::<Job>().is_some_and(|job| job.ran.obstacle.is_none());
    html! {
        <main class="lab job">
            <div class="rail">
                { introduction(scenario, send) }
                if can_be_played {
                    <Rail link={link.clone()} scenario={scenario.clone()} {layout} remarks={remarks.clone()}
                        hides_outcomes=false {send}/>
                    <machine::Machine scenario={scenario.clone()} remarks={remarks.clone()} {send}/>
                }
            </div>
            <div class="findings" data-stale={(!is_current).to_string()}>
                { alert }
                if let Some(refusal) = refusal {
                    <div class="refusal" role="alert"><h2>{ t!("player-refusal") }</h2>{ text::error(refusal) }</div>
                } else if let Some(played) = played {
                    <Findings {played} item={link.at.item} cue={*cue} on_screen={on_screen.clone()} {send}/>
                } else if answers.failure.is_none() {
                    <p class="loading" role="status">{ t!("replay-working") }</p>
                }
            </div>
        </main>
    }
}

fn introduction(scenario: &Scenario, send: &Callback<Action>) -> Html {
    let Some(job) = scenario.model_as::<Job>() else { return Html::default() };
    let kind = scenario.kind();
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
        send.reform(move |_| {
            let mut document = scenario.document().clone();
            document["conf"] = document["ran"]["conf"].clone();
            Action::Revise(scenario.with_document(document))
        })
    };
    html! {
        <section class="card lesson">
            <h2>{ plain(&kind.intro_title().with("sample", job.ran.is_sample)) }</h2>
            if let Some(name) = scenario.attachments().and_then(|attachments| attachments.job_name.as_ref()) {
                <p class="job-name" translate="no">{ name }</p>
            }
            <p class="text">{ rich(&kind.intro().with("source", source).with("played", job.ran.obstacle.is_none())) }</p>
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
    send: Callback<Action>,
}

#[function_component]
fn Findings(FindingsProps { played, item, cue, on_screen, send }: &FindingsProps) -> Html {
    let at_rest = use_paced(&played.scenario, f64::INFINITY);
    let fixes = use_node_ref();
    let show_fixes = Callback::from({
        let fixes = fixes.clone();
        move |_| focus(&fixes)
    });
    played.with_account(|account| {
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
                <stages::Stages played={played.clone()} chosen={*item} {send}/>
                <div class="beside">
                    if *item < account.job.stages.len() && account.can_play(*item) {
                        <executor::OneExecutor scenario={at_rest.clone()} place={*item} cue={*cue}
                            on_screen={on_screen.clone()} {send}/>
                    }
                    { totals::view(account) }
                </div>
                <div ref={&fixes} tabindex="-1">
                    <FixPanel scenario={at_rest.clone()} at={Selection::from(*item)} {send}/>
                </div>
                { exports::view(&at_rest.exports_of(0)) }
                <Copyable name={t!("replay-ticket")} text={ticket.replace('\u{a0}', " ")}/>
                { conclusion::caveats(&conclusion) }
            </>
        }
    })
}
