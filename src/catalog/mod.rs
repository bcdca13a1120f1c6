//! Where levels come from, in what order, and loading them in the background.

pub mod career;
pub mod code;
mod excerpt;
mod exercise;
mod identity;
mod loaded;
mod loader;
mod made_puzzle;
mod origin;
mod playlist;
pub mod puzzles;
mod reload;

pub use excerpt::Excerpt;
pub use exercise::Exercise;
pub use identity::{Identity, Role};
pub use loaded::LoadedLevel;
pub use loader::{LoadError, Loader};
pub use made_puzzle::MadePuzzle;
pub use origin::{Origin, Recipe};
pub use playlist::{Entry, Playlist, Source};
pub use reload::Reloader;
