//! The real window, with real key presses. These need what `.ci/install` installs, so they run
//! only on request: `cargo test --test window -- --ignored --test-threads 1`.

mod desktop;
mod drafts;
mod editor;
mod keyboard;
mod opening;
#[path = "../../benches/window/reading.rs"]
mod reading;
mod runs;
#[cfg(target_os = "linux")]
mod screen_saver;
mod sharing;
mod sound;
mod two_players;
mod waiting;

use std::fs;
use std::thread::sleep;
use std::time::Duration;

use desktop::{BASKET, Desktop, EGG, eventually};

const EXAMPLE: &str = include_str!("../../levels/puzzles/example.in");
/// Between two of the example's squares, in framebuffer pixels.
const SEAM: usize = 2;
/// Minutes of ordinary play. The first eggs, out of reach, keep the view from opening far out.
const QUIET_LEVEL: &str = "19 6\n19 1\n19 2\n19 3\n19 4\n19 5\n1 600\n";

/// Waits until the basket and all ten eggs are made of whole squares at this scale.
#[track_caller]
fn expect_scale(desktop: &Desktop, scale: usize) {
    eventually(&format!("even pixels at {scale} times"), || {
        let basket = desktop.patch_of(BASKET)?;
        let eggs = desktop.patch_of(EGG)?;
        // A seam takes the rest of each cell.
        let side = basket.height / scale * scale;
        let cell = side + SEAM * scale;
        let found = (basket.width, basket.height, eggs.width, eggs.height, eggs.pixels);
        let even = (cell + side, side, 4 * cell + side, 9 * cell + side, 10 * side * side);
        (found == even).then_some(())
    });
}

#[test]
#[ignore = "needs an X server"]
fn key_presses_catch_all_seven_and_nothing_else_is_printed() {
    let desktop = Desktop::new().launch(&["play", "--step"], EXAMPLE);
    desktop.xdotool("key --delay 0 Down Right Right Right space space Down Left Left Left");
    assert_eq!(desktop.printed(), "level: caught 7, optimum 7\n");
    assert_eq!(desktop.read("errors"), "");
    eventually("the saved run", || {
        fs::read_to_string(desktop.path("eggfall/progress.ron")).ok()?.find("1S3R3S3L")
    });
}

#[test]
#[ignore = "needs an X server"]
fn watching_once_plays_without_focus_and_exits() {
    let mut desktop = Desktop::new().launch(&["watch", "--once", "--speed", "2"], EXAMPLE);
    desktop.xdotool("windowunmap WINDOW");
    assert_eq!(desktop.exit_status(), Some(0));
    assert_eq!(desktop.printed(), "level: caught 7, optimum 7\n");
}

#[test]
#[ignore = "needs an X server"]
fn real_taps_move_one_column_each() {
    let desktop = Desktop::new().launch(&["--speed", "4"], QUIET_LEVEL);
    let start = desktop.basket();
    let cell = start.width - start.height;
    let column = || Some((desktop.patch_of(BASKET)?.left - start.left) / cell);
    // Taps are ignored until the count is nearly over.
    eventually("the first move", || {
        desktop.xdotool("key Right sleep 0.7");
        column().filter(|&column| column > 0)
    });
    sleep(Duration::from_secs(1));
    let first = column().unwrap();
    for taps in 1..=5 {
        desktop.xdotool("keydown Right sleep 0.01 keyup Right sleep 0.31");
        eventually("one more column", || column().filter(|&column| column == first + taps));
    }
    sleep(Duration::from_secs(1));
    assert_eq!(column(), Some(first + 5));
}

#[test]
#[ignore = "needs an X server"]
fn pixels_are_even_at_odd_sizes_and_display_scales() {
    for percent in [100, 125, 150] {
        let desktop = Desktop::new().with_display_scale(percent).launch(&["--step"], EXAMPLE);
        for (size, scale) in [("1283 777", 4), ("701 999", 3), ("1111 541", 3), ("333 187", 1)] {
            desktop.xdotool(&format!("windowmove WINDOW 0 0 windowsize WINDOW {size}"));
            expect_scale(&desktop, scale);
        }
    }
}

#[test]
#[ignore = "needs an X server"]
fn a_tiny_window_still_draws_and_plays() {
    let desktop = Desktop::new().launch(&["--step"], EXAMPLE);
    desktop.xdotool("windowsize --sync WINDOW 1 1 sleep 0.3 windowsize --sync WINDOW 120 70");
    eventually("a small basket", || desktop.patch_of(BASKET).filter(|basket| basket.width < 13));
    desktop.xdotool("key Down Right Right Right Down Down Down Left Left Left");
    assert_eq!(desktop.printed(), "level: caught 7, optimum 7\n");
}

#[test]
#[ignore = "needs an X server"]
fn full_screen_is_even_and_comes_back() {
    let desktop = Desktop::new().with_window_manager().launch(&["--step"], EXAMPLE);
    desktop.xdotool("key F11");
    expect_scale(&desktop, 5);
    desktop.xdotool("windowactivate --sync WINDOW key F11");
    expect_scale(&desktop, 3);
}

#[test]
#[ignore = "needs an X server"]
fn full_screen_needs_no_window_manager() {
    let desktop = Desktop::new().launch(&["watch", "--attract", "--fullscreen"], EXAMPLE);
    desktop.expect_size("1600x1000");
    desktop.xdotool("key F11");
    desktop.expect_size("960x540");
}

#[test]
#[ignore = "needs an X server"]
fn a_minimised_show_goes_on_with_a_fraction_of_the_work() {
    let desktop = Desktop::new().with_window_manager().launch(&["watch"], EXAMPLE);
    let shown = desktop.work_during(Duration::from_secs(3));
    desktop.xdotool("windowminimize --sync WINDOW sleep 1");
    let lines = desktop.read("out").lines().count();
    let minimised = desktop.work_during(Duration::from_secs(3));
    assert!(5 * minimised < shown, "{minimised} against {shown}");
    eventually("another result", || (desktop.read("out").lines().count() > lines).then_some(()));
    desktop.xdotool("windowactivate --sync WINDOW");
    desktop.basket();
}

#[test]
#[ignore = "needs an X server"]
fn minimising_pauses_and_then_takes_a_fraction_of_the_work() {
    let desktop = Desktop::new().with_window_manager().launch(&[], QUIET_LEVEL);
    let playing = desktop.work_during(Duration::from_secs(3));
    desktop.xdotool("windowminimize --sync WINDOW");
    sleep(Duration::from_secs(1));
    let minimised = desktop.work_during(Duration::from_secs(3));
    assert!(3 * minimised < playing, "{minimised} against {playing}");

    // Behind the pause menu the field is dimmed, and Enter brings it back.
    desktop.xdotool("windowactivate --sync WINDOW");
    sleep(Duration::from_secs(1));
    assert_eq!(desktop.patch_of(BASKET), None);
    desktop.xdotool("key Return");
    desktop.basket();
}
