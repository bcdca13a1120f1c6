//! Joins the losses that came of one slip, and puts the slips in order.

use std::cmp::Reverse;

use super::finder::{CauseFinder, SLIP};
use super::{Cause, Loss};
use crate::level::{Level, Score, Tick};
use crate::rules::Route;
use crate::solver::Oracle;

/// After this many ticks with a catch, or this many ticks of any kind, a slip is over.
const CATCHES_TO_RECOVER: usize = 3;
const TICKS_TO_RECOVER: Tick = 10;

/// Losses that follow one another and came of one slip. No two lapses overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lapse {
    /// The ticks that its first and last losing moves led to.
    pub first: Tick,
    pub last: Tick,
    pub eggs: Score,
    /// What began it.
    pub cause: Cause,
}

/// The lapses, in order of time, that hold all the `losses` of a review of `route`.
pub fn lapses(level: &Level, oracle: &Oracle, route: &Route, losses: &[Loss]) -> Vec<Lapse> {
    let finder = CauseFinder::new(level, oracle, route);
    let mut lapses: Vec<Lapse> = Vec::new();
    // The last loss that had the open lapse's own cause. Counting from it keeps a long muddle
    // from becoming one lapse with one name.
    let mut renewed = 0;
    for &loss in losses {
        let (tick, cause) = (loss.tick, finder.cause(loss));
        match lapses.last_mut() {
            Some(lapse) if lapse.goes_on(renewed, tick, cause, &finder) => {
                lapse.last = tick;
                lapse.eggs += loss.eggs;
                if cause == lapse.cause {
                    renewed = tick;
                }
            }
            _ => {
                lapses.push(Lapse { first: tick, last: tick, eggs: loss.eggs, cause });
                renewed = tick;
            }
        }
    }
    lapses
}

impl Lapse {
    fn goes_on(&self, renewed: Tick, tick: Tick, cause: Cause, finder: &CauseFinder) -> bool {
        let catches = finder.catches(self.last..tick).len();
        let is_soon = tick - renewed <= TICKS_TO_RECOVER;
        match (self.cause, cause) {
            (Cause::StoodStill, _) if cause.is_mistake() && finder.stands(self.last..=tick) => true,
            _ if cause == self.cause => is_soon && catches < CATCHES_TO_RECOVER,
            (Cause::BadStart | Cause::BadLuck, _) | (_, Cause::BadLuck) => false,
            // A basket that is off course goes wrong in other ways as it tries to get back.
            _ => is_soon && (catches == 0 || tick - self.last <= SLIP),
        }
    }
}

/// Up to `count` mistakes, the costliest first. Of equal ones the earlier comes first.
pub fn costliest_mistakes(lapses: &[Lapse], count: usize) -> Vec<Lapse> {
    let mut mistakes: Vec<_> = lapses.iter().filter(|lapse| lapse.cause.is_mistake()).collect();
    mistakes.sort_by_key(|lapse| Reverse(lapse.eggs));
    mistakes.into_iter().take(count).copied().collect()
}
