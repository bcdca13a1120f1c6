//! Solves a duel exactly. A rival's move depends only on the tick and the two places, so the best
//! lead from each such position follows from the three positions after it.

use super::BestMoves;
use crate::level::Level;
use crate::rules::{self, Move, Route, State, duel};

/// Of equal moves a best route takes the first of these, so it moves no more than it must.
const PREFERRED: [Move; 3] = [Move::Stay, Move::Left, Move::Right];
const UNREACHED: u32 = u32::MAX;

#[derive(Debug)]
pub struct DuelOracle {
    places: usize,
    /// For each tick and pair of places, its index in `worth`.
    indices: Vec<u32>,
    /// For each position that play can reach and each move, the most that the lead can still grow.
    worth: Vec<[i32; 3]>,
}

impl DuelOracle {
    /// None unless the level is a duel.
    pub fn new(level: &Level) -> Option<Self> {
        level.rival()?;
        let places = level.field().last_place() as usize + 1;
        let indices = vec![UNREACHED; (level.last_tick() as usize + 1) * places * places];
        let mut oracle = Self { places, indices, worth: Vec::new() };

        // Forwards: find every position, and where each move leads from it.
        let mut positions = vec![start_of(level)];
        let mut successors: Vec<[u32; 3]> = Vec::new();
        let first_key = oracle.key(positions[0]);
        oracle.indices[first_key] = 0;
        while let Some(&state) = positions.get(successors.len()).filter(|it| !it.is_over(level)) {
            let rival_step = duel::rival_move(level, state);
            let after = Move::ALL.map(|step| rules::tick_against(level, state, step, rival_step));
            oracle.worth.push(after.map(|next| (next.lead() - state.lead()) as i32));
            successors.push(after.map(|next| {
                let key = oracle.key(next);
                if oracle.indices[key] == UNREACHED {
                    oracle.indices[key] = positions.len() as u32;
                    positions.push(next);
                }
                oracle.indices[key]
            }));
        }

        // Backwards: add to each move the best that can follow it.
        oracle.worth.resize(positions.len(), [0; 3]);
        for (index, after) in successors.into_iter().enumerate().rev() {
            for (step, next) in after.into_iter().enumerate() {
                oracle.worth[index][step] += best_of(oracle.worth[next as usize]);
            }
        }
        Some(oracle)
    }

    /// The greatest final lead that is still possible in `state`.
    pub fn best_lead(&self, state: State) -> i64 {
        state.lead() + i64::from(best_of(self.worth_in(state)))
    }

    pub fn best_moves(&self, state: State) -> BestMoves {
        let worth = self.worth_in(state);
        BestMoves::of(worth.map(|it| it == best_of(worth)))
    }

    /// A route from `state` to the end with the greatest lead.
    pub fn route_from(&self, level: &Level, mut state: State) -> Route {
        let mut route = Route::new(state.basket());
        while !state.is_over(level) {
            let best = self.best_moves(state);
            let step = PREFERRED.into_iter().find(|&step| best.contains(step));
            state = route.play(level, state, step.unwrap_or(Move::Stay));
        }
        route
    }

    pub fn best_route(&self, level: &Level) -> Route {
        self.route_from(level, start_of(level))
    }

    /// A second player can reach positions that the habit never would. Nothing is known of those.
    fn worth_in(&self, state: State) -> [i32; 3] {
        self.worth.get(self.indices[self.key(state)] as usize).copied().unwrap_or_default()
    }

    fn key(&self, state: State) -> usize {
        let rival_place = state.rival().map_or(0, |rival| rival.place);
        (state.now() as usize * self.places + state.place() as usize) * self.places
            + rival_place as usize
    }
}

fn start_of(level: &Level) -> State {
    State::start(level, level.field().usual_start())
}

fn best_of([left, stay, right]: [i32; 3]) -> i32 {
    left.max(stay).max(right)
}
