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

/// The ticks from one landing to the next. The eggs that can still be caught never rise along it.
struct Stretch {
    start: Sample,
    end: Sample,
}

/// How many eggs the basket can still catch at one tick of its route.
#[derive(Clone, Copy)]
struct Sample {
    tick: Tick,
    catchable: Score,
}

fn stretches<'a>(
    level: &'a Level,
    oracle: &'a Oracle,
    route: &'a Route,
) -> impl Iterator<Item = Stretch> + 'a {
    let mut state = State::start(level, route.start().column());
    let mut catchable = oracle.best_after(state.basket());
    rules::landings(level, route, state, route.end().tick()).map(move |next| {
        let on_arrival = oracle.best_including(next.basket());
        let stretch = Stretch {
            start: Sample { tick: state.now(), catchable },
            end: Sample { tick: next.now(), catchable: on_arrival },
        };
        catchable = on_arrival - (next.score() - state.score());
        state = next;
        stretch
    })
}

impl Stretch {
    /// Each tick at which the catchable eggs fall, and by how many. Each is found by binary search.
    fn drops(mut self, oracle: &Oracle, route: &Route) -> impl Iterator<Item = (Tick, Score)> {
        std::iter::from_fn(move || {
            let Sample { tick: mut before, catchable } = self.start;
            let mut after = self.end;
            if after.catchable >= catchable {
                return None;
            }
            while before + 1 < after.tick {
                let tick = before.midpoint(after.tick);
                let remaining = oracle.best_including(route.spot_at(tick));
                if remaining == catchable {
                    before = tick;
                } else {
                    after = Sample { tick, catchable: remaining };
                }
            }
            self.start = after;
            Some((after.tick, catchable - after.catchable))
        })
    }
}
