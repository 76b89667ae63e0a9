//! What a lab's page shows: which controls, and whether it is the whole lab or only a part.

use super::LabScenario;
use super::kind::{Controls, ShowsVerdict, View};
use super::viewpoint::Viewpoint;
use crate::base::verdict::Verdict;
use crate::scenario::control_set::ControlSet;
use crate::scenario::measure::{Gauge, Measure};
use crate::scenario::settings::Setting;

#[derive(Clone, PartialEq)]
pub struct LabLayout {
    pub view: &'static View,
    pub controls: ControlSet,
    /// A lesson and an embed have no tools, pokes or panels.
    pub is_whole: bool,
}

impl LabLayout {
    /// A lesson and an embed have `fixed` controls, and a lesson may have a `measure` of its own.
    pub fn new(
        scenario: &LabScenario,
        viewpoint: &Viewpoint,
        fixed: Option<&[&'static Setting]>,
        measure: Option<&'static Measure>,
    ) -> Self {
        let view = scenario.view(viewpoint.view);
        let usual = match view.controls {
            Controls::MostTelling(count) => {
                scenario.settings(viewpoint.at).iter().take(count).map(|one| one.setting).collect()
            }
            Controls::These(settings) => settings.to_vec(),
        };
        let first = fixed.map_or_else(|| [&viewpoint.wanted[..], &usual].concat(), <[_]>::to_vec);
        let mut controls = ControlSet::new(&scenario.erased(), viewpoint.at, &first);
        if fixed.is_some() {
            controls.more.clear();
        }
        let chosen = viewpoint.gauge.filter(|gauge| gauge.applies_to(&scenario.erased(), scenario.kind().measures));
        controls.gauge = chosen.or(measure.or(view.measure).map(|measure| Gauge { measure, pool: None }));
        Self { view, controls, is_whole: fixed.is_none() }
    }

    pub fn shows(&self, verdict: Verdict) -> bool {
        self.is_whole
            && match self.view.shows_verdict {
                ShowsVerdict::Always => true,
                ShowsVerdict::IfProblem => verdict.is_problem(),
            }
    }
}
