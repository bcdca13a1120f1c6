//! Nothing on screen gives away an egg that is not yet in sight.

use eggfall::canvas::Point;
use eggfall::input::{Event, Key};

use crate::harness::{Game, TURNS};

/// A deltas level whose first six lines are fixed.
fn game(width: u32, sight: u32, later_lines: [&str; 4]) -> Game {
    let text = format!("{width} {sight}\n10\n1 5\n4\n-\n2 6\n-\n3\n{}\n", later_lines.join("\n"));
    Game::playing(&text, TURNS)
}

#[test]
fn levels_that_begin_alike_look_alike_until_they_visibly_differ() {
    for (width, sight) in [(7, 4), (300, 3), (300, 90)] {
        let mut games = [
            game(width, sight, ["0", "0 0", "0", "-"]),
            game(width, sight, ["6", "6 5 6", "6", "-"]),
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
fn lost_eggs_and_the_medal_tell_nothing_of_the_eggs_to_come() {
    // Staying loses an egg to the right, which matters only if the later ones are there too.
    // The target is no secret, so both have the same.
    let mut games = ["1 1 1 1", "8 8 8"].map(|last| {
        let mut game = Game::playing(&format!("9 3\n7\n4\n-\n6\n-\n-\n-\n{last}\n"), TURNS);
        game.keys("\nvvvvv");
        (game.picture(), game.cues)
    });
    assert!(games[0] == games[1]);
    assert!(games[0].1.pop() == Some(eggfall::sound::Cue::Lost));
}

#[test]
fn looking_ahead_stops_at_the_sight() {
    let mut game = game(300, 90, ["0"; 4]);
    let top = game.keys("\np").keys(&"^".repeat(40)).picture();
    assert!(game.tap(Key::PageUp).send(Event::Wheel(1)).picture() == top);
    assert!(game.click_at(Point::new(278, 112)).keys("vvvvvvvvvvvvvvvvvvvv").basket().y > 150);
}
