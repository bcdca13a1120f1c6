//! The best runs of one level.

use serde::{Deserialize, Serialize};

use crate::level::{Column, Level, Score};
use crate::rules::{Medal, Route, RunKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    /// The eggs caught or, in a duel, the lead.
    pub score: Score,
    pub medal: Option<Medal>,
    /// Counted from 0.
    start: Column,
    moves: String,
}

impl Best {
    pub fn new(route: &Route, score: Score, optimum: Score) -> Self {
        Self::with_medal(route, score, Medal::won(score, optimum))
    }

    pub fn with_medal(route: &Route, score: Score, medal: Option<Medal>) -> Self {
        Self { score, medal, start: route.start().column(), moves: route.to_string() }
    }

    pub fn is_perfect(&self) -> bool {
        self.medal == Some(Medal::Gold)
    }

    pub fn route(&self, level: &Level) -> Option<Route> {
        Route::parse(level, self.start, &self.moves).ok()
    }
}

/// Each kind of run has a slot of its own, so that an easier one never replaces a harder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// Only for someone reading the file.
    pub(super) name: String,
    pub unassisted: Option<Best>,
    pub by_turns: Option<Best>,
    /// In version 1 this took turn-by-turn runs too.
    pub assisted: Option<Best>,
}

/// A level's medal and its score are each the best of any kind, so that no run makes either worse.
impl Record {
    /// With the hardest kind of run that has won it.
    pub fn medal(&self) -> Option<(Medal, RunKind)> {
        Medal::ALL.into_iter().rev().find_map(|medal| Some((medal, self.won(medal)?)))
    }

    /// The highest score, by the hardest kind of run that has made it.
    pub fn highest(&self) -> Option<(&Best, RunKind)> {
        self.bests().rev().max_by_key(|(best, _)| best.score)
    }

    /// The highest that is the player's own work, or else the one won with help.
    pub fn to_beat(&self) -> Option<(&Best, RunKind)> {
        let alone = self.bests().rev().filter(|&(_, kind)| kind != RunKind::Assisted);
        alone.max_by_key(|(best, _)| best.score).or(self.highest())
    }

    /// The best won without help, if a higher one won with help would hide it.
    pub fn hidden_by_help(&self) -> Option<&Best> {
        self.highest_without_help()
            .filter(|_| matches!(self.highest(), Some((_, RunKind::Assisted))))
    }

    /// The highest that is all the player's own work.
    pub fn highest_without_help(&self) -> Option<&Best> {
        self.by_turns.iter().chain(&self.unassisted).max_by_key(|best| best.score)
    }

    /// The hardest kind of run that has won `medal` or a better one.
    pub fn won(&self, medal: Medal) -> Option<RunKind> {
        self.bests().find(|(best, _)| best.medal >= Some(medal)).map(|(_, kind)| kind)
    }

    /// The hardest kind of run that has reached the optimum.
    pub fn solved(&self) -> Option<RunKind> {
        self.won(Medal::Gold)
    }

    pub fn best(&self, kind: RunKind) -> Option<&Best> {
        match kind {
            RunKind::Unassisted => self.unassisted.as_ref(),
            RunKind::ByTurns => self.by_turns.as_ref(),
            RunKind::Assisted => self.assisted.as_ref(),
        }
    }

    /// The hardest kind first.
    pub fn bests(&self) -> impl DoubleEndedIterator<Item = (&Best, RunKind)> {
        RunKind::ALL.into_iter().filter_map(|kind| Some((self.best(kind)?, kind)))
    }

    pub(super) fn add(&mut self, run: &Best, kind: RunKind) {
        let slot = match kind {
            RunKind::Unassisted => &mut self.unassisted,
            RunKind::ByTurns => &mut self.by_turns,
            RunKind::Assisted => &mut self.assisted,
        };
        if slot.as_ref().is_none_or(|best| run.score > best.score) {
            *slot = Some(run.clone());
        }
    }
}
