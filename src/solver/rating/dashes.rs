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
        let mut flat_out = false;
        for catch in catches {
            let Some(from) = at.replace(catch).filter(|&from| from != catch) else { continue };
            let distance = Tick::from(from.column().abs_diff(catch.column()));
            let spare = catch.tick() - from.tick() - distance;
            if distance > 0 {
                let step = Move::towards(from.column(), catch.column());
                let turns = heading.replace(step).is_some_and(|before| before != step);
                // Keeping a key held is not a new decision.
                if turns || spare > 0 || !flat_out {
                    dashes.count += 1;
                    dashes.tightness += 1.0 / (spare + 1) as f64;
                }
                dashes.moves += distance;
                dashes.reversals += u32::from(turns);
            }
            flat_out = spare == 0;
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
