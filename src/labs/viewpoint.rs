//! Where the user looks in a scenario.

use super::LabScenario;
use super::kind::View;
use crate::base::error::Error;
use crate::base::words::Language;
use crate::scenario::measure::Gauge;
use crate::scenario::settings::{Selection, Setting};
use crate::scenario::{VIEW, packing};

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Viewpoint {
    /// What the sliders edit.
    pub at: Selection,
    pub view: Option<&'static View>,
    /// The playhead, in events.
    pub moment: Option<f64>,
    /// What strips and the map measure, if the user has chosen.
    pub gauge: Option<Gauge>,
    /// A scenario to compare this one with.
    pub pinned: Option<LabScenario>,
    /// In the user's own case, the assumed settings that matter most.
    pub wanted: Vec<&'static Setting>,
}

/// A scenario to open in its lab.
#[derive(Clone, Debug, PartialEq)]
pub struct Opening {
    pub scenario: LabScenario,
    pub viewpoint: Viewpoint,
}

impl Viewpoint {
    /// All that [`Viewpoint::keys`] can give.
    pub const KEYS: [&str; 7] = ["view", "wanted", "item", "pool", "measure", "pin", "t"];

    /// The one that a scenario's own file asks for.
    pub fn of(scenario: &LabScenario) -> Self {
        Self { view: scenario.document()[VIEW].as_str().and_then(View::named), ..Self::default() }
    }

    /// As the keys of a link, an embed or a saved file.
    pub fn keys(&self) -> Result<Vec<(&'static str, String)>, Error> {
        let keys = [
            ("view", self.view.map(|view| view.name.to_owned())),
            ("wanted", (!self.wanted.is_empty()).then(|| names_of(&self.wanted))),
            ("item", (self.at.item > 0).then(|| self.at.item.to_string())),
            ("pool", self.at.pool.map(|pool| pool.to_string())),
            ("measure", self.gauge.map(Gauge::key)),
            ("pin", self.pinned.as_ref().map(|pinned| packing::pack(&pinned.erased())).transpose()?),
            ("t", self.moment.map(|at| ((at * 100.0).round() / 100.0).to_string())),
        ];
        Ok(keys.into_iter().filter_map(|(key, value)| Some((key, value?))).collect())
    }
}

/// Joined by commas, as in a link.
pub fn names_of(settings: &[&Setting]) -> String {
    settings.iter().map(|setting| setting.name).collect::<Vec<_>>().join(",")
}

impl From<LabScenario> for Opening {
    fn from(scenario: LabScenario) -> Self {
        Self { viewpoint: Viewpoint::of(&scenario), scenario }
    }
}

impl Opening {
    /// The fragment of its address.
    pub fn address(&self, language: Language) -> Result<String, Error> {
        let keys = [("lang", language.code.to_owned())].into_iter().chain(self.viewpoint.keys()?);
        Ok(self.scenario.lab().route.address_with(keys.chain(packing::keys_of(&self.scenario.erased())?)))
    }
}
