//! A few minutes of one pool, told as the lab tells them.

use std::rc::Rc;

use serde_json::json;

use super::DayScenario;
use super::export::changed_spots;
use super::model::excerpt::{Excerpt, pool_json};
use super::model::records::{Mark, Outcome, Record};
use super::model::{Gap, Settings};
use crate::base::error::Error;
use crate::base::fields::edit_list;
use crate::base::tone::Tone;
use crate::base::words::{Line, Phrase, Text, amount, say};
use crate::drawing::story::{Frame, Story, Thing, Timeline};
use crate::drawing::{Canvas, Part, ThingId};
use crate::engines::impala::UNKNOWN_HOST_MEMORY;
use crate::labs::impala::now::query_of;
use crate::labs::impala::pools::HasPools;
use crate::labs::impala::settings::{ESTIMATE, HOST_MEMORY, HOSTS, MEM_LIMIT, RESERVATION, RUN_TIME};
use crate::labs::impala::{ADMISSION, AdmissionRun};
use crate::labs::{LabReport, LabScenario};
use crate::scenario::FORMAT;
use crate::scenario::provenance::{self, Source, Spot};
use crate::scenario::settings::{Selection, Setting};

pub struct Minutes {
    pub report: LabReport,
    pub at: Selection,
    /// Of the whole excerpt.
    inner: Rc<dyn Story>,
    /// Those of its beats that are in the window and of the pool.
    beats: Vec<usize>,
    /// Its last beat before the window.
    before: Option<usize>,
    /// For each of its queries.
    is_in_pool: Vec<bool>,
    records: Vec<Option<Record>>,
    already_running: usize,
}

impl Minutes {
    pub fn new(excerpt: &Excerpt) -> Result<Self, Error> {
        let mut document = json!({"format": FORMAT, "kind": ADMISSION.name});
        for (key, value) in excerpt.fields.as_object().into_iter().flatten() {
            document[key] = value.clone();
        }
        let report = LabScenario::read(document)?.run()?;
        let AdmissionRun { admission, trace } = report.run.admission().expect("that is the scenario's kind");
        let is_in_pool: Vec<_> = admission.queries.iter().map(|query| query.pool == excerpt.pool).collect();
        let of_pool = || (0..trace.events.len()).filter(|beat| is_in_pool[trace.events[*beat].query]);
        let at = Selection { item: is_in_pool.iter().position(|is_in| *is_in).unwrap_or(0), pool: Some(excerpt.pool) };
        Ok(Self {
            inner: report.story(at, &ADMISSION.views[0]),
            beats: of_pool().filter(|beat| excerpt.window.contains(&trace.events[*beat].at_ms)).collect(),
            before: of_pool().rfind(|beat| trace.events[*beat].at_ms < excerpt.window.start),
            records: excerpt.records.clone(),
            already_running: excerpt.already_running,
            is_in_pool,
            at,
            report,
        })
    }

    /// Those of a history become a case, so that the lab marks what was assumed and exports only what is changed,
    /// in the lab or before that in the day.
    pub fn for_lab(&self, whole: &DayScenario, settings: Settings) -> Result<LabScenario, Error> {
        let day = whole.model();
        if day.history.is_none() {
            return Ok(self.report.scenario.clone());
        }
        let mut document = self.report.scenario.document().clone();
        let mut names = self.report.scenario.pool_names();
        let mut changed = Vec::new();
        for (pool, limits) in day.design.pools.iter().enumerate().filter(|_| settings == Settings::Tried) {
            let place = names.iter().position(|name| *name == limits.name).unwrap_or(names.len());
            let spots = changed_spots(day, pool, place);
            if place == names.len() && !spots.is_empty() {
                edit_list(&mut document, "pools", |pools| pools.push(pool_json(limits)));
                names.push(limits.name.clone());
            }
            changed.extend(spots);
        }
        let scenario = &self.report.scenario.with_document(document)?;
        let is_known = |setting: &Setting| match setting {
            _ if setting.place.is_of_pool() => !day.assumes(setting) && whole.value(setting, 0).is_some(),
            _ if setting == HOST_MEMORY => day.design.cluster.host_memory != UNKNOWN_HOST_MEMORY,
            _ => setting == HOSTS && !day.lacks(Gap::NoHostCount) && !day.has_only_charges(),
        };
        let mut known = Vec::new();
        for pool in 0..scenario.pool_names().len() {
            let at = Selection { item: 0, pool: Some(pool) };
            let settings = scenario.settings(at).into_iter().filter(|one| is_known(one.setting));
            known.extend(
                settings.map(|one| Spot::of(one.setting, scenario.target(at))).chain([Spot::name_of_pool(pool)]),
            );
        }
        for (item, record) in self.records.iter().enumerate().filter_map(|(item, record)| Some((item, (*record)?))) {
            known.extend((!day.has_only_charges()).then(|| Spot::of_item(ESTIMATE, item)));
            known.extend((record.options > 0).then(|| Spot::of_item(MEM_LIMIT, item)));
            known.extend((record.min_reservation > 0).then(|| Spot::of_item(RESERVATION, item)));
            known.extend(record.outcome.ran().then(|| Spot::of_item(RUN_TIME, item)));
            known.push(Spot::pool_of_item(item));
        }
        let mut document = scenario.document().clone();
        provenance::start(&mut document);
        known.into_iter().for_each(|spot| provenance::record(&mut document, spot, Source::Read));
        changed.into_iter().for_each(|spot| provenance::record(&mut document, spot, Source::Changed));
        Ok(scenario.with_document(document)?.with_attachments(whole.attachments().cloned()))
    }

