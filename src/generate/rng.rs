//! A seeded random number generator that gives the same numbers on every platform.

use std::ops::RangeInclusive;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};
use unicode_normalization::UnicodeNormalization;

pub struct SeededRng(ChaCha8Rng);

impl SeededRng {
    /// One seed gives unrelated rolls for each `purpose`, which holds no line break.
    pub fn new(purpose: &str, seed: &str) -> Self {
        let seed: String = seed.nfc().collect();
        let hash = Sha256::new().chain_update(purpose).chain_update("\n").chain_update(seed);
        Self(ChaCha8Rng::from_seed(hash.finalize().into()))
    }

    /// Scales 32 bits to the range. The bias, a few parts in a billion, is not worth a retry.
    pub fn roll(&mut self, range: RangeInclusive<i32>) -> i32 {
        let sides = i64::from(range.end() - range.start() + 1);
        range.start() + ((i64::from(self.0.next_u32()) * sides) >> 32) as i32
    }

    pub fn chance(&mut self, percent: i32) -> bool {
        self.roll(1..=100) <= percent
    }

    /// One of `items`, of which there must be some.
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.roll(0..=items.len() as i32 - 1) as usize]
    }
}
