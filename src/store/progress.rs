//! What the player has achieved: records, high scores, daily results and saved mistakes.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::ResultSoFar;
use super::saved::Storage;
use super::versioned::{Content, Obsolete};
use super::{Best, Day, HighScores, LevelId, PuzzleDay, Record, SavedMistakes, StoryProgress};
use crate::rules::RunKind;
use crate::solver::rating::Difficulty;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Progress {
    levels: BTreeMap<LevelId, Record>,
    /// Games of version 1, which stopped after each wave and counted only eggs.
    #[serde(rename = "endless")]
    pub earlier_high_scores: HighScores,
    pub high_scores: HighScores,
    pub mistakes: SavedMistakes,
    pub story: StoryProgress,
    /// The level of the journey that was opened last.
    pub last_played: Option<LevelId>,
    /// By date.
    days: BTreeMap<String, Day>,
    puzzle_days: BTreeMap<String, PuzzleDay>,
    /// By difficulty. Their records are under their content, which is slow to make from a number.
    numbers_solved: BTreeMap<u8, BTreeSet<u32>>,
    /// Version 3 could remember a look at a solution until the end of the day.
    #[serde(skip_serializing, rename = "help")]
    _help: Obsolete,
    #[serde(skip_serializing, rename = "has_had_lesson")]
    _lesson: Obsolete,
    /// Read from version 3, and then moved into `story`.
    #[serde(skip_serializing)]
    has_seen_opening: bool,
}

impl Content for Progress {
    const VERSION: u32 = 4;

    fn upgrade(&mut self) {
        let has_seen_opening = std::mem::take(&mut self.has_seen_opening);
        self.story = StoryProgress::of_version_3(self, has_seen_opening);
    }
}

impl Storage for Progress {
    type Subject = ();
}

impl Progress {
    pub fn record(&self, level: &LevelId) -> Option<&Record> {
        self.levels.get(level)
    }

    /// Keeps `run` if it beats the best of its kind.
    pub fn add_run(&mut self, level: &LevelId, name: &str, run: &Best, kind: RunKind) {
        let record = self.levels.entry(level.clone()).or_default();
        record.name = name.to_owned();
        record.add(run, kind);
    }

    pub fn day(&self, date: Date) -> Option<&Day> {
        self.days.get(&date.to_string())
    }

    pub(super) fn would_change_with(&self, result: &ResultSoFar) -> bool {
        match result {
            ResultSoFar::Day { date, day } => match self.days.get(date) {
                Some(saved) => saved.updated_by(day) != *saved,
                None => true,
            },
            ResultSoFar::Endless(game) => self.high_scores.would_change_with(game),
        }
    }

    pub(super) fn add_result(&mut self, result: &ResultSoFar) {
        match result {
            ResultSoFar::Day { date, day } => {
                let saved = self.days.entry(date.clone()).or_insert_with(|| day.clone());
                *saved = saved.updated_by(day);
            }
            ResultSoFar::Endless(game) => self.high_scores.add(std::slice::from_ref(game)),
        }
    }

    pub fn puzzle_day(&self, date: Date) -> Option<&PuzzleDay> {
        self.puzzle_days.get(&date.to_string())
    }

    pub fn submit(&mut self, date: Date, route: &Best, kind: RunKind) {
        self.puzzle_days.entry(date.to_string()).or_default().submit(route, kind);
    }

    /// Whether the day's level was tried, or a route submitted for its puzzle.
    pub fn has_played_on(&self, date: Date) -> bool {
        self.day(date).is_some() || self.puzzle_day(date).is_some()
    }

    /// Of the numbered puzzles, the least first.
    pub fn numbers_solved(&self, difficulty: Difficulty) -> impl Iterator<Item = u32> {
        self.numbers_solved.get(&difficulty.get()).into_iter().flatten().copied()
    }

    pub fn add_number_solved(&mut self, difficulty: Difficulty, number: u32) {
        self.numbers_solved.entry(difficulty.get()).or_default().insert(number);
    }

    /// Adds whatever `other` has won that is new or better, and gives up nothing.
    pub fn merge(&mut self, other: &Self) {
        for (level, record) in &other.levels {
            for (best, kind) in record.bests() {
                self.add_run(level, &record.name, best, kind);
            }
        }
        self.high_scores.add(other.high_scores.all());
        self.earlier_high_scores.add(other.earlier_high_scores.all());
        for (date, day) in &other.days {
            let own = self.days.entry(date.clone()).or_insert_with(|| day.clone());
            let how_far = |day: &Day| (!day.is_under_way, day.revision, day.score, day.kind);
            if own.try_id == day.try_id && how_far(own) < how_far(day) {
                *own = day.clone();
            }
        }
        for (date, day) in &other.puzzle_days {
            let own = self.puzzle_days.entry(date.clone()).or_default();
            for route in day.routes() {
                own.submit(route, day.kind);
            }
        }
        for (&difficulty, numbers) in &other.numbers_solved {
            self.numbers_solved.entry(difficulty).or_default().extend(numbers);
        }
        if self.last_played.is_none() {
            self.last_played.clone_from(&other.last_played);
        }
        self.story.merge(&other.story);
    }

    /// Whether there is anything that a player would miss.
    pub fn has_records(&self) -> bool {
        !self.levels.is_empty()
            || !self.days.is_empty()
            || !self.puzzle_days.is_empty()
            || !self.high_scores.all().is_empty()
    }

    pub fn levels_played(&self) -> usize {
        self.levels.len()
    }

    /// The days in a row that were played, up to `today` or, while that is still open, yesterday.
    pub fn streak_of_days(&self, today: Date) -> usize {
        let days = std::iter::successors(Some(today), |date| date.yesterday().ok());
        days.skip(usize::from(!self.has_played_on(today)))
            .take_while(|&date| self.has_played_on(date))
            .count()
    }
}
