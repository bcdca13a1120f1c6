//! Sound is judged from recordings of the mixer alone.

mod cues;
mod ear;
mod music;
mod studio;
mod timing;
