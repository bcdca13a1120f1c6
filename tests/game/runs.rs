//! A run in progress: only what is done inside it marks it, and only starting again ends it.

use std::sync::atomic::Ordering::SeqCst;

use crate::harness::{
    EXAMPLE, FINGER, Game, PERFECT_EXAMPLE, PHONE, REAL_TIME, TURNS, level, single,
};
use crate::long::{FIVE_EGGS, catch, long_level};
use eggfall::canvas::{Ink, Rect, scatter};
use eggfall::catalog::code;
use eggfall::input::{Event, Key};
use eggfall::rules::{Assist, Medal, RunKind};
use eggfall::solver::Oracle;
use eggfall::sound::Cue;
use eggfall::store::{LevelId, Record, SavedRun};
use eggfall::ui::{Destination, Purpose};

/// Four minutes at its own speed, and so not long.
const FOUR_MINUTES: &str = "5 2\n1 3\n1 1200\n";

fn saved(game: &Game, text: &str) -> Option<SavedRun> {
    game.stored().runs.run(&LevelId::of(&level(text))).cloned()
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
    catch(older.paste(FIVE_EGGS).expect("tick 1,000").resume(), 1);
    catch(newer.focus_from(&mut older).expect("gone further"), 2);
    assert_eq!(newer.lines, ["Pasted level: caught 4, optimum 4"]);
    older.focus_from(&mut newer).expect("ended in another window");
    assert_eq!(saved(&older, FIVE_EGGS), None);
}

#[test]
fn a_game_that_never_hears_of_the_focus_still_cannot_overwrite_more_play() {
    let text = long_level();
    let mut idle = Game::playing(&text, REAL_TIME);
    let mut played = idle.another([Destination::Load(single(&text), Purpose::Play)]);
    let run = saved(catch(&mut played, 17).wait(1.0), &text);
    assert_eq!(saved(catch(&mut idle, 1).expect("gone further"), &text), run);
}

#[test]
fn a_level_opened_twice_in_one_game_has_one_run() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(catch(&mut game, 1).paste(FIVE_EGGS).expect("tick 1,000").resume(), 1);
    catch(game.keys("!").choose("Leave").read().expect("gone further"), 2);
    assert_eq!(game.lines, ["test: caught 4, optimum 4"]);
}

#[test]
fn a_long_run_that_was_steered_goes_on_steered() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    game.expect("catch").keys("e").wait(3.0).keys("!").choose("Leave");
    game.paste(FIVE_EGGS).resume().expect_no("catch").expect("skip");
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
        let run = saved(catch(&mut game, 2).wait(1.0), FIVE_EGGS);
        way(&mut game).expect("Start again?").read().keys("\n").wait(2.0);
        assert!(run.is_some() && saved(&game, FIVE_EGGS) == run);
        assert_eq!(saved(game.keys("r").choose("Start again"), FIVE_EGGS), None);
    }
}

#[test]
fn a_run_that_is_scored_so_far_is_saved_unmarked() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(game.keys("^"), 1)
        .keys("!")
        .choose("This file…")
        .choose("End the run here")
        .read()
        .expect("The run is saved");
    game.choose("Fix mistakes").keys("!").read().keys("!");
    assert_eq!(saved(&game, FIVE_EGGS).unwrap().assists, [Assist::EggByEgg].into());
}

#[test]
fn in_real_time_a_kill_loses_under_a_second_and_a_pause_or_lost_focus_nothing() {
    let end = |game: &Game| {
        let run = saved(game, FOUR_MINUTES).unwrap();
        run.route(&level(FOUR_MINUTES)).unwrap().end().tick()
    };
    let now = |game: &Game| game.app.music().unwrap().pulse.unwrap().tick as u64;
    let mut game = Game::playing(FOUR_MINUTES, REAL_TIME);
    game.wait(2.0);
    for stop in [Event::KeyDown(Key::Escape), Event::Focus(false), Event::KeyDown(Key::Char('p'))] {
        (0..9).for_each(|_| assert!(end(game.wait(0.3)) + 6 >= now(&game)));
        assert_eq!(end(game.send(stop)), now(&game));
        game.keys("\n").wait(1.3);
    }
    game.another(None).paste(FOUR_MINUTES).wait(9.0).expect("You left");
}

