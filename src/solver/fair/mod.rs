//! The fair player: what the solver catches when it is held to the level's sight.
//!
//! Only this file sees the whole level. It gives the player the eggs in sight and asks for its next
//! stop, and interrupts it on the way there if another egg comes into view.

mod forecast;
mod move_table;
mod plan;
mod player;
mod routes;

use player::{NextLook, Player};

use super::Oracle;
use crate::level::{Level, Score, Sight, Spot, Tick};
use crate::rules::{self, Route, State};

/// A run that is only scored is replayed in stretches of this many legs, to save holding it all.
const LEGS_PER_STRETCH: usize = 1 << 10;

/// The fair player's whole run, from tick 0 to the last. With full sight it is an optimal one.
pub fn route(level: &Level) -> Route {
    if level.field().sight() == Sight::Full {
        return Oracle::of_reachable(level).optimal_route(level);
    }
    let (start, legs) = play(level);
    joined(start, legs)
}

/// What the fair player's run catches.
pub fn score(level: &Level) -> Score {
    if level.field().sight() == Sight::Full {
        return Oracle::of_reachable(level).optimum();
    }
    let (start, mut legs) = play(level);
    let mut state = State::start(level, start.column());
    while !state.is_over(level) {
        let stretch = joined(state.basket(), legs.by_ref().take(LEGS_PER_STRETCH));
        state = rules::follow(level, &stretch, state, stretch.end().tick());
    }
    state.score()
}

fn joined(start: Spot, legs: impl Iterator<Item = Spot>) -> Route {
    let mut route = Route::new(start);
    legs.for_each(|end| route.go_to(end));
    route
}

/// The start of the run of a level of limited sight, and the end of each of its legs.
fn play(level: &Level) -> (Spot, impl Iterator<Item = Spot>) {
    let sight = level.field().sight().horizon(0);
    let mut player = Player::new(level.field(), sight);
    let mut visible_at = level.visibility_tracker();
    let start = Spot::new(0, player.start(visible_at(0)));
    // `Level::next_sighting` would search the whole level at every tick.
    let mut sightings =
        level.eggs().iter().map(move |egg| egg.tick().saturating_sub(sight)).peekable();
    let mut at = start;
    let mut next_look = 0;
    let legs = std::iter::from_fn(move || {
        let now = at.tick();
        if now >= level.last_tick() {
            return None;
        }
        if now == next_look {
            next_look = match player.look(visible_at(now), at) {
                NextLook::At(tick) => tick,
                NextLook::OnSighting(earliest) => {
                    while sightings.next_if(|&tick| tick <= now).is_some() {}
                    sightings.peek().map_or(Tick::MAX, |&tick| tick.max(earliest))
                }
            };
        }
        let stop = player.next_stop(at);
        at = at.heading_for(stop.column(), stop.tick().min(next_look).min(level.last_tick()));
        Some(at)
    });
    (start, legs)
}
