//! Times the solver on each built-in duel, and on the largest duel that is allowed.
//!
//! `cargo bench --bench duels`

use std::hint::black_box;
use std::time::Instant;

use eggfall::campaign;
use eggfall::level::{Basket, Egg, Field, Habit, Level, Rival, Sight, Start};
use eggfall::solver::DuelOracle;

fn main() {
    for (level, _) in campaign::all().into_iter().filter(|(level, _)| level.is_duel()) {
        let name = level.about.name.as_deref().unwrap_or_default();
        println!("{name:<16} {:>8.2} ms", median_ms(level, 21));
    }
    for habit in Habit::ALL {
        let name = format!("largest, {habit:?}");
        println!("{name:<16} {:>8.2} ms", median_ms(&largest_duel(habit), 1));
    }
}

/// Five eggs in every row keep the rival choosing at every tick.
fn largest_duel(habit: Habit) -> Level {
    let field = Field::new(40, Basket::Double, Start::At(9), Sight::Full).unwrap();
    let column = |index: u32| (index.wrapping_mul(index).wrapping_mul(2_654_435_761) >> 16) % 40;
    let eggs = (0..10_000).map(|index| Egg::new(u64::from(index / 5 + 1), column(index)));
    Level::new(field, eggs.collect()).unwrap().against(Rival { habit, start: 29 }).unwrap()
}

fn median_ms(level: &Level, rounds: usize) -> f64 {
    let mut times = Vec::new();
    for _ in 0..rounds {
        let start = Instant::now();
        black_box(DuelOracle::new(level).unwrap().best_route(level));
        times.push(start.elapsed().as_secs_f64() * 1e3);
    }
    times.sort_by(f64::total_cmp);
    times[rounds / 2]
}
