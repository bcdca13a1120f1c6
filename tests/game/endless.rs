//! Endless games, the daily level and seeds.

use eggfall::generate::{self, Difficulty};
use eggfall::round::Endless;
use eggfall::screens::Destination;
use eggfall::solver::Oracle;
use eggfall::sound::Cue;
use eggfall::store::{HighScore, Progress};

use crate::harness::{Game, REAL_TIME, TURNS};

#[test]
fn each_egg_short_of_the_optimum_costs_a_life() {
    let mut game = Endless::new("seed".into());
    game.end_wave(7, 3, false);
    assert_eq!((game.lives, game.caught), (Endless::LIVES - 3, 7));
    let mut game = game.next_wave().unwrap();
    game.end_wave(0, 1000, false);
    assert_eq!((game.wave, game.lives, game.next_wave()), (2, 0, None));
}

#[test]
fn a_perfect_wave_keeps_every_life_and_is_saved_at_once() {
    let endless = Endless::new("seed".into());
    let wave = generate::wave(&endless.seed, 1);
    let mut game = Game::open(TURNS, [Destination::wave(endless)]);
    game.follow(&Oracle::new(&wave).optimal_route(&wave))
        .expect(&format!("{} lives", Endless::LIVES));
    assert_eq!(game.stored().progress.high_scores()[0].caught, Oracle::new(&wave).optimum());
    game.keys("~").expect("no undo").keys("\n").wait(4.0).expect("Wave 2");
}

#[test]
fn lives_go_as_eggs_break_and_the_last_one_ends_the_wave() {
    let endless = Endless { lives: 2, ..Endless::new("seed".into()) };
    let (wave, mut game) =
        (generate::wave(&endless.seed, 1), Game::open(TURNS, [Destination::wave(endless)]));
    let mut ticks = 0;
    while game.lines.is_empty() {
        game.keys("<");
        ticks += 1;
    }
    assert!(ticks < wave.last_tick());
    assert_eq!(game.cues.iter().filter(|&&cue| cue == Cue::Lost).count(), 2);
    game.expect("Game over").expect("Number 1").click("Review").wait(20.0).expect("Still possible");
}

#[test]
fn standing_still_ends_the_game_with_one_high_score() {
    let mut game = Game::open(REAL_TIME, [Destination::Endless]);
    for _ in 0..8 {
        if game.keys("\n").wait(25.0).shows("Game over") {
            break;
        }
    }
    game.expect("Game over").keys("!").expect("2027-03-14");
    assert_eq!(game.stored().progress.high_scores().len(), 1);
}

#[test]
fn an_assisted_game_never_pushes_out_an_unassisted_one() {
    let mut progress = Progress::default();
    let game = |caught: u32, assisted| HighScore {
        caught,
        wave: 1,
        date: String::new(),
        assisted,
        seed: caught.to_string(),
    };
    (1..=9).for_each(|caught| progress.add_high_score(&game(caught, false)));
    progress.add_high_score(&game(500, true));
    let scores: Vec<_> = progress.high_scores().iter().map(|game| game.caught).collect();
    assert_eq!(scores, [9, 8, 7, 6, 5, 4, 3, 2]);
}

#[test]
fn the_daily_level_comes_from_the_date() {
    let level = generate::daily(2027, 3, 14);
    let (mut game, oracle) = (Game::open(TURNS, None), Oracle::new(&level));
    game.click("Daily level").keys("\t~\n").follow(&oracle.optimal_route(&level));
    assert_eq!(
        game.lines,
        [format!("Daily 2027-03-14: caught {0}, optimum {0}", oracle.optimum())]
    );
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
