//! The main game: the map of the worlds, and the scenes of the story.

mod map;
mod story;

pub use map::Map;
pub use story::Story;
