//! A level being played: its history, its pace, and what the solver can tell the player.

mod advice;
mod endless;
mod episode;
mod job;
mod metronome;
mod playlist;
mod reload;
mod run;
mod stage;
mod steering;

pub use advice::{Adviser, Hint};
pub use endless::Endless;
pub use episode::Episode;
pub use job::Job;
pub use metronome::{Metronome, without_stall};
pub use playlist::{Entry, Playlist};
pub use reload::{Reloader, Stamp};
pub use run::Run;
pub use stage::{LoadProgress, Loader, Source, Stage};
pub use steering::Steering;
