//! What the eggs in sight say of the coming tick, cheaply enough to ask in every frame.

use std::sync::Arc;

use super::SolvedLevel;
use crate::level::{Column, Egg, Level, Score, Spot, Tick};
use crate::rules::Move;
use crate::solver::Oracle;

/// Only the nearest of the eggs in sight are solved. Those above them hardly bear on one move.
pub const MOST_EGGS_SOLVED: usize = 1000;

#[derive(Clone, Debug)]
pub struct Lookahead {
    solved: Arc<SolvedLevel>,
    latest: Option<(Tick, Oracle)>,
}

impl Lookahead {
    pub fn new(solved: Arc<SolvedLevel>) -> Self {
        Self { solved, latest: None }
    }

    pub fn oracle(&mut self, now: Tick) -> &Oracle {
        self.outlook(Spot::new(now, 0)).oracle
    }

    pub fn outlook(&mut self, basket: Spot) -> Outlook<'_> {
        let level = &*self.solved.level;
        let now = basket.tick();
        if level.next_sighting(now).is_none() {
            return Outlook { level, oracle: &self.solved.oracle, basket };
        }
        self.latest.take_if(|(tick, _)| *tick != now);
        let solve = || Oracle::of_visible(level.visible_at(now).nearest(MOST_EGGS_SOLVED));
        Outlook { level, oracle: &self.latest.get_or_insert_with(|| (now, solve())).1, basket }
    }
}

/// The three moves open to a basket, as far as the player can see. It knows nothing of a rival, so in a
/// duel it has no opinion, and every press is taken as it comes.
#[derive(Clone, Copy)]
pub struct Outlook<'a> {
    level: &'a Level,
    oracle: &'a Oracle,
    basket: Spot,
}

impl Outlook<'_> {
    /// Whether `wanted` is better made a tick later, after the catch that `current` is about to make.
    pub fn is_better_later(self, current: Move, wanted: Move) -> bool {
        !self.level.is_duel()
            && self.catch(current) > self.catch(wanted)
            && self.worth_later(current, wanted) >= self.worth(wanted)
    }

    pub fn is_worse_than_staying(self, step: Move) -> bool {
        !self.level.is_duel() && self.worth(step) < self.worth(Move::Stay)
    }

    pub fn staying_is_best(self) -> bool {
        let best_step = self.worth(Move::Left).max(self.worth(Move::Right));
        !self.level.is_duel() && self.worth(Move::Stay) >= best_step
    }

    /// Whether staying makes a catch that no late press could improve on.
    pub fn staying_is_sure(self) -> bool {
        let can_wait = |step| {
            self.is_worse_than_staying(step)
                || self.worth_later(Move::Stay, step) >= self.worth(step)
        };
        !self.level.is_duel()
            && self.catch(Move::Stay) > 0
            && can_wait(Move::Left)
            && can_wait(Move::Right)
    }

    fn after(self, step: Move) -> Spot {
        step.repeated(self.level.field(), self.basket, 1)
    }

    fn catch(self, step: Move) -> Score {
        eggs_under(self.level, self.after(step)).len() as Score
    }

    fn worth(self, step: Move) -> Score {
        self.oracle.best_including(self.after(step))
    }

    fn worth_later(self, current: Move, wanted: Move) -> Score {
        let first = self.after(current);
        let goal = self.after(wanted).column();
        self.catch(current) + self.oracle.best_including(first.heading_for(goal, first.tick() + 1))
    }
}

/// The eggs that land on a basket at `basket`.
pub fn eggs_under(level: &Level, basket: Spot) -> &[Egg] {
    let covered = level.field().covered(basket.column());
    eggs_between(level, basket.tick(), *covered.start(), *covered.end())
}

/// The eggs of one row from the column `left` to the column `right`.
pub fn eggs_between(level: &Level, tick: Tick, left: Column, right: Column) -> &[Egg] {
    let eggs = level.eggs();
    let rest = &eggs[eggs.partition_point(|&egg| egg < Egg::new(tick, left))..];
    &rest[..rest.partition_point(|&egg| egg <= Egg::new(tick, right))]
}
