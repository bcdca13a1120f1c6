//! Endless games, and levels from a seed.

use crate::harness::{Game, REAL_TIME, TURNS};
use crate::reading::places_of;
use eggfall::canvas::Ink;
use eggfall::generate;
use eggfall::generate::Difficulty;
use eggfall::input::{Event, Key, Modifiers};
use eggfall::level::{Egg, Level};
use eggfall::round::Endless;
use eggfall::rules;
use eggfall::rules::{Route, RunKind};
use eggfall::solver::Oracle;
use eggfall::sound::{Cue, Track};
use eggfall::store::{HighScore, HighScores};
use eggfall::ui::Destination;

const SEED: &str = "seed";

fn endless() -> Destination {
    Destination::endless_game(SEED.into())
}

/// The first nine waves as one level, and the last tick of each.
fn waves() -> (Level, Vec<u64>) {
    let (mut eggs, mut ends, field) = (Vec::new(), Vec::new(), generate::wave(SEED, 1).field());
    for wave in (1..=9).map(|number| generate::wave(SEED, number)) {
        let start = ends.last().copied().unwrap_or(0);
        eggs.extend(wave.eggs().iter().map(|egg| Egg::new(start + egg.tick(), egg.column())));
        ends.push(start + wave.last_tick());
    }
    (Level::new(field, eggs).unwrap(), ends)
}

/// The best play from where `route` ends until `tick`.
fn best_play(level: &Level, route: &Route, tick: u64) -> Route {
    let mut best = Oracle::new(level).route_from(route.end());
    best.truncate(tick);
    best
}

fn lives(game: &mut Game) -> usize {
    let picture = game.wait(2.0).picture();
    let hearts = places_of("♥", picture.area(), |point| picture.get(point));
    hearts.iter().filter(|&&(_, ink)| ink == Ink::Rose).count()
}

fn high_scores(game: &Game) -> Vec<HighScore> {
    game.stored().progress.high_scores.all().to_vec()
}

#[test]
fn waves_join_with_no_stop_and_a_long_streak_multiplies_the_points() {
    let (level, waves) = waves();
    let start = Route::parse(&level, 7, "").unwrap();
    let mut game = Game::open(TURNS, [endless()]);
    game.follow(&best_play(&level, &start, waves[3])).wait(1.0).expect("Wave 5").expect("Perfect!");
    assert_eq!(game.app.music().unwrap().track, Track::Canyon);

    let [HighScore { points, caught, wave: 5, .. }] = high_scores(&game)[..] else { panic!() };
    assert!(caught > 25 && !game.cues.contains(&Cue::Lost));
    assert_eq!(points, (1..=caught).map(Endless::multiplier).sum::<u64>());
    assert_eq!([9, 10, 24, 25, 50, 100, 999].map(Endless::multiplier), [1, 2, 2, 3, 4, 5, 5]);
}

#[test]
fn a_game_that_has_grown_long_is_still_steered() {
    let (level, waves) = waves();
    let route = best_play(&level, &Route::parse(&level, 7, "").unwrap(), waves[7]);
    Game::playing(crate::long::FIVE_EGGS, TURNS).keys("e").expect("aim");
    let mut game = Game::open(TURNS, [endless()]);
    game.follow(&route).expect("Wave 9").keys("e").expect_no("aim");
}

#[test]
fn in_real_time_each_wave_is_faster_and_nothing_counts_in_again() {
    let mut game = Game::open(REAL_TIME, [endless()]);
    let speed = |game: &Game| game.app.music().unwrap().pulse.unwrap().ticks_per_second;
    let first = speed(game.wait(5.0));
    game.cues.clear();
    assert!(speed(game.wait(20.0).expect("Wave 2")) > first && !game.cues.contains(&Cue::Count));
}

#[test]
fn a_perfect_wave_gives_a_life_back_and_the_figures_agree() {
    let (level, waves) = waves();
    let idle = Route::parse(&level, 7, &format!("{}S", waves[0])).unwrap();
    let mut game = Game::open(TURNS, [endless()]);
    let lost = game.follow(&idle).cues.iter().filter(|&&cue| cue == Cue::Lost).count();
    assert_eq!(lives(&mut game), 15 - lost);
    assert_eq!(lives(game.follow(&best_play(&level, &idle, waves[1]))), 16 - lost);

    game.keys("~").expect("no undo").keys(&"<".repeat(200)).wait(6.0);
    game.expect("Game over").click("Fix mistakes").expect("take over");
    assert_eq!(high_scores(&game).len(), 1);
}

/// Some way into the second wave, with no mistake.
fn under_way() -> (Game, Route) {
    let (level, waves) = waves();
    let route = best_play(&level, &Route::parse(&level, 7, "").unwrap(), waves[0] + 30);
    let mut game = Game::open(TURNS, [Destination::Title, endless()]);
    game.follow(&route).wait(1.0);
    (game, route)
}

#[test]
fn no_key_or_row_ends_a_game_unasked() {
    let (mut game, _) = under_way();
    game.keys("r").expect("End this game?").keys("r").read().keys("\n").expect("Wave 2");
    game.keys("!r")
        .expect("End this game?")
        .keys("!")
        .choose("End the game")
        .choose("Keep playing");
    game.leave()
        .expect("run waiting")
        .choose("Endless")
        .choose("Start again")
        .expect("End this game?")
        .choose("Keep playing")
        .wait(5.0)
        .expect("Wave 2");
    game.keys("!").choose("End the game").choose("End it").read().expect("Game over");
    game.expect("Points").keys("!").expect_no("run waiting");
}

#[test]
fn a_game_goes_on_after_a_kill_with_its_points_and_takes_one_row() {
    let (game, route) = under_way();
    let [before] = &high_scores(&game)[..] else { panic!() };
    assert_eq!(
        (before.caught, before.kind()),
        (rules::score(&waves().0.up_to(route.end().tick()), &route), RunKind::ByTurns)
    );
    let mut game = game.another([Destination::Title]);
    game.expect("run waiting").choose("Endless").resume().wait(5.0).expect("Wave 2");
    game.keys("!").choose("Help…").choose("Hint");
    let [after] = &high_scores(&game)[..] else { panic!() };
    assert_eq!((after.points, after.kind()), (before.points, RunKind::Assisted));
}

#[test]
fn a_game_gives_out_no_code_of_its_waves_to_come() {
    let (mut game, _) = under_way();
    game.send(Event::Shortcut(Modifiers::Control, Key::Char('c'))).expect("once it is over");
    assert_eq!(*game.host.clipboard.lock().unwrap(), None);
}

#[test]
fn the_table_always_has_the_best_game_that_had_no_help() {
    let game = |points: u64, kind| HighScore {
        points,
        caught: 1,
        wave: 1,
        date: String::new(),
        assisted: kind == RunKind::Assisted,
        by_turns: kind == RunKind::ByTurns,
        seed: points.to_string(),
    };
    let mut scores = HighScores::default();
    scores.add(&[game(5000, RunKind::ByTurns), game(5, RunKind::Unassisted)]);
    for points in 11..=40 {
        scores.add(&[game(points, RunKind::Assisted)]);
    }
    let table: Vec<_> = scores.table().iter().map(|game| game.points).collect();
    assert_eq!(table, [5000, 40, 39, 38, 37, 36, 35, 5]);
}

#[test]
fn a_typed_seed_gives_the_generators_level() {
    let name = generate::level("Žluťoučký", Difficulty::new(5).unwrap()).about.name.unwrap();
    Game::title()
        .workshop("A level from a seed")
        .keys("\n")
        .type_text("Žluťoučký")
        .keys(">>>>\n")
        .expect(&name);
}
