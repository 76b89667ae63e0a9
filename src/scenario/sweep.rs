//! Outcome strips and maps.

use serde::{Deserialize, Serialize};

use super::measure::{Gauge, Measured, Quantity};
use super::settings::{Selection, Setting, Value};
use super::{Readable, Scenario};
use crate::base::error::Error;
use crate::base::tone::Tone;
use crate::base::verdict::Verdict;
use crate::base::words::Phrase;

/// In units of [`Trial::effort`]. A heavy scenario is run at fewer values instead of taking longer.
const STRIP_EFFORT: usize = 1_500_000;
/// The most cells along one side of a map. Forty steps meet every twentieth of a fraction.
const MAP_SIDE: usize = 41;

/// What happens at one value.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Sample {
    /// `None` where the scenario passes a limit of the simulator, or is impossible.
    pub verdict: Option<Verdict>,
    /// The measure that was asked for, or else the size of the verdict.
    pub size: Option<Size>,
}

/// As much of a [`Measured`] as a strip or a map shows.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Size {
    pub label: Phrase,
    pub quantity: Quantity,
    pub amount: Option<f64>,
    pub whole: f64,
    pub tone: Tone,
}

impl From<Measured> for Size {
    fn from(measured: Measured) -> Self {
        let Measured { gauge: Gauge { measure, .. }, amount, whole, tone, .. } = measured;
        Self { label: measure.label(), quantity: measure.quantity, amount, whole, tone }
    }
}

/// A run of which only the outcome is wanted.
pub struct Trial {
    pub verdict: Verdict,
    pub measures: Vec<Measured>,
    /// The measure that gives the size of the verdict, if it has one.
    pub harm: Option<Measured>,
    /// Roughly the work that it took, in steps of the memory manager.
    pub effort: usize,
}

/// A setting to vary and what to measure, by name, as a worker is asked for them.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Variation {
    setting: String,
    at: Selection,
    gauge: Option<String>,
}

impl Variation {
    pub fn new(setting: &Setting, at: Selection, gauge: Option<Gauge>) -> Self {
        Self { setting: setting.name.into(), at, gauge: gauge.map(Gauge::key) }
    }
}

/// A scenario, and the way to try it.
pub struct Sweep<'a, M> {
    pub scenario: &'a Scenario<M>,
    pub try_out: fn(&Scenario<M>) -> Result<Trial, Error>,
}

impl<M: Readable> Sweep<'_, M> {
    fn setting_of(&self, variation: &Variation) -> Option<&'static Setting> {
        let settings = self.scenario.settings(variation.at).into_iter().map(|one| one.setting);
        settings.into_iter().find(|setting| setting.name == variation.setting)
    }

    /// The outcome at each of a slider's stops.
    pub fn strip(&self, variation: &Variation) -> Vec<Sample> {
        self.along(variation, Setting::stops, STRIP_EFFORT)
    }

    /// One row of a map: `across` varies, while `up` stays at the value of that row.
    pub fn map_row(&self, across: &Variation, up: &Variation, row: usize) -> Vec<Sample> {
        let in_row = |setting| self.scenario.with_value(setting, up.at, *map_side(setting).get(row)?).ok();
        match self.setting_of(up).and_then(in_row) {
            Some(scenario) => Sweep { scenario: &scenario, ..*self }.along(across, map_side, STRIP_EFFORT / 10),
            None => vec![Sample::default(); self.setting_of(across).map_or(0, |setting| map_side(setting).len())],
        }
    }

    fn along(&self, variation: &Variation, values_of: fn(&Setting) -> Vec<Value>, budget: usize) -> Vec<Sample> {
        let Some(setting) = self.setting_of(variation) else { return Vec::new() };
        let values = values_of(setting);
        let mut samples = Vec::new();
        while let Some(&value) = values.get(samples.len()) {
            let changed = self.scenario.with_value(setting, variation.at, value);
            let (sample, effort) = match changed.and_then(|changed| (self.try_out)(&changed)) {
                Ok(trial) => (sample_of(&trial, variation), trial.effort),
                Err(error) => of_error(&error),
            };
            let stands_for = (effort.saturating_mul(values.len()) / budget + 1).min(values.len() / 4 + 1);
            samples.resize((samples.len() + stands_for).min(values.len()), sample);
        }
        samples
    }
}

fn sample_of(trial: &Trial, variation: &Variation) -> Sample {
    let size = match &variation.gauge {
        Some(key) => trial.measures.iter().copied().find(|measured| measured.gauge.key() == *key),
        None => trial.harm,
    };
    Sample { verdict: Some(trial.verdict), size: size.map(Size::from) }
}

/// The values along one side of a map: the slider's stops, thinned evenly, with both ends kept.
pub fn map_side(setting: &Setting) -> Vec<Value> {
    let stops = setting.stops();
    let count = stops.len().min(MAP_SIDE);
    (0..count).map(|index| stops[(index * (stops.len() - 1) + (count - 1) / 2) / (count - 1)]).collect()
}

/// A run may go a long way before it meets a limit.
fn of_error(error: &Error) -> (Sample, usize) {
    let sample = Sample { verdict: error.engine_line().map(|_| Verdict::Refused), size: None };
    (sample, if error.code() == "too_large" { STRIP_EFFORT } else { 0 })
}
