//! Standing still, at once, until the player is needed.

use super::{Hint, HintRequest, SolvedLevel};
use crate::level::{Column, Level, Spot, Tick};
use crate::rules::State;

/// A skip stops this many ticks before the player is needed.
const SKIP_LEAD: Tick = 6;
/// Each sighting is solved afresh, so a skip over very many stops early.
const MOST_EGGS_SOLVED_IN_A_SKIP: usize = 200_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Skip {
    pub(super) place: Column,
    pub(super) until: Tick,
    /// Crossing empty time is no help. Choosing which eggs to let go is.
    pub(super) gives_up_an_egg: bool,
}

impl Skip {
    /// Where the start is free, what there is to skip is the walk to a best one.
    pub fn to_best_start(solved: &SolvedLevel, from: Spot) -> Self {
        let request = HintRequest {
            state: State::start(&solved.level, from.column()),
            from,
            is_choosing_start: true,
            route_until: None,
            catches_until: 0,
        };
        let place = Hint::new(solved, request).best_start.unwrap_or(from.column());
        Self { place, until: 0, gives_up_an_egg: false }
    }

    /// None if the player is needed already. With many eggs in sight this is slow.
    pub fn plan(solved: &SolvedLevel, from: Spot) -> Option<Self> {
        let until = from.tick() + idle_ticks(solved, from);
        (until > from.tick()).then(|| Self {
            place: from.column(),
            until,
            gives_up_an_egg: gives_up_an_egg(&solved.level, from, until),
        })
    }
}

fn gives_up_an_egg(level: &Level, from: Spot, until: Tick) -> bool {
    let field = level.field();
    let later = Spot::new(until, from.column());
    let last_at_risk = field.sight().horizon(until).min(until + Tick::from(field.width()));
    let at_risk = level.eggs_landing(from.tick() + 1..=last_at_risk);
    at_risk.iter().any(|&egg| field.can_catch(from, egg) && !field.can_catch(later, egg))
}

/// How long a basket can stand at `from` before an egg matters: until shortly before it must move
/// or makes a catch. Each egg is weighed only from the tick at which it comes into sight.
fn idle_ticks(solved: &SolvedLevel, from: Spot) -> Tick {
    let level = &solved.level;
    let mut now = from.tick();
    let mut eggs_solved = 0;
    loop {
        let needed = needed_at(solved, Spot::new(now, from.column()));
        let stop = needed.map_or(level.last_tick(), |tick| tick.saturating_sub(SKIP_LEAD).max(now));
        match level.next_sighting(now).filter(|&sighting| sighting <= stop) {
            Some(sighting) if eggs_solved < MOST_EGGS_SOLVED_IN_A_SKIP => now = sighting,
            Some(sighting) => return sighting - from.tick(),
            None => return stop - from.tick(),
        }
        eggs_solved += level.visible_at(now).eggs().len();
    }
}

/// The last tick up to which standing at `from` neither catches nor loses an egg in sight.
fn needed_at(solved: &SolvedLevel, from: Spot) -> Option<Tick> {
    let mut idle = from.tick();
    let mut too_late = solved.level.last_tick();
    let oracle = solved.oracle_in_sight(from.tick());
    let best = Some(oracle.best_after(from)).filter(|&best| best > 0)?;
    // A catch lowers what is still to be had, just as a missed chance does.
    while idle + 1 < too_late {
        let tick = idle.midpoint(too_late);
        if oracle.best_after(Spot::new(tick, from.column())) == best {
            idle = tick;
        } else {
            too_late = tick;
        }
    }
    Some(idle)
}
