//! Finds the engines' messages in any text. The recognisers are the tables in `impala` and `spark`.

pub mod impala;
mod recogniser;
pub mod spark;
mod squeezed;
mod wording;

use std::ops::RangeInclusive;

use super::context::Context;
use super::figures::Figures;

pub use recogniser::{Found, Recogniser, Sentence, recogniser};
pub use squeezed::Squeezed;

pub struct Recognised {
    pub found: Vec<Found>,
    /// The lines on which a known message stands, even one that was dropped for a more exact one.
    pub lines: Vec<RangeInclusive<usize>>,
}

fn table() -> impl Iterator<Item = &'static Recogniser> {
    impala::TABLES.iter().chain(spark::TABLES).copied().flatten()
}

pub fn recognise(text: &Squeezed, context: &Context) -> Recognised {
    let mut lines = Vec::new();
    let mut found: Vec<_> = table().flat_map(|recogniser| recogniser.find(text, context, &mut lines)).collect();
    let problems: Vec<_> = found.iter().map(|found| found.recogniser.problem).collect();
    found.retain(|found| !found.recogniser.yields_to.iter().any(|problem| problems.contains(problem)));
    if context.listing.count > 0 && !problems.contains(&spark::SCAN.problem) {
        found.push(spark::SCAN.found(Figures::default(), context.listing.first_line.clone(), context));
    }
    Recognised { found, lines }
}

/// A finding of every problem, with every figure that can be read for it.
#[cfg(test)]
pub fn every_finding() -> Vec<super::Finding> {
    use super::text::regex;

    let context = Context::read(&[], "", &Squeezed::new(""), &mut super::Reading::default());
    let finding = |recogniser: &'static Recogniser| {
        let wordings = recogniser.wordings.iter().chain(recogniser.extras);
        let slots =
            wordings.flat_map(|wording| regex!(r"<(\w+)>").captures_iter(wording).map(|slot| slot[1].to_owned()));
        let mut figures = Figures::default();
        for slot in slots.filter(|slot| !slot.starts_with("pool") || slot.ends_with("bytes")) {
            figures.offer(&regex!("_(mb|ui)$").replace(&slot, "_bytes"), Some(1));
        }
        for name in recogniser.from_context {
            figures.offer(name, Some(1));
        }
        recogniser.found(figures, String::new(), &context).finding(&context)
    };
    let reports = std::fs::read_dir("tests/fixtures/reports")
        .unwrap()
        .filter_map(|file| std::fs::read_to_string(file.unwrap().path()).ok());
    let of_reports = reports.flat_map(|text| super::read_texts(&[&text]).findings);
    table().map(finding).chain(of_reports).collect()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::diagnose::{Finding, Severity, read_texts};

    fn finding(text: &str, problem: &str) -> Option<Finding> {
        read_texts(&[text]).findings.into_iter().find(|finding| finding.problem == problem)
    }

    /// Breaks lines at spaces, as a narrow terminal does.
    fn wrapped(text: &str, prefix: &str) -> String {
        let words: Vec<_> = text.split_whitespace().collect();
        words.chunks(4).map(|line| format!("{prefix}{}\r\n", line.join(" "))).collect()
    }

    #[test]
    fn every_sample_reads_the_same_however_it_is_pasted() {
        for Recogniser { problem, sample, .. } in table() {
            let clean = finding(sample, problem).unwrap_or_else(|| panic!("{problem} misses its own sample"));
            let variants = [
                wrapped(sample, ""),
                wrapped(sample, "> "),
                wrapped(sample, "[2024-03-01 09:15:40,120] {spark_submit.py:526} INFO - "),
                wrapped(sample, "driver_1  | "),
                format!("\u{feff}报错如下：{}\u{a0}Merci d’avance", sample.replace(' ', "\u{a0}")),
                sample.to_uppercase().replace(' ', "\t"),
                serde_json::json!({"level": "ERROR", "message": sample}).to_string(),
                format!("{:#}", serde_json::json!({"error": {"detail": sample}})),
                [*sample; 3].join("\n"),
            ];
            for variant in variants {
                assert_eq!(
                    finding(&variant, problem).map(|found| found.figures),
                    Some(clean.figures.clone()),
                    "{problem}: {variant}"
                );
            }
        }
    }

    #[test]
    fn every_finding_can_be_told_and_only_one_with_a_builder_gives_a_scenario() {
        for recogniser in table() {
            let explanation = read_texts(&[recogniser.sample]);
            assert_eq!(explanation.findings.len(), 1, "{}", recogniser.problem);
            let Finding { is_simulated, severity, .. } = explanation.findings[0];
            if is_simulated || severity == Severity::Fatal {
                assert_eq!(explanation.case.is_some(), is_simulated, "{}", recogniser.problem);
            }
        }
    }
}
