//! Playing: the field, hints, undo, starts, and what is saved.

use crate::harness::{EXAMPLE, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS, level};
use eggfall::canvas::{Ink, Point};
use eggfall::input::{Event, Key};
use eggfall::level::Speed;
use eggfall::rules::Medal;
use eggfall::sound::Cue;
use eggfall::store::{LevelId, Record};
use eggfall::ui::Options;

/// Standing still catches one egg, and one step right catches all three.
const SIMPLE: &str = "5 3\n2 3\n3 4\n3 5\n";

fn record(game: &Game, text: &str) -> Record {
    game.stored().progress.record(&LevelId::of(&level(text))).cloned().unwrap_or_default()
}

#[test]
fn eggs_and_basket_are_squares_of_one_size_as_large_as_fits() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys("hh");
    let basket = game.basket();
    // Cells of 13 dots, less a seam of 2.
    assert_eq!((basket.width, basket.height), (24, 11));
    assert_eq!(game.count(Ink::Basket), 2 * 11 * 11);
    assert_eq!(game.count(Ink::Egg), 10 * 11 * 11);

    let basket = Game::playing("10 10\n1\n4\n", TURNS).basket();
    assert_eq!((basket.width, basket.height), (11, 11));
}

#[test]
fn from_five_dots_a_seam_parts_the_pixels_and_a_hint_shows_in_it() {
    for (width, cell, side) in [(56, 4, 4), (45, 5, 4), (25, 9, 8)] {
        let eggs = (1..=3).flat_map(|column| (2..=4).map(move |tick| format!("{column} {tick}\n")));
        let mut game = Game::playing(&format!("{width} 9\n{}", eggs.collect::<String>()), TURNS);
        let basket = game.keys("hh").basket();
        assert_eq!(
            (basket.width, game.count(Ink::Basket)),
            (cell + side, 2 * (side * side) as usize)
        );
        assert_eq!(game.count(Ink::Egg), 9 * (side * side) as usize);
        let inside_the_bunch = Point::new(basket.x + side, basket.y - 3 * cell + 1);
        assert_eq!(
            game.picture().get(inside_the_bunch),
            if side < cell { Ink::Lime } else { Ink::Egg }
        );
    }
}

#[test]
fn a_wide_field_scrolls_with_the_basket() {
    let mut game = Game::playing("600 1\n600 700\n", TURNS);
    let middle = game.keys("==").keys(&">".repeat(300)).basket();
    assert_eq!(game.keys(">>>").basket(), middle);
    game.keys(&">".repeat(397));
    assert_eq!(game.lines, ["test: caught 1, optimum 1"]);
}

#[test]
fn a_hint_names_every_best_move_from_where_the_player_stands() {
    let mut game = Game::playing("5 1\n5 4\n", TURNS);
    game.keys("h").expect("stay or →").keys("v").expect_no("stay or →");
    game.keys(">v").expect("any").expect("Hint").keys("hh").expect_no("Hint");
}

#[test]
fn the_second_press_adds_the_route() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let with_move = game.keys("h").count(Ink::Lime);
    assert!(game.keys("h").count(Ink::Lime) > with_move + 100);
}

#[test]
fn undo_goes_back_any_distance_even_from_the_results() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    game.keys("vvvvvvvvvv").keys(&"~".repeat(30)).keys(PERFECT_EXAMPLE);
    assert_eq!(game.lines, ["test: caught 5, optimum 7", "test: caught 7, optimum 7"]);
}

#[test]
fn holding_backspace_rewinds_in_real_time() {
    let mut game = Game::playing(SIMPLE, REAL_TIME);
    game.keys("\n")
        .wait(1.25)
        .send(Event::KeyDown(Key::Backspace))
        .wait(1.0)
        .send(Event::KeyUp(Key::Backspace));
    game.wait(0.85).keys(">").wait(2.0).expect("Assisted: undo");
    assert_eq!(game.lines, ["test: caught 3, optimum 3"]);
}

