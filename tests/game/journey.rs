//! The journey: its first two levels, the map, the worlds' eggs, the ending and the bonus levels.

use std::sync::Arc;

use crate::harness::{Game, REAL_TIME, TURNS, save};
use crate::host::TestHost;
use eggfall::campaign::{self, bonus_level_of, path_of, side_levels_of};
use eggfall::catalog::{Playlist, journey, puzzles};
use eggfall::host::Jobs;
use eggfall::input::{Event, Key};
use eggfall::level::{Level, Score};
use eggfall::round::SolvedLevel;
use eggfall::rules::RunKind;
use eggfall::solver::Oracle;
use eggfall::sound::{Cue, Track};
use eggfall::store::{Best, Cutscene, LevelId, Store};
use eggfall::ui::{Destination, Options, Purpose};
use eggfall::world::World;
use tempfile::TempDir;

/// A level, the eggs by which the run fell short, and its kind.
pub type Past = (&'static Arc<Level>, Score, RunKind);

pub fn golds(levels: impl IntoIterator<Item = &'static Arc<Level>>) -> impl Iterator<Item = Past> {
    levels.into_iter().map(|level| (level, 0, RunKind::Unassisted))
}

/// A game whose player has made these runs before, and has seen the scenes that they won.
pub fn after(
    runs: impl IntoIterator<Item = Past>,
    options: Options,
    screens: impl IntoIterator<Item = Destination>,
) -> Game {
    let home = TempDir::new().unwrap();
    let jobs = Jobs::new(Arc::new(TestHost::within(home.path())));
    let mut store = Store::open(jobs.host());
    for (level, short, kind) in runs {
        let id = LevelId::of(level);
        let solved = SolvedLevel::new(Arc::clone(level));
        let best = solved.optimal.state().lead() as Score;
        let run = Best::new(solved.optimal.route(), best.saturating_sub(short), best);
        store.progress.change(move |progress| progress.add_run(&id, "", &run, kind));
    }
    while let Some(scene) = journey::cutscene_due(&store.progress) {
        store.progress.change(move |progress| _ = progress.story.seen.insert(scene));
    }
    save(&mut store, &jobs);
    Game::at(home, options, screens)
}

/// The levels of a world's path, without its puzzles and its duel.
pub fn levels_of(world: World) -> Vec<&'static Arc<Level>> {
    path_of(world).iter().filter(|level| !puzzles::is_puzzle(level) && !level.is_duel()).collect()
}

pub fn whole_path() -> impl Iterator<Item = &'static Arc<Level>> {
    World::ALL.into_iter().flat_map(path_of)
}

/// The map, with `level` opened from it.
pub fn at(level: &Level) -> [Destination; 2] {
    let stop = journey::stop_of(&LevelId::of(level)).unwrap();
    [Destination::Map, Destination::stop(stop, Purpose::Play)]
}

pub fn name(level: &Level) -> &str {
    level.about.name.as_deref().unwrap()
}

pub fn play_perfectly<'a>(game: &'a mut Game, level: &Level) -> &'a mut Game {
    let route = SolvedLevel::new(Arc::new(level.clone())).optimal.route().clone();
    let (first, last) = level.field().starts().into_inner();
    if first != last {
        game.keys(&"<".repeat(last as usize)).keys(&">".repeat(route.start().column() as usize));
        game.keys("\n");
    }
    game.follow(&route)
}

#[test]
fn a_newcomer_meets_the_hen_once_and_goes_straight_into_the_first_level() {
    let first = name(&path_of(World::Meadow)[0]);
    let mut game = Game::title();
    game.choose("Play").expect("The wind took").wait(7.0).expect("Caught").leave().expect(first);
    game.another(None).choose("Continue").expect_no("The wind took").expect("world");
    Game::title().choose("Play").keys("x").expect("Caught");
}

#[test]
fn a_newcomer_is_taught_each_arrow_before_time_goes_on() {
    let mut game = Game::title();
    game.keys("\n\n").wait(120.0).expect("Press");
    assert!(game.lines.is_empty());
    for _ in 0..2 {
        game.keys("<>").wait(30.0);
    }
    assert_eq!(game.lines.len(), 1);
    assert_eq!(game.keys("r").wait(60.0).lines.len(), 2, "the keys are taught once");
}

