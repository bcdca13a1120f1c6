//! The screens, grouped as a player meets them. Each takes input and elapsed time, and gives pixels
//! and sound cues.
//!
//! One group never imports another. A screen names a `ui::Destination`, and the app builds it.

pub mod daily;
pub mod journey;
pub mod options;
pub mod play;
pub mod puzzles;
pub mod title;
pub mod watch;
pub mod workshop;
