//! The first try of a day's level, which is the one that counts.

use super::{EarlyEnd, HelpLasts, Rules, Stake, ordinary};
use crate::level::Tick;
use crate::round::Round;
use crate::rules::Part;

pub const RULES: Rules = Rules {
    has_undo: true,
    is_always_by_turns: false,
    lives: None,
    hides_losses: false,
    offers_solution: true,
    early_end: EarlyEnd::Barred,
    kind_with: ordinary::kind_with,
    // Otherwise a player could watch the solution first, and then begin an unmarked try.
    help_lasts: HelpLasts::ForTheDay,
    stake: Stake::DaysTry,
};

impl Round {
    /// How the run stands in each equal part of the level's time. What is undone does not show.
    pub fn parts(&self) -> [Part; Part::IN_A_LEVEL] {
        let end_of =
            |part: Tick| (part * self.level().last_tick()).div_ceil(Part::IN_A_LEVEL as Tick);
        std::array::from_fn(|part| {
            let (start, end) = (end_of(part as Tick), end_of(part as Tick + 1));
            let lost_before = if part == 0 { 0 } else { self.referee.lost_by(start) };
            match self.referee.lost_by(end) > lost_before {
                _ if self.state.now() <= start => Part::Unplayed,
                true => Part::LostEggs,
                false => Part::Clean,
            }
        })
    }
}
