//! All the lapses of a run, ready to be shown at the same cost however many they are.

use std::ops::Range;

use super::{Run, SolvedLevel};
use crate::level::Score;
use crate::solver::{Blame, Lapse, costliest, lapses, review};

#[derive(Debug)]
pub struct Lapses {
    in_time: Vec<Lapse>,
    /// The three costliest mistakes, then the rest as they came.
    to_show: Vec<Lapse>,
    /// The eggs lost before each of `in_time`, and then in all.
    lost_before: Vec<Score>,
    mistakes: usize,
    lost_by_mistake: Score,
}

impl Lapses {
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
        let in_time = lapses(level, oracle, route, &losses);
        let sums = in_time.iter().scan(0, |sum, lapse| {
            *sum += lapse.eggs;
            Some(*sum)
        });
        let mistakes = in_time.iter().filter(|lapse| lapse.cause.is_mistake());
        Self {
            to_show: costliest(&in_time),
            lost_before: [0].into_iter().chain(sums).collect(),
            mistakes: mistakes.clone().count(),
            lost_by_mistake: mistakes.map(|lapse| lapse.eggs).sum(),
            in_time,
        }
    }

    pub fn in_time(&self) -> &[Lapse] {
        &self.in_time
    }

    pub fn to_show(&self) -> &[Lapse] {
        &self.to_show
    }

    /// What a stretch of `in_time` cost.
    pub fn cost(&self, lapses: Range<usize>) -> Score {
        self.lost_before[lapses.end] - self.lost_before[lapses.start]
    }

    pub fn lost(&self) -> Score {
        self.cost(0..self.in_time.len())
    }

    pub fn lost_before(&self, lapse: Lapse) -> Score {
        self.cost(0..self.in_time.partition_point(|other| other.first < lapse.first))
    }

    pub fn mistakes(&self) -> usize {
        self.mistakes
    }

    pub fn lost_by_mistake(&self) -> Score {
        self.lost_by_mistake
    }

    pub fn lost_by_luck(&self) -> Score {
        self.lost() - self.lost_by_mistake
    }
}
