//! Playing egg by egg: which eggs are in reach, and the way to one.

use std::sync::Arc;

use super::{Round, feel};
use crate::level::{Egg, Spot, Tick};
use crate::rules::{Assist, Move};

/// Only this many of the coming eggs are tested for reach, so that a frame stays short.
const MOST_EGGS_SEARCHED: usize = 50_000;

impl Round {
    /// The eggs in sight that the basket can get under in time, soonest first, a stack as one.
    pub fn eggs_in_reach(&self) -> impl Iterator<Item = Egg> {
        let level = self.level();
        let from = self.state.basket();
        let eggs = level.eggs_landing(from.tick() + 1..=level.last_in_sight(from.tick()));
        let stacks = eggs[..eggs.len().min(MOST_EGGS_SEARCHED)].chunk_by(PartialEq::eq);
        stacks.map(|stack| stack[0]).filter(move |&egg| level.field().can_catch(from, egg))
    }

    /// Where to wait when no egg is in reach: until one more is in sight, or could be found.
    pub fn end_of_waiting(&self) -> Spot {
        let level = self.level();
        let now = self.state.now();
        let unsearched = self.state.falling(level).get(MOST_EGGS_SEARCHED).map(|egg| egg.tick());
        let ends = [level.next_sighting(now), unsearched, Some(level.last_tick())];
        Spot::new(ends.into_iter().flatten().min().unwrap_or(now), self.state.place())
    }

    pub(super) fn go_for(&mut self, egg: Egg) {
        let field = self.level().field();
        let from = self.state.basket();
        let oracle = self.referee.lookahead().oracle(from.tick());
        let places = field.places_under(egg.column()).map(|place| Spot::new(egg.tick(), place));
        // A basket of two pixels can take it with either, and the choice should never cost an egg.
        let best = places.filter(|&spot| from.reaches(spot)).max_by_key(|&spot| {
            (oracle.best_including(spot), std::cmp::Reverse(spot.column().abs_diff(from.column())))
        });
        let Some(goal) = best.filter(|goal| goal.tick() > from.tick()) else { return };
        let run = Arc::make_mut(&mut self.run);
        let distance = Tick::from(goal.column().abs_diff(from.column()));
        run.repeat(Move::towards(from.column(), goal.column()), distance);
        run.repeat(Move::Stay, goal.tick() - from.tick() - distance);
        self.assists.insert(Assist::EggByEgg);
        self.rush(feel::HOP);
    }
}
