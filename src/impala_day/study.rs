//! A day being looked into. It keeps its runs, so that the next question, or the next edit, need not repeat them.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::account::Account;
use super::model::course::{self, Axis};
use super::model::excerpt::{Excerpt, Whole};
use super::model::played::{Passage, Tally};
use super::model::records::{Outcome, Record};
use super::model::search::Scope;
use super::model::{Day, History, Settings};
use super::outlook::{Agreement, Course, Endings, Outlook, Overestimate, Past};
use crate::base::error::Error;
use crate::engines::impala::Admission;
use crate::engines::impala::controller::{self, Trace};
use crate::engines::impala::room::Room;

/// Queries would not take just as long under other settings. A range comes from playing the day with both of these.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Pace {
    Faster,
    Slower,
}

impl Pace {
    fn run_ms(self, usual_ms: i64) -> i64 {
        match self {
            Self::Faster => usual_ms - usual_ms / 10,
            Self::Slower => usual_ms + usual_ms / 10,
        }
    }
}

#[derive(Debug)]
struct Played {
    admission: Admission,
    passages: Vec<Passage>,
    has_host_waits: bool,
}

#[derive(Debug)]
pub struct Study {
    pub day: Day,
    pub outlook: Outlook,
    tried: Arc<Played>,
    as_ran: Arc<Played>,
}

pub fn passages(day: &Day, admission: &Admission, trace: &Trace) -> Vec<Passage> {
    let mut passages =
        Passage::of_all(admission, trace, |query| day.records().get(query).map_or(0, |record| record.peak));
    // The replay plays on where the history stops, but knows nothing of what happened then.
    for (passage, record) in passages.iter_mut().zip(day.records()) {
        if record.outcome == Outcome::Waiting && passage.outcome.waited() && passage.wait_ms >= record.wait_ms {
            passage.outcome = Outcome::Waiting;
        }
    }
    passages
}

impl Played {
    fn new(day: &Day, admission: Admission, trace: &Trace) -> Arc<Self> {
        Arc::new(Self { passages: passages(day, &admission, trace), has_host_waits: trace.has_host_waits, admission })
    }
}

impl Study {
    /// `earlier` is of the same day before an edit.
    pub fn new(day: &Day, earlier: Option<Self>) -> Result<Self, Error> {
        let earlier =
            earlier.filter(|earlier| earlier.has_same_past(day)).map(|earlier| (earlier.as_ran, earlier.outlook));
        let admission = day.admission(Settings::Tried);
        let axis = Axis::new(day, &admission);
        let trace = controller::run(&admission)?;
        let rooms = Room::of_each_pool(&admission, &trace);
        let tried = Played::new(day, admission, &trace);
        let bins = course::of_trace(day, axis, &trace, &tried.passages, rooms.len());
        drop(trace);
        let played = Course::of_each_pool(day, axis, &tried.passages, bins);
        let (as_ran, past) = match earlier {
            Some((as_ran, outlook)) => (as_ran, outlook.past.filter(|_| outlook.axis == axis)),
            None if day.is_changed() => {
                let admission = day.admission(Settings::AsRan);
                let trace = controller::run(&admission)?;
                (Played::new(day, admission, &trace), None)
            }
            None => (tried.clone(), None),
        };
        let past = past.or_else(|| Some(past_of(day, day.history.as_ref()?, axis, &as_ran.passages)));
        Ok(Self { day: day.clone(), outlook: Outlook { axis, played, rooms, past }, tried, as_ran })
    }

    fn has_same_past(&self, day: &Day) -> bool {
        let facts =
            |day: &Day| (day.design.version, day.design.cluster.clone(), day.design.pools.len(), day.clock_shift_ms);
        day.history.is_some() && self.day.history == day.history && facts(&self.day) == facts(day)
    }

    pub fn passages(&self) -> &[Passage] {
        &self.tried.passages
    }

    pub fn account(&self) -> Account<'_> {
        Account { day: &self.day, outlook: &self.outlook }
    }

    pub fn scope(&self) -> Scope {
        let replayed = self.day.records().iter().zip(&self.as_ran.passages);
        Scope {
            is_reproduced: (0..self.day.design.pools.len())
                .map(|pool| self.account().reproduces(Settings::Tried, pool))
                .collect(),
            is_excused: replayed
                .map(|(record, passage)| !record.outcome.never_ran() && !passage.outcome.ran())
                .collect(),
        }
    }

    pub fn tallies_at(&self, pace: Pace) -> Result<Vec<Tally>, Error> {
        let mut admission = self.tried.admission.clone();
        for query in &mut admission.queries {
            query.run_ms = pace.run_ms(query.run_ms);
            query.executors_ms = query.executors_ms.map(|ms| pace.run_ms(ms));
        }
        Ok(Tally::of_each_pool(&passages(&self.day, &admission, &controller::run(&admission)?), admission.pools.len()))
    }

    /// `pool` is a place among the pools that go with the settings. `None` if there is no such pool.
    pub fn excerpt(&self, settings: Settings, pool: usize, clock_ms: i64) -> Option<Excerpt> {
        let played = if settings == Settings::AsRan && self.day.history.is_some() { &self.as_ran } else { &self.tried };
        played.admission.pools.get(pool)?;
        let whole = Whole {
            admission: &played.admission,
            passages: &played.passages,
            records: self.day.records(),
            has_host_waits: played.has_host_waits,
        };
        Some(whole.excerpt(pool, self.outlook.axis.window_at(clock_ms)))
    }
}

fn past_of(day: &Day, history: &History, axis: Axis, replayed: &[Passage]) -> Past {
    let records = history.records.rows();
    let counted_in = |places: &[usize], pools: usize| {
        let recorded = |(record, replayed): (&Record, _)| Passage::recorded(record, replayed, places[record.pool]);
        let passages: Vec<_> = records.iter().zip(replayed).map(recorded).collect();
        Course::of_each_pool(day, axis, &passages, course::of_records(day, axis, &passages, pools))
    };
    let own_places: Vec<_> = (0..history.pools.len()).collect();
    let recorded = counted_in(&own_places, own_places.len());
    let is_rearranged = history.sent_to != own_places || day.design.pools.len() != own_places.len();
    Past {
        sent: if is_rearranged { counted_in(&history.sent_to, day.design.pools.len()) } else { recorded.clone() },
        recorded,
        overestimates: Overestimate::of_each_pool(records, own_places.len()),
        agreements: Agreement::of_each_pool(records, replayed, own_places.len()),
        endings: Endings::of(records),
        below_peak: replayed
            .iter()
            .zip(records)
            .filter(|(passage, record)| passage.limit.is_some_and(|limit| record.peak > limit))
            .count() as i64,
    }
}
