//! Groups the losses of a run into mistakes, and ranks those by cost.

use std::cmp::Reverse;

use super::finder::{CauseFinder, SMALL_ERROR};
use super::{Cause, Loss};
use crate::level::{Level, Score, Tick};
use crate::rules::Route;
use crate::solver::Oracle;

/// After this many ticks with a catch, or this many ticks of any kind, a mistake is over.
const CATCHES_TO_RECOVER: usize = 3;
const TICKS_TO_RECOVER: Tick = 10;

/// Losses that follow one another and began with one wrong decision. No two mistakes overlap.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// The ticks that its first and last losing moves led to.
    pub first: Tick,
    pub last: Tick,
    pub eggs: Score,
    /// The cause of its first loss.
    pub cause: Cause,
}

/// The mistakes, in order of time, that hold all the `losses` of a review of `route`.
pub fn mistakes(level: &Level, oracle: &Oracle, route: &Route, losses: &[Loss]) -> Vec<Mistake> {
    let finder = CauseFinder::new(level, oracle, route);
    let mut mistakes: Vec<Mistake> = Vec::new();
    // The tick of the last loss that had the current mistake's own cause. Counting from it keeps a
    // long series of different errors from being merged into one mistake.
    let mut last_with_same_cause = 0;
    for &loss in losses {
        let tick = loss.tick;
        let cause = finder.cause(loss);
        match mistakes.last_mut() {
            Some(mistake) if mistake.includes(last_with_same_cause, tick, cause, &finder) => {
                mistake.last = tick;
                mistake.eggs += loss.eggs;
                if cause == mistake.cause {
                    last_with_same_cause = tick;
                }
            }
            _ => {
                mistakes.push(Mistake { first: tick, last: tick, eggs: loss.eggs, cause });
                last_with_same_cause = tick;
            }
        }
    }
    mistakes
}

impl Mistake {
    fn includes(
        &self,
        last_with_same_cause: Tick,
        tick: Tick,
        cause: Cause,
        finder: &CauseFinder,
    ) -> bool {
        let catches = finder.catches(self.last..tick).len();
        let is_soon = tick - last_with_same_cause <= TICKS_TO_RECOVER;
        match (self.cause, cause) {
            (Cause::StoodStill, _) if cause.is_avoidable() && finder.stands(self.last..=tick) => {
                true
            }
            _ if cause == self.cause => is_soon && catches < CATCHES_TO_RECOVER,
            (Cause::BadStart | Cause::BadLuck, _) | (_, Cause::BadLuck) => false,
            // A basket that is off course goes wrong in other ways as it tries to get back.
            _ => is_soon && (catches == 0 || tick - self.last <= SMALL_ERROR),
        }
    }
}

/// Up to `count` mistakes, the costliest first. Of equal ones the earlier comes first.
pub fn costliest_mistakes(mistakes: &[Mistake], count: usize) -> Vec<Mistake> {
    let mut avoidable: Vec<_> =
        mistakes.iter().filter(|mistake| mistake.cause.is_avoidable()).collect();
    avoidable.sort_by_key(|mistake| Reverse(mistake.eggs));
    avoidable.into_iter().take(count).copied().collect()
}
