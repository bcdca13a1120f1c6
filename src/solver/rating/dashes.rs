//! Measures a route by its dashes: the times that the basket must set off for another place.

use crate::level::{Spot, Start, Tick};
use crate::rules::Move;

#[derive(Clone, Copy, Debug, Default)]
pub struct Dashes {
    pub moves: u64,
    pub reversals: u32,
    count: u32,
    /// Each dash adds one over the number of ticks at which it can begin.
    tightness: f64,
}

impl Dashes {
    pub fn along(start: Start, catches: impl Iterator<Item = Spot>) -> Self {
        let mut dashes = Self::default();
        let mut at = match start {
            Start::At(place) => Some(Spot::new(0, place)),
            Start::Free => None,
        };
        let mut heading = None;
        let mut had_no_spare_time = false;
        for catch in catches {
            // With a free start, the route begins at its first catch.
            let from = at.unwrap_or(catch);
            at = Some(catch);
            if from == catch {
                continue;
            }
            let distance = Tick::from(from.column().abs_diff(catch.column()));
            let spare = catch.tick() - from.tick() - distance;
            if distance > 0 {
                let step = Move::towards(from.column(), catch.column());
                let turns = heading.is_some_and(|before| before != step);
                heading = Some(step);
                // Keeping a key held is not a new decision.
                if turns || spare > 0 || !had_no_spare_time {
                    dashes.count += 1;
                    dashes.tightness += 1.0 / (spare + 1) as f64;
                }
                dashes.moves += distance;
                dashes.reversals += u32::from(turns);
            }
            had_no_spare_time = spare == 0;
        }
        dashes
    }

    /// The harmonic mean of the ticks at which a dash can begin, less the one that it needs.
    pub fn slack(self) -> f32 {
        match self.count {
            0 => f32::INFINITY,
            count => (f64::from(count) / self.tightness - 1.0) as f32,
        }
    }
}
