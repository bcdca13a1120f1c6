//! The mistakes that are saved for practice, from all levels.

use std::cmp::Reverse;

use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::LevelId;
use crate::level::{Score, Tick};
use crate::solver::Cause;
use crate::world::World;

/// The oldest make way for new ones.
const MOST: usize = 40;
const MOST_OF_A_LEVEL: usize = 4;
const IN_A_SET: usize = 4;
/// A level, and the tick at which a drill of it begins.
pub type MistakeId = (LevelId, Tick);

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SavedMistake {
    #[serde(rename = "place")]
    pub id: MistakeId,
    pub name: String,
    pub world: World,
    pub cause: Cause,
    pub eggs: Score,
    /// When it was last made.
    pub date: String,
    /// The drill's own level with the player's route, which lasts for `ticks`.
    pub code: String,
    pub ticks: Tick,
    pub is_egg_by_egg: bool,
    /// The number of the last practice that it was in, or 0.
    #[serde(default)]
    pub last_offered: u32,
}

impl SavedMistake {
    fn overlaps(&self, other: &Self) -> bool {
        let ((level, from), (other_level, other_from)) = (&self.id, &other.id);
        level == other_level && *from < other_from + other.ticks && *other_from < from + self.ticks
    }
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedMistakes(Vec<SavedMistake>);

impl SavedMistakes {
    pub fn all(&self) -> &[SavedMistake] {
        &self.0
    }

    /// Adds the mistakes of one run. Each takes the place of an earlier one of the same moment.
    pub fn add(&mut self, mistakes: &[SavedMistake]) {
        self.0.retain(|old| !mistakes.iter().any(|new| new.overlaps(old)));
        for new in mistakes {
            self.0.push(new.clone());
            let is_of_level = |mistake: &SavedMistake| mistake.id.0 == new.id.0;
            if self.0.iter().filter(|it| is_of_level(it)).count() > MOST_OF_A_LEVEL
                && let Some(oldest) = self.0.iter().position(is_of_level)
            {
                self.0.remove(oldest);
            }
        }
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    /// A pass on any other day retires a mistake, even one that a wrong clock has dated in the
    /// future. After a miss it is today's again.
    pub fn note_first_try(&mut self, id: &MistakeId, has_passed: bool, today: Date) {
        let today = today.to_string();
        self.0.retain(|it| !(it.id == *id && has_passed && it.date != today));
        if let Some(mistake) = self.0.iter_mut().find(|it| it.id == *id && !has_passed) {
            mistake.date = today;
        }
    }

    /// Sends these to the back of the queue.
    pub fn note_offered(&mut self, ids: &[MistakeId]) {
        let turn =
            self.0.iter().map(|mistake| mistake.last_offered).max().unwrap_or(0).saturating_add(1);
        for mistake in self.0.iter_mut().filter(|mistake| ids.contains(&mistake.id)) {
            mistake.last_offered = turn;
        }
    }

    pub fn retire_level(&mut self, level: &LevelId) {
        self.0.retain(|mistake| mistake.id.0 != *level);
    }

    /// The few that have waited longest for practice, and of those the costliest.
    pub fn next_to_practise(&self) -> Vec<&SavedMistake> {
        let mut all: Vec<_> = self.0.iter().collect();
        all.sort_by_key(|mistake| (mistake.last_offered, Reverse(mistake.eggs)));
        all.truncate(IN_A_SET);
        all
    }
}
