//! The settings, the keys, and the player's saves.

mod bindings;
mod saves;
mod settings;
mod sound_delay;

pub use bindings::BindingsMenu;
pub use saves::SavesMenu;
pub use settings::SettingsMenu;
pub use sound_delay::DelayFinder;
