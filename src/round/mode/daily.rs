//! The first try of a day's level, which is the one that counts.

use crate::level::Tick;
use crate::round::Round;
use crate::store::Segment;

impl Round {
    /// How the run has gone in each equal stretch of the level's time. What was undone does not show.
    pub fn segments(&self) -> [Segment; Segment::IN_A_LEVEL] {
        let start_of = |index: usize| {
            (index as Tick * self.level().last_tick()).div_ceil(Segment::IN_A_LEVEL as Tick)
        };
        std::array::from_fn(|index| {
            let start = start_of(index);
            let lost_before = if index == 0 { 0 } else { self.referee.lost_by(start) };
            if self.state.now() <= start {
                Segment::Unplayed
            } else if self.referee.lost_by(start_of(index + 1)) > lost_before {
                Segment::LostEggs
            } else {
                Segment::Clean
            }
        })
    }
}
