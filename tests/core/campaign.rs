use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::Arc;

use eggfall::campaign::{self, samples, side_levels_of};
use eggfall::level::{Basket, Level, Sight, Spot, Start};
use eggfall::solver::Oracle;
use eggfall::solver::rating::Rating;
use eggfall::store::LevelId;
use eggfall::world::World;

use crate::rating::hinted_runs;
use crate::support::example;

pub fn side_levels() -> impl Iterator<Item = &'static Arc<Level>> {
    World::ALL.into_iter().flat_map(side_levels_of)
}

pub fn name(level: &Level) -> &str {
    level.about.name.as_deref().unwrap()
}

fn ratings(world: World) -> Vec<f32> {
    side_levels_of(world).iter().map(|level| Rating::of(level).difficulty()).collect()
}

/// What every level made for the screen keeps to, whether drawn or generated.
pub fn assert_fit_to_play(level: &Level) {
    let (name, field) = (name(level), level.field());
    assert!((1..=18).contains(&name.chars().count()), "{name}");
    assert!((1..=52).contains(&level.about.advice.as_ref().unwrap().chars().count()), "{name}");
    assert!((9..=22).contains(&field.width()), "{name}");
    assert!(matches!(field.sight(), Sight::Rows(rows) if rows.get() <= 24), "{name}");
    assert!(level.eggs()[0].tick() >= 4, "{name} starts too abruptly");
}

pub fn seconds(level: &Level) -> f64 {
    level.last_tick() as f64 / level.about.speed.ticks_per_second()
}

#[test]
fn every_file_under_levels_is_built_in() {
    fn files_in(path: &Path) -> usize {
        let is_hidden = path.file_name().unwrap().as_encoded_bytes().starts_with(b".");
        fs::read_dir(path).map_or(usize::from(!is_hidden), |folder| {
            folder.map(|entry| files_in(&entry.unwrap().path())).sum()
        })
    }
    let files = files_in(&Path::new(env!("CARGO_MANIFEST_DIR")).join("levels"));
    let built_in: HashSet<_> =
        campaign::all().iter().map(|(level, _)| LevelId::of(level).as_str().to_owned()).collect();
    assert_eq!(files, built_in.len());
    let names: HashSet<_> = campaign::all().iter().map(|&(level, _)| name(level)).collect();
    assert_eq!(files, names.len());
}

#[test]
fn the_puzzles_hold_the_example_and_both_sets_of_rules() {
    let puzzles = samples();
    let built_in = puzzles.iter().find(|level| name(level) == "example").unwrap();
    assert_eq!((built_in.field(), built_in.eggs()), (example().field(), example().eggs()));
    for basket in [Basket::Single, Basket::Double] {
        assert!(puzzles.iter().filter(|level| level.field().basket() == basket).count() >= 2);
    }
}

#[test]
fn each_level_fits_the_screen_and_a_player() {
    for level in side_levels() {
        assert_fit_to_play(level);
        assert!((3.0..=8.0).contains(&level.about.speed.ticks_per_second()), "{}", name(level));
        assert!((10.0..=60.0).contains(&seconds(level)), "{}", name(level));
    }
}

#[test]
fn every_run_that_follows_the_hints_scores_the_optimum() {
    for level in side_levels().chain(samples()) {
        assert_eq!(hinted_runs(level), (Oracle::new(level).optimum(), None), "{}", name(level));
    }
}

#[test]
fn greed_falls_short_in_most_levels() {
    let punished = side_levels().filter(|level| Rating::of(level).greed_shortfall > 0);
    assert!(punished.count() >= 30);
}

#[test]
fn difficulty_rises_smoothly_in_each_world() {
    for world in World::ALL {
        let ratings = ratings(world);
        let gentle = |pair: &[f32]| (0.0..=0.75).contains(&(pair[1] - pair[0]));
        assert!(ratings.windows(2).all(gentle), "{}: {ratings:?}", world.name());
    }
}

#[test]
fn each_world_starts_with_a_breather_and_ends_higher_than_the_last() {
    let ends = World::ALL.into_iter().map(ratings).map(|all| (all[0], all[all.len() - 1]));
    for pair in ends.collect::<Vec<_>>().windows(2) {
        let ((first, last), (next_first, next_last)) = (pair[0], pair[1]);
        assert!(first < next_first && (last - 1.5..=last).contains(&next_first), "{pair:?}");
        assert!(last < next_last, "{pair:?}");
    }
}

#[test]
fn each_world_keeps_to_its_idea() {
    let [meadow, orchard, canyon, glacier, night] = World::ALL.map(side_levels_of);
    let first = &meadow[0];
    let rating = Rating::of(first);
    assert!(rating.slack >= 4.0 && rating.reversals >= 2, "{rating:?}");
    assert_eq!(rating.optimum as usize, first.eggs().len());

    for level in orchard {
        let catches: Vec<_> =
            Oracle::new(level).best_catches(Spot::new(0, level.field().usual_start())).collect();
        assert!(catches.windows(2).any(|pair| pair[0] == pair[1]), "{}", name(level));
    }
    assert!(canyon.iter().all(|level| Rating::of(level).greed_shortfall > 0));
    for field in glacier.iter().map(|level| level.field()) {
        assert_eq!((field.basket(), field.start()), (Basket::Single, Start::Free));
    }
    assert!(night.iter().all(|level| level.field().sight().horizon(0) < 10));
}
