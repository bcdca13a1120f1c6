//! A short level with full sight, seen as a puzzle: what each egg costs, and where the routes to
//! it part from the best. Its difficulty, its hints and its idea all follow from that.

mod greed;
mod hints;
mod idea;
mod puzzle_difficulty;

use std::cmp::Reverse;
use std::hint::select_unpredictable;

pub use greed::Greed;
pub use hints::Hints;
pub use idea::{Idea, Side};
pub use puzzle_difficulty::PuzzleDifficulty;

use super::Oracle;
use super::rating::list_catches;
use crate::level::{Egg, Level, Score, Sight, Spot, Tick};

/// The most eggs that a level may have to be studied. The work grows as their square.
pub const MOST_EGGS: usize = 1_000;

/// An egg is "bait" if no best route catches it, but a route within this many eggs of the best
/// does.
pub const TEMPTING: Score = 2;

pub struct Study<'a> {
    level: &'a Level,
    /// Where the basket stands, and then every catch that it can get to, in order of tick.
    stops: Vec<Stop>,
    /// Each egg in reach, in order, with the best of the stops that catch it.
    eggs: Vec<(Egg, Stop)>,
    best: Score,
}

/// A spot at which eggs are caught, and the best route through it.
#[derive(Clone, Copy, Default)]
struct Stop {
    at: Spot,
    eggs: Score,
    /// What that route has caught by here.
    score: Score,
    /// By how many eggs it ends short of the best.
    cost: Score,
    /// The tick of its last stop that is also on a best route.
    fork: Tick,
}

impl Stop {
    fn is_bait(&self) -> bool {
        (1..=TEMPTING).contains(&self.cost)
    }
}

impl<'a> Study<'a> {
    /// `None` with limited sight, or over 1,000 eggs. A free start is taken at its best.
    pub fn of(level: &'a Level) -> Option<Self> {
        let oracle = Self::oracle(level)?;
        Some(Self::after(Spot::new(0, oracle.best_start()), level, &oracle))
    }

    fn oracle(level: &Level) -> Option<Oracle> {
        let is_short = level.field().sight() == Sight::Full && level.eggs().len() <= MOST_EGGS;
        is_short.then(|| Oracle::new(level))
    }

    /// Studies the eggs that have yet to land when the basket is at `basket`.
    fn after(basket: Spot, level: &'a Level, oracle: &Oracle) -> Self {
        let field = level.field();
        let best = oracle.best_after(basket);
        let falling = level.eggs_landing(basket.tick() + 1..=level.last_tick());
        let mut stops = Vec::with_capacity(2 * falling.len() + 1);
        stops.push(Stop { at: basket, fork: basket.tick(), ..Stop::default() });
        let mut eggs = Vec::with_capacity(falling.len());
        let mut catches = Vec::new();
        for row in falling.chunk_by(|a, b| a.tick() == b.tick()) {
            let earlier = stops.len();
            list_catches(field, row, &mut catches);
            for &(at, eggs) in catches.iter().filter(|catch| basket.reaches(catch.0)) {
                let (before, fork) = best_source(&stops[..earlier], at);
                let cost = best - before - oracle.best_including(at);
                let fork = if cost == 0 { at.tick() } else { fork };
                stops.push(Stop { at, eggs, score: before + eggs, cost, fork });
            }
            for &egg in row {
                let places = field.places_under(egg.column());
                let under = stops[earlier..].iter().filter(|it| places.contains(&it.at.column()));
                let stop = under.max_by_key(|it| (Reverse(it.cost), it.score, it.fork));
                if let Some(&stop) = stop {
                    eggs.push((egg, stop));
                }
            }
        }
        Self { level, stops, eggs, best }
    }

    /// The most eggs to be had after tick 0.
    pub fn best(&self) -> Score {
        self.best
    }

    /// By how many eggs the best route that catches `egg` ends short. `None` is out of reach.
    pub fn cost(&self, egg: Egg) -> Option<Score> {
        let index = self.eggs.binary_search_by_key(&egg, |it| it.0).ok()?;
        Some(self.eggs[index].1.cost)
    }

    /// The eggs that some best route catches, in order.
    pub fn best_eggs(&self) -> impl Iterator<Item = Egg> {
        self.eggs.iter().filter(|(_, stop)| stop.cost == 0).map(|&(egg, _)| egg)
    }
}

/// The score and the fork of the best of `stops` that reaches `at`; of equals, the latest fork.
fn best_source(stops: &[Stop], at: Spot) -> (Score, Tick) {
    // Score and fork are packed into one number to avoid a branch. The puzzle generator spends much
    // of its time here.
    const TICK_BITS: u32 = 40;
    let rank = |stop: &Stop| u64::from(stop.score) << TICK_BITS | stop.fork;
    let ranks = stops.iter().map(|it| select_unpredictable(it.at.reaches(at), rank(it), 0));
    let best = ranks.fold(0, u64::max);
    ((best >> TICK_BITS) as Score, best % (1 << TICK_BITS))
}
