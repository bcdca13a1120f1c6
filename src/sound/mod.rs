//! Chiptune effects and music, synthesised with no knowledge of any device.
//!
//! The sounds themselves are text under `assets/sound`, in the form that `notation` describes.

mod arrange;
mod band;
mod bus;
mod clock;
mod cue;
mod effect;
mod harmony;
mod instrument;
mod library;
mod mixer;
mod music;
mod notation;
mod orders;
mod playhead;
mod tune;
mod voice;

pub use cue::Cue;
pub use mixer::Mixer;
pub use music::{Music, Pulse, Track};
pub use orders::Orders;
pub use voice::SAMPLE_RATE;
