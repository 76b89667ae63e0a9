//! Outcome strips and maps.

use serde::{Deserialize, Serialize};

use super::measure::{Gauge, Measured};
use super::settings::{Selection, Setting, Value};
use super::{Report, Scenario};
use crate::base::error::Error;
use crate::base::verdict::Verdict;

/// In units of [`crate::Report::effort`]. A heavy scenario is run at fewer values instead of taking longer.
const STRIP_EFFORT: usize = 1_500_000;
/// The most cells along one side of a map. Forty steps meet every twentieth of a fraction.
const MAP_SIDE: usize = 41;

/// What happens at one value.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Outcome {
    /// `None` where the scenario passes a limit of the simulator, or is impossible.
    pub verdict: Option<Verdict>,
    /// The measure that was asked for, or else the size of the verdict.
    pub size: Option<Measured>,
}

/// A scenario, and what is to be varied and measured in it.
pub struct Sweep<'a> {
    pub scenario: &'a Scenario,
    pub at: Selection,
    pub gauge: Option<Gauge>,
}

impl Sweep<'_> {
    /// The outcome at each of a slider's stops.
    pub fn strip(&self, setting: &Setting) -> Vec<Outcome> {
        self.along(setting, &setting.stops(), STRIP_EFFORT)
    }

    /// One row of a map: `across` varies, while `up` stays at the value of that row.
    pub fn map_row(&self, across: &Setting, up: &Setting, row: usize) -> Vec<Outcome> {
        let values = map_side(across);
        match map_side(up).get(row).and_then(|value| self.scenario.with_value(up, self.at, *value).ok()) {
            Some(scenario) => Sweep { scenario: &scenario, ..*self }.along(across, &values, STRIP_EFFORT / 10),
            None => vec![Outcome::default(); values.len()],
        }
    }

    fn along(&self, setting: &Setting, values: &[Value], budget: usize) -> Vec<Outcome> {
        let mut outcomes = Vec::new();
        while let Some(&value) = values.get(outcomes.len()) {
            let run = self.scenario.with_value(setting, self.at, value).and_then(|changed| changed.trial());
            let (outcome, effort) = match run {
                Ok(report) => (self.outcome_of(&report), report.effort()),
                Err(error) => of_error(&error),
            };
            let stands_for = (effort.saturating_mul(values.len()) / budget + 1).min(values.len() / 4 + 1);
            outcomes.resize((outcomes.len() + stands_for).min(values.len()), outcome);
        }
        outcomes
    }

    fn outcome_of(&self, report: &Report) -> Outcome {
        let size = match self.gauge {
            Some(gauge) => report.run.measures().into_iter().find(|measured| measured.gauge == gauge),
            None => report.run.harm(),
        };
        Outcome { verdict: Some(report.verdict()), size }
    }
}

/// The values along one side of a map: the slider's stops, thinned evenly, with both ends kept.
pub fn map_side(setting: &Setting) -> Vec<Value> {
    let stops = setting.stops();
    let count = stops.len().min(MAP_SIDE);
    (0..count).map(|index| stops[(index * (stops.len() - 1) + (count - 1) / 2) / (count - 1)]).collect()
}

/// A run may go a long way before it meets a limit.
fn of_error(error: &Error) -> (Outcome, usize) {
    let outcome = Outcome { verdict: error.engine_line().map(|_| Verdict::Refused), size: None };
    (outcome, if error.code() == "too_large" { STRIP_EFFORT } else { 0 })
}
