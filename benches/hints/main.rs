//! Whether hints come in time: `cargo bench --bench hints`.

mod follower;

use eggfall::campaign::side_levels_of;
use eggfall::level::Score;
use eggfall::solver::Oracle;
use eggfall::world::World;
use follower::{Sign, follow_hints};

fn main() {
    let levels = || World::ALL.into_iter().flat_map(side_levels_of);
    let optimum: Score = levels().map(|level| Oracle::new(level).optimum()).sum();
    println!("The share of the campaign's {optimum} eggs caught by a model, not by a person.\n");
    println!("| reaction | by arrows | by where and when |\n|--:|--:|--:|");
    for milliseconds in [0, 250, 400, 600] {
        let [arrows, catches] = [Sign::Arrows, Sign::Catches].map(|sign| {
            let reaction = f64::from(milliseconds) / 1000.0;
            let caught: Score = levels().map(|level| follow_hints(level, sign, reaction)).sum();
            100.0 * f64::from(caught) / f64::from(optimum)
        });
        println!("| {milliseconds} ms | {arrows:.1}% | {catches:.1}% |");
    }
}