    pub fn inner_beat(&self, beat: Option<usize>) -> Option<usize> {
        beat.map(|beat| self.beats[beat]).or(self.before)
    }
}

fn as_recorded(record: &Record) -> Phrase {
    let outcome = match record.outcome {
        _ if record.mark == Some(Mark::OverLimit) => "over_limit",
        Outcome::AtOnce => "at_once",
        Outcome::Queued => "queued",
        Outcome::TimedOut => "timed_out",
        Outcome::Rejected => "rejected",
        Outcome::GaveUp => "gave_up",
        Outcome::Waiting => "waiting",
    };
    let [estimate, peak] = [record.estimate, record.peak].map(amount::impala);
    say!(
        "day-as-recorded",
        outcome = outcome,
        wait = amount::duration(record.wait_ms),
        peaked = record.peak > 0,
        estimate = estimate,
        peak = peak
    )
}

impl Story for Minutes {
    fn beat_count(&self) -> usize {
        self.beats.len()
    }

    fn tone(&self, beat: usize) -> Tone {
        self.inner.tone(self.beats[beat])
    }

    fn duration_ms(&self, beat: usize) -> f64 {
        self.inner.duration_ms(self.beats[beat])
    }

    fn line(&self, beat: Option<usize>) -> Line {
        self.inner.line(beat.map(|beat| self.beats[beat]))
    }

    fn draw(&self, canvas: &mut Canvas, frame: Frame) {
        let ms = if frame.beat.is_some() { frame.ms } else { Frame::SETTLED_MS };
        self.inner.draw(canvas, Frame { beat: self.inner_beat(frame.beat), ms, ..frame });
    }

    fn parts(&self) -> &'static [Part] {
        self.inner.parts()
    }

    fn essential_parts(&self) -> &'static [Part] {
        self.inner.essential_parts()
    }

    fn spoilers(&self) -> &'static [Part] {
        self.inner.spoilers()
    }

    fn timeline(&self) -> Timeline {
        let mut timeline = self.inner.timeline();
        for series in &mut timeline.series {
            let first = series.values[self.before.map_or(0, |beat| beat + 1)];
            series.values = [first].into_iter().chain(self.beats.iter().map(|beat| series.values[beat + 1])).collect();
        }
        timeline
    }

    fn time_after(&self, beats: usize) -> Text {
        self.inner.time_after(self.beats.get(beats.saturating_sub(1)).map_or(0, |beat| beat + 1))
    }

    fn position(&self, beat: Option<usize>) -> Phrase {
        say!("day-position", time = self.time_after(beat.map_or(0, |beat| beat + 1)))
    }

    fn things(&self, beat: Option<usize>) -> Vec<Thing> {
        let mut things = self.inner.things(self.inner_beat(beat));
        things.retain(|thing| thing.id.as_ref().and_then(query_of).is_none_or(|query| self.is_in_pool[query]));
        things
    }

    /// How a query that ran as the window opened came to run is not in the excerpt, so that is not told.
    fn why(&self, thing: &ThingId, beat: Option<usize>) -> Vec<Line> {
        let (Some(query), Some(run)) = (query_of(thing), self.report.run.admission()) else {
            return Vec::new();
        };
        let mut lines = self.inner.why(thing, self.inner_beat(beat));
        if let Some(arrival) = lines.first_mut().filter(|_| query < self.already_running) {
            let sums = crate::labs::impala::sums::charge(query, &run.trace, &run.admission);
            *arrival = Line::new(say!("day-already-running", query = run.admission.query_name(query)), sums);
        }
        lines.extend(self.records.get(query).copied().flatten().map(|record| as_recorded(&record).into()));
        lines
    }
}
