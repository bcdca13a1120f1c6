//! The best endless games: one row for each game.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::level::Score;
use crate::rules::RunKind;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HighScore {
    /// Games from before there were points have none.
    #[serde(default)]
    pub points: u64,
    pub caught: Score,
    pub wave: u32,
    pub date: String,
    pub assisted: bool,
    #[serde(default)]
    pub by_turns: bool,
    /// Tells one game from another, since a game is saved as it goes.
    pub seed: String,
}

impl HighScore {
    pub fn kind(&self) -> RunKind {
        match self {
            Self { assisted: true, .. } => RunKind::Assisted,
            Self { by_turns: true, .. } => RunKind::ByTurns,
            _ => RunKind::Unassisted,
        }
    }

    /// Each of these only rises as a game goes on.
    fn how_far(&self) -> (u64, RunKind, u32) {
        (self.points, self.kind(), self.wave)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct HighScores(Vec<HighScore>);

impl HighScores {
    pub const ROWS: usize = 8;
    /// This many of each kind of run are stored, so that easier games never push out harder ones.
    const ROWS_STORED: usize = 2 * Self::ROWS;

    /// The best games of any kind. The best one that had no help is always among them.
    pub fn table(&self) -> Vec<&HighScore> {
        let mut games: Vec<_> = self.0.iter().collect();
        games.sort_by_key(|game| Reverse((game.points, game.caught)));
        if let Some(alone) = games.iter().position(|game| game.kind() == RunKind::Unassisted) {
            games.swap(alone, alone.min(Self::ROWS - 1));
        }
        games.truncate(Self::ROWS);
        games
    }

    pub(super) fn would_change_with(&self, game: &HighScore) -> bool {
        let mut changed = self.clone();
        changed.add(std::slice::from_ref(game));
        changed != *self
    }

    /// Adds games. Each replaces its own row, if that is from earlier in the game.
    pub fn add(&mut self, games: &[HighScore]) {
        let is_newer = |game: &&HighScore| {
            self.0.iter().all(|row| row.seed != game.seed || row.how_far() < game.how_far())
        };
        let newer: Vec<_> = games.iter().filter(is_newer).cloned().collect();
        self.0.retain(|row| newer.iter().all(|game| game.seed != row.seed));
        self.0.extend(newer);
        self.0.sort_by_key(|game| (game.kind(), Reverse((game.points, game.caught))));
        let tables = self.0.chunk_by(|one, other| one.kind() == other.kind());
        self.0 = tables.flat_map(|table| table.iter().take(Self::ROWS_STORED)).cloned().collect();
    }

    /// The harder kinds first.
    pub fn all(&self) -> &[HighScore] {
        &self.0
    }
}
