//! Best runs, medals, the endless high scores and the daily tries.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::saved::Content;
use super::{Day, LevelId};
use crate::level::{Column, Field, Score};
use crate::rules::{Medal, Route, RunKind};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Best {
    pub score: Score,
    pub medal: Option<Medal>,
    /// Counted from 0.
    start: Column,
    moves: String,
}

impl Best {
    pub fn new(route: &Route, score: Score, optimum: Score) -> Self {
        Self {
            score,
            medal: Medal::won(score, optimum),
            start: route.start().column(),
            moves: route.to_string(),
        }
    }

    pub fn route(&self, field: Field) -> Option<Route> {
        Route::parse(field, self.start, &self.moves).ok()
    }
}

/// Each kind of run has a slot of its own, so that an easier one never replaces a harder.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Record {
    /// Only for someone reading the file.
    name: String,
    pub unassisted: Option<Best>,
    pub by_turns: Option<Best>,
    /// In version 1 this took turn-by-turn runs too.
    pub assisted: Option<Best>,
}

impl Record {
    /// The best that stands for the level, and its kind. A harder kind stands unless it won no
    /// medal and an easier one did better.
    pub fn standing(&self) -> Option<(&Best, RunKind)> {
        self.bests().reduce(|hard, easy| {
            if hard.0.medal.is_none() && easy.0.score > hard.0.score { easy } else { hard }
        })
    }

    /// The hardest kind of run that has won `medal` or a better one.
    pub fn won(&self, medal: Medal) -> Option<RunKind> {
        self.bests().find(|(best, _)| best.medal >= Some(medal)).map(|(_, kind)| kind)
    }

    /// The hardest kind of run that has reached the optimum.
    pub fn solved(&self) -> Option<RunKind> {
        self.won(Medal::Gold)
    }

    /// The hardest kind first.
    fn bests(&self) -> impl Iterator<Item = (&Best, RunKind)> {
        let kinds = [RunKind::Unassisted, RunKind::ByTurns, RunKind::Assisted];
        kinds.into_iter().filter_map(|kind| Some((self.best(kind)?, kind)))
    }

    pub fn best(&self, kind: RunKind) -> Option<&Best> {
        match kind {
            RunKind::Unassisted => self.unassisted.as_ref(),
            RunKind::ByTurns => self.by_turns.as_ref(),
            RunKind::Assisted => self.assisted.as_ref(),
        }
    }
}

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
    /// Tells one game from another, since a game is saved after every wave.
    pub seed: String,
}

impl HighScore {
    /// Whether both are of one game, perhaps at different waves.
    fn is_of(&self, other: &Self) -> bool {
        self.seed == other.seed && self.kind() == other.kind()
    }

    pub fn kind(&self) -> RunKind {
        match self {
            Self { assisted: true, .. } => RunKind::Assisted,
            Self { by_turns: true, .. } => RunKind::ByTurns,
            _ => RunKind::Unassisted,
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    levels: BTreeMap<LevelId, Record>,
    /// Games of version 1, which stopped after each wave and counted only eggs.
    endless: Vec<HighScore>,
    high_scores: Vec<HighScore>,
    /// The campaign level that was opened last.
    pub last_played: Option<LevelId>,
    /// By date.
    days: BTreeMap<String, Day>,
}

impl Content for Progress {
    const VERSION: u32 = 2;
}

impl Progress {
    pub const HIGH_SCORES: usize = 8;

    pub fn record(&self, level: &LevelId) -> Option<&Record> {
        self.levels.get(level)
    }

    /// Keeps `run` if it beats the best of its kind.
    pub fn add_run(&mut self, level: &LevelId, name: &str, run: &Best, kind: RunKind) {
        let record = self.levels.entry(level.clone()).or_default();
        record.name = name.to_owned();
        let slot = match kind {
            RunKind::Unassisted => &mut record.unassisted,
            RunKind::ByTurns => &mut record.by_turns,
            RunKind::Assisted => &mut record.assisted,
        };
        if slot.as_ref().is_none_or(|best| run.score > best.score) {
            *slot = Some(run.clone());
        }
    }

    /// The harder kinds first, so that an easier game never pushes one out.
    pub fn high_scores(&self) -> &[HighScore] {
        &self.high_scores
    }

    pub fn earlier_high_scores(&self) -> &[HighScore] {
        &self.endless
    }

    pub fn add_high_score(&mut self, game: &HighScore) {
        self.high_scores.retain(|other| !other.is_of(game));
        self.high_scores.push(game.clone());
        self.high_scores.sort_by_key(|game| (game.kind(), Reverse(game.points)));
        self.high_scores.truncate(Self::HIGH_SCORES);
    }

    pub fn day(&self, date: Date) -> Option<&Day> {
        self.days.get(&date.to_string())
    }

    /// Only the first try of a day counts, so `day` can replace no other.
    pub fn set_day(&mut self, date: Date, day: &Day) {
        if self.day(date).is_none_or(|first| first.try_id == day.try_id) {
            self.days.insert(date.to_string(), day.clone());
        }
    }

    /// Adds whatever `other` has that is new or better, and gives up nothing.
    pub fn merge(&mut self, other: &Self) {
        for (level, record) in &other.levels {
            record.bests().for_each(|(best, kind)| self.add_run(level, &record.name, best, kind));
        }
        for game in &other.high_scores {
            if !self.high_scores.iter().any(|it| it.is_of(game) && it.points >= game.points) {
                self.add_high_score(game);
            }
        }
        let earlier = other.endless.iter().filter(|game| !self.endless.contains(game));
        self.endless = self.endless.iter().chain(earlier).cloned().collect();
        self.endless.sort_by_key(|game| (game.kind(), Reverse(game.caught)));
        self.endless.truncate(Self::HIGH_SCORES);
        for (date, day) in &other.days {
            let kept = self.days.entry(date.clone()).or_insert_with(|| day.clone());
            if kept.try_id == day.try_id && kept.score < day.score {
                *kept = day.clone();
            }
        }
        self.last_played = self.last_played.take().or_else(|| other.last_played.clone());
    }

    pub fn levels_played(&self) -> usize {
        self.levels.len()
    }

    /// The days in a row that were played, up to `today` or, while that is still open, yesterday.
    pub fn streak_of_days(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(self.day(today).is_none().into())
            .take_while(|&date| self.day(date).is_some())
            .count()
    }
}
