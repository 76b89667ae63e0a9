//! What was made of a paste, for the page, for programs and for the terminal.

use std::fmt;
use std::sync::Arc;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::case::Case;
use super::facts::Facts;
use super::finding::{Finding, Severity};
use crate::app::link::Link;
use crate::base::error::Error;
use crate::base::verdict::Verdict;
use crate::base::words::{Phrase, in_english, say};
use crate::impala_day::history;
use crate::scenario::conclusion::{Advice, Conclusion};
use crate::scenario::{Attachments, Scenario};
use crate::spark_job::event_log;
use crate::spark_job::model::numbers::Numbers;

/// More would bury the findings.
const MOST_NOTES: usize = 20;

/// The findings in some text. `Display` tells them in English.
#[derive(Debug)]
pub struct Explanation(pub(crate) Reading);

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reading {
    /// The worst first.
    pub findings: Vec<Finding>,
    /// Settings and the like that were understood, by name.
    pub values: Vec<(String, String)>,
    /// Lines that were not.
    pub notes: Vec<Phrase>,
    pub facts: Facts,
    pub case: Option<Case>,
    pub event_log: Option<event_log::Facts>,
    pub history: Option<history::Facts>,
    /// From tables of Spark's web page. They may be too few for a case.
    pub numbers: Option<Numbers>,
    pub attachments: Attachments,
}

impl Reading {
    pub fn is_empty(&self) -> bool {
        self.findings.is_empty() && self.values.is_empty() && self.notes.is_empty() && self.case.is_none()
    }

    /// The case as a scenario, with what came with its files.
    pub fn scenario(&self) -> Option<Result<Scenario, Error>> {
        let attachments = Some(Arc::new(self.attachments.clone()));
        Some(self.case.as_ref()?.scenario().map(|scenario| scenario.with_attachments(attachments)))
    }

    /// Where the case opens on the page.
    pub fn link(&self) -> Option<Result<Link, Error>> {
        let case = self.case.as_ref()?;
        Some(self.scenario()?.map(|scenario| case.link_to(scenario)))
    }

    /// Only a job and a day have one. It takes a run, so it is drawn only for those who ask.
    pub fn conclusion(&self) -> Option<Conclusion> {
        let scenario = self.scenario()?.ok().filter(|scenario| scenario.model().check_for_worker().is_some())?;
        scenario.trial().ok()?.conclusion()
    }

    pub fn has_failure(&self) -> bool {
        self.findings.iter().any(|finding| finding.severity == Severity::Fatal)
    }

    pub fn note(&mut self, note: Phrase) {
        if self.notes.len() < MOST_NOTES && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    pub fn understood(&mut self, name: &str, value: &str) {
        self.values.push((name.into(), value.into()));
    }
}

#[derive(Serialize)]
struct ExplanationJson {
    #[serde(flatten)]
    others: Value,
    /// As text, since a long one would take over ten times the room as a value.
    scenario: Option<Box<RawValue>>,
}

impl Explanation {
    /// `{"findings": [{"engine", "problem", "figures", …}], "scenario": …}`, as `docs/formats.md` describes.
    pub fn to_json(&self) -> String {
        let Reading { findings, values, notes, facts, case, event_log, history, .. } = &self.0;
        let findings = findings.iter().map(|finding| {
            json!({
                "engine": finding.engine(),
                "problem": finding.problem,
                "figures": finding.figures.iter().map(|(name, value)| (name.clone(), (*value).into())).collect::<Map<_, _>>(),
                "severity": finding.severity.name(),
                "times": finding.times,
                "title": in_english(&finding.title()),
                "where": finding.place().in_english(),
                "arithmetic": finding.sums,
                "change": finding.change().in_english(),
                "will_not_help": finding.no_help().in_english(),
                "simulated": finding.is_simulated,
                "quote": finding.quote,
                "attempt": finding.attempt,
            })
        });
        let others = json!({
            "findings": findings.collect::<Value>(),
            "facts": facts.to_json(),
            "event_log": event_log,
            "history": history,
            "conclusion": self.0.conclusion().map(|conclusion| conclusion.to_json()),
            "settings_read": case.as_ref().map_or(&[][..], |case| &case.yours),
            "settings_wanted": case.as_ref().map_or(&[][..], |case| &case.wanted),
            "values": values.iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect::<Map<_, _>>(),
            "not_understood": notes.iter().map(in_english).collect::<Value>(),
        });
        let scenario = self
            .scenario()
            .map(|scenario| RawValue::from_string(scenario.to_compact_json()).expect("a scenario is JSON"));
        serde_json::to_string(&ExplanationJson { others, scenario }).expect("every key is a string")
    }

    /// The case as a scenario, with what the text did not give assumed.
    pub fn scenario(&self) -> Option<Scenario> {
        self.0.scenario()?.ok()
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reading = &self.0;
        let mut blocks: Vec<_> = reading.findings.iter().map(finding_lines).collect();
        let facts: Vec<_> = reading.facts.phrases().iter().map(in_english).collect();
        if !facts.is_empty() {
            blocks.push(vec![format!("{} {}", in_english(&say!("case-facts")), facts.join(", "))]);
        }
        if !reading.values.is_empty() {
            let mut lines = vec![in_english(&say!("case-values"))];
            lines.extend(reading.values.iter().map(|(name, value)| format!("  {name}: {value}")));
            blocks.push(lines);
        }
        let conclusion = reading.conclusion();
        let is_told = |note: &&Phrase| conclusion.is_some() && reading.attachments.problems.contains(note);
        let notes: Vec<_> = reading.notes.iter().filter(|note| !is_told(note)).map(in_english).collect();
        if !notes.is_empty() {
            blocks.push(notes);
        }
        if reading.is_empty() {
            blocks.push(vec![format!("{} {}", in_english(&say!("case-nothing")), in_english(&say!("case-accepts")))]);
        }
        if let Some(conclusion) = &conclusion {
            let hint = say!("case-command-hint", fixable = conclusion.advice() == Advice::Allowed);
            blocks.push(vec![conclusion.to_string(), in_english(&hint)]);
        } else if let Some(case) = &reading.case {
            let hint =
                say!("case-command-hint", fixable = case.verdict.is_problem() && case.verdict != Verdict::Refused);
            blocks.push(case.summary.iter().chain([&hint]).map(in_english).collect());
        }
        let blocks = blocks.iter().map(|lines| lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n"));
        // Plain spaces, so that the output can be searched as it is typed.
        out.write_str(&blocks.collect::<Vec<_>>().join("\n\n").replace(['\u{a0}', '\u{202f}'], " "))
    }
}

fn finding_lines(finding: &Finding) -> Vec<String> {
    let times = in_english(&finding.occurrence());
    let mut lines = vec![
        format!("{}: {} {times}", in_english(&finding.severity.label()), in_english(&finding.title())),
        format!("  > {}", finding.quote),
    ];
    lines.extend(finding.figure_phrases().map(|figure| format!("  {}", in_english(&figure))));
    lines.extend(finding.sums.iter().map(|sum| format!("  {} {sum}", in_english(&say!("case-sums")))));
    for passage in [finding.place(), finding.change(), finding.no_help()] {
        lines.push(format!("  {} {}", in_english(&passage.heading), passage.in_english()));
    }
    lines
}
