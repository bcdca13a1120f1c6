//! What a code holds. These types, in postcard's encoding, are version 1, and may only gain variants.

use std::num::NonZeroU32;

use serde::{Deserialize, Serialize};

use super::Fingerprint;
use crate::formats::old_puzzles::is_old_puzzle;
use crate::level::{
    About, Basket, Column, Egg, Field, Level, MAX_TICK, Rival, Sight, Speed, Start, Tick,
};
use crate::rules::Route;
use crate::world::World;

#[derive(Serialize, Deserialize)]
pub struct Payload {
    pub subject: Subject,
    pub last_tick: Tick,
    pub moves: Option<Moves>,
}

/// Follows the payload of a listed level that has either of these. Older versions ignore whatever
/// follows a payload, so they still open the code.
#[derive(Default, PartialEq, Serialize, Deserialize)]
pub struct Extras {
    pub is_puzzle: bool,
    pub world: Option<World>,
}

#[derive(Serialize, Deserialize)]
pub enum Subject {
    Known(Fingerprint),
    Listed(Listed),
    /// A variant of its own, so that no older version plays the level without its rival.
    Duel(Listed, Rival),
}

#[derive(Serialize, Deserialize)]
pub struct Listed {
    name: Option<String>,
    author: Option<String>,
    advice: Option<String>,
    speed: f64,
    width: u32,
    has_double_basket: bool,
    start: Option<Column>,
    sight: Option<NonZeroU32>,
    /// The ticks from each egg to the next. Gaps and columns compress better as two separate lists.
    gaps: Vec<Tick>,
    columns: Vec<Column>,
}

#[derive(Serialize, Deserialize)]
pub struct Moves {
    start: Column,
    notation: String,
}

impl Listed {
    pub fn of(level: &Level) -> Self {
        let About { name, author, advice, speed, .. } = level.about.clone();
        let field = level.field();
        let mut gaps = Vec::with_capacity(level.eggs().len());
        let mut previous_tick = 0;
        for egg in level.eggs() {
            gaps.push(egg.tick() - previous_tick);
            previous_tick = egg.tick();
        }
        Self {
            name,
            author,
            advice,
            speed: speed.ticks_per_second(),
            width: field.width(),
            has_double_basket: field.basket() == Basket::Double,
            start: if let Start::At(place) = field.start() { Some(place) } else { None },
            sight: if let Sight::Rows(rows) = field.sight() { Some(rows) } else { None },
            gaps,
            columns: level.eggs().iter().map(|egg| egg.column()).collect(),
        }
    }

    pub fn into_level(self, last_tick: Tick, extras: Extras) -> Option<Level> {
        let Self { name, author, advice, gaps, columns, .. } = self;
        let field = Field::new(
            self.width,
            if self.has_double_basket { Basket::Double } else { Basket::Single },
            self.start.map_or(Start::Free, Start::At),
            self.sight.map_or(Sight::Full, Sight::Rows),
        );
        if gaps.len() != columns.len() {
            return None;
        }
        let mut tick: Tick = 0;
        let egg = |(gap, column)| {
            tick = tick.checked_add(gap).filter(|&tick| tick <= MAX_TICK)?;
            Some(Egg::new(tick, column))
        };
        let eggs = gaps.into_iter().zip(columns).map(egg).collect::<Option<_>>()?;
        let mut level = Level::new(field.ok()?, eggs).ok()?.ending_at(last_tick).ok()?;
        let speed = Speed::new(self.speed).ok()?;
        level.about =
            About { name, author, advice, speed, is_puzzle: extras.is_puzzle, world: extras.world };
        level.about.is_puzzle |= is_old_puzzle(&level.about);
        Some(level)
    }
}

impl Moves {
    pub fn of(route: &Route) -> Self {
        Self { start: route.start().column(), notation: route.to_string() }
    }

    pub fn route(&self, level: &Level) -> Option<Route> {
        Route::parse_through(level, self.start, &self.notation).ok()
    }
}
