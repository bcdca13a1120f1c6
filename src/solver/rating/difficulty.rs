//! A difficulty in whole steps: what a generated level aims for, and what a puzzle is measured in.

use std::fmt;
use std::str::FromStr;

/// A whole number from 1 to 10.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Difficulty(u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("expected a whole number from {} to {}", Difficulty::EASIEST, Difficulty::HARDEST)]
pub struct BadDifficulty;

impl Difficulty {
    pub const EASIEST: Self = Self(1);
    pub const HARDEST: Self = Self(10);

    pub const fn new(rating: u8) -> Option<Self> {
        if Self::EASIEST.0 <= rating && rating <= Self::HARDEST.0 {
            Some(Self(rating))
        } else {
            None
        }
    }

    /// The easiest first.
    pub fn all() -> impl Iterator<Item = Self> {
        (Self::EASIEST.0..=Self::HARDEST.0).map(Self)
    }

    pub const fn get(self) -> u8 {
        self.0
    }
}

impl FromStr for Difficulty {
    type Err = BadDifficulty;

    fn from_str(text: &str) -> Result<Self, BadDifficulty> {
        text.parse().ok().and_then(Self::new).ok_or(BadDifficulty)
    }
}

impl fmt::Display for Difficulty {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
