//! The window, the keyboard and the sound device. Nothing else imports macroquad.

mod events;
mod icon;
mod pacing;
mod presenter;
pub mod speaker;
mod viewport;
mod window;

pub use window::{NoDisplay, run};
