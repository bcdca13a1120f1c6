//! Where levels come from, in what order, and loading them in the background.

pub mod career;
pub mod code;
mod excerpt;
mod identity;
mod loaded;
mod loader;
mod origin;
mod playlist;
mod reload;

pub use excerpt::Excerpt;
pub use identity::{Identity, Role};
pub use loaded::LoadedLevel;
pub use loader::{LoadError, Loader};
pub use origin::{Origin, Recipe};
pub use playlist::{Entry, Playlist};
pub use reload::Reloader;
