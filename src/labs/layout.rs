//! What a lab's page shows for a link: which controls, and whether it is the whole lab or only a part.

use super::kind::{Controls, ShowsVerdict, View};
use crate::app::link::Link;
use crate::base::verdict::Verdict;
use crate::scenario::Scenario;
use crate::scenario::measure::Gauge;
use crate::scenario::settings::Setting;

#[derive(Clone, PartialEq)]
pub struct LabLayout {
    pub view: &'static View,
    pub shown: Vec<&'static Setting>,
    /// The settings that are one click away.
    pub more: Vec<&'static Setting>,
    /// A lesson and an embed have no tools, pokes or panels.
    pub is_whole: bool,
    /// What strips and the map measure, if not the size of the verdict.
    pub gauge: Option<Gauge>,
}

impl LabLayout {
    pub fn new(link: &Link, scenario: &Scenario) -> Self {
        let view = scenario.view(link.view);
        let applying: Vec<_> = scenario.settings(link.at).iter().map(|one| one.setting).collect();
        let fixed = link.embed.as_deref().or(link.lesson.map(|lesson| lesson.controls));
        let usual = match view.controls {
            Controls::MostTelling(count) => &applying[..count.min(applying.len())],
            Controls::These(settings) => settings,
        };
        let mut shown = Vec::new();
        for setting in fixed.map_or_else(|| [&link.wanted, usual].concat(), <[_]>::to_vec) {
            if applying.contains(&setting) && !shown.contains(&setting) {
                shown.push(setting);
            }
        }
        let is_whole = fixed.is_none();
        let more = applying.into_iter().filter(|setting| is_whole && !shown.contains(setting)).collect();
        let exists = |gauge: &Gauge| {
            let pools = scenario.pool_names().len();
            scenario.kind().measures.contains(&gauge.measure) && gauge.pool.is_none_or(|pool| pool < pools && pools > 1)
        };
        let usual_measure = link.lesson.and_then(|lesson| lesson.measure).or(view.measure);
        let gauge = link.gauge.filter(exists).or(usual_measure.map(|measure| Gauge { measure, pool: None }));
        Self { view, shown, more, is_whole, gauge }
    }

    pub fn shows(&self, verdict: Verdict) -> bool {
        self.is_whole
            && match self.view.shows_verdict {
                ShowsVerdict::Always => true,
                ShowsVerdict::IfProblem => verdict.is_problem(),
            }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shown_by(fragment: &str) -> (Vec<&'static str>, usize) {
        let (link, _) = Link::parse(fragment);
        let layout = LabLayout::new(&link, link.scenario.as_ref().unwrap());
        (layout.shown.iter().map(|setting| setting.name).collect(), layout.more.len())
    }

    #[test]
    fn an_embed_shows_only_those_of_its_controls_that_apply_and_each_once() {
        assert_eq!(shown_by("#/impala?example=published-1&embed=hosts,fraction,hosts"), (vec!["hosts"], 0));
    }

    #[test]
    fn the_settings_that_a_case_wants_come_first() {
        let (shown, more) = shown_by("#/impala?example=published-1&wanted=host_memory");
        assert!(shown[0] == "host_memory" && more > 0);
    }
}
