//! What was made of the user's text or files, for programs and for the terminal.

use std::fmt;
use std::io::{Cursor, Read, Seek};

use serde::Serialize;
use serde_json::value::RawValue;
use serde_json::{Map, Value, json};

use super::api::Scenario;
use super::content::Content;
use super::document::Document;
use crate::base::error::Error;
use crate::base::limits;
use crate::base::verdict::Verdict;
use crate::base::words::{Phrase, in_english, say};
use crate::diagnose::{self, Finding, Reading};
use crate::impala_day::reading::Earlier;
use crate::impala_day::{self, history};
use crate::scenario::conclusion::Advice;
use crate::spark_job::{self, event_log};

/// The findings in some text. `Display` tells them in English.
#[derive(Debug, Default)]
pub struct Explanation {
    pub(crate) reading: Reading,
    event_log: Option<event_log::Facts>,
    history: Option<history::Facts>,
}

/// Reads errors, logs, settings, config files, plans and file listings, alone or mixed, as one case.
///
/// ```
/// let explanation = spillway::explain(&["ERROR: Rejected query from pool root.etl: queue full, limit=20, num_queued=20."])?;
/// assert!(explanation.to_json().contains("impala_queue_full"));
/// # Ok::<(), spillway::Error>(())
/// ```
pub fn explain(texts: &[&str]) -> Result<Explanation, Error> {
    limits::PASTE_BYTES.check(texts.iter().map(|text| text.len()).sum::<usize>())?;
    if let [text] = texts
        && let Ok(document) = Document::from_json(text)
    {
        return Ok(Reading { case: Some(document.as_case()), ..Reading::default() }.into());
    }
    let of_content = |content| texts.iter().find(|text| Content::of_text(text) == content);
    if let Some(log) = of_content(Content::EventLog) {
        let mut explanation = explain_event_log(vec![(String::new(), Cursor::new(log.as_bytes()))])?;
        explanation.reading.notes.extend((texts.len() > 1).then(|| say!("log-alone")));
        return Ok(explanation);
    }
    if of_content(Content::History).is_some() {
        return explain_history(texts.iter().map(|text| (String::new(), text.as_bytes())).collect());
    }
    let mut reading = diagnose::read_texts(texts);
    if let Some(numbers) = reading.numbers.as_ref().filter(|_| !reading.has_failure()) {
        match numbers.job().and_then(|job| spark_job::reading::case_of(&job)) {
            Ok(case) => reading.case = Some(case),
            Err(error) => reading.note(say!("unread-numbers", why = error.phrase().clone())),
        }
    }
    Ok(reading.into())
}

/// Reads the event log of one Spark application as it streams by: a file in any of Spark's codecs, the History Server's
/// zip, or all the files of a rolling log's folder. Each file comes with its name, and their order does not matter.
pub fn explain_event_log<R: Read + Seek>(files: Vec<(String, R)>) -> Result<Explanation, Error> {
    let (reading, facts) = spark_job::reading::read(files)?;
    Ok(Explanation { event_log: Some(facts), ..reading.into() })
}

/// Reads a history of Impala's queries as it streams by: `sys.impala_query_log` in any of its spellings, `/queries?json`
/// or Cloudera Manager's pages. Its files may overlap, and the pool files may be among them. Each comes with its name.
pub fn explain_history<R: Read>(files: Vec<(String, R)>) -> Result<Explanation, Error> {
    let (reading, facts) = impala_day::reading::read(&Earlier::Nothing, files)?;
    Ok(Explanation { history: Some(facts), ..reading.into() })
}

impl From<Reading> for Explanation {
    fn from(reading: Reading) -> Self {
        Self { reading, ..Self::default() }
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
        let Self { reading: Reading { findings, values, notes, facts, case, .. }, event_log, history } = self;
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
            "conclusion": self.reading.conclusion().map(|conclusion| conclusion.to_json()),
            "settings_read": case.as_ref().map_or(&[][..], |case| &case.yours),
            "settings_wanted": case.as_ref().map_or(&[][..], |case| &case.wanted),
            "values": values.iter().map(|(name, value)| (name.clone(), value.as_str().into())).collect::<Map<_, _>>(),
            "not_understood": notes.iter().map(in_english).collect::<Value>(),
        });
        let scenario = case.as_ref().map(|case| case.json.clone());
        serde_json::to_string(&ExplanationJson { others, scenario }).expect("every key is a string")
    }

    /// The case as a scenario, with what the text did not give assumed.
    pub fn scenario(&self) -> Option<Scenario> {
        self.reading.document()?.ok().map(Scenario)
    }
}

impl fmt::Display for Explanation {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let reading = &self.reading;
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
