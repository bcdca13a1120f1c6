//! How long a level lasts, which decides how it is best played.

use super::feel;
use crate::level::Level;

/// At the level's own speed.
pub fn seconds_of(level: &Level) -> f64 {
    level.last_tick() as f64 / level.about.speed.ticks_per_second()
}

pub fn is_long(level: &Level) -> bool {
    seconds_of(level) > feel::LONG_LEVEL
}

/// Whether real time would be mostly waiting.
pub fn is_long_and_sparse(level: &Level) -> bool {
    is_long(level) && seconds_of(level) > feel::SPARSE_GAP * level.eggs().len() as f64
}
