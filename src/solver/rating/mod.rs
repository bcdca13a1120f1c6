//! How hard a level is: its rating, what a greedy player catches, and what is left to luck.
//!
//! The rating uses only the four operations and square roots, which IEEE 754 fixes to the last
//! bit, so it is the same on every platform. The generator relies on that.

mod dashes;
mod difficulty;
mod greed;
mod luck;
mod value_table;

use std::fmt;

pub use difficulty::{BadDifficulty, Difficulty};
pub use greed::greedy_score;
pub(super) use greed::list_catches;
pub use luck::{first_guess, sure_score};
pub use value_table::TooLargeToCheck;

use super::Oracle;
use crate::level::{Basket, Level, Score, Sight, Speed, Spot};
use crate::machine::{self, EGGS_WORTH_A_THREAD};
use dashes::Dashes;

/// What an optimal run asks of a player.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    pub optimum: Score,
    /// The moves that matter: those of an optimal route that goes no further than it must.
    pub moves: u64,
    /// Ticks to spare in a dash from one catch to the next. It is a harmonic mean, so that one
    /// long rest does not hide many tight dashes, and infinite if the basket need not move.
    pub slack: f32,
    /// How often the route turns back.
    pub reversals: u32,
    /// The eggs lost by chasing the next one in reach.
    pub greed_shortfall: Score,
    pub speed: Speed,
    pub sight: Sight,
    pub basket: Basket,
}

impl Rating {
    pub const EASIEST: f32 = 1.0;
    pub const HARDEST: f32 = 10.0;

    /// The cost follows the eggs, whatever the size of the field.
    pub fn of(level: &Level) -> Self {
        let best_run = || {
            let oracle = Oracle::of_reachable(level);
            let catches = oracle.best_catches(Spot::new(0, oracle.best_start()));
            (oracle.optimum(), Dashes::along(level.field().start(), catches))
        };
        let is_large = level.eggs().len() >= EGGS_WORTH_A_THREAD;
        let ((optimum, dashes), greed) = machine::join(is_large, best_run, || greedy_score(level));
        Self {
            optimum,
            moves: dashes.moves,
            slack: dashes.slack(),
            reversals: dashes.reversals,
            greed_shortfall: optimum - greed,
            speed: level.about.speed,
            sight: level.field().sight(),
            basket: level.field().basket(),
        }
    }

    /// From 1 to 10. Each factor adds points up to its own limit.
    pub fn difficulty(self) -> f32 {
        let speed = self.speed.ticks_per_second() as f32;
        let moves = self.moves as f32;
        let seconds_to_act = (1.0 + self.slack) / speed;
        let share_lost = self.greed_shortfall as f32 / self.optimum.max(1) as f32;
        let seconds_in_sight = match self.sight {
            Sight::Full => f32::INFINITY,
            Sight::Rows(rows) => rows.get() as f32 / speed,
        };

        let length = ((moves.sqrt() - 4.0) / 6.0).clamp(0.0, 2.0);
        let turning = (((self.reversals as f32).sqrt() - 2.0) / 4.0).clamp(0.0, 1.0);
        let planning = (4.0 * share_lost).min(1.5);
        let tightness = (0.5 / seconds_to_act - 0.5).clamp(0.0, 2.5);
        let pace = ((speed - 3.0) / 3.0).clamp(0.0, 2.5);
        let short_sight = (2.0 - seconds_in_sight).clamp(0.0, 1.5);
        let aim = if self.basket == Basket::Single { 0.6 } else { 0.0 };
        // These four matter only when the basket moves, so they count less on a level with few
        // moves.
        let handling = (tightness + pace + short_sight + aim) * (moves / 20.0).min(1.0);
        (Self::EASIEST + length + turning + planning + handling).min(Self::HARDEST)
    }
}

impl fmt::Display for Rating {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{:.1}", self.difficulty())
    }
}
