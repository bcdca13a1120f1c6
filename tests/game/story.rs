//! The journey: its opening and lesson, the worlds' eggs, the ending and the encores.

use std::sync::Arc;

use crate::harness::{Game, REAL_TIME, TURNS, save};
use crate::host::TestHost;
use eggfall::campaign;
use eggfall::campaign::levels_of;
use eggfall::catalog::Playlist;
use eggfall::catalog::journey::short_of_bonus_level;
use eggfall::host::Jobs;
use eggfall::input::{Event, Key};
use eggfall::level::{Level, Score};
use eggfall::rules::RunKind;
use eggfall::solver::Oracle;
use eggfall::sound::Track;
use eggfall::store::{Best, LevelId, Store};
use eggfall::ui::{Destination, Options, Purpose};
use eggfall::world::World;
use tempfile::TempDir;

/// A level, the eggs by which the run fell short, and its kind.
pub type Past = (&'static Arc<Level>, Score, RunKind);

pub fn golds(levels: &'static [Arc<Level>]) -> impl Iterator<Item = Past> {
    levels.iter().map(|level| (level, 0, RunKind::Unassisted))
}

/// A game whose player has made these runs before.
pub fn after(
    runs: impl IntoIterator<Item = Past>,
    options: Options,
    screens: impl IntoIterator<Item = Destination>,
) -> Game {
    let home = TempDir::new().unwrap();
    let jobs = Jobs::new(Arc::new(TestHost::within(home.path())));
    let mut store = Store::open(jobs.host());
    for (level, short, kind) in runs {
        let (oracle, id) = (Oracle::new(level), LevelId::of(level));
        let score = oracle.optimum().saturating_sub(short);
        let run = Best::new(&oracle.optimal_route(level), score, oracle.optimum());
        store.progress.change(move |progress| progress.add_run(&id, "", &run, kind));
    }
    save(&mut store, &jobs);
    Game::at(home, options, screens)
}

fn at_last_level(world: World) -> Playlist {
    let through = World::ALL[..=world as usize].iter().map(|&world| levels_of(world).len());
    Playlist::built_in().at(through.sum::<usize>() - 1)
}

pub fn name(level: &Level) -> &str {
    level.about.name.as_deref().unwrap()
}

pub fn play_perfectly<'a>(game: &'a mut Game, level: &Level) -> &'a mut Game {
    game.follow(&Oracle::new(level).optimal_route(level))
}

fn optimum(level: &Level) -> Score {
    Oracle::new(level).optimum()
}

fn all_levels() -> impl Iterator<Item = &'static Arc<Level>> {
    World::ALL.into_iter().flat_map(levels_of)
}

#[test]
fn a_newcomer_meets_the_hen_once_and_goes_straight_into_the_first_level() {
    let first = name(&levels_of(World::Meadow)[0]);
    let mut game = Game::title();
    game.choose("Play").expect("The wind took").wait(7.0).expect(first).expect("Caught");
    game.another(None).choose("Continue").expect_no("The wind took").expect("world");
    Game::title().choose("Play").keys("x").expect(first).expect("Caught");
}

#[test]
fn letting_go_is_taught_before_the_fourth_level_until_it_is_learnt() {
    let meadow = levels_of(World::Meadow);
    let mut game = after(golds(&meadow[..3]), REAL_TIME, [Destination::Map]);
    game.keys("\n").wait(30.0).expect("shows your reach");
    game.keys("<").wait(4.0).expect("loses the three").wait(30.0).expect("loses the three");
    game.send(Event::KeyDown(Key::Right)).wait(5.0).send(Event::KeyUp(Key::Right));
    game.expect("Perfect!").keys("\n").expect(name(&meadow[3])).keys("!").choose("Leave");
    game.keys("\n").expect(name(&meadow[3]));
    assert!(game.lines.is_empty() && game.stored().progress.levels_played() == 3);
}

#[test]
fn an_egg_needs_medals_on_six_levels_with_the_last_among_them() {
    let meadow = levels_of(World::Meadow);
    let last =
        || [Destination::Map, Destination::Load(at_last_level(World::Meadow), Purpose::Play)];
    let mut game = after(golds(&meadow[..5]), TURNS, last());
    play_perfectly(&mut game, &meadow[8]).choose("Collect the egg!").wait(9.0);
    game.expect(name(&levels_of(World::Orchard)[0])).expect("world");

    let mut game = after(golds(&meadow[..4]), TURNS, last());
    play_perfectly(&mut game, &meadow[8]).read().expect_no("Collect the egg!");
    game.choose("Next level").expect(name(&meadow[4]));

    let mut game = after(golds(&meadow[..8]), TURNS, [Destination::Map]);
    game.keys("$<\n").expect("Not yet. Win a medal on the last level.");
}

