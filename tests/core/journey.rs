//! The path in `assets/journey.txt`: its shape, and that its levels reward choosing over chasing.

use std::collections::HashSet;
use std::fs;
use std::path::Path;
use std::sync::{Arc, LazyLock};

use eggfall::formats;
use eggfall::level::{Basket, Field, Level, Score, Sight, Start, Tick};
use eggfall::round::SolvedLevel;
use eggfall::rules::{self, Medal};
use eggfall::solver::Oracle;
use eggfall::solver::rating::{Rating, first_guess, greedy_score};
use eggfall::solver::study::{Greed, Study};

use crate::campaign::{assert_fit_to_play, name, seconds};
use crate::players::{Chaser, clumsy_score, forks, planner_score, route_with_mistakes};
use crate::rating::hinted_runs;
use crate::support::rows;

const WORLDS: [&str; 5] = ["1-meadow", "2-orchard", "3-canyon", "4-glacier", "5-night"];
const LEVELS_IN_A_WORLD: usize = 5;
const PLANNED_ROWS: Tick = 5;
const SEEDS: usize = 5;

/// A line of the list, other than a duel.
struct Stop {
    path: String,
    text: String,
    level: Arc<Level>,
}

impl Stop {
    fn is_puzzle(&self) -> bool {
        self.path.ends_with(".in")
    }

    fn is_in(&self, folder: &str) -> bool {
        self.path.split('/').any(|part| part == folder)
    }
}

fn stops() -> &'static [Stop] {
    static STOPS: LazyLock<Vec<Stop>> = LazyLock::new(|| {
        let root = Path::new(env!("CARGO_MANIFEST_DIR"));
        let read = |path: &str| {
            let text = fs::read_to_string(root.join("levels").join(path)).expect(path);
            let level = Arc::new(formats::read(text.as_bytes(), None).expect(path).level);
            Stop { path: path.to_owned(), text, level }
        };
        fs::read_to_string(root.join("assets/journey.txt"))
            .unwrap()
            .lines()
            .filter(|path| !path.starts_with("duels/"))
            .map(read)
            .collect()
    });
    &STOPS
}

/// The levels that are played in real time.
fn levels() -> Vec<&'static Arc<Level>> {
    stops().iter().filter(|stop| !stop.is_puzzle()).map(|stop| &stop.level).collect()
}

/// All but the first, which only teaches moving.
fn levels_with_forks() -> impl Iterator<Item = &'static Arc<Level>> {
    levels().into_iter().skip(1)
}

fn speed(level: &Level) -> f64 {
    level.about.speed.ticks_per_second()
}

fn percent(level: &Level, score: Score) -> f64 {
    100.0 * f64::from(score) / f64::from(Oracle::new(level).optimum())
}

fn median(mut figures: Vec<f64>) -> f64 {
    figures.sort_by(f64::total_cmp);
    figures[(figures.len() - 1) / 2].midpoint(figures[figures.len() / 2])
}

fn chaser_percents(chaser: Chaser) -> Vec<f64> {
    levels_with_forks().map(|level| percent(level, chaser.score(level))).collect()
}

fn planner_misses_silver(level: &Level) -> bool {
    planner_score(level, PLANNED_ROWS) < Medal::Silver.needs(Oracle::new(level).optimum())
}

/// Every way to pick `count` of `ticks`.
fn picks(ticks: &[Tick], count: usize) -> Vec<Vec<Tick>> {
    let picked = |mask: u32| {
        (0..ticks.len()).filter(|bit| mask >> bit & 1 == 1).map(|bit| ticks[bit]).collect()
    };
    let masks = 0..1u32 << ticks.len();
    masks.filter(|mask| mask.count_ones() as usize == count).map(picked).collect()
}

/// The clumsy player's least score, over all seeds and whichever quarter of the forks it gets
/// wrong. A part of a fork counts as a whole one.
fn worst_clumsy_score(level: &Arc<Level>) -> Score {
    let solved = Arc::new(SolvedLevel::new(Arc::clone(level)));
    let forks = forks(level, &solved.oracle);
    let mut seeds = 0..;
    let mut worst = solved.oracle.optimum();
    for wrong in picks(&forks, forks.len().div_ceil(4)) {
        let route = route_with_mistakes(level, &solved.oracle, &wrong);
        let has_lost_eggs = rules::score(level, &route) < solved.oracle.optimum();
        assert_eq!(has_lost_eggs, !wrong.is_empty(), "{}: {wrong:?}", name(level));
        for seed in seeds.by_ref().take(SEEDS) {
            worst = worst.min(clumsy_score(&solved, &route, seed));
        }
    }
    worst
}

