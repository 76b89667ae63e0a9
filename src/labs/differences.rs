//! How a scenario differs from the pinned one.

use super::LabScenario;
use crate::scenario::Change;

pub struct Differences {
    pub changes: Vec<Change>,
    /// Whether there is more to it than those, such as another query or something done by hand.
    pub has_more: bool,
}

impl Differences {
    pub fn between(before: &LabScenario, after: &LabScenario) -> Self {
        let changes = Change::all_between(before, after);
        // The same scenario can be spelt in many ways, so it is told by its results whether the changes explain all.
        let redone = changes
            .iter()
            .try_fold(before.clone(), |scenario, change| scenario.with_value(change.setting, change.at, change.to));
        let measures = |scenario: &LabScenario| scenario.trial().ok().map(|report| report.run.measures());
        let has_more = redone.map_or(true, |redone| redone != *after && measures(&redone) != measures(after));
        Self { changes, has_more }
    }
}
