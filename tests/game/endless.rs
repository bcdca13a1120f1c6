//! Endless games, and levels from a seed.

use std::sync::Arc;

use eggfall::generate::{self, Difficulty};
use eggfall::input::Event;
use eggfall::level::Level;
use eggfall::round::{Endless, Wave};
use eggfall::rules::Route;
use eggfall::screens::Destination;
use eggfall::solver::Oracle;
use eggfall::sound::{Cue, Track};
use eggfall::store::{HighScore, Progress};

use crate::harness::{Game, REAL_TIME, TURNS};

const SEED: &str = "seed";

fn endless() -> Destination {
    Destination::endless_game(SEED.into())
}

/// The first nine waves as one level.
fn waves() -> (Arc<Level>, Vec<Wave>) {
    let mut level = generate::wave(SEED, 1);
    let (mut game, mut waves) = (Endless::new(SEED.into(), &level), Vec::new());
    for _ in 0..2 {
        (level, waves) = game.lengthened(&level);
        game.set_waves(waves.clone());
    }
    (Arc::new(level), waves)
}

/// The best play from where `route` ends until `tick`.
fn best_play(level: &Level, route: &Route, tick: u64) -> Route {
    let mut best = Oracle::new(level).route_from(route.end());
    best.truncate(tick);
    best
}

fn high_scores(game: &Game) -> Vec<HighScore> {
    game.stored().progress.high_scores().to_vec()
}

#[test]
fn waves_join_with_no_stop_and_a_long_streak_multiplies_the_points() {
    let (level, waves) = waves();
    let start = Route::parse(level.field(), 7, "").unwrap();
    let mut game = Game::open(TURNS, [endless()]);
    game.follow(&best_play(&level, &start, waves[3].last_tick))
        .expect("Wave 5")
        .expect("Perfect wave!");
    assert_eq!(game.app.music().unwrap().track, Track::Canyon);

    let [HighScore { points, caught, wave: 5, .. }] = high_scores(&game)[..] else { panic!() };
    assert!(caught > 25 && !game.cues.contains(&Cue::Lost));
    assert_eq!(points, (1..=caught).map(Endless::multiplier).sum::<u64>());
    assert_eq!([9, 10, 24, 25, 50, 100, 999].map(Endless::multiplier), [1, 2, 2, 3, 4, 5, 5]);
}

#[test]
fn a_game_that_has_grown_long_is_still_steered() {
    let (level, waves) = waves();
    let route = best_play(&level, &Route::parse(level.field(), 7, "").unwrap(), waves[7].last_tick);
    assert!(!Game::open(TURNS, [endless()]).follow(&route).expect("Wave 9").shows("egg by egg"));
}

#[test]
fn in_real_time_each_wave_is_faster_and_nothing_counts_in_again() {
    let mut game = Game::open(REAL_TIME, [endless()]);
    let speed = |game: &Game| game.app.music().unwrap().pulse.unwrap().ticks_per_second;
    let first = speed(game.wait(2.0));
    game.cues.clear();
    assert!(speed(game.wait(20.0).expect("Wave 2")) > first && !game.cues.contains(&Cue::Count));
}

#[test]
fn a_perfect_wave_gives_a_life_back_and_the_figures_agree() {
    let (level, waves) = waves();
    let idle = Route::parse(level.field(), 7, &format!("{}S", waves[0].last_tick)).unwrap();
    let mut game = Game::open(TURNS, [endless()]);
    let lost = game.follow(&idle).cues.iter().filter(|&&cue| cue == Cue::Lost).count();
    game.expect(&format!("♥ {}", 15 - lost));
    game.follow(&best_play(&level, &idle, waves[1].last_tick)).expect(&format!("♥ {}", 16 - lost));

    game.keys("~").expect("no undo").keys(&"<".repeat(200)).wait(6.0);
    game.expect("Game over")
        .expect("cost 16 lives")
        .expect("Lives won back")
        .click("Review")
        .expect("Lapse");
    assert_eq!(high_scores(&game).len(), 1);
}

#[test]
fn escape_pauses_and_no_one_key_ends_a_game() {
    let (level, waves) = waves();
    let route =
        best_play(&level, &Route::parse(level.field(), 7, "").unwrap(), waves[0].last_tick - 1);
    let mut game = Game::open(TURNS, [Destination::Endless, endless()]);
    game.follow(&route).keys("!").expect("Paused").keys("!r").expect("throws this run away");
    game.click("End the game").expect("Game over").keys("!").expect("2027-03-14");

    let mut game = Game::open(TURNS, [endless()]);
    assert_eq!(high_scores(game.follow(&route).send(Event::CloseRequested)).len(), 1);
}

#[test]
fn an_assisted_game_never_pushes_out_an_unassisted_one() {
    let mut progress = Progress::default();
    let game = |points: u64, assisted| HighScore {
        points,
        caught: 1,
        wave: 1,
        date: String::new(),
        assisted,
        by_turns: false,
        seed: points.to_string(),
    };
    (1..=9).for_each(|points| progress.add_high_score(&game(points, false)));
    progress.add_high_score(&game(500, true));
    let scores: Vec<_> = progress.high_scores().iter().map(|game| game.points).collect();
    assert_eq!(scores, [9, 8, 7, 6, 5, 4, 3, 2]);
}

#[test]
fn a_typed_seed_gives_the_generators_level() {
    let name = generate::level("Žluťoučký", Difficulty::new(5).unwrap()).about.name.unwrap();
    Game::title()
        .click("From a seed")
        .keys("\n")
        .type_text("Žluťoučký")
        .keys(">>>>\n")
        .expect(&name);
}
