//! What the eye and the ear get of a round. The steering itself is tested in `tests/core/hand.rs`.

use crate::harness::{EXAMPLE, FRAME, Game, PERFECT_EXAMPLE, REAL_TIME, TURNS};
use eggfall::canvas::{Ink, Point, USUAL_SCREEN};
use eggfall::input::{Event, Key};
use eggfall::level::Speed;
use eggfall::sound::{Cue, Pulse};
use eggfall::ui::Options;

/// Five ticks a second for half a minute, with room to run both ways.
const OPEN_FIELD: &str = "Level(version: 1, width: 28, start: At(14), sight: Rows(12), length: 150, eggs: List([(1, 12)]))";
const WIDE_FIELD: &str =
    "Level(version: 1, width: 600, start: At(300), length: 900, eggs: List([]))";
/// The dots in a cell of the open field.
const CELL: i32 = 8;
const TICK: f64 = 0.2;
const COUNT: f64 = 1.2;

/// A run that is under way, and a way to read how many dots the basket has moved.
fn running(options: Options) -> (Game, impl Fn(&mut Game) -> i32) {
    let mut game = Game::playing(OPEN_FIELD, options);
    let start = game.wait(COUNT + 0.3).basket();
    (game, move |game: &mut Game| game.basket().x - start.x)
}

fn at_speed(speed: u32) -> Options {
    Options { speed: Speed::new(speed.into()).ok(), ..REAL_TIME }
}

fn lowest_egg(game: &mut Game) -> i32 {
    let picture = game.picture();
    USUAL_SCREEN.points().filter(|&point| picture.get(point) == Ink::Egg).last().unwrap().y
}

fn pulse(game: &Game) -> Pulse {
    game.app.music().unwrap().pulse.unwrap()
}

#[test]
fn the_basket_moves_in_the_frame_of_the_press_and_never_back() {
    for speed in [3, 5, 8, 12] {
        let (mut game, moved) = running(at_speed(speed));
        for column in 0..7 {
            // Presses that are 23 frames apart come at every phase of the tick in turn.
            let mut seen = vec![moved(&mut game)];
            for (event, frames) in [(Event::KeyDown(Key::Right), 5), (Event::KeyUp(Key::Right), 18)]
            {
                game.send(event);
                seen.extend((0..frames).map(|_| moved(game.wait(FRAME))));
            }
            assert!(seen[1] > seen[0] && seen.is_sorted(), "{seen:?} at speed {speed}");
            assert_eq!(seen.last(), Some(&(CELL * (column + 1))), "at speed {speed}");
        }
    }
}

#[test]
fn on_a_scrolling_field_the_basket_never_seems_to_go_back() {
    let mut game = Game::playing(WIDE_FIELD, REAL_TIME);
    game.wait(0.3).send(Event::KeyDown(Key::Left));
    let seen: Vec<_> = (0..400).map(|_| -game.wait(FRAME).basket().x).collect();
    assert!(seen.is_sorted(), "{seen:?}");
}

#[test]
fn a_mark_shows_where_the_basket_is_bound() {
    let (mut game, _) = running(at_speed(3));
    let basket = game.basket();
    let corner = Point::new(basket.x + 4 * CELL, basket.y);
    assert_eq!(game.keys(">>>>").picture().get(corner), Ink::White);
    assert_ne!(game.keys("<").picture().get(corner), Ink::White);
}

#[test]
fn the_basket_heads_for_the_column_pointed_at() {
    let (mut game, moved) = running(REAL_TIME);
    let middle = game.basket().centre();
    let point_at = |columns: i32| Event::PointerMoved(middle.offset(columns * CELL, -40));
    assert_eq!(
        moved(game.send(point_at(3)).wait(1.0)),
        0,
        "a mouse that lies there steers nothing"
    );
    assert_eq!(moved(game.send(point_at(4)).wait(1.0)), 4 * CELL);
    assert_eq!(moved(game.send(point_at(-2)).wait(1.4)), -2 * CELL);
    assert_eq!(moved(game.keys("<").send(point_at(-2)).wait(1.0)), -3 * CELL);
}

#[test]
fn eggs_glide_dot_by_dot_and_land_as_they_touch_the_basket() {
    let (mut game, _) = running(REAL_TIME);
    let mut rows = vec![lowest_egg(&mut game)];
    while game.count(Ink::Egg) > 0 {
        rows.push(lowest_egg(&mut game));
        game.frame(1.0 / 144.0);
    }
    rows.dedup();
    assert!(rows.windows(2).all(|pair| pair[1] == pair[0] + 1), "{rows:?}");
    assert!((game.basket().y - 2..=game.basket().y + 1).contains(rows.last().unwrap()));
}

