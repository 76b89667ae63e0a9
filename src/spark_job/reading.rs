//! An event log as a case: its facts, a diagnosis of its failures, and its replay.

use std::io::{Read, Seek};

use super::event_log::{self, EventLog};
use crate::base::error::Error;
use crate::diagnose::{Case, Explanation, Reading, Severity, explain};

/// Reads the event log of one Spark application as it streams by: a file in any of Spark's codecs, the History Server's
/// zip, or all the files of a rolling log's folder. Each file comes with its name, and their order does not matter.
pub fn explain_event_log<R: Read + Seek>(files: Vec<(String, R)>) -> Result<Explanation, Error> {
    reading(event_log::read(files)?).map(Explanation)
}

pub fn reading(EventLog { facts, job, failure_texts, attachments }: EventLog) -> Result<Reading, Error> {
    let mut findings = Vec::new();
    if !failure_texts.is_empty() {
        let text = format!(
            "Running Spark version {}\n{}",
            facts.spark_version.as_deref().unwrap_or_default(),
            failure_texts.join("\n")
        );
        findings = explain(&[&text])?.0.findings;
        findings.retain(|finding| finding.severity > Severity::Harmless);
    }
    let (notes, case) = (attachments.problems.clone(), Some(Case::of_replay(&job)?));
    Ok(Reading { findings, notes, case, event_log: Some(facts), attachments, ..Reading::default() })
}