#[test]
fn a_key_for_the_pause_menu_does_nothing_in_a_run_that_another_game_has_changed() {
    let mut older = Game::playing(FIVE_EGGS, REAL_TIME);
    let mut newer = catch(&mut older, 1).keys("!").another(None);
    let run = saved(catch(newer.paste(FIVE_EGGS).resume(), 1).wait(1.0), FIVE_EGGS);
    older.send(Event::Focus(true)).wait(0.15).keys("\n").wait(1.5).expect("gone further");
    assert_eq!(saved(&older, FIVE_EGGS), run);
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

#[test]
fn leaving_keeps_even_one_move_and_only_starting_again_throws_it_away() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let after_one_move = game.keys(">").basket();
    game.leave().paste(EXAMPLE).expect("Start again").keys("!").expect("Endless");
    assert_eq!(game.paste(EXAMPLE).resume().basket(), after_one_move);
    game.leave().paste(EXAMPLE).choose("Start again").leave();
    assert_eq!(saved(&game, EXAMPLE), None);
}

#[test]
fn leaving_in_a_second_window_keeps_the_run_of_the_first() {
    let mut first = Game::playing(EXAMPLE, TURNS);
    let run = saved(first.keys("v>").wait(1.0), EXAMPLE);
    first.another(None).paste(EXAMPLE).resume().leave();
    assert!(run.is_some() && saved(&first, EXAMPLE) == run);
}

#[test]
fn starting_again_is_asked_about_only_after_a_minute_of_play() {
    let mut game = Game::playing(FOUR_MINUTES, REAL_TIME);
    game.wait(63.0).keys("r").expect("Start again?").choose("Start again");
    game.wait(50.0).keys("r").expect_no("Start again?");
}

#[test]
fn the_browsers_back_pauses_and_then_leaves_the_level() {
    let mut game = Game::playing(FOUR_MINUTES, REAL_TIME);
    game.wait(3.0).send(Event::Back).expect("Paused").send(Event::Back).expect("Endless");
    assert!(saved(&game, FOUR_MINUTES).is_some());
}

#[test]
fn turning_the_phone_pauses_and_ends_the_drag() {
    let mut game = Game::playing(FOUR_MINUTES, REAL_TIME);
    let finger = game.on_a_phone().wait(3.0).basket().centre();
    game.send(Event::FingerDown(0, finger)).wait(0.5);
    game.app.resize_or_turn(Rect::new(0, 0, PHONE.height, PHONE.width), FINGER);
    let moves = saved(game.wait(5.0).expect("Paused"), FOUR_MINUTES).unwrap().moves;
    assert!(!moves.contains('R'), "{moves}");

    game.keys("!").send(Event::FingerMoved(0, finger.offset(150, 0))).wait(4.0).keys("!");
    assert!(!saved(&game, FOUR_MINUTES).unwrap().moves.contains('R'));
}

#[test]
fn a_resumed_run_loses_the_same_eggs_as_one_that_was_never_left() {
    let mut rolls = (0..).map(scatter);
    for _ in 0..20 {
        let moves: String =
            rolls.by_ref().take(10).map(|it| ['<', 'v', '>'][it as usize % 3]).collect();
        let (before, after) = moves.split_at(1 + rolls.next().unwrap() as usize % 8);
        let mut unbroken = Game::playing(EXAMPLE, TURNS);
        let mut resumed = Game::playing(EXAMPLE, TURNS);
        unbroken.keys(before);
        resumed.keys(before).leave().paste(EXAMPLE).resume();
        for step in after[..after.len() - 1].chars() {
            let [one, other] = [&mut unbroken, &mut resumed].map(|game| {
                game.cues.clear();
                let run = saved(game.keys(&step.to_string()).wait(1.0), EXAMPLE).unwrap();
                (run.stats, game.cues.contains(&Cue::Lost))
            });
            assert_eq!(one, other, "{before} and then {after}");
        }
    }
}

