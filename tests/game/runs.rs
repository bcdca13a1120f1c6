//! A run in progress: it is kept, shared between games, asked about, and marked by help.

use crate::editor::killed_and_started_again;
use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS, level, single};
use crate::long::{FIVE_EGGS, catch, long_level};
use eggfall::canvas::Ink;
use eggfall::catalog::{Origin, Playlist, code};
use eggfall::input::{Event, Key};
use eggfall::rules::{Assist, Medal, RunKind};
use eggfall::solver::Oracle;
use eggfall::store::{LevelId, Record, UnfinishedRun};
use eggfall::ui::{Destination, Purpose, WatchMode};

const LOOP: WatchMode = WatchMode::Loop;
const WATCH: Purpose = Purpose::Watch(LOOP);
/// Four minutes at its own speed, and so not long.
const FOUR_MINUTES: &str = "5 2\n1 3\n1 1200\n";

fn kept(game: &Game, text: &str) -> Option<UnfinishedRun> {
    game.stored().unfinished.run(&LevelId::of(&level(text))).cloned()
}

fn has_seen_solution(game: &Game, text: &str) -> bool {
    kept(game, text).unwrap().assists.contains(&Assist::Solution)
}

fn watch(text: &str) -> Destination {
    Destination::Load(single(text), WATCH)
}

fn record(game: &Game) -> Record {
    game.stored().progress.record(&LevelId::of(&level(EXAMPLE))).cloned().unwrap()
}

fn solution(text: &str) -> String {
    code::write(&level(text), Some(&Oracle::new(&level(text)).optimal_route(&level(text)))).unwrap()
}

#[test]
fn an_older_game_opens_the_run_of_a_newer_one_and_each_follows_the_other() {
    let mut older = Game::title();
    let mut newer = older.another(None);
    catch(newer.paste(FIVE_EGGS), 1).wait(1.0);
    catch(older.paste(FIVE_EGGS).expect("goes on from tick 1,000"), 1);
    catch(newer.focus_from(&mut older).expect("goes on from tick 2,000"), 2);
    assert_eq!(newer.lines, ["Pasted level: caught 4, optimum 4"]);
    older.focus_from(&mut newer).expect("ended somewhere else");
    assert_eq!(kept(&older, FIVE_EGGS), None);
}

#[test]
fn a_game_that_never_hears_of_the_focus_still_cannot_overwrite_more_play() {
    let text = long_level();
    let mut idle = Game::playing(&text, REAL_TIME);
    let mut played = idle.another([Destination::Load(single(&text), Purpose::Play)]);
    let run = kept(catch(&mut played, 17).wait(1.0), &text);
    assert_eq!(kept(catch(&mut idle, 1).expect("goes on from"), &text), run);
}

#[test]
fn a_level_opened_twice_in_one_game_has_one_run() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(catch(&mut game, 1).paste(FIVE_EGGS).expect("goes on from tick 1,000"), 1);
    catch(game.keys("!").choose("Leave").read().expect("goes on from tick 2,000"), 2);
    assert_eq!(game.lines, ["test: caught 4, optimum 4"]);
}

#[test]
fn a_long_run_that_was_steered_goes_on_steered() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    game.expect("catch").keys("e").wait(3.0).keys("!").choose("Leave");
    game.paste(FIVE_EGGS).keys("\n").expect_no("catch").expect("skip");
}

#[test]
fn no_way_to_restart_takes_a_long_run_unasked() {
    let ways: [fn(&mut Game) -> &mut Game; 6] = [
        |game| game.keys("rr"),
        |game| game.keys("!r"),
        |game| game.keys("pr"),
        |game| game.keys("!").choose("Restart"),
        |game| game.keys("!").choose("This file…").choose("End the run here").keys("r"),
        |game| game.keys("!").choose("This file…").choose("End the run here").choose("Retry"),
    ];
    for way in ways {
        let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
        let run = kept(catch(&mut game, 2).wait(1.0), FIVE_EGGS);
        way(&mut game).expect("Give up this run?").read().keys("\n").wait(2.0);
        assert!(run.is_some() && kept(&game, FIVE_EGGS) == run);
        assert_eq!(kept(game.keys("r").choose("Give up and"), FIVE_EGGS), None);
    }
}

