//! Which controls a page shows, and what their strips measure.

use super::AnyScenario;
use super::measure::{Gauge, Measure};
use super::settings::{Selection, Setting};
use super::sweep::Variation;

#[derive(Clone, PartialEq)]
pub struct ControlSet {
    pub shown: Vec<&'static Setting>,
    /// The settings that are one click away.
    pub more: Vec<&'static Setting>,
    /// What strips and the map measure, if not the size of the verdict.
    pub gauge: Option<Gauge>,
}

impl ControlSet {
    /// Shows those of `first` that apply, each once.
    pub fn new(scenario: &AnyScenario, at: Selection, first: &[&'static Setting]) -> Self {
        let mut more: Vec<_> = scenario.settings(at).iter().map(|one| one.setting).collect();
        let mut shown = Vec::new();
        for setting in first {
            shown.extend(more.extract_if(.., |other| other == setting));
        }
        Self { shown, more, gauge: None }
    }

    pub fn visible(&self, with_more: bool) -> Vec<&'static Setting> {
        [&self.shown[..], if with_more { &self.more } else { &[] }].concat()
    }

    /// Each visible slider, with what its strip varies.
    pub fn variations(&self, with_more: bool, at: Selection) -> Vec<(&'static Setting, Variation)> {
        let sliders = self.visible(with_more).into_iter().filter(|setting| setting.is_slider());
        sliders.map(|setting| (setting, Variation::new(setting, at, self.gauge))).collect()
    }
}

impl Gauge {
    /// Whether a scenario with these measures has it.
    pub fn applies_to(self, scenario: &AnyScenario, measures: &[&Measure]) -> bool {
        let pools = scenario.pool_names().len();
        measures.contains(&self.measure) && self.pool.is_none_or(|pool| pool < pools && pools > 1)
    }
}
