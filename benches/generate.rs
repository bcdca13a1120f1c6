//! Making levels, rating them, and checking them for guesses.

use std::hint::black_box;
use std::num::NonZeroU32;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use divan::Bencher;
use eggfall::generate::{self, Difficulty};
use eggfall::level::{Basket, Egg, Field, Level, Sight, Start};
use eggfall::solver::Oracle;
use eggfall::solver::rating::{Rating, first_guess};

fn main() {
    divan::main();
}

/// Each sample has its own seed, so the slowest is the worst seed of them all.
fn bench_seeds(bencher: Bencher, make: impl Fn(&str) -> Level) {
    let mut seeds = (0..).map(|seed: u32| seed.to_string());
    bencher.with_inputs(|| seeds.next().unwrap()).bench_local_refs(|seed| make(seed));
}

#[divan::bench(args = 1..=10, sample_count = 500, sample_size = 1)]
fn level(bencher: Bencher, difficulty: u8) {
    bench_seeds(bencher, |seed| generate::level(seed, Difficulty::new(difficulty).unwrap()));
}

#[divan::bench(args = 1..=10, sample_count = 1000, sample_size = 1)]
fn puzzle(bencher: Bencher, difficulty: u8) {
    bench_seeds(bencher, |seed| generate::puzzle(seed, Difficulty::new(difficulty).unwrap()));
}

#[divan::bench(args = [1, 10, 100], sample_count = 500, sample_size = 1)]
fn wave(bencher: Bencher, number: u32) {
    bench_seeds(bencher, |seed| generate::wave(seed, number));
}

/// A million eggs at random, on fields of these widths and lengths.
const FIELDS: [(u32, u64); 3] = [(100, 100_000), (600, 10_000_000), (u32::MAX, 1 << 32)];

fn scattered((width, ticks): (u32, u64)) -> Level {
    let mut random = ChaCha8Rng::seed_from_u64(1);
    let egg = |_| Egg::new(random.next_u64() % ticks, random.next_u32() % width);
    let field = Field::new(width, Basket::Double, Start::At(0), Sight::Full).unwrap();
    Level::new(field, (0..1_000_000).map(egg).collect()).unwrap()
}

#[divan::bench(args = FIELDS, sample_count = 5)]
fn rating(bencher: Bencher, field: (u32, u64)) {
    let level = scattered(field);
    bencher.bench(|| Rating::of(black_box(&level)));
}

/// What the rating is measured against.
#[divan::bench(args = FIELDS, sample_count = 5)]
fn rating_oracle_alone(bencher: Bencher, field: (u32, u64)) {
    let level = scattered(field);
    bencher.bench(|| Oracle::new(black_box(&level)));
}

/// The editor's largest level, with a trail that needs no guess so that every tick is checked.
#[divan::bench(args = [24, 2_500], sample_count = 10)]
fn guess(bencher: Bencher, sight: u32) {
    let sight = Sight::Rows(NonZeroU32::new(sight).unwrap());
    let field = Field::new(200, Basket::Double, Start::At(198), sight).unwrap();
    let trail = (1..=5_000).map(|tick| Egg::new(tick.into(), u32::abs_diff(tick % 398, 199)));
    let level = Level::new(field, trail.collect()).unwrap();
    assert_eq!(first_guess(&level), Ok(None));
    bencher.bench(|| first_guess(black_box(&level)));
}
