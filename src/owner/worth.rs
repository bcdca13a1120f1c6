//! What a run is worth to its player: whether to keep it when it is left, and ask before it goes.

use crate::round::{Round, Stake};

const MUCH_SECONDS: f64 = 60.0;
/// After this long with no move the player is away, and no longer thinking.
const LONGEST_THOUGHT: f64 = 15.0;

#[derive(Default)]
pub struct Worth {
    seconds: f64,
    since_play: f64,
    was_taken_up: bool,
}

impl Worth {
    pub fn taken_up(seconds: u32) -> Self {
        Self { seconds: seconds.into(), since_play: 0.0, was_taken_up: true }
    }

    pub fn seconds(&self) -> u32 {
        self.seconds.ceil() as u32
    }

    pub fn pass(&mut self, seconds: f64) {
        self.since_play += seconds;
        if self.since_play <= LONGEST_THOUGHT {
            self.seconds += seconds;
        }
    }

    pub fn note_play(&mut self) {
        self.since_play = 0.0;
    }

    pub fn is_much(&self, round: &Round) -> bool {
        let has_scored = round.state().score() > 0;
        self.seconds > MUCH_SECONDS
            || match round.rules().stake {
                // Egg by egg, hours of a level go by in seconds.
                Stake::Nothing | Stake::Record => has_scored && round.is_long(),
                Stake::DaysTry => true,
                Stake::HighScore => has_scored,
            }
    }

    /// One that was taken up may still be open somewhere else.
    pub fn is_worth_keeping(&self, round: &Round) -> bool {
        let is_wanted = self.is_much(round) || round.is_long() || self.was_taken_up;
        is_wanted && round.rules().stake != Stake::Nothing
    }
}
