//! The second basket of a duel.

use serde::{Deserialize, Serialize};

use super::{Column, Level, Start, Tick};

/// The solver searches every pair of places at every tick, so a duel must be small.
const MAX_WIDTH: u32 = 40;
const MAX_TICKS: Tick = 2000;
const MAX_EGGS: usize = 10_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rival {
    pub habit: Habit,
    /// The place of its basket at tick 0.
    pub start: Column,
}

/// How a rival chooses the egg that it goes after. Codes and level ids hold a habit's index, so the
/// order must stay.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Habit {
    /// Runs for the soonest egg in its reach.
    Chaser,
    /// Runs for the biggest bunch in sight.
    Glutton,
    /// Runs for the soonest egg in the player's reach.
    Shadow,
    /// Plans a few rows ahead, as if it were alone.
    Planner,
    /// Plans further ahead, and counts on the player standing still.
    Schemer,
}

impl Habit {
    pub const ALL: [Self; 5] =
        [Self::Chaser, Self::Glutton, Self::Shadow, Self::Planner, Self::Schemer];
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DuelError {
    #[error("found a free start, expected a fixed one in a duel")]
    FreeStart,
    #[error("the rival starts outside the field")]
    StartOutside,
    #[error("the two baskets overlap at the start")]
    Overlap,
    #[error(
        "this duel is too large to search: the limits are {MAX_WIDTH} columns, {MAX_TICKS} ticks \
         and {MAX_EGGS} eggs"
    )]
    TooLarge,
}

impl Level {
    /// The same level as a duel.
    pub fn against(self, rival: Rival) -> Result<Self, DuelError> {
        let Start::At(start) = self.field.start() else { return Err(DuelError::FreeStart) };
        if self.field.width() > MAX_WIDTH
            || self.last_tick > MAX_TICKS
            || self.eggs.len() > MAX_EGGS
        {
            return Err(DuelError::TooLarge);
        }
        if rival.start > self.field.last_place() {
            return Err(DuelError::StartOutside);
        }
        if rival.start.abs_diff(start) < self.field.basket().pixels() {
            return Err(DuelError::Overlap);
        }
        Ok(Self { rival: Some(rival), ..self })
    }

    pub fn rival(&self) -> Option<Rival> {
        self.rival
    }

    pub fn is_duel(&self) -> bool {
        self.rival.is_some()
    }
}
