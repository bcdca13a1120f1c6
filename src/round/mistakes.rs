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
    costliest: Option<usize>,
    is_egg_by_egg: bool,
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

impl Group {
    /// The costliest first, and bad luck last.
    pub fn all_of(mistakes: &[Mistake]) -> Vec<Self> {
        let mut groups = Cause::ALL.map(|cause| Self { cause, times: 0, eggs: 0 }).to_vec();
        for mistake in mistakes {
            groups[mistake.cause as usize].times += 1;
            groups[mistake.cause as usize].eggs += mistake.eggs;
        }
        groups.retain(|group| group.times > 0);
        groups.sort_by_key(|group| (!group.cause.is_avoidable(), Reverse(group.eggs)));
        groups
    }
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
        let level = &solved.level;
        let oracle = &solved.oracle;
        let route = run.route();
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
        let mut costliest = in_time.clone();
        costliest.sort_by_key(|mistake| Reverse(mistake.eggs));
        let lost_by = |&mistake: &Mistake| BetterRoute::new(solved, run, mistake).lost_by(mistake);
        let mut lost_eggs: Vec<_> =
            costliest.iter().take(MOST_MARKED_MISTAKES).flat_map(lost_by).collect();
        lost_eggs.sort();
        Self::of(in_time, lost_eggs)
    }

    /// The same mistakes of a run that was played egg by egg. Nobody steers there, so each one was
    /// the choice of a poorer egg.
    pub fn made_egg_by_egg(mut self) -> Self {
        for mistake in &mut self.in_time {
            if !matches!(mistake.cause, Cause::BadLuck | Cause::BadStart) {
                mistake.cause = Cause::SmallerBunch;
            }
        }
        Self { is_egg_by_egg: true, ..Self::of(self.in_time, self.lost_eggs) }
    }

    fn of(in_time: Vec<Mistake>, lost_eggs: Vec<Egg>) -> Self {
        let mut lost_before = vec![0];
        for mistake in &in_time {
            lost_before.push(lost_before[lost_before.len() - 1] + mistake.eggs);
        }
        let rank =
            |&index: &usize| (!in_time[index].cause.is_avoidable(), Reverse(in_time[index].eggs));
        let costliest = (0..in_time.len()).min_by_key(rank);
        Self {
            groups: Group::all_of(&in_time),
            costliest,
            lost_eggs,
            lost_before,
            in_time,
            is_egg_by_egg: false,
        }
    }

    /// Its index in `in_time`. Bad luck is the costliest only where there is nothing else.
    pub fn costliest(&self) -> Option<usize> {
        self.costliest
    }

    pub fn is_egg_by_egg(&self) -> bool {
        self.is_egg_by_egg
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
}
