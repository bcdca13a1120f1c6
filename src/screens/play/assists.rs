//! The help that a run has had.

use crate::level::Level;
use crate::screens::frame::Shell;
use crate::store::Timing;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Assists {
    pub hints: bool,
    pub skips: bool,
    pub undo: bool,
    slower: bool,
    /// Time that waits for the player is the slowest speed of all.
    turn_by_turn: bool,
}

impl Assists {
    /// Called for each move, since the settings can change during a run.
    pub fn note_pace(&mut self, level: &Level, shell: &Shell) {
        match shell.timing() {
            Timing::TurnByTurn => self.turn_by_turn = true,
            Timing::RealTime => self.slower |= shell.speed(level) < level.about.speed,
        }
    }

    pub fn any(self) -> bool {
        self != Self::default()
    }

    pub fn names(self) -> String {
        let kinds = [
            (self.hints, "hints"),
            (self.skips, "skips"),
            (self.undo, "undo"),
            (self.slower, "slower"),
            (self.turn_by_turn, "turn by turn"),
        ];
        kinds
            .into_iter()
            .filter_map(|(used, name)| used.then_some(name))
            .collect::<Vec<_>>()
            .join(", ")
    }
}
