//! Levels made from a seed.
//!
//! A theme picks patterns, the composer sets them out so that no guess is needed, and the rating
//! says how near the result is to what was asked. A fixed number of candidates bounds the work.

mod compose;
mod dice;
mod patterns;
mod phrase;
mod pictures;
mod puzzle;
pub mod scatter;
mod theme;

use std::num::NonZeroU32;
use std::ops::RangeInclusive;

pub use crate::solver::rating::{BadDifficulty, Difficulty};
pub use puzzle::{PuzzleSearch, puzzle};

use crate::level::{Basket, Field, Level, Sight, Speed, Start};
use crate::solver::rating::Rating;
use compose::{HOTTEST, compose};
use dice::Dice;
use theme::Theme;

const MOST_CANDIDATES: usize = 15;
const DRAFTS_PER_THEME: usize = 3;
/// A candidate this near to the rating asked for ends the search.
const NEAR_ENOUGH: f32 = 0.3;

/// Speeds are counted in quarters of a tick a second, which are exact and print short.
const QUARTERS: i32 = 4;
const SLOWEST: i32 = 3 * QUARTERS;
const FASTEST: i32 = 12 * QUARTERS;

/// The same level for the same seed on every platform. Seeds equal under NFC are the same seed.
pub fn level(seed: &str, difficulty: Difficulty) -> Level {
    let mut dice = Dice::new(&format!("level {difficulty}"), seed);
    Order::level(difficulty.get().into()).fill(&mut dice)
}

/// The level of one date, the same for everyone.
pub fn daily(year: i16, month: i8, day: i8) -> Level {
    let (mut dice, difficulty) = daily_dice(year, month, day);
    Order::level(difficulty).fill(&mut dice)
}

/// From 3 to 6.
pub fn daily_difficulty(year: i16, month: i8, day: i8) -> i32 {
    daily_dice(year, month, day).1
}

fn daily_dice(year: i16, month: i8, day: i8) -> (Dice, i32) {
    let mut dice = Dice::new("daily", &format!("{year}-{month}-{day}"));
    let difficulty = dice.roll(3..=6);
    (dice, difficulty)
}

/// One wave of an endless game, counted from 1. All waves share one field.
pub fn wave(seed: &str, number: u32) -> Level {
    let mut dice = Dice::new(&format!("wave {number}"), seed);
    let mut level = Order::wave(number).fill(&mut dice);
    level.about.name = Some(format!("Wave {number}"));
    level
}

/// What is asked of a level.
struct Order {
    rating: f32,
    /// The heat of the first candidate.
    heat: i32,
    quarters: RangeInclusive<i32>,
    ticks: RangeInclusive<i32>,
    field: fn(&mut Dice, i32) -> Field,
    illustrated: bool,
}

impl Order {
    fn level(difficulty: i32) -> Self {
        let usual = SLOWEST + (difficulty - 1) * 8 / 3;
        let (slowest, fastest) = ((usual - 3).max(SLOWEST), usual + 3);
        let seconds = 22 + 2 * difficulty;
        Self {
            // A level that rates exactly 1 hardly asks for a move.
            rating: (difficulty as f32).max(1.15),
            heat: difficulty * 5 / 4 - 1,
            quarters: slowest..=fastest,
            ticks: seconds * usual / QUARTERS..=60 * slowest / QUARTERS,
            field: any_field,
            illustrated: true,
        }
    }

    fn wave(number: u32) -> Self {
        // Half of the way to the fastest speed is gone after this many waves, and never all of it.
        const HALFWAY: i32 = 14;
        let before = number.clamp(1, 1_000) as i32 - 1;
        let quarters = SLOWEST + (FASTEST - SLOWEST) * before / (before + HALFWAY);
        Self {
            rating: (1.2 + 0.3 * before as f32).min(Rating::HARDEST),
            heat: (before / 2).min(HOTTEST),
            quarters: quarters..=quarters,
            ticks: 13 * quarters / QUARTERS..=20 * quarters / QUARTERS,
            field: |_, _| field(16, Basket::Double, Start::At(7), 12),
            // Each egg is a life here, and one slip in a picture loses many.
            illustrated: false,
        }
    }

    /// The candidate nearest to the rating. Each that misses turns the heat up or down for the next;
    /// when it can be turned no further, another theme is tried.
    fn fill(&self, dice: &mut Dice) -> Level {
        let mut candidates = Vec::new();
        while candidates.len() < MOST_CANDIDATES {
            let mut heat = self.heat;
            let field = (self.field)(dice, heat);
            let theme = Theme::new(dice, heat, field.basket(), self.illustrated);
            for _ in 0..DRAFTS_PER_THEME.min(MOST_CANDIDATES - candidates.len()) {
                let mut level = compose(dice, field, &theme, heat, self.ticks.clone());
                level.about.name = Some(theme.name());
                level.about.advice = Some(theme.lead.pattern.advice.to_owned());
                let excess;
                (level.about.speed, excess) = self.best_speed(Rating::of(&level));
                if excess.abs() <= NEAR_ENOUGH {
                    return level;
                }
                candidates.push((excess.abs(), level));
                let next = (heat - (excess + excess.signum()) as i32).clamp(0, HOTTEST);
                if std::mem::replace(&mut heat, next) == next {
                    break;
                }
            }
        }
        candidates.into_iter().min_by(|a, b| a.0.total_cmp(&b.0)).expect("there is a draft").1
    }

    /// The allowed speed that brings `rating` nearest to the order's, and by how much it is over.
    fn best_speed(&self, rating: Rating) -> (Speed, f32) {
        let speeds =
            self.quarters.clone().flat_map(|n| Speed::new(f64::from(n) / f64::from(QUARTERS)));
        speeds
            .map(|speed| (speed, Rating { speed, ..rating }.difficulty() - self.rating))
            .min_by(|a, b| a.1.abs().total_cmp(&b.1.abs()))
            .expect("an order allows some speed")
    }
}

/// With more heat come wider fields, the one-pixel basket and short sight.
fn any_field(dice: &mut Dice, heat: i32) -> Field {
    let width = dice.roll(13..=16) + heat / 3;
    let sight = if heat >= 5 && dice.chance(30) { dice.roll(8..=9) } else { dice.roll(12..=15) };
    if heat >= 3 && dice.chance(30) {
        field(width, Basket::Single, Start::Free, sight)
    } else {
        field(width, Basket::Double, Start::At(width as u32 / 2 - 1), sight)
    }
}

fn field(width: i32, basket: Basket, start: Start, sight: i32) -> Field {
    let sight = NonZeroU32::new(sight as u32).map_or(Sight::Full, Sight::Rows);
    Field::new(width as u32, basket, start, sight).expect("the basket starts inside")
}
