//! The turn-by-turn puzzles, built in and generated from seeds, and the bonus levels.

use std::collections::{BTreeMap, HashSet};
use std::fs::File;
use std::path::Path;
use std::sync::LazyLock;

use eggfall::campaign;
use eggfall::files;
use eggfall::formats;
use eggfall::generate::{self, Difficulty};
use eggfall::level::{Basket, Egg, Level, Score, Sight, Spot, Start, Tick};
use eggfall::rules::{self, Move, Route, State};
use eggfall::solver::Oracle;
use eggfall::solver::rating::{Rating, first_guess, greedy_score};
use eggfall::solver::study::{Hints, Study};

use crate::campaign::{assert_fit_to_play, name, seconds};
use crate::generate::fingerprint;

const WORLDS: [&str; 5] = ["1-meadow", "2-orchard", "3-canyon", "4-glacier", "5-night"];

fn read(path: &Path) -> Level {
    formats::read(File::open(path).unwrap(), None).unwrap().level
}

fn folder(name: &str) -> Vec<Level> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels").join(name);
    files::levels_in(&path).unwrap().iter().map(|path| read(path)).collect()
}

const SEEDS: usize = 8;

/// Some of each difficulty, the easiest first.
fn made() -> &'static [Level] {
    static MADE: LazyLock<Vec<Level>> = LazyLock::new(|| {
        let of = |it| (0..SEEDS).map(move |seed| generate::puzzle(&seed.to_string(), it));
        Difficulty::all().flat_map(of).collect()
    });
    &MADE
}

fn puzzles() -> impl Iterator<Item = &'static Level> {
    assert_eq!(campaign::puzzles().len(), 32);
    campaign::puzzles().iter().map(|level| &**level).chain(made())
}

/// Each bonus level, with the levels of its world.
fn bonus_levels() -> impl Iterator<Item = (Level, Vec<Level>)> {
    let bonus_levels = folder("encores");
    assert_eq!(bonus_levels.len(), WORLDS.len());
    bonus_levels.into_iter().zip(WORLDS.map(folder))
}

/// The best score of the runs that catch each egg. An egg out of reach is not listed.
fn best_scores_catching(level: &Level) -> BTreeMap<Egg, Score> {
    let oracle = Oracle::new(level);
    let mut best = BTreeMap::new();
    let mut runs = vec![State::start(level, 0)];
    for _ in 0..level.last_tick() {
        let onward = |run| Move::ALL.map(|step| rules::tick(level, run, step));
        runs = runs.into_iter().flat_map(onward).collect();
        runs.sort_by_key(|run| (run.place(), Score::MAX - run.score()));
        runs.dedup_by_key(|run| run.place());
        for run in &runs {
            let score = run.score() + oracle.best_after(run.basket());
            for egg in caught_at(level, run.basket()) {
                best.entry(egg).and_modify(|best| *best = score.max(*best)).or_insert(score);
            }
        }
    }
    best
}

fn caught_at(level: &Level, basket: Spot) -> impl Iterator<Item = Egg> {
    let covered = level.field().covered(basket.column());
    let landing = level.eggs_landing(basket.tick()..=basket.tick());
    landing.iter().copied().filter(move |egg| covered.contains(&egg.column()))
}

/// How little a greedy player at one spot wants a catch at another.
type Distaste = fn(&Level, Spot, Spot) -> (i64, Tick);

const NEAREST: Distaste = |_, from, to| (from.column().abs_diff(to.column()).into(), to.tick());
const BIGGEST: Distaste = |level, _, to| (-(caught_at(level, to).count() as i64), to.tick());

/// The final score of a player who always goes straight to the catch that it wants most, and
/// breaks each tie in the way that turns out best.
fn chase(level: &Level, state: State, distaste: Distaste) -> Score {
    let from = state.basket();
    let under = |egg: &Egg| {
        let tick = egg.tick();
        level.field().places_under(egg.column()).map(move |place| Spot::new(tick, place))
    };
    let mut catches: Vec<_> = level.eggs().iter().flat_map(under).collect();
    catches.retain(|&to| to.tick() > from.tick() && from.reaches(to));
    catches.sort();
    catches.dedup();
    let least = catches.iter().map(|&to| distaste(level, from, to)).min();
    catches.retain(|&to| Some(distaste(level, from, to)) == least);
    let go = |to: Spot| {
        let step = |run: State, _| rules::tick(level, run, Move::towards(run.place(), to.column()));
        (from.tick()..to.tick()).fold(state, step)
    };
    catches.into_iter().map(|to| chase(level, go(to), distaste)).max().unwrap_or(state.score())
}

#[test]
fn each_puzzle_fits_one_screen_and_asks_its_question() {
    for level in puzzles() {
        let name = name(level);
        let field = level.field();
        let rules = (field.basket(), field.start(), field.sight());
        assert_eq!(rules, (Basket::Double, Start::At(0), Sight::Full), "{name}");
        assert!(level.last_tick() <= 24 && (6..=14).contains(&field.width()), "{name}");
        assert!((1..=14).contains(&name.chars().count()), "{name}");
        assert!((1..=70).contains(&level.about.advice.as_ref().unwrap().chars().count()), "{name}");
    }
}

#[test]
fn every_kind_of_greed_fails_in_each_puzzle() {
    for level in puzzles() {
        let chased = |distaste| chase(level, State::start(level, 0), distaste);
        let scores = [greedy_score(level), chased(NEAREST), chased(BIGGEST)];
        let optimum = Oracle::new(level).optimum();
        assert!(scores.iter().all(|score| (1..optimum).contains(score)), "{}", name(level));
    }
}

