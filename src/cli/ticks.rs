//! `--ticks`: a part of a level.

use std::ops::RangeInclusive;
use std::str::FromStr;

use crate::level::Tick;

/// A range of ticks that includes both ends. With no `last`, it runs to the end of the level.
#[derive(Clone, Copy, Default)]
pub struct Ticks {
    pub first: Tick,
    pub last: Option<Tick>,
}

#[derive(Debug, thiserror::Error)]
#[error("there is no tick {0}; the last is {1}")]
pub struct NoSuchTick(Tick, Tick);

impl Ticks {
    /// The range on a level that ends at `last_tick`, or an error if it goes past that.
    pub fn within(self, last_tick: Tick) -> Result<RangeInclusive<Tick>, NoSuchTick> {
        match self.last.unwrap_or(self.first) {
            tick if tick > last_tick => Err(NoSuchTick(tick, last_tick)),
            _ => Ok(self.first..=self.last.unwrap_or(last_tick)),
        }
    }
}

impl FromStr for Ticks {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected a range such as 20..80, 20.. or ..80";
        let (first, last) = text.split_once("..").or(text.split_once('-')).ok_or(EXPECTED)?;
        let end = |text: &str| match text.trim() {
            "" => Ok(None),
            tick => tick.parse().map(Some).or(Err(EXPECTED)),
        };
        match (end(first)?.unwrap_or(0), end(last)?) {
            (first, Some(last)) if last < first => Err("expected the earlier tick first"),
            (first, last) => Ok(Self { first, last }),
        }
    }
}