#[test]
fn classic_and_reduced_motion_step_the_eggs_with_a_sign_of_the_tick() {
    for setting in ["Stepping eggs", "Reduced motion"] {
        let mut game = Game::playing(OPEN_FIELD, REAL_TIME);
        game.keys("!").click("Settings").click(setting).keys("!!").wait(COUNT + 0.1);
        let ground = game.basket().bottom();
        let (mut rows, mut signs) = (Vec::new(), Vec::new());
        for _ in 0..60 {
            let picture = game.wait(FRAME).picture();
            rows.push(lowest_egg(&mut game));
            signs
                .push((0..230).filter(|&x| picture.get(Point::new(x, ground)) == Ink::Fog).count());
        }
        rows.dedup();
        signs.dedup();
        assert!(rows.windows(2).all(|pair| pair[1] == pair[0] + CELL), "{setting}: {rows:?}");
        assert!(rows.len() >= 5 && signs.len() >= 40, "{setting}: {signs:?}");
    }
}

#[test]
fn the_music_follows_the_ticks_through_the_count_a_pause_and_a_rewind() {
    let mut game = Game::playing(OPEN_FIELD, REAL_TIME);
    let is_at = |game: &Game, tick: f64, speed: f64| {
        let pulse = pulse(game);
        assert!((pulse.tick - tick).abs() < 1e-6 && pulse.ticks_per_second == speed, "{pulse:?}");
    };
    is_at(&game, -6.0, 5.0);
    is_at(game.wait(COUNT + 1.1), 5.5, 5.0);
    is_at(game.keys("p").wait(2.0), 5.5, 0.0);
    is_at(game.keys("p"), -0.5, 5.0);
    is_at(game.wait(COUNT).send(Event::KeyDown(Key::Backspace)), 4.0, 0.0);
    is_at(game.send(Event::KeyUp(Key::Backspace)), 0.0, 5.0);
}

#[test]
fn perfect_play_is_never_scolded_and_a_lost_egg_is() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    assert!(!game.keys(PERFECT_EXAMPLE).cues.contains(&Cue::Lost));
    game.keys("rvvvvvvvv");
    assert_eq!(game.cues.iter().filter(|&&cue| cue == Cue::Lost).count(), 2);
}

#[test]
fn turn_by_turn_loses_no_press_even_within_one_frame() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let (stay, left, right) = ([Key::Space; 3], [Key::Left; 3], [Key::Right; 3]);
    for key in [&[Key::Down][..], &right, &stay, &left].concat() {
        game.app.handle(Event::KeyDown(key));
        game.app.handle(Event::KeyUp(key));
    }
    game.frame(FRAME);
    assert_eq!(game.lines, ["test: caught 7, optimum 7"]);
}

#[test]
fn a_stall_or_a_suspend_causes_no_burst_of_ticks() {
    for stall in [0.5, 3.0, 86_400.0] {
        let (mut game, _) = running(REAL_TIME);
        let before = pulse(&game).tick;
        game.frame(stall);
        assert!(pulse(&game).tick - before < 1.0, "after {stall} s");
    }
}

#[test]
fn losing_focus_pauses_and_lets_go_of_keys_and_resuming_counts_in() {
    let (mut game, moved) = running(REAL_TIME);
    let seen = moved(game.send(Event::KeyDown(Key::Right)).wait(2.0 * TICK));
    game.send(Event::Focus(false)).wait(30.0).expect("Paused");
    assert!(!game.app.is_moving());

    let paused = lowest_egg(game.send(Event::Focus(true)).tap(Key::Enter));
    assert_eq!(lowest_egg(game.wait(1.0)), paused, "nothing falls during the count");
    assert_eq!(moved(game.wait(3.0)), seen);
    assert!(game.lines.is_empty());
}

#[test]
fn a_key_that_is_down_through_a_pause_goes_on_steering() {
    let (mut game, moved) = running(REAL_TIME);
    game.keys("p").send(Event::KeyDown(Key::Right)).keys("p").wait(COUNT + 3.0 * TICK);
    assert!(moved(&mut game) >= 3 * CELL);
}

#[test]
fn retry_is_one_key_and_needs_no_time() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let start = game.basket();
    assert_eq!(game.keys(">>>r").basket(), start);
    game.keys(PERFECT_EXAMPLE).keys("r").keys(PERFECT_EXAMPLE);
    assert_eq!(game.lines, ["test: caught 7, optimum 7"; 2]);
}

#[test]
fn a_key_held_from_a_menu_takes_no_turns_but_one_pressed_in_play_repeats() {
    let mut game = Game::playing(EXAMPLE, TURNS);
    let hold_space =
        |game: &mut Game| game.hold(Key::Space, 2.0).send(Event::KeyUp(Key::Space)).lines.len();
    assert_eq!(hold_space(game.keys("v!")), 0);
    assert_eq!(hold_space(&mut game), 1);
}
