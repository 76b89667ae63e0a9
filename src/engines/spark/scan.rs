//! From files to partitions: the `spark-scan` scenario. Alike splits and partitions are counted, never listed.

use std::cmp::Reverse;

use super::conf::{self, Conf};
use super::size::read_size;
use super::{Version, refusal};
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::limits;
use crate::base::units::MIB;
use crate::base::words::say;

pub const DEFAULT_MAX_PARTITION_BYTES: i64 = 128 * MIB;
pub const DEFAULT_OPEN_COST: i64 = 4 * MIB;

#[derive(Clone, Debug)]
pub struct Scan {
    pub conf: Conf,
    pub cores: i64,
    pub files: Vec<Files>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Files {
    pub bytes: i64,
    pub count: i64,
    pub splittable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Splits {
    pub bytes: i64,
    pub count: i64,
}

/// `copies` partitions in a row that hold the same splits.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Partitions {
    pub splits: Vec<Splits>,
    pub copies: i64,
}

impl Partitions {
    /// Of one of them.
    pub fn bytes(&self) -> i64 {
        self.splits.iter().map(|splits| splits.bytes * splits.count).sum()
    }

    pub fn split_count(&self) -> i64 {
        self.splits.iter().map(|splits| splits.count).sum()
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub limit: i64,
    pub open_cost: i64,
    pub wanted: i64,
    /// The files with their open costs.
    pub padded_bytes: i64,
    pub max_split_bytes: i64,
    /// Larger than the split size only when `maxPartitionNum` made Spark pack again.
    pub capacity: i64,
    pub partitions: Vec<Partitions>,
}

impl Plan {
    pub fn partition_count(&self) -> i64 {
        self.partitions.iter().map(|alike| alike.copies).sum()
    }

    pub fn split_count(&self) -> i64 {
        self.partitions.iter().map(|alike| alike.copies * alike.split_count()).sum()
    }

    pub fn bytes(&self) -> i64 {
        self.bytes_in_first(i64::MAX)
    }

    pub fn largest_partition(&self) -> i64 {
        self.partitions.iter().map(Partitions::bytes).max().unwrap_or(0)
    }

    pub fn partition(&self, mut index: i64) -> Option<&Partitions> {
        self.partitions.iter().find(|alike| {
            index -= alike.copies;
            index < 0
        })
    }

    /// The partition that holds the `nth` split of some length.
    pub fn partition_with(&self, length: i64, mut nth: i64) -> Option<i64> {
        let mut first = 0;
        for alike in &self.partitions {
            let each = alike.splits.iter().find(|splits| splits.bytes == length).map_or(0, |splits| splits.count);
            if nth < each * alike.copies {
                return Some(first + nth / each);
            }
            first += alike.copies;
            nth -= each * alike.copies;
        }
        None
    }

    pub fn bytes_in_first(&self, mut count: i64) -> i64 {
        let taken = self.partitions.iter().map(|alike| {
            let copies = alike.copies.min(count);
            count -= copies;
            copies * alike.bytes()
        });
        taken.sum()
    }

    /// How many partitions, in order, it takes to hold more than `bytes`; all of them if they never do.
    pub fn partitions_to_pass(&self, mut bytes: i64) -> i64 {
        let mut count = 0;
        for alike in &self.partitions {
            let copies = alike.copies.min((bytes / alike.bytes()).saturating_add(1));
            count += copies;
            bytes -= copies * alike.bytes();
            if bytes < 0 {
                break;
            }
        }
        count
    }
}

/// Why the real count is not the one that "under 4 MB merge, up to 128 MB one each, larger are cut" gives.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Departure {
    Repacked,
    Unsplittable,
    OtherLimit,
    SplitShrunk,
    SmallFilesPadded,
    TailsTogether,
    FilesShare,
}

impl Scan {
    pub const KEYS: &[&str] = &["spark", "conf", "cores", "files"];

    pub fn read(scenario: &Field) -> Result<Self, Error> {
        Self::with_cores(scenario, scenario.get("cores").integer(1..=i32::MAX.into())?)
    }

    pub fn with_cores(scenario: &Field, cores: i64) -> Result<Self, Error> {
        // The only release that these rules were checked on.
        scenario.get("spark").one_of(&[Version::V3_5], Version::name)?;
        Ok(Self {
            conf: Conf::read(scenario)?,
            cores,
            files: scenario.get("files").list(limits::FILE_GROUPS, read_files)?,
        })
    }

    /// Spark forgets empty files.
    pub fn files(&self) -> impl Iterator<Item = Files> {
        self.files.iter().copied().filter(|files| files.bytes > 0 && files.count > 0)
    }

    /// Mirrors `FileSourceScanExec.createReadRDD`, with `FilePartition.maxSplitBytes`.
    pub fn plan(&self) -> Result<Plan, Error> {
        let conf = &self.conf;
        let size_from = |key, default, least| match conf.bytes(key)?.unwrap_or(default) {
            bytes if bytes < least => Err(refusal::at_least(conf, key, least)),
            bytes => Ok(bytes),
        };
        let limit = size_from(conf::MAX_PARTITION_BYTES, DEFAULT_MAX_PARTITION_BYTES, 1)?;
        let open_cost = size_from(conf::OPEN_COST, DEFAULT_OPEN_COST, 0)?;
        let hint = conf.count(conf::MIN_PARTITIONS)?.or(conf.count(conf::LEAF_PARALLELISM)?);
        let wanted = hint.or(conf.count(conf::DEFAULT_PARALLELISM)?).unwrap_or(self.cores);
        let padded_bytes = padded(self.files().map(|Files { bytes, count, .. }| Splits { bytes, count }), open_cost)?;
        let max_split_bytes = limit.min(open_cost.max(padded_bytes / wanted));
        let splits = self.cut(max_split_bytes)?;
        let padded_splits = padded(splits.iter().copied(), open_cost)?;
        let partitions = pack(&splits, max_split_bytes, open_cost);
        let mut plan =
            Plan { limit, open_cost, wanted, padded_bytes, max_split_bytes, capacity: max_split_bytes, partitions };
        limits::SPLITS.check(plan.split_count())?;
        if let Some(most) = conf.count(conf::MAX_PARTITIONS)?.filter(|most| plan.partition_count() > *most) {
            plan.capacity = (padded_splits + most - 1) / most;
            plan.partitions = pack(&splits, plan.capacity, open_cost);
        }
        Ok(plan)
    }