#[test]
fn each_world_has_five_levels_and_a_puzzle_before_one_or_two_of_them() {
    let mut rest = stops();
    for world in WORLDS {
        let last = rest.iter().rposition(|stop| stop.is_in(world)).expect(world);
        let (stops, later) = rest.split_at(last + 1);
        let puzzles = stops.iter().filter(|stop| stop.is_puzzle()).count();
        assert!((1..=2).contains(&puzzles), "{world}");
        assert_eq!(stops.len() - puzzles, LEVELS_IN_A_WORLD, "{world}");
        for (index, stop) in stops.iter().enumerate() {
            assert!(stop.is_in(world) || stop.is_puzzle() && stop.is_in("turns"), "{}", stop.path);
            let is_before_a_level = stops.get(index + 1).is_some_and(|next| !next.is_puzzle());
            assert!(!stop.is_puzzle() || is_before_a_level, "{}", stop.path);
        }
        rest = later;
    }
    assert!(rest.is_empty());
}

#[test]
fn every_file_of_the_journey_is_listed_once_under_a_name_of_its_own() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("levels/journey");
    let in_world = |world| eggfall::files::levels_in(&folder.join(world)).unwrap().len();
    let own: Vec<_> = stops().iter().filter(|stop| stop.is_in("journey")).collect();
    assert_eq!(own.len(), WORLDS.map(in_world).iter().sum::<usize>());

    let names: HashSet<_> = stops().iter().map(|stop| name(&stop.level)).collect();
    assert_eq!(names.len(), stops().len());
}

#[test]
fn the_first_level_teaches_moving_and_the_second_forks_at_once() {
    let [first, second, ..] = stops() else { panic!("the path is too short") };
    assert!(!first.is_puzzle() && !second.is_puzzle());
    assert_eq!(Chaser::Soonest.score(&first.level) as usize, first.level.eggs().len());
    assert!(seconds(&first.level) <= 16.0);

    let level = &second.level;
    let forks = forks(level, &Oracle::new(level));
    assert!(forks.len() >= 4 && forks[0] == 0, "{forks:?}");
    assert!(level.eggs()[0].tick() as f64 / speed(level) <= 4.0);
}

#[test]
fn each_level_fits_the_screen_and_a_player() {
    for level in levels() {
        assert_fit_to_play(level);
        assert!((3.0..=8.0).contains(&speed(level)), "{}", name(level));
    }
    for level in levels_with_forks() {
        assert!((20.0..=40.0).contains(&seconds(level)), "{}", name(level));
    }
}

#[test]
fn speed_and_difficulty_rise_along_the_path() {
    let levels = levels();
    for pair in levels.windows(2) {
        let rise = speed(pair[1]) - speed(pair[0]);
        assert!((-0.25..=0.5).contains(&rise), "{}", name(pair[1]));
    }
    let difficulty = |level: &&Arc<Level>| Rating::of(level).difficulty();
    let worlds = levels.chunks(LEVELS_IN_A_WORLD);
    let totals: Vec<f32> = worlds.map(|world| world.iter().map(difficulty).sum()).collect();
    assert!(totals.is_sorted(), "{totals:?}");
}

#[test]
fn chasing_gets_at_most_four_fifths_of_any_level_and_two_thirds_of_most() {
    for chaser in [Chaser::Soonest, Chaser::Biggest] {
        let percents = chaser_percents(chaser);
        for (level, &percent) in levels_with_forks().zip(&percents) {
            assert!(percent <= 80.0, "{}: {percent}%", name(level));
        }
        assert!(median(percents) <= 67.0);
    }
}

/// A weak model would make the other tests easy to pass.
#[test]
fn the_models_are_as_strong_as_the_solver_says() {
    for level in levels() {
        assert!(Chaser::Soonest.score(level) >= greedy_score(level), "{}", name(level));
        let optimum = Oracle::new(level).optimum();
        assert_eq!(planner_score(level, level.last_tick()), optimum, "{}", name(level));
    }
}

