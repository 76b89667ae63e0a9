//! How an executor divides its heap at start-up.

use super::conf::{self, Conf};
use super::executor::Mode;
use super::{Version, refusal};
use crate::base::error::Error;
use crate::base::names::named_enum;
use crate::base::units::MIB;

pub const RESERVED_BYTES: i64 = 300 * MIB;
const STATIC_LEAST_HEAP: i64 = 32 * MIB;

/// The settings that are shares of memory. Those named `legacy` are the static manager's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Fractions {
    /// Of the heap beyond what is reserved, what storage and execution share.
    pub region: f64,
    /// Of that region, what tasks cannot force storage out of.
    pub storage: f64,
    pub legacy_storage: f64,
    pub legacy_storage_safety: f64,
    pub legacy_unroll: f64,
    pub legacy_shuffle: f64,
    pub legacy_shuffle_safety: f64,
}

impl Fractions {
    pub const DEFAULT: Self = Self {
        region: 0.6,
        storage: 0.5,
        legacy_storage: 0.6,
        legacy_storage_safety: 0.9,
        legacy_unroll: 0.2,
        legacy_shuffle: 0.2,
        legacy_shuffle_safety: 0.8,
    };

    /// Mirrors the range checks of `SparkConf.validateSettings`. Later releases ignore the static manager's keys.
    fn read(conf: &Conf, manager: Manager) -> Result<Self, Error> {
        let read = |key, default| match conf.decimal(key)?.unwrap_or(default) {
            fraction if fraction.is_nan() || (0.0..=1.0).contains(&fraction) => Ok(fraction),
            fraction => Err(refusal::fraction_out_of_range(key, fraction)),
        };
        let reads_legacy = conf.version == Version::V2_4 || manager == Manager::Static;
        let read_legacy = |key, default| if reads_legacy { read(key, default) } else { Ok(default) };
        let usual = Self::DEFAULT;
        let fractions = Self {
            region: read(conf::FRACTION, usual.region)?,
            storage: read(conf::STORAGE_FRACTION, usual.storage)?,
            legacy_storage: read_legacy(conf::LEGACY_STORAGE, usual.legacy_storage)?,
            legacy_storage_safety: read_legacy(conf::LEGACY_STORAGE_SAFETY, usual.legacy_storage_safety)?,
            legacy_unroll: read_legacy(conf::LEGACY_UNROLL, usual.legacy_unroll)?,
            legacy_shuffle: read_legacy(conf::LEGACY_SHUFFLE, usual.legacy_shuffle)?,
            legacy_shuffle_safety: read_legacy(conf::LEGACY_SHUFFLE_SAFETY, usual.legacy_shuffle_safety)?,
        };
        if conf.version != Version::V2_4 && !(0.0..1.0).contains(&fractions.storage) {
            return Err(refusal::storage_fraction_of_one(conf.version, fractions.storage));
        }
        Ok(fractions)
    }
}

named_enum! {
    pub enum Manager {
        Unified = "unified",
        Static = "static",
    }
}

impl Manager {
    /// Mirrors the choice in `SparkEnv.create`.
    pub fn chosen_by(conf: &Conf) -> Result<Self, Error> {
        let legacy = conf.version == Version::V2_4 && conf.flag(conf::LEGACY_MODE)?.unwrap_or(false);
        Ok(if legacy { Self::Static } else { Self::Unified })
    }

    pub fn other(self) -> Self {
        if self == Self::Unified { Self::Static } else { Self::Unified }
    }
}

/// The first sizes of the two pools of one mode.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Split {
    /// Under the unified manager, also the mark down to which tasks may evict.
    pub storage: i64,
    pub execution: i64,
}

impl Split {
    fn unified(region: i64, storage_fraction: f64) -> Self {
        let storage = share(region, &[storage_fraction]);
        Self { storage, execution: region - storage }
    }

    /// What the running tasks divide among them, under the unified manager.
    pub fn shareable(self, storage_used: i64) -> i64 {
        self.total() - storage_used.min(self.storage)
    }

    pub fn total(self) -> i64 {
        self.storage.saturating_add(self.execution)
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Layout {
    pub manager: Manager,
    pub heap: i64,
    pub reserved: i64,
    pub on_heap: Split,
    pub off_heap: Split,
    pub off_heap_enabled: bool,
    /// Static only: how much unrolling may evict.
    pub unroll_cap: i64,
    pub fractions: Fractions,
}

impl Layout {
    /// Mirrors `UnifiedMemoryManager.apply` and `getMaxMemory`, and `StaticMemoryManager.getMaxStorageMemory` and
    /// `getMaxExecutionMemory`.
    pub fn new(conf: &Conf, heap: i64, manager: Manager) -> Result<Self, Error> {
        let fractions = Fractions::read(conf, manager)?;
        let (off_heap_size, off_heap_enabled) = conf.off_heap()?;
        let (reserved, on_heap, off_heap) = match manager {
            Manager::Unified => {
                let reserved = conf.integer(conf::RESERVED)?.unwrap_or(RESERVED_BYTES);
                if reserved < 0 {
                    return Err(refusal::at_least(conf, conf::RESERVED, 0));
                }
                check_minimum(conf, heap, least_heap(reserved))?;
                let on_heap = Split::unified(share(heap - reserved, &[fractions.region]), fractions.storage);
                if on_heap.execution == 0 && conf.version != Version::V2_4 {
                    return Err(refusal::no_execution_memory());
                }
                (reserved, on_heap, Split::unified(off_heap_size, fractions.storage))
            }
            Manager::Static => {
                check_minimum(conf, heap, STATIC_LEAST_HEAP)?;
                let storage = share(heap, &[fractions.legacy_storage, fractions.legacy_storage_safety]);
                let execution = share(heap, &[fractions.legacy_shuffle, fractions.legacy_shuffle_safety]);
                (0, Split { storage, execution }, Split { storage: 0, execution: off_heap_size })
            }
        };
        let unroll_cap = share(on_heap.storage, &[fractions.legacy_unroll]);
        Ok(Self { manager, heap, reserved, on_heap, off_heap, off_heap_enabled, unroll_cap, fractions })
    }

    pub fn split(&self, mode: Mode) -> Split {
        if mode == Mode::OnHeap { self.on_heap } else { self.off_heap }
    }

    /// Negative when the static fractions promise more than the heap.
    pub fn user(&self) -> i64 {
        self.heap - self.reserved - self.on_heap.storage - self.on_heap.execution
    }
}

pub fn least_heap(reserved: i64) -> i64 {
    (reserved as f64 * 1.5).ceil() as i64
}

/// As Spark works it out: a product of doubles, left to right, cut toward zero.
pub fn share(bytes: i64, fractions: &[f64]) -> i64 {
    (fractions.iter().fold(bytes as f64, |product, fraction| product * fraction) as i64).min(bytes)
}

fn check_minimum(conf: &Conf, heap: i64, least: i64) -> Result<(), Error> {
    let executor_memory = conf.bytes(conf::EXECUTOR_MEMORY)?;
    if heap < least {
        return Err(refusal::heap_too_small(conf.version, heap, least));
    }
    match executor_memory {
        Some(memory) if memory < least => Err(refusal::executor_memory_too_small(conf.version, memory, least)),
        _ => Ok(()),
    }
}
