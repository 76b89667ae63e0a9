//! Seeded chance.

use std::ops::RangeInclusive;

/// SplitMix64. It is spelt out because saved scenarios depend on these numbers, and a crate may change its own.
pub struct Rng(u64);

impl Rng {
    pub fn seeded(seed: u64) -> Self {
        Self(seed)
    }

    /// From 0 up to, but not including, 1.
    pub fn share(&mut self) -> f64 {
        self.0 = self.0.wrapping_add(0x9E37_79B9_7F4A_7C15);
        let mut bits = self.0;
        for (shift, multiplier) in [(30, 0xBF58_476D_1CE4_E5B9), (27, 0x94D0_49BB_1331_11EB), (31, 1)] {
            bits = (bits ^ (bits >> shift)).wrapping_mul(multiplier);
        }
        (bits >> 11) as f64 / (1_u64 << 53) as f64
    }

    pub fn within(&mut self, range: RangeInclusive<i64>) -> i64 {
        range.start() + (self.share() * (range.end() - range.start() + 1) as f64) as i64
    }

    pub fn one_of<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[(self.share() * choices.len() as f64) as usize]
    }
}
