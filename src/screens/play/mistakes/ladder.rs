//! How much help a drill gives: more after two misses, and less again with each pass.

use crate::round::Pace;

/// Of the usual speed, on each rung.
const SHARES: [f64; 3] = [0.6, 0.8, 1.0];
const TOP: usize = SHARES.len() - 1;
const MISSES_TO_GO_DOWN: u32 = 2;

#[derive(Clone, Copy)]
pub struct Ladder {
    rung: usize,
    misses: u32,
    pub is_first_try: bool,
}

impl Ladder {
    pub const START: Self = Self { rung: TOP, misses: 0, is_first_try: true };

    pub fn is_at_top(self) -> bool {
        self.rung == TOP
    }

    pub fn after_miss(self) -> Self {
        if self.misses + 1 < MISSES_TO_GO_DOWN {
            Self { misses: self.misses + 1, ..self }
        } else {
            Self { rung: 0, misses: 0, ..self }
        }
    }

    /// Where time `waits` there is no speed to win back, only the line to do without.
    pub fn after_pass(self, waits: bool) -> Self {
        Self { rung: if waits { TOP } else { TOP.min(self.rung + 1) }, misses: 0, ..self }
    }

    pub fn percent(self) -> u32 {
        (100.0 * SHARES[self.rung]) as u32
    }

    pub fn pace(self, usual: Pace) -> Pace {
        match usual {
            Pace::Scaled(share) => Pace::Scaled(share * SHARES[self.rung]),
            Pace::Steady(speed) => Pace::Steady(speed.times(SHARES[self.rung])),
            other => other,
        }
    }
}
