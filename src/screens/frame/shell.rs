//! What every screen shares: the store, the command line's choices, and the ways out.

use jiff::civil::Date;

use crate::canvas::scatter;
use crate::files::FileError;
use crate::formats::printable;
use crate::input::{Action, Key};
use crate::level::{Level, Score, Speed};
use crate::play::Stage;
use crate::sound::Cue;
use crate::store::{Settings, Store, Timing};

/// What comes from outside the game, so that tests can fix it.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Turn by turn, whatever the settings say.
    pub step: bool,
    /// In place of each level's own speed.
    pub speed: Option<Speed>,
    pub today: fn() -> Date,
    /// Where fresh seeds come from.
    pub entropy: u32,
}

/// What the platform layer should play and print.
#[derive(Debug, Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    /// For standard output.
    pub lines: Vec<String>,
    /// Levels that could not be loaded, for standard error.
    pub errors: Vec<String>,
}

pub struct Shell {
    pub store: Store,
    pub options: Options,
    pub output: Output,
    /// Messages for the player that have yet to be shown.
    pub notices: Vec<String>,
    pub focused: bool,
}

impl Shell {
    pub fn settings(&self) -> &Settings {
        &self.store.settings
    }

    pub fn key(&self, action: Action) -> Key {
        self.settings().keys.key(action)
    }

    pub fn timing(&self) -> Timing {
        if self.options.step { Timing::TurnByTurn } else { self.settings().timing }
    }

    /// The speed at which the player has chosen to play `level`.
    pub fn speed(&self, level: &Level) -> Speed {
        self.options.speed.unwrap_or(level.about.speed.times(self.settings().speed.share()))
    }

    pub fn cue(&mut self, cue: Cue) {
        self.output.cues.push(cue);
    }

    pub fn notify(&mut self, message: impl Into<String>) {
        self.notices.push(message.into());
    }

    /// Says why something cannot be done.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.cue(Cue::Denied);
        self.notify(reason);
    }

    pub fn print_result(&mut self, stage: &Stage, score: Score) {
        let name = printable(&stage.name);
        self.output.lines.push(format!("{name}: caught {score}, optimum {}", stage.optimum()));
    }

    pub fn print_error(&mut self, error: &FileError) {
        self.output.errors.push(error.to_string());
    }

    pub fn fresh_number(&mut self) -> u32 {
        self.options.entropy = self.options.entropy.wrapping_add(1);
        scatter(self.options.entropy)
    }
}