#[test]
fn planning_five_rows_ahead_misses_silver_on_half_of_the_levels() {
    let missed = levels_with_forks().filter(|level| planner_misses_silver(level)).count();
    assert!(2 * missed >= levels_with_forks().count(), "only on {missed}");
}

#[test]
fn every_run_that_follows_the_hints_scores_the_optimum() {
    for level in levels() {
        assert_eq!(hinted_runs(level), (Oracle::new(level).optimum(), None), "{}", name(level));
    }
}

/// If the top second of the field can be covered up and no guess is needed, then whatever decides
/// a move has been in sight for that long.
#[test]
fn each_fork_can_be_judged_a_second_before_it_must_be_chosen() {
    for level in levels_with_forks() {
        let field = level.field();
        let sight = rows(field.sight().horizon(0) as u32 - speed(level).ceil() as u32);
        let covered = Field::new(field.width(), field.basket(), field.start(), sight).unwrap();
        let covered = Level::new(covered, level.eggs().to_vec()).unwrap();
        assert_eq!(first_guess(&covered), Ok(None), "{}", name(level));
    }
}

#[test]
fn a_clumsy_player_wins_a_medal_on_every_level_of_the_first_two_worlds() {
    for level in &levels()[..2 * LEVELS_IN_A_WORLD] {
        let score = worst_clumsy_score(level);
        let needed = Medal::Bronze.needs(Oracle::new(level).optimum());
        assert!(score >= needed, "{}: {score} of {needed}", name(level));
    }
}

#[test]
fn each_puzzle_keeps_the_rules_of_puzzles() {
    for stop in stops().iter().filter(|stop| stop.is_puzzle()) {
        let (level, field) = (&stop.level, stop.level.field());
        let name = name(level);
        let rules = (field.basket(), field.start(), field.sight());
        assert_eq!(rules, (Basket::Double, Start::At(0), Sight::Full), "{name}");
        assert!(level.last_tick() <= 24 && (6..=14).contains(&field.width()), "{name}");
        assert!(name.chars().count() <= 14, "{name}");
        assert!(level.about.advice.as_ref().unwrap().chars().count() <= 70, "{name}");
        assert!(stop.text.contains("\n# The idea: "), "{name}");

        let study = Study::of(level).unwrap();
        let best = study.best() as usize;
        assert!(Greed::ALL.iter().all(|&greed| study.chase(greed).len() < best), "{name}");
        let on_a_best_route = level.eggs().iter().filter(|&&egg| study.cost(egg) == Some(0));
        assert_eq!(on_a_best_route.count(), best, "{name}");
        let tempts = |&egg| study.cost(egg).is_some_and(|cost| cost <= 2);
        assert!(level.eggs().iter().all(tempts), "{name}");
    }
}

#[test]
fn the_manual_has_the_present_figures() {
    let mut table = String::new();
    for (index, level) in levels().into_iter().enumerate() {
        let share = |score| format!("{:.0}%", percent(level, score));
        let is_early = index < 2 * LEVELS_IN_A_WORLD;
        let cells = [
            name(level).to_owned(),
            format!("{:.0}", seconds(level)),
            Oracle::new(level).optimum().to_string(),
            share(Chaser::Soonest.score(level)),
            share(Chaser::Biggest.score(level)),
            share(planner_score(level, PLANNED_ROWS)),
            if is_early { share(worst_clumsy_score(level)) } else { "-".to_owned() },
        ];
        table += &format!("| {} |\n", cells.join(" | "));
    }
    let summary = format!(
        "After the first level, the chasers' medians are {:.0}% and {:.0}%, and the planner misses silver on {} of {}.",
        median(chaser_percents(Chaser::Soonest)),
        median(chaser_percents(Chaser::Biggest)),
        levels_with_forks().filter(|level| planner_misses_silver(level)).count(),
        levels_with_forks().count(),
    );
    println!("{table}\n{summary}");
    let page = include_str!("../../docs/levels.md");
    for line in table.lines().chain([summary.as_str()]) {
        assert!(page.contains(line), "docs/levels.md lacks: {line}");
    }
}
