//! Records, high scores, the daily tries, kept mistakes, and the help that is remembered for a day.

use std::collections::{BTreeMap, BTreeSet};

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::versioned::Content;
use super::{Best, Day, HighScores, LevelId, PuzzleDay, Record, SavedMistakes};
use crate::rules::{Assist, Assists, RunKind};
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
    pub has_seen_opening: bool,
    pub has_had_lesson: bool,
    /// Version 2 went on from the level that was opened last.
    #[serde(skip_serializing)]
    last_played: Option<LevelId>,
    /// By date.
    days: BTreeMap<String, Day>,
    puzzle_days: BTreeMap<String, PuzzleDay>,
    /// By difficulty. Their records are under their content, which is slow to make from a number.
    numbers_solved: BTreeMap<u8, BTreeSet<u32>>,
    /// By the last date on which it counts, and then by level.
    help: BTreeMap<String, BTreeMap<LevelId, Assists>>,
}

impl Content for Progress {
    const VERSION: u32 = 3;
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

    /// Only the first try of a day counts, and help that it has had stays with it.
    pub fn set_day(&mut self, date: Date, day: &Day) {
        let kept = self.days.entry(date.to_string()).or_insert_with(|| day.clone());
        if kept.try_id == day.try_id && kept.is_under_way && kept.revision <= day.revision {
            *kept = Day { kind: kept.kind.max(day.kind), ..day.clone() };
        }
    }

    /// Marks the day's try, if it is under way.
    pub fn mark_day(&mut self, date: Date, kind: RunKind) {
        if let Some(day) = self.days.get_mut(&date.to_string()).filter(|day| day.is_under_way) {
            day.kind = day.kind.max(kind);
        }
    }

    pub fn puzzle_day(&self, date: Date) -> Option<&PuzzleDay> {
        self.puzzle_days.get(&date.to_string())
    }

    pub fn submit(&mut self, date: Date, route: &Best, kind: RunKind) {
        self.puzzle_days.entry(date.to_string()).or_insert(PuzzleDay::UNBEGUN).submit(route, kind);
    }

    /// Whether the day's level was tried, or a route handed in for its puzzle.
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

    /// What has been given away of `level`, and still counts on `date`.
    pub fn help(&self, level: &LevelId, date: Date) -> Assists {
        let lasting = self.help.range(date.to_string()..);
        lasting.filter_map(|(_, levels)| levels.get(level)).flatten().copied().collect()
    }

    pub fn add_help(&mut self, level: &LevelId, assist: Assist, until: Date) {
        let levels = self.help.entry(until.to_string()).or_default();
        levels.entry(level.clone()).or_default().insert(assist);
    }

    pub fn forget_help_before(&mut self, date: Date) {
        self.help = self.help.split_off(&date.to_string());
    }

    /// Adds whatever `other` has that is new or better, and gives up nothing.
    pub fn merge(&mut self, other: &Self) {
        for (level, record) in &other.levels {
            record.bests().for_each(|(best, kind)| self.add_run(level, &record.name, best, kind));
        }
        self.high_scores.add(other.high_scores.all());
        self.earlier_high_scores.add(other.earlier_high_scores.all());
        for (date, day) in &other.days {
            let kept = self.days.entry(date.clone()).or_insert_with(|| day.clone());
            let stage = |day: &Day| (!day.is_under_way, day.revision, day.score, day.kind);
            if kept.try_id == day.try_id && stage(kept) < stage(day) {
                *kept = day.clone();
            }
        }
        for (date, day) in &other.puzzle_days {
            let kept = self.puzzle_days.entry(date.clone()).or_insert(PuzzleDay::UNBEGUN);
            day.routes().iter().for_each(|route| kept.submit(route, day.kind));
        }
        for (&difficulty, numbers) in &other.numbers_solved {
            self.numbers_solved.entry(difficulty).or_default().extend(numbers);
        }
        for (until, levels) in &other.help {
            let own = self.help.entry(until.clone()).or_default();
            for (level, assists) in levels {
                own.entry(level.clone()).or_default().extend(assists);
            }
        }
        self.mistakes.add(other.mistakes.all());
        self.has_seen_opening |= other.has_seen_opening;
        self.has_had_lesson |= other.has_had_lesson;
    }

    /// Whether there is anything that a player would miss.
    pub fn has_records(&self) -> bool {
        !(self.levels.is_empty() && self.days.is_empty() && self.high_scores.all().is_empty())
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
