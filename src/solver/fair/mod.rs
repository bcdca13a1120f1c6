//! The fair player: what the solver catches when it is held to the level's sight.

use super::Oracle;
use crate::level::{Level, Score, Sight, Spot};
use crate::rules::{self, Route};

/// The fair player's whole run, from tick 0 to the last. With full sight it is an optimal one.
pub fn route(level: &Level) -> Route {
    if level.field().sight() == Sight::Full {
        return Oracle::new(level).optimal_route(level);
    }
    let start = Oracle::of_visible(level.visible_at(0)).best_start();
    let mut route = Route::new(Spot::new(0, start));
    while route.end().tick() < level.last_tick() {
        let here = route.end();
        let until = level.next_sighting(here.tick()).unwrap_or(level.last_tick());
        let oracle = Oracle::of_visible(level.visible_at(here.tick()));
        oracle.best_catches(here).for_each(|catch| route.go_to(catch));
        route.wait_until(until);
        route.truncate(until);
    }
    route
}

/// What the fair player's run catches.
pub fn score(level: &Level) -> Score {
    rules::score(level, &route(level))
}