#[test]
fn a_run_that_is_scored_so_far_is_kept_unmarked() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(game.keys("^"), 1)
        .keys("!")
        .choose("This file…")
        .choose("End the run here")
        .read()
        .expect("The run is kept");
    game.choose("See lost eggs").keys("!").read().keys("!");
    assert_eq!(kept(&game, FIVE_EGGS).unwrap().assists, [Assist::EggByEgg].into());
}

#[test]
fn after_a_minute_any_run_is_asked_about_and_outlasts_leaving() {
    let mut game = Game::playing(FOUR_MINUTES, REAL_TIME);
    game.wait(63.0).keys("r").expect("Give up this run?").keys("!!").choose("Leave");
    game.paste(FOUR_MINUTES).expect("goes on from tick 30").keys("r").choose("Give up and");
    game.wait(50.0).keys("r").expect_no("Give up this run?").wait(50.0).keys("!").choose("Leave");
    assert_eq!(kept(&game, FOUR_MINUTES), None);

    let mut trial =
        Game::open(REAL_TIME, [Destination::Load(single(FOUR_MINUTES), Purpose::Trial)]);
    trial.wait(63.0).keys("!").choose("Back to the editor").expect("Give up this run?");
}

#[test]
fn in_real_time_a_kill_loses_under_a_second_and_a_pause_or_lost_focus_nothing() {
    let end = |game: &Game| {
        let run = kept(game, FOUR_MINUTES).unwrap();
        run.route(level(FOUR_MINUTES).field()).unwrap().end().tick()
    };
    let now = |game: &Game| game.app.music().unwrap().pulse.unwrap().tick as u64;
    let mut game = Game::playing(FOUR_MINUTES, REAL_TIME);
    game.wait(2.0);
    for stop in [Event::KeyDown(Key::Escape), Event::Focus(false), Event::KeyDown(Key::Char('p'))] {
        (0..9).for_each(|_| assert!(end(game.wait(0.3)) + 6 >= now(&game)));
        assert_eq!(end(game.send(stop)), now(&game));
        game.keys("\n").wait(1.3);
    }
    game.another(None).paste(FOUR_MINUTES).wait(9.0).expect("Paused");
}

#[test]
fn every_way_to_see_the_solution_asks_first_and_then_marks_the_kept_run() {
    let ways: [fn(&mut Game) -> &mut Game; 5] = [
        |game| game.choose("This file…").choose("Open in the editor"),
        |game| game.choose("Leave").keys("w"),
        |game| game.choose("Leave").keys("e"),
        |game| game.paste(&solution(FIVE_EGGS)),
        |game| game.choose("Leave").paste(&solution(FIVE_EGGS)),
    ];
    for (way, answer) in ways.into_iter().flat_map(|way| [(way, "Go back"), (way, "it anyway")]) {
        let mut game = Game::open(REAL_TIME, [Destination::List(single(FIVE_EGGS))]);
        way(catch(game.keys("\n"), 1).keys("!")).expect("counts as help").choose(answer);
        assert_eq!(has_seen_solution(&game, FIVE_EGGS), answer != "Go back");
    }
}

#[test]
fn a_solution_that_is_uncovered_or_turned_to_asks_before_it_marks_a_run() {
    for (answer, is_marked) in [("Go back", false), ("Show it anyway", true)] {
        let mut game = Game::open(REAL_TIME, [Destination::Title, watch(FIVE_EGGS)]);
        catch(game.paste(FIVE_EGGS), 1).keys("!").choose("Leave").choose(answer);
        assert_eq!(has_seen_solution(&game, FIVE_EGGS), is_marked);

        let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
        catch(&mut game, 1).wait(1.0);
        let levels = [EXAMPLE, FIVE_EGGS].map(|text| Origin::Ready(level(text)));
        let both = Destination::Load(Playlist::of_origins(levels).unwrap(), WATCH);
        game.another([Destination::Title, both]).keys("n").choose(answer);
        assert_eq!(has_seen_solution(&game, FIVE_EGGS), is_marked);
    }
}

