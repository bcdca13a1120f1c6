//! The viewer's controls.

use crate::harness::{EXAMPLE, Game, REAL_TIME};
use eggfall::canvas::{Ink, Point, Rect};
use eggfall::catalog::Playlist;
use eggfall::input::Key;
use eggfall::ui::{Destination, Purpose, WatchMode};

const VAST: &str = "4000000000 3\n5 10\n1000000000 2000000000\n3000000000 4000000010\n";

#[test]
fn every_built_in_level_is_played_to_its_optimum_and_then_the_game_exits() {
    let options = eggfall::ui::Options { speed: "1000".parse().ok(), ..REAL_TIME };
    let mut game = Game::open(
        options,
        [Destination::Load(Playlist::to_watch(), Purpose::Watch(WatchMode::Once))],
    );
    assert!(game.wait(80.0).app.is_finished());
    assert_eq!(game.lines.len(), Playlist::to_watch().count());
    for line in &game.lines {
        let (caught, optimum) =
            line.split_once(": caught ").unwrap().1.split_once(", optimum ").unwrap();
        assert_eq!(caught, optimum, "{line}");
    }
}

#[test]
fn one_level_loops() {
    assert_eq!(
        Game::watching(EXAMPLE, WatchMode::Loop).wait(7.0).lines,
        ["test: caught 7, optimum 7"; 2]
    );
}

#[test]
fn left_to_itself_it_hurries_through_billions_of_empty_ticks() {
    assert_eq!(
        Game::watching(VAST, WatchMode::Once).wait(20.0).lines,
        ["test: caught 3, optimum 3"]
    );
}

#[test]
fn the_top_speed_takes_a_minute_and_the_slowest_is_a_tick_a_second() {
    let mut game = Game::watching(VAST, WatchMode::Once);
    game.keys("vvvvv").expect("1/s").keys(&"^".repeat(40));
    assert!(game.wait(59.0).lines.is_empty());
    assert_eq!(game.wait(2.0).lines.len(), 1);
}

#[test]
fn steps_go_both_ways_and_seeking_is_immediate() {
    let mut game = Game::watching(VAST, WatchMode::Loop);
    let start = game.keys(" ").picture();
    assert!(game.keys(">>>").picture() != start);
    assert!(game.keys("<<<<").picture() == start);
    game.keys("5").expect("2,000,000,005").tap(Key::End).expect("Caught 3, optimum 3");
    assert!(game.click_at(Point::new(174, 7)).picture() == start);
    game.keys("\t\t\t").expect("1,999,999,");
}

#[test]
fn zooming_out_or_speeding_up_brings_a_whole_sparse_level_into_view() {
    let mut game = Game::watching(VAST, WatchMode::Loop);
    assert_eq!(game.keys(" ").keys(&"-".repeat(20)).count(Ink::Basket), 2 * 4 * 4);
    assert!(game.count(Ink::Egg) >= 2 * 4 * 4, "both far eggs are in view");
    assert_eq!(game.keys(&"=".repeat(30)).basket().height, 23);
    assert_eq!(game.keys(&"^".repeat(10)).basket().height, 4);
}

#[test]
fn a_key_switches_to_the_fair_player() {
    let mut game = Game::watching("20 2\n3\n-\n-\n19\n", WatchMode::Once);
    assert_eq!(game.keys("f").expect("Fair score").wait(1.5).lines, ["test: caught 0, optimum 1"]);
}

#[test]
fn the_table_fills_and_is_traced_back() {
    let mut game = Game::watching(EXAMPLE, WatchMode::Loop);
    game.keys("t").expect("Best so far").wait(30.0).expect("Optimum").keys("!").expect("Speed");
    Game::watching(VAST, WatchMode::Loop).keys("t").expect("too wide to read");
}

#[test]
fn a_seek_gives_the_streak_that_playing_through_gives() {
    // The run loses the eighth egg, and then catches four before tick 48.
    let eggs: String = (1..=12).map(|tick| format!("(1, {}), ", 3 * tick)).collect();
    let level = format!("Level(version: 1, width: 9, basket: 1, eggs: List([{eggs} (1, 60)]))");
    let run = format!("Run(version: 1, level: {level}, start: 1, moves: [\"23S1R1L35S\"])");
    let watch = || Game::with_file(&run, REAL_TIME, Purpose::Watch(WatchMode::Loop)).0;
    let row = |game: &mut Game| {
        let (corner, picture) = (game.place_of("In a row"), game.picture());
        Rect::new(corner.x, corner.y, 72, 7).points().map(|it| picture.get(it)).collect::<Vec<_>>()
    };
    let stepped = row(watch().keys(" ").keys(&">".repeat(48)));
    assert!(row(watch().keys(" 8")) == stepped && row(watch().keys(" 4")) != stepped);
}
