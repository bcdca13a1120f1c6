//! How the time of a review grows with the eggs, and how often the work budget changes a blame.
//!
//! `cargo bench --bench review`. The route is a random walk, which loses eggs all the way.

use std::hint::black_box;
use std::num::NonZeroU32;
use std::time::Instant;

use chacha20::ChaCha8Rng;
use chacha20::rand_core::{Rng, SeedableRng};
use eggfall::level::{Basket, Egg, Field, Level, Sight, Spot, Start};
use eggfall::rules::{Move, Route};
use eggfall::solver::{Blame, Loss, Oracle, mistakes, review};

const SIZES: [u32; 3] = [100_000, 1_000_000, 10_000_000];

/// The rows in sight of a level of so many ticks. At 0 the sight is full.
type Rows = fn(u32) -> u32;

/// A name, the width, the eggs in a tick and the sight.
const SHAPES: [(&str, u32, u32, Rows); 7] = [
    ("full sight", 100, 4, |_| 0),
    ("10 rows", 100, 4, |_| 10),
    ("1,000 rows", 100, 4, |_| 1_000),
    ("a tenth of the level", 100, 4, |ticks| ticks / 10),
    ("half of the level", 100, 4, |ticks| ticks / 2),
    ("300 wide rows", 2_000, 4, |_| 300),
    ("100 crowded rows", 2_000, 200, |_| 100),
];

fn scattered(eggs: u32, width: u32, per_tick: u32, rows: Rows) -> (Level, Route) {
    let mut rng = ChaCha8Rng::seed_from_u64(1);
    let sight = NonZeroU32::new(rows(eggs / per_tick)).map_or(Sight::Full, Sight::Rows);
    let field = Field::new(width, Basket::Single, Start::Free, sight).expect("a valid field");
    let eggs = (0..eggs).map(|egg| Egg::new((egg / per_tick).into(), rng.next_u32() % width));
    let level = Level::new(field, eggs.collect()).expect("a valid level");
    let mut route = Route::new(Spot::new(0, field.usual_start()));
    while route.end().tick() < level.last_tick() {
        route.go_to(Move::ALL[rng.next_u32() as usize % 3].repeated(field, route.end(), 1));
    }
    (level, route)
}

/// The fastest of three reviews with their mistakes, in seconds.
fn time(level: &Level, route: &Route) -> f64 {
    let oracle = Oracle::new(level);
    let runs = (0..3).map(|_| {
        let start = Instant::now();
        let losses: Vec<_> = review(level, &oracle, route).collect();
        black_box(mistakes(level, &oracle, route, &losses));
        start.elapsed().as_secs_f64()
    });
    runs.fold(f64::INFINITY, f64::min)
}

/// The losses after the start whose blame is not what solving afresh gives, and all of them.
fn changed_blames(level: &Level, route: &Route) -> (usize, usize) {
    let oracle = Oracle::new(level);
    let losses: Vec<_> = review(level, &oracle, route).filter(|loss| loss.tick > 0).collect();
    let is_changed = |loss: &&Loss| {
        let from = route.spot_at(loss.tick - 1);
        let made = route.move_at(loss.tick - 1);
        let seen = Oracle::of_visible(level.visible_at(from.tick()));
        let is_better = |step| {
            [&seen, &oracle].iter().all(|it| it.best_with(from, step) > it.best_with(from, made))
        };
        Move::ALL.into_iter().any(is_better) != (loss.blame == Blame::Mistake)
    };
    (losses.iter().filter(is_changed).count(), losses.len())
}

fn main() {
    println!("| sight | {} | growth |", SIZES.map(|eggs| format!("{eggs} eggs")).join(" | "));
    println!("|---|{}--:|", "--:|".repeat(SIZES.len()));
    for (name, width, per_tick, rows) in SHAPES {
        let times = SIZES.map(|eggs| {
            let (level, route) = scattered(eggs, width, per_tick, rows);
            time(&level, &route)
        });
        let growth: Vec<_> = times.windows(2).map(|it| format!("{:.1}", it[1] / it[0])).collect();
        let times = times.map(|seconds| format!("{:.0} ms", 1e3 * seconds));
        println!("| {name} | {} | {} |", times.join(" | "), growth.join(", "));
    }

    println!("\nBlames that differ from solving the eggs in sight for every loss:\n");
    for (name, width, per_tick, rows) in &SHAPES[1..] {
        let counts = [4_000, 100_000].map(|eggs| {
            let (level, route) = scattered(eggs, *width, *per_tick, *rows);
            let (changed, losses) = changed_blames(&level, &route);
            format!("{changed} of {losses} at {eggs} eggs")
        });
        println!("{name}: {}", counts.join(", "));
    }
}
