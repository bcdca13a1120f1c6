//! Levels made from a seed.

mod dice;
mod difficulty;

use std::num::NonZeroU32;

pub use difficulty::{BadDifficulty, Difficulty};

use crate::level::{Basket, Egg, Field, Level, Sight, Speed, Start};
use dice::Dice;

pub fn level(seed: &str, difficulty: Difficulty) -> Level {
    let dice = Dice::new(&format!("level {difficulty}"), seed);
    trail(dice, difficulty.get().into(), 30, "Trail".into())
}

/// The level of one date, the same for everyone.
pub fn daily(year: i16, month: i8, day: i8) -> Level {
    let date = format!("{year:04}-{month:02}-{day:02}");
    trail(Dice::new("daily", &date), 5, 30, format!("Daily {date}"))
}

/// One wave of an endless game, counted from 1.
pub fn wave(seed: &str, number: u32) -> Level {
    let dice = Dice::new(&format!("wave {number}"), seed);
    trail(dice, number.min(10) as i32, 15, format!("Wave {number}"))
}

/// Eggs that can all be caught, one after another.
fn trail(mut dice: Dice, heat: i32, seconds: i32, name: String) -> Level {
    let sight = NonZeroU32::new(14).map_or(Sight::Full, Sight::Rows);
    let field = Field::new(14, Basket::Double, Start::At(6), sight).expect("the start is inside");
    let speed = 3 + heat / 2;
    let (mut tick, mut column, mut eggs) = (4, 6, Vec::new());
    while tick < seconds * speed {
        let next = (column + dice.roll(-4..=4)).clamp(0, 13);
        tick += (next - column).abs() + 1 + (10 - heat) / 3;
        column = next;
        eggs.push(Egg::new(tick as u64, column as u32));
    }
    let mut level = Level::new(field, eggs).expect("the eggs are inside");
    level.about.name = Some(name);
    level.about.speed = Speed::new(speed.into()).expect("the speed is playable");
    level
}