#[test]
fn the_first_fork_waits_for_the_player_however_they_press() {
    let meadow = path_of(World::Meadow);
    let ways: [fn(&mut Game); 3] = [
        |game| _ = game.send(Event::KeyDown(Key::Right)),
        |game| _ = game.keys(">"),
        |game| _ = game.keys("<").wait(0.2).keys(">>"),
    ];
    for way in ways {
        let mut game = after(golds(&meadow[..1]), REAL_TIME, at(&meadow[1]));
        game.wait(30.0).expect("Press →");
        // One Escape does not lose the lesson.
        game.leave().keys("\n").wait(0.5);
        if game.offers("You left") {
            game.choose("Start again");
        }
        game.wait(30.0).expect("Press →");
        for _ in 0..400 {
            if game.offers("Press →") {
                game.send(Event::KeyUp(Key::Right));
                way(&mut game);
            } else if game.cues.iter().any(|cue| matches!(cue, Cue::Catch { .. })) {
                break;
            }
            game.wait(0.05);
        }
        assert!(
            game.cues.iter().any(|cue| matches!(cue, Cue::Catch { .. }))
                && !game.cues.contains(&Cue::Lost)
        );
    }
}

#[test]
fn a_good_trade_is_cheered_as_it_pays_off_and_counted_in_the_results() {
    let level = &path_of(World::Meadow)[1];
    let route = Oracle::new(level).optimal_route(level);
    let mut start = route.clone();
    start.truncate(Oracle::new(level).best_catches(route.start()).nth(2).unwrap().tick());

    let mut game = after([], TURNS, at(level));
    game.follow(&start).expect("Good trade +2");
    assert_eq!(game.cues.iter().filter(|&&cue| cue == Cue::GoodTrade).count(), 1);
    play_perfectly(game.keys("r"), level).read().expect("6 good trades");
}

#[test]
fn the_whole_path_is_played_by_enter_alone_between_levels_and_ends_in_the_ending() {
    let mut game = Game::open(TURNS, None);
    game.choose("Play").wait(9.0);
    for world in World::ALL {
        for level in path_of(world) {
            play_perfectly(&mut game, level).wait(1.5).keys("\n");
        }
        game.wait(12.0);
        if world != World::Night {
            game.expect(name(&path_of(world.next())[0])).keys("\n");
        }
    }
    game.wait(12.0).expect("The End").expect("25 of 25").expect("Nobody could have caught more");
    assert_eq!(game.lines.len(), whole_path().count());
}

#[test]
fn continue_goes_to_a_waiting_run_and_otherwise_follows_progress() {
    let meadow = levels_of(World::Meadow);
    let mut game = after(golds([meadow[0]]), TURNS, at(meadow[3]));
    game.leave().another(None).expect(name(meadow[1]));
    game.keys("\nv").leave().expect("Your run is waiting");
    let mut later = game.another(None);
    later.expect("run waiting").choose("Continue").expect(name(meadow[3])).keys("\n").resume();
}

#[test]
fn a_click_on_the_card_plays_its_level() {
    let second = &path_of(World::Meadow)[1];
    let mut game = after(golds(&path_of(World::Meadow)[..1]), TURNS, [Destination::Map]);
    game.click(name(second)).expect("Caught");
}

#[test]
fn the_map_says_what_the_egg_still_needs() {
    let meadow = levels_of(World::Meadow);
    after([], TURNS, [Destination::Map]).expect("win 3 more medals, then the duel.");
    let mut game = after(golds(meadow[..4].to_vec()), TURNS, [Destination::Map]);
    game.expect("For the egg, win the duel.").keys("$<\n").expect("Not yet.");

    let mut game = after(golds([meadow[0]]), TURNS, at(meadow[4]));
    play_perfectly(&mut game, meadow[4]).choose("Next level").leave().expect(name(meadow[1]));
}

#[test]
fn each_scene_has_its_worlds_music_and_can_be_seen_again_from_the_map() {
    let mut game = after(golds(whole_path()), TURNS, [Destination::Map]);
    game.keys("\n").wait(12.0).expect("The End").keys("x");
    for world in World::ALL {
        game.keys("v$<");
        if world == World::Night {
            game.keys("<");
        }
        game.expect("Watch the scene again").keys("\n").expect("Any key");
        assert_eq!(game.app.music().unwrap().track, Track::from(world));
        game.wait(12.0).expect_no("Any key");
    }
    game.keys("v<\n").expect("The wind took").keys("x").expect("How it began");
}

