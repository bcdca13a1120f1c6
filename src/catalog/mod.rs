//! Where levels come from, in what order, and loading them in the background.

pub mod code;
mod drill;
mod excerpt;
mod identity;
pub mod journey;
mod loaded;
mod loader;
mod made_puzzle;
mod medals;
mod origin;
mod playlist;
pub mod puzzles;
mod reload;

pub use drill::Drill;
pub use excerpt::Excerpt;
pub use identity::{Identity, LevelKind};
pub use loaded::LoadedLevel;
pub use loader::{LoadError, Loader};
pub use made_puzzle::MadePuzzle;
pub use medals::Medals;
pub use origin::{Origin, Recipe};
pub use playlist::{Entry, Playlist, Source};
pub use reload::Reloader;
