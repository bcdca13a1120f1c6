//! The mistakes that are kept for practice, from all levels.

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
/// Of those, this many are of the cause that costs most, if it has so many.
const FAVOURED: usize = 3;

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
    /// The drill's own level with the slip, which lasts for `ticks`.
    pub code: String,
    pub ticks: Tick,
    pub is_egg_by_egg: bool,
}

/// The oldest first.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(transparent)]
pub struct SavedMistakes(Vec<SavedMistake>);

impl SavedMistakes {
    pub fn all(&self) -> &[SavedMistake] {
        &self.0
    }

    /// Each takes the place of any that is of the same moment.
    pub fn add(&mut self, mistakes: &[SavedMistake]) {
        for new in mistakes {
            let (level, from) = &new.id;
            let overlaps =
                |old: &SavedMistake| old.id.1 < from + new.ticks && *from < old.id.1 + old.ticks;
            self.0.retain(|old| old.id.0 != *level || !overlaps(old));
            self.0.push(new.clone());
            let of_level: Vec<_> =
                (0..self.0.len()).filter(|&it| self.0[it].id.0 == *level).collect();
            if of_level.len() > MOST_OF_A_LEVEL {
                self.0.remove(of_level[0]);
            }
        }
        self.0.sort_by(|one, other| one.date.cmp(&other.date));
        self.0.drain(..self.0.len().saturating_sub(MOST));
    }

    /// A pass retires a mistake of an earlier day. After a miss it is today's again.
    pub fn note_first_try(&mut self, id: &MistakeId, has_passed: bool, today: Date) {
        let today = today.to_string();
        self.0.retain(|it| !(it.id == *id && has_passed && it.date < today));
        if let Some(mistake) = self.0.iter_mut().find(|it| it.id == *id && !has_passed) {
            mistake.date = today;
        }
    }

    pub fn retire_level(&mut self, level: &LevelId) {
        self.0.retain(|mistake| mistake.id.0 != *level);
    }

    /// The cause that has cost the most eggs.
    pub fn costliest_cause(&self) -> Option<Cause> {
        let cost = |&cause: &Cause| {
            self.0.iter().filter(|it| it.cause == cause).map(|it| u64::from(it.eggs)).sum::<u64>()
        };
        Cause::ALL.into_iter().rev().max_by_key(cost).filter(|cause| cost(cause) > 0)
    }

    /// A few to practise now. Those of earlier days come first, as only they can retire.
    pub fn short_set(&self, today: Date) -> Vec<&SavedMistake> {
        let (mut all, today): (Vec<_>, _) = (self.0.iter().collect(), today.to_string());
        all.sort_by_key(|it| (it.date >= today, Reverse(it.eggs)));
        let cause = self.costliest_cause();
        let (mut set, others): (Vec<_>, Vec<_>) =
            all.into_iter().partition(|it| Some(it.cause) == cause);
        let spare = set.split_off(FAVOURED.min(set.len()));
        set.into_iter().chain(others).chain(spare).take(IN_A_SET).collect()
    }
}
