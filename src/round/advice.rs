//! What the solver may tell a player: only what follows from the eggs in sight.

use super::SolvedLevel;
use crate::level::{Column, Spot, Tick};
use crate::rules::Route;
use crate::solver::BestMoves;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintRequest {
    /// The tick whose eggs in sight may be used.
    pub now: Tick,
    /// Where the basket stands, or has already set out for.
    pub from: Spot,
    pub is_choosing_start: bool,
    /// The route ahead is wanted, as far as this tick.
    pub route_until: Option<Tick>,
}

#[derive(Clone, Debug)]
pub struct Advice {
    pub moves: BestMoves,
    /// While a start is being chosen: the present one if none is better, and otherwise a best one.
    pub best_start: Option<Column>,
    pub route: Option<Route>,
}

impl Advice {
    pub fn new(solved: &SolvedLevel, request: HintRequest) -> Self {
        let HintRequest { now, from, is_choosing_start, route_until } = request;
        let oracle = solved.oracle_in_sight(now);
        let best_start = is_choosing_start.then(|| {
            let is_best = oracle.best_including(from) == oracle.optimum();
            if is_best { from.column() } else { oracle.best_start() }
        });
        let route = route_until.map(|until| {
            let mut route = Route::new(best_start.map_or(from, |place| Spot::new(0, place)));
            for catch in oracle.best_catches(route.start()) {
                route.go_to(catch);
                if catch.tick() >= until {
                    break;
                }
            }
            route
        });
        Self { moves: oracle.best_moves(from), best_start, route }
    }
}