#[test]
fn every_best_route_of_a_puzzle_catches_the_same_eggs() {
    for level in puzzles() {
        let best = best_scores_catching(level);
        let optimum = Oracle::new(level).optimum();
        let on_a_best_route = level.eggs().iter().filter(|egg| best.get(egg) == Some(&optimum));
        assert_eq!(on_a_best_route.count(), optimum as usize, "{}", name(level));
    }
}

#[test]
fn every_egg_of_a_puzzle_tempts_or_completes_a_mirror_image() {
    for level in puzzles() {
        let best = best_scores_catching(level);
        let optimum = Oracle::new(level).optimum();
        let image = |egg: &Egg| Egg::new(egg.tick(), level.field().width() - 1 - egg.column());
        let is_mirrored = level.eggs().iter().all(|egg| level.eggs().contains(&image(egg)));
        let tempts = |egg: &Egg| best.get(egg).is_some_and(|score| score + 2 >= optimum);
        for egg in level.eggs() {
            assert!(tempts(egg) || is_mirrored && tempts(&image(egg)), "{}: {egg:?}", name(level));
        }
    }
}

#[test]
fn no_two_puzzles_share_a_name_a_question_or_half_their_eggs() {
    let puzzles = campaign::puzzles();
    for (index, one) in puzzles.iter().enumerate() {
        for other in &puzzles[..index] {
            let pair = (name(one), name(other));
            assert!(pair.0 != pair.1 && one.about.advice != other.about.advice, "{pair:?}");
            let cells = |level: &Level| level.eggs().iter().copied().collect::<HashSet<_>>();
            let (one, other) = (cells(one), cells(other));
            assert!(2 * (&one & &other).len() < (&one | &other).len(), "{pair:?}");
        }
    }
}

#[test]
fn a_generated_puzzle_has_the_difficulty_that_was_asked_for() {
    for (difficulty, levels) in Difficulty::all().zip(made().chunks(SEEDS)) {
        for level in levels {
            assert_eq!(Study::of(level).unwrap().puzzle_difficulty().difficulty(), difficulty);
            assert!(level.about.is_puzzle);
        }
    }
    let different = made().iter().map(Level::eggs).collect::<HashSet<_>>().len();
    assert!(20 * different >= 19 * made().len(), "only {different} differ");
}

/// Numbered puzzles and each day's are known by their seeds, so these must never change.
#[test]
fn a_seed_gives_the_same_puzzle_everywhere() {
    let prints: Vec<_> = made().iter().step_by(SEEDS).map(fingerprint).collect();
    assert_eq!(
        prints,
        [
            "Vines, 5, 9a1e5742e799",
            "Mill, 5, a6eb1a759f47",
            "Mill, 5, cdd2ac070b0c",
            "Vines, 5, ef9be0c761a2",
            "Nests, 5, 6fe9048896f1",
            "Fringe, 5, 2fb5d4255d7c",
            "Weave, 5, 6281ce749130",
            "Pairs, 5, c6a9ab18824a",
            "Crates, 5, 77d8e55d37ac",
            "Weave, 5, 030801642ec0"
        ]
    );
}

/// The number of each file is its place in the order in which they were judged to grow harder.
#[test]
fn puzzle_difficulty_agrees_with_the_order_of_the_built_in_puzzles() {
    let chapters =
        std::fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/turns")).unwrap();
    let mut paths: Vec<_> =
        chapters.flat_map(|it| files::levels_in(&it.unwrap().path()).unwrap()).collect();
    paths.sort_by(|a, b| a.file_name().cmp(&b.file_name()));
    let points: Vec<_> = paths
        .iter()
        .map(|path| Study::of(&read(path)).unwrap().puzzle_difficulty().points())
        .collect();
    let pairs = (0..32).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
    let reversed = pairs.filter(|&(earlier, later)| points[earlier] > points[later]).count();
    assert_eq!(reversed, 53, "of 496 pairs");
}

#[test]
fn a_study_knows_what_each_egg_costs_and_its_hints_are_true() {
    for level in puzzles() {
        let best = best_scores_catching(level);
        let study = Study::of(level).unwrap();
        for egg in level.eggs() {
            assert_eq!(study.cost(*egg), best.get(egg).map(|score| study.best() - score));
        }
        let hints = Hints::after(level, &Route::new(Spot::new(0, 0))).unwrap();
        assert!(best[&hints.bait.unwrap()] < study.best(), "{}", name(level));
        assert_eq!(best[&hints.needed.unwrap()], study.best(), "{}", name(level));
        assert!(study.idea().is_some(), "{}", name(level));
    }
}

#[test]
fn each_bonus_level_is_harder_than_its_world() {
    let difficulty = |level: &Level| Rating::of(level).difficulty();
    for (bonus_level, world) in bonus_levels() {
        let hardest = world.iter().map(difficulty).reduce(f32::max).unwrap();
        assert!(difficulty(&bonus_level) > hardest, "{}", name(&bonus_level));
    }
}

#[test]
fn no_bonus_level_needs_a_guess() {
    for (bonus_level, _) in bonus_levels() {
        assert_eq!(first_guess(&bonus_level), Ok(None), "{}", name(&bonus_level));
    }
}

#[test]
fn each_bonus_level_keeps_to_the_basket_and_the_pace_of_its_world() {
    for (bonus_level, world) in bonus_levels() {
        assert_fit_to_play(&bonus_level);
        let name = name(&bonus_level);
        assert!(seconds(&bonus_level) <= 60.0, "{name}");
        assert!(
            world.iter().any(|it| it.field().basket() == bonus_level.field().basket()),
            "{name}"
        );
        assert!(world.iter().any(|it| it.about.speed >= bonus_level.about.speed), "{name}");
    }
}
