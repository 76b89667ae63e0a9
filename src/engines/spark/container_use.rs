//! The `spark-container` scenario: one container, against what its processes use and what the cluster allows.
//!
//! The container's size is exact. The heap is taken to fill, as a JVM's does sooner or later, and the use beside it
//! is given, since no rule predicts it.

use super::conf::{self, Conf};
use super::container::{Container, ContainerRule};
use super::layout::{RESERVED_BYTES, least_heap};
use super::refusal;
use super::size::read_size_or;
use crate::base::error::Error;
use crate::base::fields::Field;
use crate::base::names::named_enum;
use crate::base::units::{GIB, MIB};

/// A kill shows only how far use had come, so there should be room for this many times as much. It is a rule of thumb.
pub const HEADROOM: f64 = 1.5;

named_enum! {
    pub enum Jvm {
        Executor = "executor",
        Driver = "driver",
    }
}

impl Jvm {
    pub fn memory_key(self) -> &'static str {
        if self == Self::Driver { conf::DRIVER_MEMORY } else { conf::EXECUTOR_MEMORY }
    }

    pub fn overhead_key(self) -> &'static str {
        if self == Self::Driver { conf::DRIVER_OVERHEAD } else { conf::EXECUTOR_OVERHEAD }
    }
}

#[derive(Clone, Debug)]
pub struct ContainerUse {
    pub conf: Conf,
    pub platform: ContainerRule,
    pub jvm: Jvm,
    pub is_python: bool,
    /// What Python, buffers and native code use.
    pub beside_heap: i64,
    /// YARN gives a multiple of this. 0 if nothing is rounded.
    pub rounding: i64,
    /// The largest container that the cluster gives. 0 if that is not known.
    pub largest: i64,
}

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    pub container: Container,
    /// What the cluster enforces: the container, rounded up.
    pub limit: i64,
    pub ending: Ending,
}

named_enum! {
    pub enum Ending {
        Fits = "fits",
        /// It fits, with less to spare than [`HEADROOM`] asks for.
        Tight = "tight",
        Killed = "killed",
        /// The cluster never gives it.
        TooLarge = "too_large",
    }
}

impl ContainerUse {
    pub const KEYS: &[&str] = &["spark", "conf", "platform", "process", "python", "beside_heap", "rounding", "largest"];

    pub fn read(scenario: &Field) -> Result<Self, Error> {
        Ok(Self {
            conf: Conf::read(scenario)?,
            platform: scenario.get("platform").choice_or(ContainerRule::Yarn)?,
            jvm: scenario.get("process").choice_or(Jvm::Executor)?,
            is_python: scenario.get("python").flag_or(false)?,
            beside_heap: read_size_or(0, &scenario.get("beside_heap"))?,
            rounding: read_size_or(0, &scenario.get("rounding"))?,
            largest: read_size_or(0, &scenario.get("largest"))?,
        })
    }

    pub fn fit(&self) -> Result<Fit, Error> {
        let container = match self.jvm {
            Jvm::Executor => Container::executor(&self.conf, self.platform, self.is_python)?,
            Jvm::Driver => Container::driver(&self.conf, self.platform, self.is_python)?,
        };
        if container.heap < least_heap(RESERVED_BYTES) {
            return Err(refusal::heap_too_small(self.conf.version, container.heap, least_heap(RESERVED_BYTES)));
        }
        let limit = rounded_up(container.total(), if self.platform == ContainerRule::Yarn { self.rounding } else { 0 });
        let room = limit - container.heap;
        let ending = if self.largest > 0 && container.total() > self.largest {
            Ending::TooLarge
        } else if self.beside_heap > room {
            Ending::Killed
        } else if self.wanted_room() > room {
            Ending::Tight
        } else {
            Ending::Fits
        };
        Ok(Fit { container, limit, ending })
    }

    /// The same with a key set to a whole number of MiB.
    pub fn with_size(&self, key: &str, bytes: i64) -> Self {
        Self { conf: self.conf.clone().with(key, &format!("{}m", bytes / MIB)), ..self.clone() }
    }

    /// The largest heap, in whole MiB, whose container is no larger than this. `None` if Spark could not start in it.
    pub fn largest_heap_within(&self, most: i64) -> Option<i64> {
        let fits =
            |heap| self.with_size(self.jvm.memory_key(), heap).fit().is_ok_and(|fit| fit.container.total() <= most);
        let (mut good, mut bad) = (least_heap(RESERVED_BYTES), most / MIB * MIB + MIB);
        if !fits(good) {
            return None;
        }
        while bad - good > MIB {
            let middle = good.midpoint(bad) / MIB * MIB;
            if fits(middle) { good = middle } else { bad = middle }
        }
        Some(good)
    }

    pub fn wanted_room(&self) -> i64 {
        (self.beside_heap as f64 * HEADROOM) as i64
    }

    /// A round overhead that leaves the wanted room.
    pub fn ample_overhead(&self, container: Container) -> i64 {
        let least = (self.wanted_room() - container.off_heap - container.python).max(GIB);
        rounded_up(least, if least > 4 * GIB { GIB } else { 512 * MIB })
    }
}

impl Fit {
    /// What the limit leaves beside a full heap.
    pub fn room(self) -> i64 {
        self.limit - self.container.heap
    }
}

pub fn rounded_up(bytes: i64, step: i64) -> i64 {
    if step > 0 { (bytes + step - 1) / step * step } else { bytes }
}