#[test]
fn egg_by_egg_undo_takes_back_a_catch_even_after_resuming() {
    let mut game = Game::playing(FIVE_EGGS, REAL_TIME);
    catch(&mut game, 2).leave().paste(FIVE_EGGS).expect("tick 2,000").resume().keys("~");
    game.leave().paste(FIVE_EGGS).expect("tick 1,000");
}

#[test]
fn what_play_writes_does_not_grow_with_the_history() {
    let bytes_in_ten_seconds = |mut game: Game| {
        game.click("Daily").click("Play today's").keys("\n").wait(6.0);
        let before = game.host.bytes_written.load(SeqCst);
        game.wait(10.0).host.bytes_written.load(SeqCst) - before
    };
    let newcomer = bytes_in_ten_seconds(Game::title());
    let every_level = crate::journey::golds(crate::journey::whole_path());
    let veteran = bytes_in_ten_seconds(crate::journey::after(every_level, REAL_TIME, None));
    assert!(newcomer > 0 && veteran == newcomer, "{veteran} against {newcomer}");
}

#[test]
fn no_look_at_the_solution_from_outside_a_run_marks_it() {
    let ways: [fn(&mut Game) -> &mut Game; 5] = [
        |game| game.choose("This file…").choose("Open in the editor"),
        |game| game.choose("Leave").keys("w"),
        |game| game.choose("Leave").keys("wt"),
        |game| game.choose("Leave").keys("e"),
        |game| game.paste(&solution(FIVE_EGGS)),
    ];
    for way in ways {
        let mut game = Game::open(REAL_TIME, [Destination::List(single(FIVE_EGGS))]);
        way(catch(game.keys("\n"), 1).keys("!").expect("Paused")).wait(2.0).expect_no("Paused");
        assert_eq!(saved(&game, FIVE_EGGS).unwrap().assists, [Assist::EggByEgg].into());
    }
}

#[test]
fn each_item_of_the_pause_menus_help_marks_the_run_at_once() {
    for (item, assist) in [
        ("Hint", Assist::Hints),
        ("Watch a perfect run", Assist::Solution),
        ("The solver's table", Assist::Solution),
    ] {
        let mut game = Game::playing(EXAMPLE, TURNS);
        game.keys("v!").choose("Help…").choose(item);
        assert!(saved(&game, EXAMPLE).unwrap().assists.contains(&assist), "{item}");
    }
}

#[test]
fn the_solvers_route_is_never_the_players_own_ghost_and_racing_a_run_is_no_help() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let no_ghost = game.keys("vvv").count(Ink::Lilac);
    game.keys("r!").choose("Help…").choose("Let it play the rest").wait(9.0);
    // The panel's figure for the best is of that ink too.
    assert!(game.keys("rvvv").expect("Best assisted").count(Ink::Lilac) < no_ghost + 30);

    game.keys("r").leave().paste(&solution(EXAMPLE)).keys("\n").choose("Race this run");
    game.keys(PERFECT_EXAMPLE).read().expect("A draw with the ghost");
    assert_eq!(record(&game).solved(), Some(RunKind::ByTurns));
}

#[test]
fn the_results_always_offer_another_try() {
    for moves in [PERFECT_EXAMPLE, "vvvvvvvvvv", ">>>>vvvvvv"] {
        Game::playing(EXAMPLE, TURNS)
            .keys(moves)
            .choose("Retry")
            .keys(PERFECT_EXAMPLE)
            .read()
            .expect("Gold");
    }
}
