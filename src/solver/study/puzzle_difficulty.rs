//! How hard a puzzle is: how far ahead a player must look at each fork, where a tempting route
//! leaves the best one.

use std::ops::Range;

use super::{Stop, Study};
use crate::level::Tick;
use crate::solver::rating::Difficulty;

/// The points at which each difficulty begins, and then the end of the last.
const THRESHOLDS: [Tick; 11] = [0, 8, 11, 14, 17, 20, 24, 28, 32, 36, Tick::MAX];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct PuzzleDifficulty {
    /// The catches that tempt, and that no best route makes.
    pub baits: u32,
    /// Summed over the forks: the most rows after which a route to a bait has still caught as
    /// many as a best one. A player who looks no further cannot tell the two apart.
    pub rows: Tick,
    /// The forks at which such a route even takes the lead.
    pub traps: u32,
}

impl PuzzleDifficulty {
    pub fn points(self) -> Tick {
        self.rows + Tick::from(self.baits)
    }

    pub fn difficulty(self) -> Difficulty {
        let step = THRESHOLDS.partition_point(|&least| least <= self.points());
        Difficulty::new(step as u8).expect("there are ten steps")
    }

    pub fn points_for(difficulty: Difficulty) -> Range<Tick> {
        let step = usize::from(difficulty.get());
        THRESHOLDS[step - 1]..THRESHOLDS[step]
    }
}

impl Study<'_> {
    pub fn puzzle_difficulty(&self) -> PuzzleDifficulty {
        let mut baits: Vec<_> =
            self.eggs.iter().map(|it| &it.1).filter(|it| it.is_bait()).collect();
        // Eggs that are caught together are weighed together.
        baits.sort_by_key(|bait| (bait.fork, bait.at));
        baits.dedup_by_key(|bait| bait.at);
        let mut puzzle_difficulty =
            PuzzleDifficulty { baits: baits.len() as u32, ..PuzzleDifficulty::default() };
        for fork in baits.chunk_by(|a, b| a.fork == b.fork) {
            let furthest = fork.iter().rfind(|bait| bait.score >= self.best_score_by(bait));
            puzzle_difficulty.rows += furthest.map_or(0, |bait| bait.at.tick() - bait.fork);
            puzzle_difficulty.traps +=
                u32::from(fork.iter().any(|bait| bait.score > self.best_score_by(bait)));
        }
        puzzle_difficulty
    }

    /// The most that a best route has caught by the tick of `stop`.
    fn best_score_by(&self, stop: &Stop) -> u32 {
        let so_far = self.stops.iter().take_while(|it| it.at.tick() <= stop.at.tick());
        so_far.filter(|it| it.cost == 0).map(|it| it.score).max().unwrap_or(0)
    }
}
