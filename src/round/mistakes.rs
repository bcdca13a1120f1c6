//! All the mistakes of a run, ready to be shown at the same cost however many they are.

use std::cmp::Reverse;
use std::ops::Range;

use super::{BetterRoute, Run, SolvedLevel};
use crate::level::{Egg, Score};
use crate::solver::{Blame, Cause, Mistake, mistakes, review};

const MOST_MARKED_MISTAKES: usize = 300;

#[derive(Debug, Default)]
pub struct Mistakes {
    in_time: Vec<Mistake>,
    /// The places in `in_time` of those that were no mistake.
    bad_luck: Vec<usize>,
    /// The costliest first.
    groups: Vec<Group>,
    /// In order. On a very long run, only those of its costliest mistakes.
    lost_eggs: Vec<Egg>,
    /// The eggs lost before each of `in_time`, and then in all.
    lost_before: Vec<Score>,
}

/// The mistakes of one cause.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Group {
    pub cause: Cause,
    pub times: usize,
    pub eggs: Score,
}

impl Mistakes {
    /// With `lives_lost`, only the mistakes that cost those lives. The search stops early if it
    /// `is_cancelled`.
    pub fn find(
        solved: &SolvedLevel,
        run: &Run,
        lives_lost: Option<Score>,
        is_cancelled: impl Fn() -> bool,
    ) -> Self {
        let (level, oracle, route) = (&solved.level, &solved.oracle, run.route());
        let mut losses: Vec<_> =
            review(level, oracle, route).take_while(|_| !is_cancelled()).collect();
        losses.retain(|_| !is_cancelled());
        if let Some(mut left) = lives_lost {
            losses.retain_mut(|loss| {
                loss.eggs = if loss.blame == Blame::Mistake { loss.eggs.min(left) } else { 0 };
                left -= loss.eggs;
                loss.eggs > 0
            });
        }
        let in_time = mistakes(level, oracle, route, &losses);
        let sums = in_time.iter().scan(0, |sum, mistake| {
            *sum += mistake.eggs;
            Some(*sum)
        });
        let group = |cause| {
            let own = || in_time.iter().filter(|mistake| mistake.cause == cause);
            Group { cause, times: own().count(), eggs: own().map(|mistake| mistake.eggs).sum() }
        };
        let mut groups: Vec<_> =
            Cause::ALL.into_iter().map(group).filter(|it| it.times > 0).collect();
        groups.sort_by_key(|group| (!group.cause.is_avoidable(), Reverse(group.eggs)));
        let mut marked = in_time.clone();
        marked.sort_by_key(|mistake| Reverse(mistake.eggs));
        // A better route may gain more eggs than the mistake cost, and give others up for them.
        let lost = |&mistake: &Mistake| {
            BetterRoute::new(solved, run, mistake).missed.into_iter().take(mistake.eggs as usize)
        };
        let mut lost_eggs: Vec<_> =
            marked.iter().take(MOST_MARKED_MISTAKES).flat_map(lost).collect();
        lost_eggs.sort();
        let bad_luck = (0..in_time.len()).filter(|&it| !in_time[it].cause.is_avoidable()).collect();
        Self {
            lost_before: [0].into_iter().chain(sums).collect(),
            groups,
            bad_luck,
            lost_eggs,
            in_time,
        }
    }

    pub fn in_time(&self) -> &[Mistake] {
        &self.in_time
    }

    pub fn groups(&self) -> &[Group] {
        &self.groups
    }

    pub fn lost_eggs(&self) -> &[Egg] {
        &self.lost_eggs
    }

    /// What a stretch of `in_time` cost.
    pub fn cost(&self, mistakes: Range<usize>) -> Score {
        self.lost_before[mistakes.end] - self.lost_before[mistakes.start]
    }

    pub fn lost(&self) -> Score {
        self.cost(0..self.in_time.len())
    }

    pub fn avoidable(&self) -> usize {
        self.groups.iter().filter(|group| group.cause.is_avoidable()).map(|group| group.times).sum()
    }

    /// Those before this place in `in_time`.
    pub fn avoidable_before(&self, index: usize) -> usize {
        index - self.bad_luck.partition_point(|&other| other < index)
    }
}
