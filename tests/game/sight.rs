//! Nothing on screen gives away an egg that is not yet in sight.

use eggfall::canvas::Point;
use eggfall::input::Key;
use eggfall::play::Playlist;
use eggfall::screens::{Destination, Event, Purpose};
use eggfall::store::{Folders, Store};
use tempfile::TempDir;

use crate::harness::{Game, TURNS, level};

/// A deltas level whose first six lines are fixed, with the meter on.
fn game(width: u32, sight: u32, later_lines: [&str; 4]) -> Game {
    let text = format!("{width} {sight}\n10\n1 5\n4\n-\n2 6\n-\n3\n{}\n", later_lines.join("\n"));
    let home = TempDir::new().unwrap();
    Store::open(&Folders::within(home.path())).settings.change(|settings| settings.meter = true);
    Game::at(home, TURNS, [Destination::load(Playlist::single(level(&text), 0), Purpose::PLAY)])
}

#[test]
fn levels_that_begin_alike_look_alike_until_they_visibly_differ() {
    for (width, sight) in [(7, 4), (300, 3), (300, 90)] {
        let mut games = [
            game(width, sight, ["0", "0 0", "0", "-"]),
            game(width, sight, ["6 5", "-", "6 6 6", "4 5 6"]),
        ];
        let mut look_alike = |keys: &str| {
            let [one, other] = games.each_mut().map(|game| game.keys(keys).wait(0.1).picture());
            one == other
        };
        for keys in [
            "",
            "h",
            "h",
            "\n",
            "v",
            "<",
            "p",
            "^^^^^^^^",
            "-",
            "--",
            "------",
            "============",
            "!",
            "!",
            "v>",
            "~",
            "vv",
        ] {
            assert!(look_alike(keys), "{width}x{sight} after {keys:?}");
        }
        assert!(!look_alike("v"), "{width}x{sight}: the seventh line is now in sight");
    }
}

#[test]
fn looking_ahead_stops_at_the_sight() {
    let mut game = game(300, 90, ["0"; 4]);
    let top = game.keys("\np").keys(&"^".repeat(40)).picture();
    assert!(game.tap(Key::PageUp).send(Event::Wheel(1)).picture() == top);
    assert!(game.click_at(Point::new(278, 112)).keys("vvvvvvvvvvvvvvvvvvvv").basket().y > 150);
}
