//! The findings, what was and was not understood, and the way into a lab.

use yew::prelude::*;

use super::{Finding, Passage, Reading, Severity};
use crate::app::state::Action;
use crate::app::ui::case::reader::{Outcome, Progress};
use crate::base::words::say;
use crate::widgets::text::{breakable, failure_notice, plain, rich, t};

pub fn view(progress: &Progress, send: &Callback<Action>, retry: Callback<MouseEvent>) -> Html {
    let status = match &progress.outcome {
        _ if progress.is_busy => Some(say!("case-reading")),
        Outcome::Nothing | Outcome::WorkerFailed => None,
        Outcome::Refused(reason) => Some(reason.clone()),
        Outcome::Read(reading) if reading.is_empty() => Some(say!("case-nothing-here")),
        Outcome::Read(reading) => Some(say!("case-count", count = reading.findings.len())),
    };
    let body = match &progress.outcome {
        Outcome::Read(reading) => details(reading, progress.is_busy, send),
        Outcome::WorkerFailed if !progress.is_busy => failure_notice(&say!("case-failed"), retry),
        _ => Html::default(),
    };
    html!(<><p class="case-status" role="status">{ status.as_ref().map(rich) }</p>{ body }</>)
}

/// `is_stale` while a newer text is being read.
fn details(reading: &Reading, is_stale: bool, send: &Callback<Action>) -> Html {
    let value = |(name, value): &(String, String)| {
        let name = breakable(name);
        html!(<li><code translate="no">{ name }{ " " }<strong>{ value }</strong></code></li>)
    };
    let facts = reading.facts.phrases();
    html! {
        <>
            if !facts.is_empty() {
                <p class="facts">
                    { t!("case-facts") }
                    { facts.iter().map(|fact| html!(<span class="kind">{ plain(fact) }</span>)).collect::<Html>() }
                </p>
            }
            { reading.notes.iter().map(|note| html!(<p class="notice">{ rich(note) }</p>)).collect::<Html>() }
            { reading.findings.iter().take(1).map(finding).collect::<Html>() }
            { way_in(reading, is_stale, send).unwrap_or_default() }
            { reading.findings.iter().skip(1).map(finding).collect::<Html>() }
            if !reading.values.is_empty() {
                <section class="card values">
                    <h3>{ t!("case-values") }</h3>
                    <ul>{ reading.values.iter().map(value).collect::<Html>() }</ul>
                </section>
            }
        </>
    }
}

fn finding(finding: &Finding) -> Html {
    let tone = finding.severity.tone().name();
    let row = |heading: String, body: Html| html!(<><dt>{ heading }</dt><dd>{ body }</dd></>);
    let passage = |Passage { heading, sentences }| {
        row(plain(&heading), sentences.iter().map(|sentence| html!(<p>{ rich(sentence) }</p>)).collect())
    };
    let figures = finding.figure_phrases().map(|figure| html!(<li>{ rich(&figure) }</li>)).collect::<Html>();
    let sums = finding.sums.iter().map(|sum| html!(<p><code>{ sum }</code></p>)).collect::<Html>();
    html! {
        <section class={classes!("card", "finding", tone)} data-problem={finding.problem.clone()}>
            <h3>
                <span class={classes!("chip", tone)}>{ plain(&finding.severity.label()) }</span>{ " " }
                { rich(&finding.title()) }{ " " }
                <span class="muted">{ plain(&finding.occurrence()) }</span>
            </h3>
            <blockquote translate="no">{ &finding.quote }</blockquote>
            <dl>
                { passage(finding.place()) }
                if !finding.figures.is_empty() {
                    { row(t!("case-figures"), html!(<ul class="figures">{ figures }</ul>)) }
                }
                if !finding.sums.is_empty() {
                    { row(t!("case-sums"), sums) }
                }
                { passage(finding.change()) }
                { passage(finding.no_help()) }
            </dl>
            if !finding.is_simulated && finding.severity == Severity::Fatal && !finding.problem.contains("setting") {
                <p class="muted">{ t!("case-not-simulated") }</p>
            }
        </section>
    }
}

fn way_in(reading: &Reading, is_stale: bool, send: &Callback<Action>) -> Option<Html> {
    let (case, link) = (reading.case.as_ref()?, reading.link()?.ok()?);
    let label = t!("case-open", lab = link.route?.title());
    let onclick = send.reform(move |_| Action::open(link.clone()));
    Some(html! {
        <section class="card case-lab">
            <h3>{ t!("case-lab-title") }</h3>
            { case.summary.iter().map(|line| html!(<p>{ rich(line) }</p>)).collect::<Html>() }
            <button type="button" class="primary" disabled={is_stale} {onclick}>{ label }</button>
        </section>
    })
}
