//! Generates the short levels of a match. Single eggs fall on each side, and the best in the middle.

use std::num::NonZeroU32;

use super::rng::SeededRng;
use crate::level::{Basket, Egg, Field, Habit, Level, Rival, Sight, Speed, Start, Tick};

const WIDTH: i32 = 18;
const SIGHT: NonZeroU32 = NonZeroU32::new(14).unwrap();
const START: u32 = 3;
const FIRST_TICK: i32 = 9;
const PRIZES: usize = 7;
const TICKS_A_SECOND: f64 = 5.0;

/// The level of this `number` in a match. Mirrored, it is the same level from the other side.
pub fn match_level(seed: &str, number: u32, is_mirrored: bool, habit: Habit) -> Level {
    let mut rng = SeededRng::new(&format!("match {number}"), seed);
    let mut cells = Vec::new();
    let mut tick = FIRST_TICK;
    for _ in 0..PRIZES {
        // A few safe eggs draw one basket out to its wall, just before the prize in the middle.
        let side = if rng.chance(50) { rng.roll(0..=3) } else { WIDTH - 1 - rng.roll(0..=3) };
        cells.extend((0..rng.roll(1..=2)).map(|row| (tick + row, side)));
        if rng.chance(60) {
            cells.push((tick + rng.roll(0..=2), WIDTH - 1 - side));
        }
        tick += rng.roll(3..=5);
        let rows = add_prize(&mut cells, tick, &mut rng);
        tick += rows + rng.roll(3..=5);
    }

    let egg = |(tick, column): (i32, i32)| {
        Egg::new(tick as Tick, if is_mirrored { WIDTH - 1 - column } else { column } as u32)
    };
    let field = Field::new(WIDTH as u32, Basket::Double, Start::At(START), Sight::Rows(SIGHT))
        .expect("the start is in the field");
    let mut level =
        Level::new(field, cells.into_iter().map(egg).collect()).expect("the eggs are in the field");
    level.about.speed = Speed::new(TICKS_A_SECOND).expect("it is a usual speed");
    let rival = Rival { habit, start: field.last_place() - START };
    level.against(rival).expect("the baskets start apart")
}

/// Adds a stack, a block or a slanting line near the middle, and returns its height.
fn add_prize(cells: &mut Vec<(i32, i32)>, tick: i32, rng: &mut SeededRng) -> i32 {
    let rows = rng.roll(3..=5);
    let slope = rng.pick(&[-1, 0, 0, 1]);
    let is_double = slope == 0 && rng.chance(50);
    let column = WIDTH / 2 + rng.roll(-3..=2) - slope * rows / 2;
    for row in 0..rows {
        cells.push((tick + row, column + slope * row));
        if is_double && row > 0 {
            cells.push((tick + row, column + 1));
        }
    }
    rows
}
