//! Everything that the player sees: input and elapsed time in, pixels and sound cues out.
//!
//! `frame` says what a screen is, `widgets` and `scene` are the parts that screens are drawn
//! from, and `app` runs them. Screens never import each other: they name a `Destination`, and
//! `router` builds it.

mod app;
mod bindings;
mod browser;
mod editor;
mod endless;
mod frame;
mod lesson;
mod levels;
mod loading;
mod play;
mod review;
mod router;
mod scene;
mod seed;
mod settings;
mod title;
mod watch;
mod widgets;

pub use app::App;
pub use frame::{Button, Destination, Event, Occasion, Options, Output, Programme, Purpose};
pub use watch::Show;
