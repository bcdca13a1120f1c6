//! Turns key presses at any moment into one move a tick.

use std::collections::VecDeque;

use crate::rules::Move;

/// Enough for a double tap, and few enough that the basket stops soon after the fingers do.
const MOST_BUFFERED_TAPS: usize = 2;

#[derive(Clone, Debug, Default)]
pub struct Steering {
    /// Presses not yet used. Each moves the basket once, however short it was.
    taps: VecDeque<Move>,
    /// An entry for each key that is down, the latest last.
    held: Vec<Move>,
}

impl Steering {
    pub fn press(&mut self, step: Move) {
        // The newest press says best what the player wants now.
        self.taps.truncate(MOST_BUFFERED_TAPS - 1);
        self.taps.push_back(step);
        self.held.push(step);
    }

    /// Notes a key that was already down when steering began.
    pub fn hold(&mut self, step: Move) {
        if !self.held.contains(&step) {
            self.held.push(step);
        }
    }

    pub fn release(&mut self, step: Move) {
        if let Some(index) = self.held.iter().position(|&held| held == step) {
            self.held.remove(index);
        }
    }

    /// Forgets presses made while time stood still. Keys still down go on steering.
    pub fn forget_taps(&mut self) {
        self.taps.clear();
    }

    /// The move that the next tick will make.
    pub fn upcoming(&self) -> Move {
        self.taps.front().or(self.held.last()).copied().unwrap_or(Move::Stay)
    }

    /// Whether every later tick will make `step`, unless a key changes.
    pub fn is_steady(&self, step: Move) -> bool {
        self.taps.is_empty() && self.upcoming() == step
    }

    pub fn take(&mut self) -> Move {
        let step = self.upcoming();
        self.taps.pop_front();
        step
    }
}
