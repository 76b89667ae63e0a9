//! How one problem is recognised, and what is said of it.

use std::ops::{Range, RangeInclusive};

use super::squeezed::Squeezed;
use super::wording::Wording;
use crate::base::words::Phrase;
use crate::diagnose::case::Builder;
use crate::diagnose::context::Context;
use crate::diagnose::figures::{Comparison, Figures};
use crate::diagnose::{Finding, Severity};

/// How far from a message, in squeezed bytes, the rest of its report may stand.
const NEARBY: usize = 700;
/// Figures that differ between two tellings only if they are about different settings.
const SETTINGS: [&str; 6] = [
    "max_result_size_bytes",
    "container_limit_bytes",
    "pool_max_bytes",
    "queue_limit",
    "running_limit",
    "query_limit_bytes",
];
/// Of a longer run of tellings only so many at each end are told apart.
const TELLINGS_READ: usize = 100;
const MOST_FINDINGS_OF_A_PROBLEM: usize = 5;

/// A sentence that depends on the user's case, or `None` where it does not apply.
pub type Sentence = fn(&Figures, &Context) -> Option<Phrase>;

pub struct Recogniser {
    pub problem: &'static str,
    pub severity: Severity,
    /// A text that it must recognise; the tests try each, wrapped and prefixed in many ways.
    #[cfg_attr(not(test), expect(dead_code))]
    pub sample: &'static str,
    /// Any one of these is the problem. See [`super::wording`] for how they are written.
    pub wordings: &'static [&'static str],
    /// More figures, from what introduces the message.
    pub lead: Option<&'static str>,
    /// More figures, from near the message or else from anywhere.
    pub extras: &'static [&'static str],
    /// Figures that come from the settings and files pasted with it.
    pub from_context: &'static [&'static str],
    /// Something that must also be in the text, and something that must not.
    pub needs: Option<&'static str>,
    pub unless: Option<&'static str>,
    /// What its figures must show.
    pub holds: fn(&Figures) -> bool,
    /// It is a vaguer form or a consequence of these problems, and is dropped when one of them is found.
    pub yields_to: &'static [&'static str],
    /// Each is shown if all the figures in it are known.
    pub sums: &'static [Comparison],
    /// Arithmetic that takes more than filling in.
    pub worked: fn(&Figures, &Context) -> Option<String>,
    pub remarks: &'static [Sentence],
    pub remedies: &'static [Sentence],
    /// Absent for a problem that no lab can show.
    pub builder: Option<Builder>,
    /// Whether the builder's scenario would be the user's case.
    pub can_be_built: fn(&Context) -> bool,
}

pub const fn recogniser(
    problem: &'static str,
    severity: Severity,
    wordings: &'static [&'static str],
    sample: &'static str,
) -> Recogniser {
    Recogniser {
        problem,
        severity,
        sample,
        wordings,
        lead: None,
        extras: &[],
        from_context: &[],
        needs: None,
        unless: None,
        holds: |_| true,
        yields_to: &[],
        sums: &[],
        worked: |_, _| None,
        remarks: &[],
        remedies: &[],
        builder: None,
        can_be_built: |_| true,
    }
}

pub struct Found {
    pub recogniser: &'static Recogniser,
    pub figures: Figures,
    pub quote: String,
    times: usize,
}

impl Recogniser {
    /// However often it is repeated, a problem is one finding for each pool and each value of the setting that it
    /// names. The latest comes first, with the figures of its first telling. `lines` gains those that it stands on.
    pub fn find(
        &'static self,
        text: &Squeezed,
        context: &Context,
        lines: &mut Vec<RangeInclusive<usize>>,
    ) -> Vec<Found> {
        let bytes = text.lower.as_bytes();
        let mut wordings =
            self.wordings.iter().map(|wording| Wording::new(wording)).filter(|wording| wording.0.is_match(bytes));
        let Some(wording) = wordings.next() else { return Vec::new() };
        if !self.needs.is_none_or(|needed| text.has(needed)) || self.unless.is_some_and(|barred| text.has(barred)) {
            return Vec::new();
        }
        let tellings_of = |wording: &Wording| wording.0.find_iter(bytes).map(|found| found.range()).collect::<Vec<_>>();
        let tellings = tellings_of(&wording);
        let found = self.told_apart(&tellings, &wording, text, context);
        if !found.is_empty() {
            let all = tellings.into_iter().chain(wordings.flat_map(|other| tellings_of(&other)));
            lines.extend(all.map(|telling| text.lines_of(telling)));
        }
        found
    }