#[test]
fn neither_escape_nor_a_kill_loses_the_ending() {
    let last = path_of(World::Orchard).last().unwrap();
    let others = whole_path().filter(|level| !Arc::ptr_eq(level, last));
    let mut game = after(golds(others), TURNS, at(last));
    play_perfectly(&mut game, last).read().expect("Collect the egg!").keys("!").expect("Any key");

    let mut game = game.another([Destination::Map]);
    game.keys("!!!").expect("Any key").wait(12.0).expect("The End").keys("x").expect("world");
    game.another([Destination::Map]).expect("world");
}

#[test]
fn the_ending_gives_the_players_own_figures() {
    let levels: Vec<_> = World::ALL.into_iter().flat_map(levels_of).collect();
    let possible: Score = levels.iter().map(|level| Oracle::new(level).optimum()).sum();
    let caught =
        format!("{:03} of {},{:03}", (possible - 1) % 1000, possible / 1000, possible % 1000);

    let kind = |nth| if nth == 20 { RunKind::Assisted } else { RunKind::ByTurns };
    let runs = levels.iter().zip(0..).map(|(&level, nth)| (level, (nth == 9).into(), kind(nth)));
    let mut game = after(runs, TURNS, [Destination::Cutscene(Cutscene::Ending)]);
    game.wait(12.0).expect(&caught).expect("25 of 25, 1 assisted").expect("1 level short of gold");
}

#[test]
fn with_reduced_motion_each_scene_is_one_picture() {
    for world in World::ALL {
        let scene = Destination::Cutscene(Cutscene::Egg(world));
        let mut game = Game::open(TURNS, [scene, Destination::Settings]);
        let first = game.click("Reduced motion").keys("!").picture();
        assert!(first == game.wait(5.0).picture() && !game.app.is_moving(), "{world:?}");
    }
}

#[test]
fn a_bonus_level_is_locked_until_five_levels_of_its_world_have_silver() {
    let (side, bonus) = (side_levels_of(World::Meadow), bonus_level_of(World::Meadow));
    let runs = golds(&path_of(World::Meadow)[..3]).chain(golds(&side[1..3]));
    let mut game = after(runs, TURNS, [Destination::Map]);
    game.keys("$").expect("Medals on 2 of 9").keys("\n$\nwe").expect("on 1 more level");
    assert!(!game.shows_name(name(bonus)));

    play_perfectly(game.tap(Key::Home).keys("\n"), &side[0]).expect("Bonus level unlocked");
    game.read().keys("!$").expect(bonus.about.advice.as_ref().unwrap()).keys("\n");
    assert_eq!(play_perfectly(&mut game, bonus).lines.len(), 2);
    game.another(None).expect_no("Bonus level unlocked");
}

#[test]
fn what_an_earlier_version_had_won_stays_won() {
    let mut runs: Vec<_> = golds(&side_levels_of(World::Canyon)[3..]).collect();
    runs.extend(golds(&side_levels_of(World::Night)[..6]));
    let game = after(runs, TURNS, None);
    let file = game.home.path().join("progress.ron");
    let text = std::fs::read_to_string(&file).unwrap();
    std::fs::write(&file, text.replacen("version: 4", "version: 3", 1)).unwrap();

    let story = game.stored().progress.story.clone();
    assert!(story.eggs.into_iter().eq([World::Canyon]));
    assert!(story.bonus_levels.into_iter().eq([World::Canyon, World::Night]));
    game.another([Destination::Map]).keys("vv$<").expect("Safe in the cart");
}

#[test]
fn watching_gives_away_no_bonus_level_puzzle_or_duel() {
    let all = Playlist::to_watch();
    let names: Vec<_> = (0..all.count()).map(|at| all.at(at).current().origin.label()).collect();
    for (level, world) in campaign::all() {
        let is_hidden = puzzles::is_puzzle(level)
            || level.is_duel()
            || Arc::ptr_eq(level, bonus_level_of(world));
        assert_eq!(names.contains(&name(level).to_owned()), !is_hidden, "{}", name(level));
    }
}
