//! Text to level and back.
