//! Everything that the player sees: intents and elapsed time in, pixels and sound cues out.
//!
//! `screen` says what a screen is, `widgets` and `scene` are the parts that screens are drawn
//! from, and `app` runs them. Screens never import each other: they name a `Destination`, and
//! `router` builds it.

mod app;
mod attract;
mod bad_link;
mod bindings;
mod board;
mod daily;
mod deleting;
mod editor;
mod endless;
mod file_picker;
mod film;
mod levels;
mod loading;
mod map;
mod more;
mod play;
mod review;
mod router;
mod saves;
mod scene;
mod screen;
mod seed;
mod settings;
mod sound_delay;
mod story;
mod table;
mod title;
mod unsaved;
mod watch;
mod widgets;

pub use app::App;
pub use film::{Film, Shot};
pub use screen::{Destination, Options, Output, Purpose, WatchMode};
pub use table::TableFilm;
pub use watch::RunFilm;
