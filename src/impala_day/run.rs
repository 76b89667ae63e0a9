//! A day's report.

use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::DayScenario;
use super::model::Settings;
use super::outlook::{Agreement, Course};
use super::study::Study;
use crate::base::error::Error;
use crate::base::tone::Tone;
use crate::base::words::Catalogue;
use crate::engines::impala::{Pool, controller};
use crate::labs::impala::AdmissionRun;
use crate::labs::impala::narration::narrate;
use crate::labs::kind::Run;
use crate::scenario::conclusion::Conclusion;
use crate::scenario::measure::Quantity::Count;
use crate::scenario::measure::Role::RareHarm;
use crate::scenario::measure::{Measure, Measured};
use crate::scenario::output::{Entry, Output};
use crate::scenario::report::{Details, Report};

const BELOW_PEAK: &Measure = &Measure::new("limit_below_peak", Count, RareHarm(Tone::Cost));

#[derive(Debug)]
pub struct DayRun {
    pub scenario: DayScenario,
    pub study: Study,
    whole: AdmissionRun,
}

impl DayRun {
    pub fn new(scenario: &DayScenario) -> Result<Self, Error> {
        let day = scenario.model();
        let admission = Arc::new(day.admission(Settings::Tried));
        let whole = AdmissionRun { trace: controller::run(&admission)?, admission };
        Ok(Self { scenario: scenario.clone(), study: Study::new(day, None)?, whole })
    }

    pub fn conclusion(&self) -> Conclusion {
        self.study.account().conclusion(self.scenario.attachments().map(|attachments| &**attachments))
    }

    pub fn measures(&self) -> Vec<Measured> {
        let tallies: Vec<_> = self.study.outlook.played.iter().map(|course| course.tally).collect();
        let mut measures = self.whole.measures();
        measures.push(
            BELOW_PEAK.of(tallies.iter().map(|tally| tally.below_peak).sum(), self.whole.trace.fates.len() as i64),
        );
        let of_pools = tallies
            .iter()
            .enumerate()
            .map(|(pool, tally)| BELOW_PEAK.of(tally.below_peak, tally.queries).in_pool(Some(pool)));
        measures.extend(of_pools.filter(|_| tallies.len() > 1));
        measures.into_iter().map(|measured| measured.predicted_if(self.study.day.is_changed())).collect()
    }

    /// For the command.
    pub fn into_report(self) -> Report {
        let conclusion = self.conclusion();
        Report {
            scenario: self.scenario.erased(),
            verdict: conclusion.verdict(),
            measures: self.measures(),
            conclusion: Some(conclusion),
            summary: self.study.account().totals(),
            details: Box::new(self),
        }
    }
}

impl Details for DayRun {
    fn output<'a>(&'a self, words: &'a Catalogue) -> Output<'a> {
        let mut output = self.whole.output(words);
        let past = self.study.outlook.past.as_ref();
        output.fields["summary"]["same_fate"] = json!(past.map(|past| Agreement::over(&past.agreements).same));
        let recorded = |(course, pool): (&Course, &Pool)| (pool.name.clone(), json!(course.tally));
        let pools = self.study.day.pools_with(Settings::AsRan);
        output.fields["recorded"] =
            json!(past.map(|past| past.recorded.iter().zip(pools).map(recorded).collect::<Json>()));
        output
    }

    fn transcript(&self) -> Box<dyn ExactSizeIterator<Item = Entry> + '_> {
        let AdmissionRun { admission, trace } = &self.whole;
        let is_reproduced = |pool| self.study.account().reproduces(Settings::Tried, pool);
        let reproduced: Vec<_> = (0..admission.pools.len()).map(is_reproduced).collect();
        let events: Vec<_> =
            trace.events.iter().filter(|event| reproduced[admission.pool_index_of(event.query)]).collect();
        Box::new(events.into_iter().map(|event| Entry {
            when: self.study.outlook.axis.second(self.study.day.starts_at_ms().saturating_add(event.at_ms)),
            line: narrate(event, trace, admission),
        }))
    }
}
