//! A RON file as it is written, and the level that it means.

use std::num::NonZeroU32;

use serde::Deserialize;

use super::NEWEST_VERSION;
use super::drawing::Drawing;
use super::value_error::{Location, ValueError};
use crate::formats::old_puzzles::is_old_puzzle;
use crate::level::{
    About, Basket, Egg, Field, Habit, Level, MAX_TICK, Rival, Sight, Speed, Start, Tick,
};
use crate::world::World;

#[derive(Deserialize)]
#[serde(rename = "Level", deny_unknown_fields)]
pub struct Document {
    version: u64,
    name: Option<String>,
    author: Option<String>,
    advice: Option<String>,
    puzzle: Option<bool>,
    world: Option<World>,
    speed: Option<f64>,
    width: u32,
    basket: Option<u32>,
    start: Option<WrittenStart>,
    sight: Option<WrittenSight>,
    length: Option<Tick>,
    rival: Option<WrittenRival>,
    eggs: WrittenEggs,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Rival", deny_unknown_fields)]
struct WrittenRival {
    habit: Habit,
    /// A column from 1.
    start: u32,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Start")]
enum WrittenStart {
    At(u32),
    Free,
}

#[derive(Clone, Copy, Deserialize)]
#[serde(rename = "Sight")]
enum WrittenSight {
    Rows(u32),
    Full,
}

#[derive(Deserialize)]
#[serde(rename = "Eggs")]
enum WrittenEggs {
    Rows(Drawing),
    List(Vec<Pair>),
}

/// A column from 1, and a tick.
pub type Pair = (u32, Tick);

pub fn check_version(version: u64) -> Result<(), ValueError> {
    let location = Location::Field("version");
    match version {
        1..=NEWEST_VERSION => Ok(()),
        0 => Err(location.unexpected("version 0", format!("1 to {NEWEST_VERSION}"))),
        _ => Err(location.unexpected(
            format!("version {version}"),
            format!("1 to {NEWEST_VERSION}: this level needs a newer Eggfall"),
        )),
    }
}

impl Document {
    /// The same with `first` at the head of its list, if it has a list.
    pub fn with_first_pairs(self, mut first: Vec<Pair>) -> Option<Self> {
        let WrittenEggs::List(others) = self.eggs else { return None };
        first.extend(others);
        Some(Self { eggs: WrittenEggs::List(first), ..self })
    }

    pub fn into_level(self) -> Result<Level, ValueError> {
        check_version(self.version)?;
        let speed = self.speed.map_or(Ok(Speed::default()), |speed| {
            Speed::new(speed).map_err(|error| {
                Location::Field("speed").error(format!("found {speed:?}, {error}"))
            })
        })?;
        let field = self.field()?;
        let (eggs, drawn_rows) = match self.eggs {
            WrittenEggs::Rows(drawing) => (drawing.eggs(self.width)?, drawing.rows() as Tick),
            WrittenEggs::List(pairs) => (listed(pairs, self.width)?, 0),
        };
        let level =
            Level::new(field, eggs).map_err(|error| Location::Field("eggs").error(error))?;
        let last_egg = level.last_tick();
        let length = self.length.unwrap_or(last_egg.max(drawn_rows));
        let mut level = level.ending_at(length).map_err(|_| {
            let expected = format!("one from {last_egg}, when the last egg lands, to {MAX_TICK}");
            Location::Field("length").unexpected(format!("a length of {length}"), expected)
        })?;
        level.about = About {
            name: self.name,
            author: self.author,
            advice: self.advice,
            speed,
            is_puzzle: false,
            world: self.world,
        };
        level.about.is_puzzle = self.puzzle.unwrap_or_else(|| is_old_puzzle(&level.about));
        let Some(WrittenRival { habit, start }) = self.rival else { return Ok(level) };
        let rival = Rival { habit, start: start.wrapping_sub(1) };
        level.against(rival).map_err(|error| Location::Field("rival").error(error))
    }

    fn field(&self) -> Result<Field, ValueError> {
        let basket = match self.basket {
            Some(1) => Basket::Single,
            Some(2) | None => Basket::Double,
            Some(other) => {
                let found = format!("a basket of {other} pixels");
                return Err(Location::Field("basket").unexpected(found, "1 or 2"));
            }
        };
        let sight = match self.sight.unwrap_or(WrittenSight::Full) {
            WrittenSight::Full => Sight::Full,
            WrittenSight::Rows(rows) => Sight::Rows(NonZeroU32::new(rows).ok_or_else(|| {
                Location::Field("sight").unexpected("a sight of 0 rows", "at least 1")
            })?),
        };
        let free = Field::new(self.width, basket, Start::Free, sight)
            .map_err(|error| Location::Field("width").error(error))?;
        let WrittenStart::At(column) = self.start.unwrap_or(WrittenStart::At(1)) else {
            return Ok(free);
        };
        let start = column.checked_sub(1).map(Start::At);
        start.and_then(|start| Field::new(self.width, basket, start, sight).ok()).ok_or_else(|| {
            let expected = format!("one from 1 to {}", free.last_place() + 1);
            Location::Field("start").unexpected(format!("a start in column {column}"), expected)
        })
    }
}

fn listed(pairs: Vec<Pair>, width: u32) -> Result<Vec<Egg>, ValueError> {
    let egg = |(index, (column, tick))| {
        let outside = |found, range| Err(Location::Entry(index).unexpected(found, range));
        if !(1..=width).contains(&column) {
            outside(format!("column {column}"), format!("one from 1 to {width}"))
        } else if tick > MAX_TICK {
            outside(format!("tick {tick}"), format!("one from 0 to {MAX_TICK}"))
        } else {
            Ok(Egg::new(tick, column - 1))
        }
    };
    pairs.into_iter().enumerate().map(egg).collect()
}
