//! What the solver may tell a player: only what follows from the eggs in sight.

use super::{Phase, Round, SolvedLevel, feel};
use crate::level::{Column, Level, Spot, Tick};
use crate::rules::{Route, State};
use crate::solver::{BestMoves, DuelOracle};

const MOST_CATCHES: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct HintRequest {
    /// Only the eggs that are in sight in this state may be used.
    pub state: State,
    /// Where the basket stands, or has already set out for.
    pub from: Spot,
    pub is_choosing_start: bool,
    /// The catches ahead are wanted as far as this tick, and the next two in any case.
    pub catches_until: Tick,
    /// The route ahead is wanted, as far as this tick.
    pub route_until: Option<Tick>,
}

#[derive(Clone, Debug)]
pub struct Hint {
    pub moves: BestMoves,
    /// While a start is being chosen: the present one if none is better, and otherwise a best one.
    pub best_start: Option<Column>,
    /// Where to be, and by when.
    pub catches: Vec<Spot>,
    pub route: Option<Route>,
}

impl Round {
    /// For the catches ahead, and for the whole route as far as `route_until`.
    pub fn hint_request(&self, route_until: Option<Tick>) -> HintRequest {
        let now = self.state.now();
        let place = self.basket_place();
        HintRequest {
            state: self.state,
            // Once the basket has set out, what matters is the move after that.
            from: Spot::new(now + Tick::from(place != self.state.place()), place),
            is_choosing_start: self.phase == Phase::Choosing,
            catches_until: now + (feel::HINT_AHEAD * self.speed()).ceil() as Tick,
            route_until,
        }
    }
}

impl Hint {
    pub fn new(solved: &SolvedLevel, request: HintRequest) -> Self {
        if let Some(duel) = &solved.duel {
            return Self::in_duel(duel, &solved.level, request.state);
        }
        let HintRequest { state, from, is_choosing_start, catches_until, route_until } = request;
        let now = state.now();
        let oracle = solved.oracle_in_sight(now);
        let best_start = is_choosing_start.then(|| {
            let is_best = oracle.best_including(from) == oracle.optimum();
            if is_best { from.column() } else { oracle.best_start() }
        });
        let start = best_start.map_or(from, |place| Spot::new(0, place));
        let mut catches: Vec<Spot> = Vec::new();
        for catch in oracle.best_catches(start).filter(|catch| catch.tick() > now) {
            if catches.len() >= MOST_CATCHES || (catches.len() >= 2 && catch.tick() > catches_until)
            {
                break;
            }
            if catches.last() != Some(&catch) {
                catches.push(catch);
            }
        }
        let route = route_until.map(|until| {
            let mut route = Route::new(start);
            for catch in oracle.best_catches(route.start()) {
                route.go_to(catch);
                if catch.tick() >= until {
                    break;
                }
            }
            route
        });
        Self { moves: oracle.best_moves(from), best_start, catches, route }
    }

    /// A best move may be a block and not a catch, so a duel's hint is always the route.
    fn in_duel(duel: &DuelOracle, level: &Level, state: State) -> Self {
        let route = Some(duel.route_from(level, state));
        Self { moves: duel.best_moves(state), best_start: None, catches: Vec::new(), route }
    }
}
