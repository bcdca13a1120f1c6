//! The fair player: what the solver catches when it is held to the level's sight.
//!
//! Only this file sees the level. The player is handed the eggs in sight and names its next stop,
//! and it is cut short on the way if another egg comes into view.

mod forecast;
mod plan;
mod player;
mod routes;

use player::Player;

use super::Oracle;
use crate::level::{Column, Level, Score, Sight, Spot, Tick};
use crate::rules::{self, Route};

/// The fair player's whole run, from tick 0 to the last. With full sight it is an optimal one.
pub fn route(level: &Level) -> Route {
    let Sight::Rows(rows) = level.field().sight() else {
        return Oracle::new(level).optimal_route(level);
    };
    let sight = Tick::from(rows.get());
    let mut at = Spot::new(0, player::start(level.visible_at(0)));
    let mut route = Route::new(at);
    let mut player = Player::new(level.field(), sight);
    let mut unseen = level.eggs();
    let mut next_sighting = 0;
    while at.tick() < level.last_tick() {
        let now = at.tick();
        if now == next_sighting || now == player.next_look() {
            player.look(level.visible_at(now), at);
            unseen = &unseen[unseen.iter().take_while(|egg| egg.tick() <= now + sight).count()..];
            next_sighting = unseen.first().map_or(Tick::MAX, |egg| egg.tick() - sight);
        }
        let stop = player.next_stop(at);
        let until = stop.tick().min(next_sighting).min(player.next_look()).min(level.last_tick());
        at = heading(at, stop.column(), until);
        route.go_to(at);
    }
    route
}

/// What the fair player's run catches.
pub fn score(level: &Level) -> Score {
    match level.field().sight() {
        Sight::Full => Oracle::new(level).optimum(),
        Sight::Rows(_) => rules::score(level, &route(level)),
    }
}

/// Where a basket that leaves `from` for `place` has got to by `tick`.
fn heading(from: Spot, place: Column, tick: Tick) -> Spot {
    let range = Column::try_from(tick - from.tick()).unwrap_or(Column::MAX);
    let start = from.column();
    Spot::new(tick, place.clamp(start.saturating_sub(range), start.saturating_add(range)))
}
