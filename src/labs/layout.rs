//! What a lab's page shows: which controls, and whether it is the whole lab or only a part.

use super::LabScenario;
use super::kind::{Controls, View};
use super::spark::settings::MANAGER;
use super::viewpoint::Viewpoint;
use crate::scenario::control_set::ControlSet;
use crate::scenario::measure::{Gauge, Measure};
use crate::scenario::settings::{Setting, Value};

const FIRST_SLIDERS: usize = 3;

#[derive(Clone, PartialEq)]
pub struct LabLayout {
    pub view: &'static View,
    pub controls: ControlSet,
    /// A lesson and an embed have no other views, pokes or drawers but the arithmetic.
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
        let is_static = scenario.value(MANAGER, viewpoint.at) == Some(Value::Flag(true));
        let telling = match view.controls {
            Controls::Usual => &[],
            Controls::These(settings) => settings,
            Controls::ByManager { of_static, .. } if is_static => of_static,
            Controls::ByManager { unified, .. } => unified,
        };
        let first = fixed.map_or_else(|| [&viewpoint.wanted[..], telling].concat(), <[_]>::to_vec);
        let mut controls = ControlSet::new(&scenario.erased(), viewpoint.at, &first);
        if fixed.is_some() {
            controls.more.clear();
        } else {
            controls.shown = controls.visible(true);
            controls.more = controls.shown.split_off(FIRST_SLIDERS.min(controls.shown.len()));
        }
        let chosen = viewpoint.gauge.filter(|gauge| gauge.applies_to(&scenario.erased(), scenario.kind().measures));
        controls.gauge = chosen.or(measure.or(view.measure).map(|measure| Gauge { measure, pool: None }));
        Self { view, controls, is_whole: fixed.is_none() }
    }
}