#[test]
fn each_scene_has_its_worlds_music_and_goes_on_by_itself() {
    for world in World::ALL {
        let runs = golds(levels_of(world));
        let mut game = after(runs, TURNS, [Destination::Map, Destination::Story(world)]);
        assert_eq!(game.app.music().unwrap().track, Track::from(world));
        game.wait(9.0).expect("world");
    }
}

#[test]
fn the_ending_needs_all_five_eggs_in_any_order() {
    let last =
        || [Destination::Map, Destination::Load(at_last_level(World::Meadow), Purpose::Play)];
    let meadow = levels_of(World::Meadow);
    let others = all_levels().filter(|level| !Arc::ptr_eq(level, &meadow[8]));
    let mut game = after(others.map(|level| (level, 0, RunKind::ByTurns)), TURNS, last());
    play_perfectly(&mut game, &meadow[8])
        .choose("Collect the egg!")
        .wait(30.0)
        .expect("Eggs caught");
    game.keys("x").expect("world");

    let night = Destination::Load(at_last_level(World::Night), Purpose::Play);
    let mut game = Game::open(TURNS, [night]);
    game.keys(&"v".repeat(400)).read().expect_no("Collect the egg!").choose("Next level");
    game.expect(name(&meadow[0]));
}

#[test]
fn the_ending_gives_the_players_own_figures() {
    let all: Vec<_> = all_levels().collect();
    let possible: Score = all.iter().map(|level| optimum(level)).sum();
    let of_possible = format!("of {},{:03}", possible / 1000, possible % 1000);
    let ending = || [Destination::Story(World::Night)];

    let kind = |nth| if nth == 20 { RunKind::Assisted } else { RunKind::ByTurns };
    let runs = all.iter().zip(0..).map(|(&level, nth)| (level, (nth == 9).into(), kind(nth)));
    let mut game = after(runs, TURNS, ending());
    let caught = format!("{:03} {of_possible}", (possible - 1) % 1000);
    game.keys("xx").wait(2.0).expect(&caught).expect("45 of 45, 1 assisted");
    game.expect("1 level short of gold");
}

#[test]
fn with_reduced_motion_each_scene_is_one_picture() {
    for world in World::ALL {
        let mut game = Game::open(TURNS, [Destination::Story(world), Destination::Settings]);
        let first = game.click("Reduced motion").keys("!").picture();
        assert!(first == game.wait(5.0).picture() && !game.app.is_moving(), "{world:?}");
    }
}

#[test]
fn a_bonus_level_is_locked_until_six_levels_have_silver() {
    let (meadow, bonus_level) = (levels_of(World::Meadow), campaign::bonus_level_of(World::Meadow));
    let bronze = (&meadow[6], optimum(&meadow[6]) / 3, RunKind::Unassisted);
    let mut game = after(golds(&meadow[..5]).chain([bronze]), TURNS, [Destination::Map]);
    game.keys("$\n").expect("Not yet.").keys("we").wait(9.0).expect("on 1 more level.");
    assert!(!game.shows_name(name(bonus_level)));

    play_perfectly(game.keys("<<<<<\n"), &meadow[5]).expect("Bonus level unlocked");
    game.read().keys("!$").expect(bonus_level.about.advice.as_ref().unwrap()).keys("\n");
    play_perfectly(game.expect(name(bonus_level)), bonus_level)
        .read()
        .keys("\n")
        .expect(name(&meadow[7]));
    game.another(None).expect_no("Bonus level unlocked");
}

#[test]
fn a_worse_run_of_a_harder_kind_does_not_lock_a_bonus_level_again() {
    let six = &levels_of(World::Canyon)[..6];
    let helped = six.iter().map(|level| (level, 0, RunKind::Assisted));
    let bronze = six.iter().map(|level| (level, optimum(level) / 3, RunKind::Unassisted));
    let store = after(helped.chain(bronze), TURNS, None).stored();
    assert_eq!(
        World::ALL.map(|world| short_of_bonus_level(world, &store.progress)),
        [6, 6, 0, 6, 6]
    );
}

#[test]
fn watching_and_going_on_reach_no_bonus_level_and_no_puzzle() {
    let all = Playlist::built_in();
    let names: Vec<_> = (0..all.count()).map(|at| all.at(at).current().origin.label()).collect();
    let hidden = campaign::puzzles().iter().chain(World::ALL.map(campaign::bonus_level_of));
    assert!(hidden.map(|level| name(level).to_owned()).all(|name| !names.contains(&name)));
    assert_eq!(names.len(), 50);
}
