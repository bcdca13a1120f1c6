//! Finds good trades: an egg in reach that the player let go, and so caught more.
//!
//! The bait is the first egg that the basket could have reached after one catch. If the next catch
//! leaves the player better off than any play through the bait, that is a trade. It pays off at the
//! catch by which all of its gain is in the basket.

use super::{Run, SolvedLevel};
use crate::level::{Egg, Score, Spot, Tick};
use crate::rules::{self, Route, State};

/// A gain of one egg is too common to be worth praise.
const LEAST_GAIN: Score = 2;
/// The search for a bait stops after this many eggs, which keeps a frame short on a huge level.
const MOST_EGGS_SEARCHED: usize = 2000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct GoodTrade {
    pub bait: Egg,
    /// The score that the player could still reach, less the best that the bait allowed.
    pub gain: Score,
    /// The tick of the catch before the bait, and of the catch that paid the trade off.
    pub from: Tick,
    pub until: Tick,
}

/// Follows a run from catch to catch.
#[derive(Clone, Copy, Debug)]
pub struct TradeFinder {
    last_catch: State,
    open: Option<OpenTrade>,
}

#[derive(Clone, Copy, Debug)]
struct OpenTrade {
    trade: GoodTrade,
    /// The next catch of a basket that took the bait and has played its best since.
    other_basket: Spot,
    /// The eggs that the player had lost when it opened. One more loss calls the trade off.
    eggs_behind: Score,
}

impl TradeFinder {
    pub fn starting_at(state: State) -> Self {
        Self { last_catch: state, open: None }
    }

    /// A finder that has followed `run` up to `until`, and the trades that paid off on the way.
    pub fn along(solved: &SolvedLevel, run: &Run, until: Tick) -> (Self, Vec<GoodTrade>) {
        let mut finder = Self::starting_at(run.state_at(0));
        let states = rules::landings(&solved.level, run.route(), run.state_at(0), until);
        let trades = states.filter_map(|state| finder.follow(solved, run.route(), state)).collect();
        (finder, trades)
    }

    /// Takes the next state of a run along `route`, and returns a trade that pays off in it.
    pub fn follow(
        &mut self,
        solved: &SolvedLevel,
        route: &Route,
        state: State,
    ) -> Option<GoodTrade> {
        if state.score() == self.last_catch.score() {
            return None;
        }
        let before = std::mem::replace(&mut self.last_catch, state);
        let still_open =
            self.open.take().filter(|open| open.eggs_behind == solved.eggs_behind(state));
        let mut open = still_open.or_else(|| open_trade(solved, route, before, state))?;

        let oracle = &solved.oracle;
        let next = oracle.best_catches(open.other_basket).find(|catch| catch.tick() > state.now());
        let left_for_other = next.map_or(0, |catch| oracle.best_including(catch));
        if oracle.best_after(state.basket()) <= left_for_other {
            return Some(GoodTrade { until: state.now(), ..open.trade });
        }
        open.other_basket = next.unwrap_or(open.other_basket);
        self.open = Some(open);
        None
    }
}

/// The trade that the player has made between two catches, if any.
fn open_trade(
    solved: &SolvedLevel,
    route: &Route,
    before: State,
    after: State,
) -> Option<OpenTrade> {
    let (bait, other_basket) = best_bait(solved, route, before, after.now())?;
    let with_bait = before.score() + solved.oracle.best_including(other_basket);
    let without_bait = after.score() + solved.oracle.best_after(after.basket());
    let gain = without_bait.checked_sub(with_bait).filter(|&gain| gain >= LEAST_GAIN)?;
    Some(OpenTrade {
        trade: GoodTrade { bait, gain, from: before.now(), until: after.now() },
        other_basket,
        eggs_behind: solved.eggs_behind(after),
    })
}

/// The first egg before the tick `until` that the player could see and reach, with the place to
/// catch it. Of several in one row it is the one that allows the most.
fn best_bait(solved: &SolvedLevel, route: &Route, from: State, until: Tick) -> Option<(Egg, Spot)> {
    let field = solved.level.field();
    let mut baits: Vec<(Egg, Spot)> = Vec::new();
    for &egg in from.falling(&solved.level).iter().take(MOST_EGGS_SEARCHED) {
        if egg.tick() >= until || baits.first().is_some_and(|(first, _)| first.tick() < egg.tick())
        {
            break;
        }
        let first_seen = egg.tick().saturating_sub(field.sight().horizon(0)).max(from.now());
        for place in field.places_under(egg.column()) {
            let catch = Spot::new(egg.tick(), place);
            if route.spot_at(first_seen).reaches(catch) {
                baits.push((egg, catch));
            }
        }
    }
    baits.into_iter().max_by_key(|&(_, catch)| solved.oracle.best_including(catch))
}