    fn told_apart(
        &'static self,
        tellings: &[Range<usize>],
        wording: &Wording,
        text: &Squeezed,
        context: &Context,
    ) -> Vec<Found> {
        let mut found: Vec<Found> = Vec::new();
        for (place, telling) in tellings.iter().enumerate() {
            let is_read = place < TELLINGS_READ || place + TELLINGS_READ >= tellings.len();
            let near = is_read.then(|| self.figures_near(wording, text, telling.clone()));
            let is_same = |known: &Found| near.as_ref().is_none_or(|near| is_same_case(near, &known.figures));
            if let Some(known) = found.iter_mut().rfind(|known| is_same(known)) {
                known.times += 1;
            } else if let Some(mut figures) = near {
                for extra in self.extras.iter().filter(|_| found.is_empty()) {
                    Wording::new(extra).read(text, 0..text.lower.len(), &mut figures);
                }
                found.push(self.found(figures, text.original(telling.clone()), context));
            }
        }
        found.into_iter().rev().filter(|found| (self.holds)(&found.figures)).take(MOST_FINDINGS_OF_A_PROBLEM).collect()
    }

    fn figures_near(&self, wording: &Wording, text: &Squeezed, telling: Range<usize>) -> Figures {
        let before = telling.start.saturating_sub(NEARBY)..telling.end;
        let after = telling.start..(telling.end + NEARBY).min(text.lower.len());
        let mut figures = Figures::default();
        wording.read(text, after.clone(), &mut figures);
        if let Some(lead) = self.lead {
            Wording::new(lead).read_last(text, before.clone(), &mut figures);
        }
        for extra in self.extras.iter().map(|extra| Wording::new(extra)) {
            extra.read(text, after.clone(), &mut figures);
            extra.read(text, before.clone(), &mut figures);
        }
        figures
    }

    pub fn found(&'static self, mut figures: Figures, quote: String, context: &Context) -> Found {
        figures.close_message();
        let mut found = Found { recogniser: self, figures, quote, times: 1 };
        found.take_figures_from(context);
        found
    }
}

/// A telling that leaves a figure out, as a summary does, differs from no other by that.
fn is_same_case(one: &Figures, other: &Figures) -> bool {
    let agree = |name: &&str| one.proven(name).zip(other.proven(name)).is_none_or(|(one, other)| one == other);
    SETTINGS.iter().all(agree) && one.pool.as_ref().zip(other.pool.as_ref()).is_none_or(|(one, other)| one == other)
}

impl Found {
    pub fn take_figures_from(&mut self, context: &Context) {
        for name in self.recogniser.from_context {
            self.figures.offer(name, context.figure(name));
        }
    }

    /// A wait is only slow, until it ends in a timeout.
    pub fn severity(&self) -> Severity {
        if self.figures.get("timeout_ms").is_some() { Severity::Fatal } else { self.recogniser.severity }
    }

    pub fn builder(&self, context: &Context) -> Option<Builder> {
        self.recogniser.builder.filter(|_| (self.recogniser.can_be_built)(context))
    }

    pub fn finding(&self, context: &Context) -> Finding {
        let Recogniser { problem, sums, worked, remarks, remedies, .. } = self.recogniser;
        let details = context.details().with("pool", self.figures.pool.as_deref().unwrap_or("none"));
        let finding = Finding::new(problem, self.severity(), &self.quote, details).with_figures(&self.figures);
        let filled = sums.iter().filter_map(|sum| self.figures.comparison(sum, finding.engine()));
        let said = |sentences: &[Sentence]| sentences.iter().filter_map(|say| say(&self.figures, context)).collect();
        Finding {
            times: self.times,
            sums: filled.chain(worked(&self.figures, context)).collect(),
            remarks: said(remarks),
            remedies: said(remedies),
            is_simulated: self.builder(context).is_some(),
            ..finding
        }
    }
}
