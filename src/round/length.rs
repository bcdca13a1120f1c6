//! How long a level lasts, which decides how it is best played.

use super::{SolvedLevel, feel};
use crate::level::{Level, Speed, Tick};

/// At the level's own speed.
pub fn seconds_of(level: &Level) -> f64 {
    level.last_tick() as f64 / level.about.speed.ticks_per_second()
}

pub fn is_long(level: &Level) -> bool {
    seconds_of(level) > feel::LONG_LEVEL && !level.is_duel()
}

/// Whether real time would be mostly waiting.
pub fn is_long_and_sparse(level: &Level) -> bool {
    is_long(level) && seconds_of(level) > feel::SPARSE_GAP * level.eggs().len() as f64
}

/// Hurrying between catches gets through this many in a few minutes.
const MOST_UNHURRIED_CATCHES: u32 = 60;
/// A long level with more takes this long, unless its catches would come faster than this.
const SECONDS_FOR_A_LONG_LEVEL: f64 = 120.0;
const MOST_CATCHES_A_SECOND: f64 = 40.0;

pub fn speed_to_watch(solved: &SolvedLevel) -> Speed {
    let level = &solved.level;
    let catches = solved.optimum();
    if !is_long(level) || catches <= MOST_UNHURRIED_CATCHES {
        return level.about.speed;
    }
    let seconds = SECONDS_FOR_A_LONG_LEVEL.max(f64::from(catches) / MOST_CATCHES_A_SECOND);
    level.about.speed.times((seconds_of(level) / seconds).max(1.0))
}

/// Where an unattended show begins, so that even the most crowded level ends in its usual time.
pub fn first_tick_to_show(solved: &SolvedLevel) -> Tick {
    let is_crowded = f64::from(solved.optimum()) > SECONDS_FOR_A_LONG_LEVEL * MOST_CATCHES_A_SECOND;
    let ticks = SECONDS_FOR_A_LONG_LEVEL * speed_to_watch(solved).ticks_per_second();
    if is_crowded { solved.level.last_tick().saturating_sub(ticks as Tick) } else { 0 }
}
