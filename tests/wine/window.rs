//! Keys, mouse, sound and size, on a screen of 2560 by 1440 at a display scale of 150%.

use std::fs;
use std::ptr::{null, null_mut};

use windows_sys::Win32::Foundation::HWND;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::w;

use crate::game::{Game, SCREEN};
use crate::screen;
use crate::waiting::eventually;

#[test]
#[ignore = "needs Wine"]
fn key_presses_catch_all_seven_and_are_heard() {
    let heard = || fs::read(r"C:\heard.raw").unwrap_or_default();
    fs::remove_file(r"C:\heard.raw").ok();
    let game = Game::start();
    assert_eq!(game.catch_all(), "level: caught 7, optimum 7\n");
    eventually("some sound", || heard().iter().any(|&byte| byte != 0).then_some(()));
    game.close();
}

#[test]
#[ignore = "needs Wine"]
fn a_fractional_display_scale_costs_no_pixel_and_no_step_of_zoom() {
    let game = Game::start();
    assert_eq!(game.bounds()[2..], [1600, 900]);
    game.expect_zoom(5);
    for (width, height, zoom) in [(1280, 720, 4), (1279, 720, 3), (640, 360, 2), (1283, 777, 4)] {
        game.set_bounds([100, 100, width, height]);
        game.expect_zoom(zoom);
    }
    game.close();
    assert_eq!(Game::start_again().bounds()[2..], [1283, 777]);
}

#[test]
#[ignore = "needs Wine"]
fn full_screen_is_filled_and_comes_back_to_the_same_place_and_size() {
    let game = Game::start();
    let place = [311, 207, 701, 403];
    game.set_bounds(place);
    for _ in 0..2 {
        game.press(&[VK_F11]);
        game.expect_bounds(SCREEN);
        game.expect_zoom(8);
        for corner in [[0, 0, 8, 8], [2552, 1432, 8, 8]] {
            let pixels = screen::pixels(corner);
            assert!(
                pixels.iter().all(|&pixel| pixel == pixels[0] && pixel != 0),
                "{corner:?}: {pixels:X?}"
            );
        }
        game.press(&[VK_F11]);
        game.expect_bounds(place);
        game.expect_zoom(2);
    }
}

#[test]
#[ignore = "needs Wine"]
fn a_game_that_was_closed_in_full_screen_still_knows_its_size() {
    let game = Game::start();
    game.set_bounds([100, 100, 701, 403]);
    game.expect_zoom(2);
    game.press(&[VK_F11]);
    game.expect_zoom(8);
    game.close();

    let game = Game::start_again();
    game.expect_zoom(8);
    game.press(&[VK_F11]);
    game.expect_zoom(2);
    assert_eq!(game.bounds()[2..], [701, 403]);
}

#[test]
#[ignore = "needs Wine"]
fn a_maximised_window_comes_back_maximised() {
    let game = Game::start();
    // SAFETY: it takes no pointer.
    let show = |how| unsafe { ShowWindow(game.window, how) };
    // SAFETY: it takes no pointer.
    let is_maximised = || unsafe { IsZoomed(game.window) != 0 };
    let first = game.bounds();
    show(SW_MAXIMIZE);
    game.expect_zoom(7);
    game.press(&[VK_F11]);
    game.expect_zoom(8);
    game.press(&[VK_F11]);
    game.expect_zoom(7);
    assert!(is_maximised());
    show(SW_RESTORE);
    game.expect_zoom(5);
    assert_eq!(game.bounds()[2..], first[2..]);
}

#[test]
#[ignore = "needs Wine"]
fn the_window_has_no_input_method_where_another_has() {
    let game = Game::start();
    // SAFETY: the class's name ends in a zero, and all else may be absent.
    unsafe {
        let none = null_mut();
        let plain = CreateWindowExW(0, w!("EDIT"), null(), 0, 0, 0, 9, 9, none, none, none, none);
        assert!(has_input_method(plain) && !has_input_method(game.window));
        DestroyWindow(plain);
    }
}

/// An input method works through a hidden window on the same thread.
fn has_input_method(window: HWND) -> bool {
    // SAFETY: the class's name ends in a zero, and the process need not be asked for.
    unsafe {
        let thread_of = |window| GetWindowThreadProcessId(window, null_mut());
        let after = |&last: &HWND| {
            Some(FindWindowExW(null_mut(), last, w!("IME"), null())).filter(|next| !next.is_null())
        };
        std::iter::successors(after(&null_mut()), after)
            .any(|ime| thread_of(ime) == thread_of(window))
    }
}

#[test]
#[ignore = "needs Wine"]
fn the_mouse_is_held_from_a_press_to_its_release_outside_the_window() {
    let game = Game::start();
    game.set_bounds([100, 100, 640, 360]);
    game.expect_zoom(2);
    // The move is part of the click, so that the screen's own pointer cannot come between them.
    let act = |at: i32, action, holder: HWND| {
        let [x, y] = [SCREEN[2], SCREEN[3]].map(|side| at * i32::from(u16::MAX) / side);
        // SAFETY: it takes no pointer.
        unsafe { mouse_event(MOUSEEVENTF_ABSOLUTE | MOUSEEVENTF_MOVE | action, x, y, 0, 0) };
        eventually(&format!("the mouse held by {holder:?}"), || {
            (game.input_state()?.hwndCapture == holder).then_some(())
        });
    };
    act(200, MOUSEEVENTF_LEFTDOWN, game.window);
    act(1000, MOUSEEVENTF_LEFTUP, null_mut());
}
