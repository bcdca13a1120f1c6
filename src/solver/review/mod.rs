//! Finds each decision of a run that lowered the best score still possible, and why.

mod blame;
mod cause;
mod finder;
mod mistake;

pub use blame::Blame;
pub use cause::Cause;
pub use mistake::{Mistake, costliest_mistakes, mistakes};

use super::Oracle;
use crate::level::{Level, Score, Tick};
use crate::rules::{self, Route, State};
use blame::Judge;

/// A decision that cost eggs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Loss {
    /// The tick that the move led to. At 0 the decision was the choice of start.
    pub tick: Tick,
    pub eggs: Score,
    pub blame: Blame,
}

/// The losses along a route from tick 0, in order, each found only when it is asked for.
///
/// For a whole run they add up to the optimum less the score. A route that ends early gives the
/// losses so far: the optimum less its score and all that it could still catch.
pub fn review<'a>(
    level: &'a Level,
    oracle: &'a Oracle,
    route: &'a Route,
) -> impl Iterator<Item = Loss> + 'a {
    let mut judge = Judge::new(level, oracle, route);
    let start = (0, oracle.optimum() - oracle.best_including(route.start()));
    std::iter::once(start)
        .filter(|&(_, eggs)| eggs > 0)
        .chain(stretches(level, oracle, route).flat_map(|stretch| stretch.drops(oracle, route)))
        .map(move |(tick, eggs)| Loss { tick, eggs, blame: judge.blame(tick) })
}

/// Ticks with no landing among them, with the eggs to be had at each end. That number only falls.
struct Stretch {
    early: (Tick, Score),
    late: (Tick, Score),
}

fn stretches<'a>(
    level: &'a Level,
    oracle: &'a Oracle,
    route: &'a Route,
) -> impl Iterator<Item = Stretch> + 'a {
    let mut state = State::start(level, route.start().column());
    let mut to_be_had = oracle.best_after(state.basket());
    rules::landings(level, route, state, route.end().tick()).map(move |next| {
        let on_arrival = oracle.best_including(next.basket());
        let stretch = Stretch { early: (state.now(), to_be_had), late: (next.now(), on_arrival) };
        to_be_had = on_arrival - (next.score() - state.score());
        state = next;
        stretch
    })
}

impl Stretch {
    /// Each tick at which the number falls, and by how much.
    fn drops(mut self, oracle: &Oracle, route: &Route) -> impl Iterator<Item = (Tick, Score)> {
        std::iter::from_fn(move || {
            let (mut before, to_be_had) = self.early;
            let mut after = Some(self.late).filter(|late| late.1 < to_be_had)?;
            while before + 1 < after.0 {
                let tick = before.midpoint(after.0);
                match oracle.best_including(route.spot_at(tick)) {
                    left if left == to_be_had => before = tick,
                    left => after = (tick, left),
                }
            }
            self.early = after;
            Some((after.0, to_be_had - after.1))
        })
    }
}