#[test]
fn a_free_start_waits_to_be_chosen() {
    let mut game = Game::playing("9 1\n1\n8\n", REAL_TIME);
    game.wait(5.0).keys("h").expect("→ 4").keys(">>>>").expect("good start").keys("\n").wait(2.0);
    assert_eq!(game.lines, ["test: caught 1, optimum 1"]);
}

#[test]
fn a_level_with_no_ticks_ends_at_once() {
    assert_eq!(Game::playing("2 0\n", REAL_TIME).lines, ["test: caught 0, optimum 0"]);
}

#[test]
fn skipping_crosses_billions_of_ticks_and_loses_nothing() {
    let mut game = Game::playing("10 1\n10 4000000000\n", TURNS);
    game.keys("\t").keys(&">".repeat(14));
    assert_eq!(game.lines, ["test: caught 1, optimum 1"]);
}

#[test]
fn a_skip_is_assistance_only_if_it_gives_up_an_egg() {
    for (text, is_assisted) in [("30 1\n1 90\n", false), ("30 3\n30 70\n1 90\n1 90\n", true)] {
        let mut game = Game::playing(text, REAL_TIME);
        assert_eq!(record(game.keys("\t").wait(3.0), text).assisted.is_some(), is_assisted);
        assert_eq!(game.lines.len(), 1);
    }
}

#[test]
fn skipping_passes_eggs_that_come_into_sight_and_do_not_matter_yet() {
    let mut game = Game::playing(&format!("9 500\n300\n{}", "4\n".repeat(300)), TURNS);
    game.keys("\n\t").keys(&"v".repeat(306));
    assert_eq!(game.lines, ["test: caught 300, optimum 300"]);
}

#[test]
fn an_assisted_run_never_replaces_an_unassisted_best() {
    let mut game = Game::playing(SIMPLE, REAL_TIME);
    game.keys("\n").wait(3.0).keys("r").wait(0.45).keys("h>").wait(2.0);
    let record = record(&game, SIMPLE);
    let (own, helped) = (record.unassisted.unwrap(), record.assisted.unwrap());
    assert_eq!((own.score, own.medal), (1, None));
    assert_eq!((helped.score, helped.medal), (3, Some(Medal::Gold)));
    assert_eq!(helped.route(&level(SIMPLE)).unwrap().to_string(), "1R4S");
}

#[test]
fn only_a_slower_speed_is_assistance() {
    for (speed, is_assisted) in [(4.0, true), (5.0, false), (50.0, false)] {
        let mut game =
            Game::playing(SIMPLE, Options { speed: Speed::new(speed).ok(), ..REAL_TIME });
        assert_eq!(
            record(game.keys("\n").wait(3.0), SIMPLE).assisted.is_some(),
            is_assisted,
            "{speed}"
        );
    }
}

#[test]
fn medals_follow_the_share_of_the_optimum() {
    let won = [0, 59, 60, 84, 85, 99, 100].map(|score| Medal::won(score, 100));
    let (bronze, silver) = (Some(Medal::Bronze), Some(Medal::Silver));
    assert_eq!(won, [None, None, bronze, bronze, silver, silver, Some(Medal::Gold)]);
    assert_eq!(Medal::won(999_999, 1_000_000), silver);
}

#[test]
fn the_best_run_comes_back_as_a_ghost() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let scenery = game.count(Ink::Lilac);
    assert!(game.keys(PERFECT_EXAMPLE).keys("rvvv").count(Ink::Lilac) > scenery + 50);
}

#[test]
fn catches_are_cued_with_their_streak() {
    let mut game = Game::playing(SIMPLE, TURNS);
    game.keys(">vvvv");
    let catches = [1, 2, 3].map(|streak| Cue::Catch { tick: u64::from(streak) + 2, streak });
    assert_eq!(game.cues, [&[Cue::Move][..], &catches].concat());
}

#[test]
fn a_name_cannot_drive_the_terminal() {
    let game = Game::playing(
        r#"Level(version: 1, name: "a\u{1b}[2J\nb", width: 2, eggs: List([]))"#,
        TURNS,
    );
    assert!(!game.lines[0].contains(char::is_control), "{:?}", game.lines);
}
