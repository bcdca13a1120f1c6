//! What the game is started with, and what it gives the platform to play and print.

use crate::level::Speed;
use crate::sound::Cue;

#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Turn by turn, whatever the settings say.
    pub step: bool,
    /// In place of each level's own speed.
    pub speed: Option<Speed>,
    pub full_screen: bool,
    pub mute: bool,
    /// Where fresh seeds come from.
    pub entropy: u32,
}

#[derive(Debug, Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    /// For standard output.
    pub lines: Vec<String>,
    /// For standard error: levels that could not be loaded, and work that was lost.
    pub errors: Vec<String>,
}
