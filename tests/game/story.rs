//! The scenes at the worlds' ends, the ending, and the encores.

use std::sync::Arc;

use eggfall::campaign::{self, levels_of};
use eggfall::catalog::Playlist;
use eggfall::catalog::career::short_of_encore;
use eggfall::host::Jobs;
use eggfall::level::{Level, Score};
use eggfall::rules::RunKind;
use eggfall::screens::{Destination, Options, Purpose};
use eggfall::solver::Oracle;
use eggfall::sound::Track;
use eggfall::store::{Best, LevelId, Store};
use eggfall::world::World;
use tempfile::TempDir;

use crate::harness::{Game, TURNS, save};
use crate::host::TestHost;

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

pub fn at_last_level(world: World) -> Playlist {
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

#[test]
fn a_worlds_last_level_leads_through_its_scene_to_the_next_world() {
    let mut game =
        Game::open(TURNS, [Destination::Load(at_last_level(World::Meadow), Purpose::Play)]);
    play_perfectly(&mut game, levels_of(World::Meadow).last().unwrap()).click("Next level");
    game.expect("1 of 9 finished").keys("x").expect(name(&levels_of(World::Orchard)[0]));
}

#[test]
fn each_scene_has_its_worlds_music_and_goes_on_by_itself() {
    for world in &World::ALL[..4] {
        let mut game = Game::open(TURNS, [Destination::Ending(at_last_level(*world))]);
        assert_eq!(game.app.music().unwrap().track, Track::from(*world));
        game.wait(5.0).expect("0 of 9 finished");
        game.wait(3.1).expect(name(&levels_of(world.next())[0]));
    }
}

#[test]
fn the_campaign_ends_with_the_ending_and_never_with_a_sample() {
    let last = Destination::Load(at_last_level(World::Night), Purpose::Play);
    let mut game = Game::open(TURNS, [Destination::Levels, last]);
    game.keys("!").click("The ending").keys("x").expect("45 levels still to finish");
    game.wait(30.0).expect("Eggs caught").keys("x").expect("Glacier");
    assert!(!game.shows_name(name(&campaign::chapters()[5].levels[0])));
}

#[test]
fn the_ending_gives_the_players_own_figures() {
    let all: Vec<_> = World::ALL.into_iter().flat_map(levels_of).collect();
    let possible: Score = all.iter().map(|level| optimum(level)).sum();
    let of_possible = format!("of {},{:03}", possible / 1000, possible % 1000);
    let ending = || [Destination::Ending(at_last_level(World::Night))];

    let runs = [(all[0], 0, RunKind::Unassisted), (all[20], 1, RunKind::Assisted)];
    let caught = optimum(all[0]) + optimum(all[20]) - 1;
    let mut game = after(runs, TURNS, ending());
    game.wait(15.0).expect(&format!("{caught} {of_possible}")).expect("2 of 45, 1 assisted");
    game.expect("43 levels still to finish");

    let runs =
        all.iter().zip(0..).map(|(&level, nth)| (level, (nth == 9).into(), RunKind::ByTurns));
    after(runs, TURNS, ending()).keys("x").expect("1 level short of gold");
}

#[test]
fn with_reduced_motion_each_scene_is_one_picture() {
    for world in World::ALL {
        let mut game =
            Game::open(TURNS, [Destination::Ending(at_last_level(world)), Destination::Settings]);
        let first = game.click("Reduced motion").keys("!").picture();
        assert!(first == game.wait(5.0).picture() && !game.app.is_moving(), "{world:?}");
    }
}

#[test]
fn an_encore_is_locked_until_six_levels_have_silver() {
    let (meadow, encore) = (levels_of(World::Meadow), campaign::encore_of(World::Meadow));
    let bronze = (&meadow[6], optimum(&meadow[6]) / 3, RunKind::Unassisted);
    let mut game = after(golds(&meadow[..5]).chain([bronze]), TURNS, [Destination::Levels]);
    game.click("Encore").expect("This encore is locked").keys("we").expect("on 1 more level.");
    assert!(!game.shows_name(name(encore)));

    play_perfectly(game.keys("<<<<\n"), &meadow[5]).expect("Meadow encore won!");
    game.read().expect("Next level").keys("!").click(name(encore)).expect("Score");
    game.keys("!").expect_no("Next level");
    game.click("Leave").expect(encore.about.advice.as_ref().unwrap());
    game.another(None).expect_no("Meadow encore won!");
}

#[test]
fn a_worse_run_of_a_harder_kind_does_not_lock_an_encore_again() {
    let six = &levels_of(World::Canyon)[..6];
    let helped = six.iter().map(|level| (level, 0, RunKind::Assisted));
    let bronze = six.iter().map(|level| (level, optimum(level) / 3, RunKind::Unassisted));
    let store = after(helped.chain(bronze), TURNS, None).stored();
    assert_eq!(World::ALL.map(|world| short_of_encore(world, &store.progress)), [6, 6, 0, 6, 6]);
}

#[test]
fn watching_and_going_on_reach_no_encore_and_no_puzzle() {
    let all = Playlist::built_in();
    let names: Vec<_> = (0..all.count()).map(|at| all.at(at).current().origin.label()).collect();
    let hidden = campaign::puzzles().iter().chain(World::ALL.map(campaign::encore_of));
    assert!(hidden.map(|level| name(level).to_owned()).all(|name| !names.contains(&name)));
    assert_eq!(names.len(), 50);
}
