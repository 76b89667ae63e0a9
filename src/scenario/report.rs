//! The result of a run, for programs and for people.

use std::any::Any;
use std::rc::Rc;
use std::sync::Arc;
use std::{fmt, io};

use super::conclusion::Conclusion;
use super::settings::Selection;
use super::{Scenario, summary};
use crate::base::verdict::Verdict;
use crate::base::words::{Catalogue, Phrase, in_english, in_terminal, say, with_english};
use crate::drawing::story::Story;
use crate::labs::kind::{Entry, Output, Run, View};

/// Reading a scenario and starting its run takes about as long as this many steps.
const EFFORT_OF_STARTING: usize = 100;
const EFFORT_OF_READING_AN_ITEM: usize = 15;
const MOST_EVENTS_UNASKED: usize = 100;

/// What a scenario did. `Display` tells it in English, and ends with a summary. The events of a long run are
/// told only in the alternate form, `{:#}`.
#[derive(Debug)]
pub struct Report {
    pub(crate) scenario: Scenario,
    pub(crate) run: Arc<dyn Run>,
}

impl Report {
    /// The output that `docs/formats.md` describes for the scenario's kind.
    pub fn to_json(&self) -> String {
        with_english(|words| self.output(words).into_string())
    }

    /// Writes what [`Report::to_json`] returns, without ever holding all of it.
    pub fn write_json(&self, out: impl io::Write) -> io::Result<()> {
        with_english(|words| self.output(words).write(out))
    }

    fn output<'a>(&'a self, words: &'a Catalogue) -> Output<'a> {
        let mut output = self.run.output(words);
        // A kind may have put more into the summary than its measures.
        let measures = summary::to_json(&self.run.measures(), &self.scenario.pool_names());
        for (key, value) in measures.as_object().into_iter().flatten() {
            output.fields["summary"][key] = value.clone();
        }
        output.fields["verdict"] = self.verdict().name().into();
        output.fields["warnings"] = self.scenario.warnings().iter().map(in_english).collect();
        if let Some(conclusion) = self.conclusion() {
            output.fields["conclusion"] = conclusion.to_json();
        }
        output
    }

    /// Only a job and a day have one.
    pub(crate) fn conclusion(&self) -> Option<Conclusion> {
        self.run.conclusion(self.scenario.attachments().map(|attachments| &**attachments))
    }

    /// For code that is about one kind only, such as a lesson.
    pub(crate) fn run_as<R: Run>(&self) -> Option<&R> {
        (&*self.run as &dyn Any).downcast_ref()
    }

    pub(crate) fn verdict(&self) -> Verdict {
        self.run.verdict()
    }

    pub(crate) fn story(&self, at: impl Into<Selection>, view: &View) -> Rc<dyn Story> {
        self.run.clone().story(at.into(), view)
    }

    /// Roughly the work that the run took, for those who repeat it many times.
    pub(crate) fn effort(&self) -> usize {
        EFFORT_OF_STARTING + self.scenario.items_read() * EFFORT_OF_READING_AN_ITEM + self.run.effort()
    }
}

impl fmt::Display for Report {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        for warning in self.scenario.warnings() {
            writeln!(out, "{}", in_terminal(&warning))?;
        }
        if let Some(conclusion) = self.conclusion() {
            writeln!(out, "{conclusion}")?;
        }
        let mut transcript = self.run.transcript();
        if transcript.len() <= MOST_EVENTS_UNASKED || out.alternate() {
            transcript.try_for_each(|entry| write_entry(out, &entry))?;
        } else {
            writeln!(out, "{}", in_terminal(&say!("report-events-left-out", count = transcript.len())))?;
        }
        writeln!(out)?;
        for line in self.summary() {
            writeln!(out, "{}", in_terminal(&line))?;
        }
        write!(out, "{}", in_terminal(&say!("report-verdict", verdict = self.verdict().phrase())))
    }
}

impl Report {
    fn summary(&self) -> Vec<Phrase> {
        let measures = self.run.measures();
        let line = |pool| summary::in_a_line(&summary::of_pool(&measures, pool));
        if self.conclusion().is_some() {
            // Its totals set what was measured beside what is predicted.
            return self.run.comparisons();
        }
        let mut lines = vec![say!("report-summary", measures = line(None))];
        let pools = self.scenario.pool_names();
        for (index, pool) in pools.iter().enumerate().filter(|_| pools.len() > 1) {
            lines.push(say!("report-pool", pool = pool, measures = line(Some(index))));
        }
        lines.extend(self.run.comparisons());
        lines
    }
}

fn write_entry(out: &mut fmt::Formatter<'_>, Entry { when, line }: &Entry) -> fmt::Result {
    let mut row = |when: &str, text: String| writeln!(out, "{:>7}  {text}", when.replace('\u{a0}', " "));
    row(when, in_terminal(&line.sentence))?;
    if !line.sums.is_empty() {
        row("", format!("  {}", line.sums.iter().map(in_terminal).collect::<Vec<_>>().join("  →  ")))?;
    }
    if let Some(text) = &line.engine_line {
        row("", format!("  {} {text}", in_terminal(&say!("engine-says"))))?;
    }
    Ok(())
}
