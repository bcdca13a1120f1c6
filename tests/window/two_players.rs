//! Two people at one keyboard.

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs an X server"]
fn two_players_steer_their_own_baskets_and_finish_a_match() {
    let desktop = Desktop::new().start(&["--speed", "20"]);
    desktop.choose("Two players");
    desktop.choose("Against a friend");
    desktop.expect("Round 1 of 4");
    let starts = eventually("both baskets", || desktop.two_baskets());
    // In whole columns, as a basket glides from one to the next.
    let columns_moved = || {
        let baskets = desktop.two_baskets()?;
        Some([0, 1].map(|player| {
            let (now, start) = (&baskets[player], &starts[player]);
            (now.start as i32 - start.start as i32) * 2 / start.len() as i32
        }))
    };

    for (player, left, right) in [(0, "a", "d"), (1, "Left", "Right")] {
        // The next round puts Blue back, so that Pink's keys are tried from the start too.
        eventually("both at their starts", || columns_moved().filter(|&moved| moved == [0, 0]));
        for (key, direction) in [(left, -1), (right, 1)] {
            eventually(&format!("a move by {key}"), || {
                desktop.xdotool(&format!("key {key}"));
                let moved = columns_moved()?;
                assert_eq!(moved[1 - player], 0, "{key} moved the other basket");
                (moved[player].signum() == direction).then_some(())
            });
        }
    }

    desktop.expect("Rematch");
    let printed = desktop.printed();
    let scores = printed.trim().strip_prefix("Match: caught ").unwrap();
    let (blue, pink) = scores.split_once(", rival ").unwrap();
    desktop.expect(&format!("Blue {blue}, Pink {pink}"));
    assert_eq!(desktop.read("errors"), "");
}
