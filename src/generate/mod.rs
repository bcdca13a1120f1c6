//! Levels made from a seed.