#[test]
fn a_review_asks_before_it_marks_the_run_of_another_game() {
    let mut older = Game::playing(EXAMPLE, TURNS);
    older.keys("vvvvvvvvvv").read().select("See lost eggs");
    let mut newer = older.another(None);
    newer.paste(EXAMPLE).keys("vv");
    older.focus_from(&mut newer).choose("See lost eggs").expect("counts as help").choose("Go back");
    assert!(older.offers("See lost eggs") && !has_seen_solution(&older, EXAMPLE));
}

#[test]
fn a_game_that_watches_with_nobody_there_marks_a_run_that_is_begun_in_another() {
    let mut watching = Game::open(REAL_TIME, [Destination::WatchNext(single(FIVE_EGGS), LOOP)]);
    let mut playing = watching.send(Event::Focus(false)).another(None);
    catch(playing.paste(FIVE_EGGS), 1).wait(1.0);
    watching.wait(1.5).expect("now counts as assisted");
    catch(&mut playing, 1).wait(1.0).expect("Assisted");
}

#[test]
fn a_draft_that_is_taken_up_marks_the_run_of_its_level() {
    let mut editing = Game::open(REAL_TIME, [Destination::Load(single(FIVE_EGGS), Purpose::Edit)]);
    editing.keys("  ").wait(2.0);
    let mut game = killed_and_started_again(editing);
    game.another(None).paste(FIVE_EGGS).keys("vv!");
    game.send(Event::Focus(true));
    assert!(has_seen_solution(game.choose("Go on editing").expect("now counts as"), FIVE_EGGS));
}

#[test]
fn a_key_for_the_pause_menu_does_nothing_in_a_run_that_another_game_has_changed() {
    let mut older = Game::playing(FIVE_EGGS, REAL_TIME);
    let mut newer = catch(&mut older, 1).keys("!").another(None);
    let run = kept(catch(newer.paste(FIVE_EGGS), 1).wait(1.0), FIVE_EGGS);
    older
        .send(Event::Focus(true))
        .wait(0.15)
        .keys("\n")
        .wait(1.5)
        .expect("goes on from tick 2,000");
    assert_eq!(kept(&older, FIVE_EGGS), run);
}

#[test]
fn the_solvers_route_is_never_the_players_own_ghost_and_racing_it_is_help() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let no_ghost = game.keys("vvv").count(Ink::Lilac);
    game.keys("r!").choose("Help…").choose("Let it play the rest").wait(9.0);
    // The panel's figure for the best is of that ink too.
    assert!(game.keys("rvvv").expect("Best assisted").count(Ink::Lilac) < no_ghost + 30);

    game.keys("!").choose("Leave").paste(&solution(EXAMPLE)).keys("\n").choose("Race this run");
    game.keys("vr").keys(PERFECT_EXAMPLE).read().expect("better ghost");
    assert_eq!(record(&game).solved(), Some(RunKind::Assisted));
    game.keys("!").paste(EXAMPLE).keys(PERFECT_EXAMPLE).read().keys("!");
    game.paste(&solution(EXAMPLE)).keys("\n").choose("Race this run").keys(PERFECT_EXAMPLE);
    game.read().expect_no("better ghost");
}

#[test]
fn no_run_makes_a_card_look_worse_and_a_best_names_its_kind() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys(PERFECT_EXAMPLE).read().keys("!");
    let mut game = Game::at(game.home, REAL_TIME, [Destination::List(single(EXAMPLE))]);
    game.keys("\n>>").wait(4.0).keys("r").wait(4.0).expect("New best");
    assert_eq!(record(&game).unassisted.unwrap().medal, Some(Medal::Bronze));
    game.keys("!").expect("best 7 of 7, by turns");
}
