//! The tally of an endless game, in which each egg short of a wave's optimum costs a life.

use crate::level::Score;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Endless {
    pub seed: String,
    /// The wave being played, from 1.
    pub wave: u32,
    /// The eggs caught in the waves that have ended.
    pub caught: Score,
    pub lives: u32,
    pub assisted: bool,
}

impl Endless {
    pub const LIVES: u32 = 15;

    pub fn new(seed: String) -> Self {
        Self { seed, wave: 1, caught: 0, lives: Self::LIVES, assisted: false }
    }

    pub fn end_wave(&mut self, score: Score, lost: Score, assisted: bool) {
        self.caught += score;
        self.lives = self.lives.saturating_sub(lost);
        self.assisted |= assisted;
    }

    /// The game at its next wave, if a life is left.
    pub fn next_wave(&self) -> Option<Self> {
        (self.lives > 0).then(|| Self { wave: self.wave + 1, ..self.clone() })
    }
}
