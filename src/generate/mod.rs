//! Generates levels from a seed.
//!
//! A theme picks patterns, `compose` lays them out so that no guess is needed, and the rating
//! says how near the result is to what was asked. A fixed number of candidates bounds the work.

mod compose;
mod duel;
mod patterns;
mod pictures;
mod puzzle;
mod rng;
pub mod scatter;
mod segment;
mod theme;

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

pub use crate::solver::rating::{BadDifficulty, Difficulty};
pub use duel::match_level;
pub use puzzle::{PuzzleSearch, puzzle};

use crate::level::{Basket, Field, Level, Sight, Speed, Start};
use crate::solver::rating::Rating;
use compose::{MAX_INTENSITY, compose};
use rng::SeededRng;
use theme::Theme;

const MAX_CANDIDATES: usize = 15;
const CANDIDATES_PER_THEME: usize = 3;
/// A candidate this near to the rating asked for ends the search.
const NEAR_ENOUGH: f32 = 0.3;

/// Speeds are counted in quarters of a tick a second, which are exact and print short.
const QUARTERS: i32 = 4;
const SLOWEST: i32 = 3 * QUARTERS;
const FASTEST: i32 = 12 * QUARTERS;

/// The same level for the same seed on every platform. Seeds equal under NFC are the same seed.
pub fn level(seed: &str, difficulty: Difficulty) -> Level {
    let mut rng = SeededRng::new(&format!("level {difficulty}"), seed);
    LevelSpec::level(difficulty.get().into()).generate(&mut rng)
}

/// The level of one date, the same for everyone.
pub fn daily(year: i16, month: i8, day: i8) -> Level {
    let (mut rng, difficulty) = daily_rng(year, month, day);
    LevelSpec::level(difficulty).generate(&mut rng)
}

/// From 3 to 6.
pub fn daily_difficulty(year: i16, month: i8, day: i8) -> i32 {
    daily_rng(year, month, day).1
}

fn daily_rng(year: i16, month: i8, day: i8) -> (SeededRng, i32) {
    let mut rng = SeededRng::new("daily", &format!("{year}-{month}-{day}"));
    let difficulty = rng.roll(3..=6);
    (rng, difficulty)
}

/// One wave of an endless game, counted from 1. All waves share one field.
pub fn wave(seed: &str, number: u32) -> Level {
    let mut rng = SeededRng::new(&format!("wave {number}"), seed);
    let mut level = LevelSpec::wave(number).generate(&mut rng);
    level.about.name = Some(format!("Wave {number}"));
    level
}

/// The rating, speed, length and field that a generated level should have.
struct LevelSpec {
    rating: f32,
    /// The intensity of the first candidate.
    intensity: i32,
    /// The allowed speeds, in quarters of a tick a second.
    quarters: RangeInclusive<i32>,
    ticks: RangeInclusive<i32>,
    field: fn(&mut SeededRng, i32) -> Field,
    has_picture: bool,
}

impl LevelSpec {
    fn level(difficulty: i32) -> Self {
        let usual = SLOWEST + (difficulty - 1) * 8 / 3;
        let slowest = (usual - 3).max(SLOWEST);
        let fastest = usual + 3;
        let seconds = 22 + 2 * difficulty;
        Self {
            // A level that rates exactly 1 hardly asks for a move.
            rating: (difficulty as f32).max(1.15),
            intensity: difficulty * 5 / 4 - 1,
            quarters: slowest..=fastest,
            ticks: seconds * usual / QUARTERS..=60 * slowest / QUARTERS,
            field: random_field,
            has_picture: true,
        }
    }

    fn wave(number: u32) -> Self {
        // Half of the way to the fastest speed is gone after this many waves, and never all of it.
        const HALFWAY: i32 = 14;
        let before = number.clamp(1, 1_000) as i32 - 1;
        let quarters = SLOWEST + (FASTEST - SLOWEST) * before / (before + HALFWAY);
        Self {
            rating: (1.2 + 0.3 * before as f32).min(Rating::HARDEST),
            intensity: (before / 2).min(MAX_INTENSITY),
            quarters: quarters..=quarters,
            ticks: 13 * quarters / QUARTERS..=20 * quarters / QUARTERS,
            field: |_, _| field(16, Basket::Double, Start::At(7), 12),
            // Each egg is a life here, and one wrong move in a picture would lose many.
            has_picture: false,
        }
    }

    /// Returns the candidate that is nearest to the rating. After each miss the intensity is raised
    /// or lowered for the next candidate. When it can change no further, another theme is tried.
    fn generate(&self, rng: &mut SeededRng) -> Level {
        let mut candidates = Vec::new();
        while candidates.len() < MAX_CANDIDATES {
            let mut intensity = self.intensity;
            let field = (self.field)(rng, intensity);
            let theme = Theme::new(rng, intensity, field.basket(), self.has_picture);
            for _ in 0..CANDIDATES_PER_THEME.min(MAX_CANDIDATES - candidates.len()) {
                let mut level = compose(rng, field, &theme, intensity, self.ticks.clone());
                level.about.name = Some(theme.name());
                level.about.advice = Some(theme.lead.pattern.advice.to_owned());
                let (speed, excess) = self.best_speed(Rating::of(&level));
                level.about.speed = speed;
                if excess.abs() <= NEAR_ENOUGH {
                    return level;
                }
                candidates.push((excess.abs(), level));
                let next = (intensity - (excess + excess.signum()) as i32).clamp(0, MAX_INTENSITY);
                if next == intensity {
                    break;
                }
                intensity = next;
            }
        }
        candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a candidate").1
    }

    /// The allowed speed that brings `rating` nearest to the target, and by how much it is over.
    fn best_speed(&self, rating: Rating) -> (Speed, f32) {
        let speeds =
            self.quarters.clone().flat_map(|n| Speed::new(f64::from(n) / f64::from(QUARTERS)));
        speeds
            .map(|speed| (speed, Rating { speed, ..rating }.difficulty() - self.rating))
            .min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))
            .expect("a spec allows some speed")
    }
}

/// With more intensity come wider fields, the one-pixel basket and short sight.
fn random_field(rng: &mut SeededRng, intensity: i32) -> Field {
    let width = rng.roll(13..=16) + intensity / 3;
    let sight = if intensity >= 5 && rng.chance(30) { rng.roll(8..=9) } else { rng.roll(12..=15) };
    if intensity >= 3 && rng.chance(30) {
        field(width, Basket::Single, Start::Free, sight)
    } else {
        field(width, Basket::Double, Start::At(width as u32 / 2 - 1), sight)
    }
}

fn field(width: i32, basket: Basket, start: Start, sight: i32) -> Field {
    let sight = NonZeroU32::new(sight as u32).map_or(Sight::Full, Sight::Rows);
    Field::new(width as u32, basket, start, sight).expect("the basket starts inside")
}