    /// Longest first, with equal lengths together. Mirrors `PartitionedFileUtil.splitFiles`.
    fn cut(&self, max_split_bytes: i64) -> Result<Vec<Splits>, Error> {
        let mut pieces = Vec::new();
        for Files { bytes, count, splittable } in self.files() {
            let length = if splittable { max_split_bytes } else { bytes };
            if length == 0 {
                return Err(Error::new("invalid_value", say!("refusal-split-size")));
            }
            pieces.push(Splits { bytes: length, count: count * (bytes / length) });
            pieces.push(Splits { bytes: bytes % length, count });
        }
        pieces.retain(|splits| splits.bytes > 0 && splits.count > 0);
        pieces.sort_by_key(|splits| Reverse(splits.bytes));
        let together =
            |run: &[Splits]| Splits { bytes: run[0].bytes, count: run.iter().map(|splits| splits.count).sum() };
        Ok(pieces.chunk_by(|left, right| left.bytes == right.bytes).map(together).collect())
    }

    pub fn file_count(&self) -> i64 {
        self.files().map(|files| files.count).sum()
    }

    pub fn rule_of_thumb(&self) -> i64 {
        let is_small = |files: &Files| files.bytes < DEFAULT_OPEN_COST;
        let pieces = |files: Files| files.count * ((files.bytes - 1) / DEFAULT_MAX_PARTITION_BYTES + 1);
        let own: i64 = self.files().filter(|files| !is_small(files)).map(pieces).sum();
        own + i64::from(self.files().any(|files| is_small(&files)))
    }

    pub fn departure(&self, plan: &Plan) -> Option<Departure> {
        let any = |test: fn(Files, i64) -> bool| self.files().any(|files| test(files, plan.max_split_bytes));
        let reasons = [
            (plan.capacity != plan.max_split_bytes, Departure::Repacked),
            (any(|files, _| !files.splittable && files.bytes > DEFAULT_MAX_PARTITION_BYTES), Departure::Unsplittable),
            (plan.max_split_bytes < plan.limit, Departure::SplitShrunk),
            (plan.limit != DEFAULT_MAX_PARTITION_BYTES, Departure::OtherLimit),
            (plan.partition_count() > self.rule_of_thumb(), Departure::SmallFilesPadded),
            (
                any(|files, split| files.splittable && files.bytes > split && files.bytes % split > 0),
                Departure::TailsTogether,
            ),
            (true, Departure::FilesShare),
        ];
        let differs = plan.partition_count() != self.rule_of_thumb();
        reasons.into_iter().find(|(holds, _)| *holds && differs).map(|(_, reason)| reason)
    }
}

pub fn read_files(files: &Field) -> Result<Files, Error> {
    files.only(&["bytes", "count", "splittable"])?;
    Ok(Files {
        bytes: read_size(&files.get("bytes"), 0)?,
        count: files.get("count").integer_or(1, 0..=limits::SPLITS.most)?,
        splittable: files.get("splittable").flag_or(true)?,
    })
}

/// Checked against the limit, so that no later sum can overflow.
fn padded(pieces: impl Iterator<Item = Splits>, open_cost: i64) -> Result<i64, Error> {
    let weights = pieces.map(|Splits { bytes, count }| bytes.saturating_add(open_cost).saturating_mul(count));
    let total = weights.fold(0, i64::saturating_add);
    limits::SCAN_BYTES.check(total).map(|()| total)
}

/// Fills one partition after another, and never goes back to one that was closed. Mirrors
/// `FilePartition.getFilePartitions`.
fn pack(splits: &[Splits], capacity: i64, open_cost: i64) -> Vec<Partitions> {
    let mut closed = Vec::new();
    let mut open = Vec::new();
    let mut used = 0;
    for &Splits { bytes, count } in splits {
        let weight = bytes + open_cost;
        let room_after = |used: i64| if used + bytes > capacity { 0 } else { (capacity - used - bytes) / weight + 1 };
        let when_empty = room_after(0).max(1);
        let added = count.min(if open.is_empty() { when_empty } else { room_after(used) });
        if added > 0 {
            open.push(Splits { bytes, count: added });
        }
        used += added * weight;
        if added < count {
            let full = (count - added - 1) / when_empty;
            let last = Splits { bytes, count: count - added - full * when_empty };
            closed.push(Partitions { splits: std::mem::replace(&mut open, vec![last]), copies: 1 });
            closed.push(Partitions { splits: vec![Splits { bytes, count: when_empty }], copies: full });
            used = last.count * weight;
        }
    }
    closed.push(Partitions { splits: open, copies: 1 });
    closed.retain(|alike| alike.copies > 0 && !alike.splits.is_empty());
    closed.dedup_by(|next, kept| {
        let same = next.splits == kept.splits;
        kept.copies += if same { next.copies } else { 0 };
        same
    });
    closed
}
