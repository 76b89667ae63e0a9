//! A day's report.

use std::rc::Rc;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use super::model::{Day, Settings};
use super::outlook::{Agreement, Course};
use super::story::Minutes;
use super::study::Study;
use crate::base::error::Error;
use crate::base::tone::Tone;
use crate::base::verdict::Verdict;
use crate::base::words::{Catalogue, Phrase};
use crate::drawing::Typesetter;
use crate::drawing::story::Story;
use crate::engines::impala::{Pool, controller};
use crate::labs::impala::AdmissionRun;
use crate::labs::impala::measures::{
    ADMITTED, GAVE_UP, LONG_WAIT, MEDIAN_WAIT, NEVER_RAN, QUEUED, REJECTED, TIMED_OUT,
};
use crate::labs::impala::narration::narrate;
use crate::labs::kind::{Chart, Entry, Failure, Lever, Output, Run, View};
use crate::scenario::Attachments;
use crate::scenario::conclusion::Conclusion;
use crate::scenario::measure::Quantity::Count;
use crate::scenario::measure::Role::RareHarm;
use crate::scenario::measure::{Measure, Measured};
use crate::scenario::settings::Selection;

const BELOW_PEAK: &Measure = &Measure::new("limit_below_peak", Count, RareHarm(Tone::Cost));
pub const MEASURES: &[&Measure] =
    &[ADMITTED, REJECTED, TIMED_OUT, GAVE_UP, NEVER_RAN, QUEUED, MEDIAN_WAIT, LONG_WAIT, BELOW_PEAK];

#[derive(Debug)]
pub struct DayRun {
    study: Study,
    whole: AdmissionRun,
}

impl DayRun {
    pub fn new(day: &Day) -> Result<Self, Error> {
        let study = Study::new(day, None)?;
        let admission = Arc::new(day.admission(Settings::Tried));
        Ok(Self { study, whole: AdmissionRun { trace: controller::run(&admission)?, admission } })
    }
}

impl Run for DayRun {
    fn verdict(&self) -> Verdict {
        self.study.account().conclusion(None).verdict()
    }

    fn conclusion(&self, attachments: Option<&Attachments>) -> Option<Conclusion> {
        Some(self.study.account().conclusion(attachments))
    }

    fn measures(&self) -> Vec<Measured> {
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

    fn harm(&self) -> Option<Measured> {
        self.whole.harm()
    }

    fn failures(&self) -> Vec<Failure> {
        self.whole.failures()
    }

    fn unmanaged_share(&self) -> f64 {
        self.whole.unmanaged_share()
    }

    /// Its model proposes fixes by itself.
    fn levers(&self, _: usize) -> Vec<Lever> {
        Vec::new()
    }

    fn effort(&self) -> usize {
        self.whole.effort()
    }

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

    fn comparisons(&self) -> Vec<Phrase> {
        self.study.account().totals()
    }

    /// The worst minutes of a pool.
    fn story(self: Arc<Self>, at: Selection, _: &View) -> Rc<dyn Story> {
        let (pool, window) = self.study.outlook.focus(Settings::Tried, at.pool, None);
        let excerpt = self.study.excerpt(Settings::Tried, pool, window.start).expect("the pool exists");
        Rc::new(Minutes::new(&excerpt).expect("a part of a day that has been played can be played"))
    }

    fn chart(&self, _: &Typesetter, _: f64) -> Option<Chart> {
        None
    }
}
