//! The edits of a day that are not one setting's.

use serde_json::{Value as Json, json};

use super::DayScenario;
use super::model::arrivals::Peak;
use crate::base::error::Error;
use crate::engines::impala::clock;
use crate::scenario::settings::write;

impl DayScenario {
    fn edited(&self, edit: impl FnOnce(&mut Json)) -> Result<Self, Error> {
        let mut document = self.document().clone();
        edit(&mut document);
        self.with_document(document)
    }

    pub fn with_arrivals(&self, pool: usize, has_any: bool) -> Result<Self, Error> {
        self.edited(|document| {
            write(&mut document["pools"][pool], "arrivals", has_any.then(|| usual_arrivals(pool)).into())
        })
    }

    pub fn with_peaks(&self, pool: usize, peaks: &[Peak]) -> Result<Self, Error> {
        let written = |peak: &Peak| json!({"from": clock::to_the_minute(peak.from_ms), "to": clock::to_the_minute(peak.to_ms), "times": peak.times});
        self.edited(|document| document["pools"][pool]["arrivals"]["peaks"] = peaks.iter().map(written).collect())
    }

    /// `recorded_pool` is a place among the history's own pools.
    pub fn with_queries_sent(&self, recorded_pool: usize, to: &str) -> Result<Self, Error> {
        self.edited(|document| document["day"]["history"]["pools"][recorded_pool]["sent_to"] = to.into())
    }

    pub fn with_clock_shift(&self, minutes: i64) -> Result<Self, Error> {
        self.edited(|document| document["day"]["clock_shift_minutes"] = minutes.into())
    }

    pub fn with_pools_as_ran(&self) -> Result<Self, Error> {
        self.edited(|document| {
            let mut pools = Vec::new();
            for pool in document["day"]["history"]["pools"].as_array_mut().into_iter().flatten() {
                pool["sent_to"] = pool["name"].clone();
                write(pools.push_mut(pool.clone()), "sent_to", Json::Null);
            }
            document["pools"] = pools.into();
        })
    }

    /// For a user who has typed in the limits that were in force on the day.
    pub fn with_these_as_ran(&self) -> Result<Self, Error> {
        self.edited(|document| {
            let history = &mut document["day"]["history"];
            for old in history["pools"].as_array_mut().into_iter().flatten() {
                if let Some(present) = namesake(self.document(), old) {
                    let sent_to = std::mem::replace(old, present.clone())["sent_to"].take();
                    write(old, "sent_to", sent_to);
                    write(old, "arrivals", Json::Null);
                }
            }
            for gap in crate::impala_day::model::Gap::OF_POOLS {
                write(&mut history["gaps"], gap.name(), Json::Null);
            }
        })
    }

    /// For a history that has just been read: what the user had entered and changed in `earlier` is done again.
    pub fn with_edits_of(&self, earlier: &Self) -> Result<Self, Error> {
        let as_ran = earlier.with_pools_as_ran()?;
        let (original, edited) = (as_ran.document(), earlier.document());
        self.edited(|document| {
            let cluster = &mut document["cluster"];
            cluster["hosts"] = cluster["hosts"].as_i64().max(edited["cluster"]["hosts"].as_i64()).into();
            for field in ["host_memory", "slots"] {
                write(cluster, field, edited["cluster"][field].clone());
            }
            write(&mut document["day"], "clock_shift_minutes", edited["day"]["clock_shift_minutes"].clone());
            for pool in document["day"]["history"]["pools"].as_array_mut().into_iter().flatten() {
                if let Some(routed) = namesake(&edited["day"]["history"], pool) {
                    pool["sent_to"] = routed["sent_to"].clone();
                }
            }
            let mut pools = Vec::new();
            for read in pools_of(document) {
                match (namesake(original, read), namesake(edited, read)) {
                    (Some(before), Some(after)) => repeat_edits(pools.push_mut(read.clone()), before, after),
                    (Some(_), None) => {}
                    (None, added) => pools.push(added.unwrap_or(read).clone()),
                }
            }
            let is_needed = |pool: &&Json| {
                let is_target = pools_of(&document["day"]["history"]).iter().any(|old| old["sent_to"] == pool["name"]);
                namesake(document, pool).is_none() && (is_target || namesake(original, pool) != Some(pool))
            };
            pools.extend(pools_of(edited).iter().filter(is_needed).cloned());
            document["pools"] = pools.into();
        })
    }
}

pub fn usual_arrivals(pool: usize) -> Json {
    json!({"per_day": 1000, "estimate": "1g", "run_ms": 20_000, "seed": pool + 1})
}

fn pools_of(owner: &Json) -> &[Json] {
    owner["pools"].as_array().map_or(&[], Vec::as_slice)
}

fn namesake<'a>(owner: &'a Json, pool: &Json) -> Option<&'a Json> {
    pools_of(owner).iter().find(|other| other["name"] == pool["name"])
}

/// Writes the fields in which `after` differs from `before`.
fn repeat_edits(object: &mut Json, before: &Json, after: &Json) {
    let fields = [before, after].into_iter().filter_map(Json::as_object).flat_map(|object| object.keys());
    for field in fields.filter(|field| before[field] != after[field]) {
        write(object, field, after[field].clone());
    }
}
