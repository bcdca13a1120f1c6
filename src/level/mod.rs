//! A level that is valid by construction.

mod about;
mod field;
mod rival;
mod sink;
pub(crate) mod sort;
mod spot;

use std::ops::RangeInclusive;

pub use about::{About, Speed};
pub use field::{Basket, Field, Sight, Start};
pub use rival::{DuelError, Habit, Rival};
pub use sink::{EggSink, SmallEgg};
pub use spot::{Column, Egg, Score, Spot, Tick};

pub const MAX_EGGS: usize = 100_000_000;

/// The last tick of the longest deltas level: N + Y - 1 with both at 2^32 - 1.
pub const MAX_TICK: Tick = 2 * u32::MAX as Tick - 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum LevelError {
    #[error("found a width of {width}, expected at least {pixels} to hold the basket")]
    NarrowerThanBasket { width: u32, pixels: u32 },
    #[error("the basket starts outside the field")]
    StartOutside,
    #[error("an egg lies outside the field")]
    EggOutside,
    #[error("an egg lands after the last tick")]
    EggTooLate,
    #[error("the level is longer than the limit of {MAX_TICK} ticks")]
    TooLong,
    #[error("the level has more than the limit of 100 million eggs")]
    TooManyEggs,
    #[error("expected a speed from {} to {} ticks a second", Speed::SLOWEST, Speed::FASTEST)]
    BadSpeed,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Level {
    pub about: About,
    field: Field,
    eggs: Vec<Egg>,
    last_tick: Tick,
    rival: Option<Rival>,
}

impl Level {
    /// A level of `eggs` in any order, which ends when the last of them lands.
    pub fn new(field: Field, mut eggs: Vec<Egg>) -> Result<Self, LevelError> {
        if eggs.len() > MAX_EGGS {
            return Err(LevelError::TooManyEggs);
        }
        let mut rightmost = 0;
        let mut latest = 0;
        let mut is_by_tick = true;
        for egg in &eggs {
            is_by_tick &= latest <= egg.tick();
            rightmost = rightmost.max(egg.column());
            latest = egg.tick();
        }
        if rightmost >= field.width() {
            return Err(LevelError::EggOutside);
        }
        let order = ByLanding { column_bits: field.column_bits() };
        if is_by_tick {
            sort::sort_ties(&mut eggs, &mut Vec::new(), order, Egg::tick);
        } else {
            sort::sort(&mut eggs, &mut Vec::new(), order);
        }
        let last_tick = eggs.last().map_or(0, |egg| egg.tick());
        Self { about: About::default(), field, eggs, last_tick, rival: None }.ending_at(last_tick)
    }

    /// The same level with another last tick.
    pub fn ending_at(self, last_tick: Tick) -> Result<Self, LevelError> {
        if last_tick > MAX_TICK {
            return Err(LevelError::TooLong);
        }
        if self.eggs.last().is_some_and(|egg| egg.tick() > last_tick) {
            return Err(LevelError::EggTooLate);
        }
        Ok(Self { last_tick, ..self })
    }

    /// The same level, ended at `tick` if it is longer.
    pub fn up_to(&self, tick: Tick) -> Self {
        let eggs = self.eggs_landing(0..=tick).to_vec();
        let last_tick = tick.min(self.last_tick);
        Self { about: self.about.clone(), field: self.field, eggs, last_tick, rival: self.rival }
    }

    pub fn field(&self) -> Field {
        self.field
    }

    /// Every egg, by tick and then column.
    pub fn eggs(&self) -> &[Egg] {
        &self.eggs
    }

    pub fn last_tick(&self) -> Tick {
        self.last_tick
    }

    pub fn eggs_landing(&self, ticks: RangeInclusive<Tick>) -> &[Egg] {
        landing_in(&self.eggs, ticks)
    }

    /// The last tick that can be seen at `now`.
    pub fn last_in_sight(&self, now: Tick) -> Tick {
        self.field.sight().horizon(now).min(self.last_tick)
    }

    /// All that a player may know at `now`.
    pub fn visible_at(&self, now: Tick) -> Visible<'_> {
        let eggs = self.eggs_landing(now..=self.field.sight().horizon(now));
        Visible { field: self.field, now, eggs }
    }

    /// A faster `visible_at` for a caller whose ticks never decrease: it needs no search.
    pub(crate) fn visibility_tracker<'a>(&'a self) -> impl FnMut(Tick) -> Visible<'a> {
        let mut landed = 0;
        let mut seen = 0;
        move |now| {
            let horizon = self.field.sight().horizon(now);
            landed += self.eggs[landed..].iter().take_while(|egg| egg.tick() < now).count();
            seen += self.eggs[seen..].iter().take_while(|egg| egg.tick() <= horizon).count();
            Visible { field: self.field, now, eggs: &self.eggs[landed..seen] }
        }
    }

    /// The first tick after `now` at which another egg comes into sight.
    pub fn next_sighting(&self, now: Tick) -> Option<Tick> {
        let horizon = self.field.sight().horizon(now);
        let unseen = self.eggs.get(self.eggs.partition_point(|egg| egg.tick() <= horizon))?;
        Some(now + (unseen.tick() - horizon))
    }
}

/// Those of `eggs`, which are in order of tick, that land in `ticks`.
pub(crate) fn landing_in(eggs: &[Egg], ticks: RangeInclusive<Tick>) -> &[Egg] {
    let rest = &eggs[eggs.partition_point(|egg| egg.tick() < *ticks.start())..];
    &rest[..rest.partition_point(|egg| egg.tick() <= *ticks.end())]
}

/// The order of a level's eggs.
#[derive(Clone, Copy)]
struct ByLanding {
    column_bits: u32,
}

impl sort::Order<Egg> for ByLanding {
    fn rank(self, egg: Egg) -> u64 {
        sort::joined(egg.tick(), egg.column(), self.column_bits)
    }

    fn key(self, egg: Egg) -> impl Ord {
        sort::pair(egg.tick(), egg.column().into())
    }
}

/// The eggs in sight at one tick, and no way to reach the others.
#[derive(Clone, Copy, Debug)]
pub struct Visible<'a> {
    field: Field,
    now: Tick,
    eggs: &'a [Egg],
}

impl<'a> Visible<'a> {
    pub fn field(self) -> Field {
        self.field
    }

    pub fn now(self) -> Tick {
        self.now
    }

    /// No more than the `most` eggs that land first.
    pub fn nearest(self, most: usize) -> Self {
        Self { eggs: &self.eggs[..self.eggs.len().min(most)], ..self }
    }

    /// From the eggs landing now up to the horizon, by tick and then column.
    pub fn eggs(self) -> &'a [Egg] {
        self.eggs
    }
}
