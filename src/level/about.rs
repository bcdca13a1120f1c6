//! A level's metadata, such as its name and speed. None of it changes the rules.

use std::fmt;
use std::str::FromStr;

use super::LevelError;
use crate::world::World;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct About {
    pub name: Option<String>,
    pub author: Option<String>,
    pub advice: Option<String>,
    pub speed: Speed,
    /// Whether it is meant to be solved turn by turn, on the puzzle board.
    pub is_puzzle: bool,
    /// The world whose scenery and music it asks for.
    pub world: Option<World>,
}

impl About {
    /// The characters of advice that the window shows. It cuts the rest short.
    pub const MOST_ADVICE: usize = 120;
}

/// Ticks a second: finite and above zero.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd)]
pub struct Speed(f64);

impl Speed {
    pub const SLOWEST: f64 = 0.1;
    pub const FASTEST: f64 = 1e9;

    pub fn new(ticks_per_second: f64) -> Result<Self, LevelError> {
        if (Self::SLOWEST..=Self::FASTEST).contains(&ticks_per_second) {
            Ok(Self(ticks_per_second))
        } else {
            Err(LevelError::BadSpeed)
        }
    }

    /// This speed times `factor`, kept within the limits.
    pub fn times(self, factor: f64) -> Self {
        Self::new((self.0 * factor).clamp(Self::SLOWEST, Self::FASTEST)).unwrap_or(self)
    }

    pub fn ticks_per_second(self) -> f64 {
        self.0
    }
}

impl Default for Speed {
    fn default() -> Self {
        Self(5.0)
    }
}

impl FromStr for Speed {
    type Err = LevelError;

    fn from_str(text: &str) -> Result<Self, LevelError> {
        Self::new(text.parse().map_err(|_| LevelError::BadSpeed)?)
    }
}

impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}
