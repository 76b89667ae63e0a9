//! The queries of a history. They stay out of a scenario's document, as text and as rows that every edit shares.

use std::sync::Arc;

use serde::ser::SerializeSeq;
use serde::{Deserialize, Serialize, Serializer};

use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::limits::{self, LARGEST_SIZE, LONGEST_MS};
use crate::base::tail::Tail;
use crate::base::words::say;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Outcome {
    AtOnce,
    Queued,
    TimedOut,
    Rejected,
    /// Its user cancelled it in the queue.
    GaveUp,
    /// It was still in the queue when the history was saved.
    Waiting,
}

impl Outcome {
    pub fn ran(self) -> bool {
        matches!(self, Self::AtOnce | Self::Queued)
    }

    pub fn never_ran(self) -> bool {
        matches!(self, Self::TimedOut | Self::Rejected | Self::GaveUp)
    }

    pub fn waited(self) -> bool {
        !matches!(self, Self::AtOnce | Self::Rejected)
    }
}

/// What else a history says of a query that ran.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Mark {
    Trivial,
    /// It was still running when the history was saved.
    Running,
    /// It failed at its memory limit.
    OverLimit,
    /// It failed or was cancelled, and its memory limit was not the reason.
    Failed,
    /// It failed or was cancelled, and the history does not tell why.
    Unexplained,
}

/// In a file it is a list of these, in this order. What is not known is 0, and the last two may be left out.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
pub struct Record {
    /// Its place among the history's own pools.
    pub pool: usize,
    pub at_ms: i64,
    pub run_ms: i64,
    pub estimate: i64,
    pub coordinator_estimate: i64,
    pub min_reservation: i64,
    pub hosts: i64,
    /// The number of its set of options, from 1.
    pub options: usize,
    pub outcome: Outcome,
    pub wait_ms: i64,
    /// What its pool was charged.
    pub charge: i64,
    /// The most that it really used on a host.
    pub peak: i64,
    #[serde(default)]
    pub mark: Option<Mark>,
    /// How long its executors held their share, if that was less than its whole run.
    #[serde(default)]
    pub executors_ms: i64,
}

impl Serialize for Record {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut list = serializer.serialize_seq(None)?;
        list.serialize_element(&self.pool)?;
        for amount in
            [self.at_ms, self.run_ms, self.estimate, self.coordinator_estimate, self.min_reservation, self.hosts]
        {
            list.serialize_element(&amount)?;
        }
        list.serialize_element(&self.options)?;
        list.serialize_element(&self.outcome)?;
        for amount in [self.wait_ms, self.charge, self.peak] {
            list.serialize_element(&amount)?;
        }
        if self.mark.is_some() || self.executors_ms > 0 {
            list.serialize_element(&self.mark)?;
            list.serialize_element(&self.executors_ms)?;
        }
        list.end()
    }
}

impl Record {
    fn is_sound(&self) -> bool {
        let sizes =
            [self.estimate, self.coordinator_estimate, self.min_reservation, self.hosts, self.charge, self.peak];
        let are_times_sound = [self.at_ms, self.run_ms, self.wait_ms, self.executors_ms]
            .iter()
            .all(|time| (0..=LONGEST_MS).contains(time));
        are_times_sound
            && sizes.iter().all(|size| (0..=LARGEST_SIZE).contains(size))
            && self.run_ms > 0
            && self.estimate > 0
    }
}

#[derive(Clone, Debug)]
pub struct Records(Arc<Contents>);

#[derive(Debug)]
struct Contents {
    rows: Vec<Record>,
    last_arrival_ms: i64,
    last_pool: usize,
    last_options: usize,
}

impl Records {
    /// From the scenario's list of them.
    pub fn read(list: &Field) -> Result<Self, Error> {
        let rows = list.tail().map_or_else(|| Vec::deserialize(list.value), Tail::items);
        let rows: Vec<Record> =
            rows.map_err(|fault| Error::new("invalid_value", say!("error-records", detail = fault.to_string())))?;
        limits::QUERIES.check(rows.len())?;
        if let Some(place) = rows.iter().position(|row| !row.is_sound()) {
            return Err(Error::new("invalid_value", say!("error-record", number = (place + 1).to_string())));
        }
        Ok(Self(Arc::new(Contents {
            last_arrival_ms: rows.iter().map(|row| row.at_ms).max().unwrap_or(0),
            last_pool: rows.iter().map(|row| row.pool).max().unwrap_or(0),
            last_options: rows.iter().map(|row| row.options).max().unwrap_or(0),
            rows,
        })))
    }

    pub fn rows(&self) -> &[Record] {
        &self.0.rows
    }

    pub fn last_arrival_ms(&self) -> i64 {
        self.0.last_arrival_ms
    }

    /// Whether every row names a pool and a set of options that exist.
    pub fn fit(&self, pools: usize, sets_of_options: usize) -> bool {
        self.0.last_pool < pools && self.0.last_options <= sets_of_options
    }
}

impl PartialEq for Records {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0) || self.rows() == other.rows()
    }
}
