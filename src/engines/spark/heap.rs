//! From `-Xmx` to the heap that the JVM reports, which is what Spark divides up.

use super::conf::{self, Conf};
use super::{Version, refusal};
use crate::base::error::Error;
use crate::base::limits::LARGEST_SIZE;
use crate::base::names::named_enum;
use crate::base::units::{GIB, KIB, MIB};

named_enum! {
    pub enum Collector {
        G1 = "g1",
        Parallel = "parallel",
        /// Parallel, started with `-Xms` equal to `-Xmx`.
        ParallelFixed = "parallel-fixed",
        Serial = "serial",
    }
}

impl Collector {
    /// Spark 2.4 runs on Java 8, and the later releases on Java 17.
    pub fn default_for(version: Version) -> Self {
        if version == Version::V2_4 { Self::Parallel } else { Self::G1 }
    }

    /// The option that makes a JVM use it.
    pub fn flag(self) -> &'static str {
        match self {
            Self::G1 => "-XX:+UseG1GC",
            Self::Parallel | Self::ParallelFixed => "-XX:+UseParallelGC",
            Self::Serial => "-XX:+UseSerialGC",
        }
    }

    /// `Runtime.maxMemory()`. The generational collectors leave out one survivor space.
    pub fn max_memory(self, xmx: i64, version: Version) -> i64 {
        let up = |bytes: i64, step: i64| (bytes + step - 1) / step * step;
        let down = |bytes: i64, step: i64| bytes / step * step;
        let heap = up(xmx, 2 * MIB);
        let less_survivor = |parts, step| heap - down(down(heap / 3, step) / parts, step);
        match self {
            Self::G1 if version == Version::V2_4 => heap,
            Self::G1 => up(heap, power_of_two_from(xmx / 2048).clamp(MIB, 32 * MIB)),
            Self::Parallel => less_survivor(3, 512 * KIB),
            Self::ParallelFixed => less_survivor(8, 512 * KIB),
            Self::Serial => less_survivor(10, 64 * KIB),
        }
    }
}

pub fn power_of_two_from(bytes: i64) -> i64 {
    bytes.unsigned_abs().next_power_of_two() as i64
}

pub fn executor_xmx(conf: &Conf) -> Result<i64, Error> {
    match conf.mebibytes(conf::EXECUTOR_MEMORY)?.map_or(GIB, |mebibytes| mebibytes * MIB) {
        ..0 => Err(refusal::at_least(conf, conf::EXECUTOR_MEMORY, 0)),
        bytes => Ok(bytes.min(LARGEST_SIZE)),
    }
}

/// Whether a JVM would start with this text after `-Xmx`. A bare number is bytes to it.
pub fn is_xmx(text: &str) -> bool {
    match text.strip_suffix(['k', 'm', 'g', 't', 'K', 'M', 'G', 'T']) {
        Some(number) => !number.is_empty() && number.bytes().all(|byte| byte.is_ascii_digit()),
        None => text.parse::<i64>().is_ok_and(|bytes| bytes >= 2 * MIB),
    }
}

pub fn driver_xmx(conf: &Conf) -> Result<i64, Error> {
    match conf.text(conf::DRIVER_MEMORY) {
        Some(text) if !is_xmx(text) => Err(refusal::driver_xmx(conf)),
        _ => Ok(conf.bytes(conf::DRIVER_MEMORY)?.unwrap_or(GIB).min(LARGEST_SIZE)),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn matches_the_heaps_that_real_jvms_reported() {
        let heaps =
            |xmx| [Collector::G1, Collector::Parallel, Collector::Serial].map(|gc| gc.max_memory(xmx, Version::V3_5));
        assert_eq!(heaps(GIB), [1_073_741_824, 954_728_448, 1_037_959_168]);
        assert_eq!(heaps(4 * GIB), [4_294_967_296, 3_817_865_216, 4_151_836_672]);
    }

    #[test]
    fn only_java_17_rounds_g1_up_to_a_region() {
        assert_eq!(Collector::G1.max_memory(8193 * MIB, Version::V3_5), 8200 * MIB);
        assert_eq!(Collector::G1.max_memory(8193 * MIB, Version::V2_4), 8194 * MIB);
    }
}
