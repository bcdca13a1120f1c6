//! Layouts, the keypad and modifiers. A number given to xdotool is a place on the keyboard.

use crate::desktop::{BASKET, Desktop, eventually};
use crate::{EXAMPLE, QUIET_LEVEL};

#[track_caller]
fn expect_all_seven(desktop: &Desktop) {
    let printed = desktop.printed();
    assert!(printed.starts_with("level: caught 7, optimum 7"), "{printed}");
}

#[test]
#[ignore = "needs an X server"]
fn letters_are_where_the_layout_has_them_and_control_makes_them_something_else() {
    let (s, d, r) = (39, 40, 27);
    for (layout, a, z) in [("de", 38, 29), ("fr", 24, 25), ("cz", 38, 29), ("ru", 38, 52)] {
        let desktop = Desktop::new();
        desktop.set_layout(layout);
        let desktop = desktop.launch(&["--step"], EXAMPLE);
        desktop.xdotool(&format!("key {s} {d} {a} {z} {d} {d} ctrl+{r} alt+{r}"));
        desktop.xdotool(&format!("key {s} {s} {s} {a} {a} {a}"));
        expect_all_seven(&desktop);
    }
}

#[test]
#[ignore = "needs an X server"]
fn the_keypad_and_arrows_under_a_modifier_steer() {
    let desktop = Desktop::new().launch(&["--step"], EXAMPLE);
    desktop.xdotool("key 88 85 ctrl+Right alt+Right 88 88 88 83 83 shift+Left");
    expect_all_seven(&desktop);
}

#[test]
#[ignore = "needs an X server"]
fn plus_and_minus_zoom_on_each_layout() {
    let desktop = Desktop::new().launch(&["--step"], QUIET_LEVEL);
    let width = desktop.basket().width;
    for (layout, minus, plus) in [
        ("us", "20", "shift+21"),
        ("us", "82", "86"),
        ("de", "61", "35"),
        ("fr", "15", "21"),
        ("cz", "61", "10"),
    ] {
        desktop.set_layout(layout);
        desktop.xdotool(&format!("key {minus}"));
        eventually(layout, || desktop.patch_of(BASKET).filter(|basket| basket.width < width));
        desktop.xdotool(&format!("key {plus}"));
        eventually(layout, || desktop.patch_of(BASKET).filter(|basket| basket.width == width));
    }
}

#[test]
#[ignore = "needs an X server"]
fn digits_seek_with_or_without_shift_and_on_the_keypad() {
    // Halfway through, the basket is at the far wall.
    let desktop = Desktop::new().launch(&["watch", "--speed", "1"], "19 2\n19 500\n1 1000\n");
    let start = desktop.patch_of(BASKET).unwrap();
    let is_far = || Some(desktop.patch_of(BASKET)?.left > start.left + 300);
    desktop.xdotool("key space");
    for (layout, five, zero) in
        [("fr", "14", "shift+19"), ("cz", "shift+14", "19"), ("de", "Num_Lock 84", "90")]
    {
        desktop.set_layout(layout);
        desktop.xdotool(&format!("key {five}"));
        eventually(layout, || is_far().filter(|&far| far));
        desktop.xdotool(&format!("key {zero}"));
        eventually(layout, || is_far().filter(|&far| !far));
    }
}

#[test]
#[ignore = "needs an X server"]
fn a_held_key_repeats_only_when_the_system_repeats_it() {
    let desktop = Desktop::new().launch(&["--step"], QUIET_LEVEL);
    let start = desktop.basket();
    let cell = start.width - start.height;
    let column = || (desktop.basket().left - start.left) / cell;
    let hold_right = || desktop.xdotool("keydown Right sleep 1.2 keyup Right sleep 0.5");
    // The server takes its settings from each keyboard as it is first used.
    desktop.xdotool("key shift");

    desktop.run("xset", "r off");
    hold_right();
    eventually("one step with repeat off", || (column() == 1).then_some(()));

    desktop.run("xset", "r on r rate 9000 25");
    hold_right();
    eventually("one step within the delay", || (column() == 2).then_some(()));

    desktop.run("xset", "r rate 200 10");
    hold_right();
    eventually("several steps", || (column() > 5).then_some(()));
}

#[test]
#[ignore = "needs an X server"]
fn a_held_f11_or_alt_enter_toggles_once() {
    let desktop = Desktop::new().with_window_manager().launch(&["--step"], EXAMPLE);
    for (keys, size) in [("F11", "1600x1000"), ("alt+Return", "960x540")] {
        desktop.xdotool(&format!("keydown {keys}"));
        desktop.expect_size(size);
        for _ in 0..20 {
            assert!(desktop.xdotool("sleep 0.07 getwindowgeometry WINDOW").ends_with(size));
        }
        desktop.xdotool(&format!("keyup {keys}"));
    }
    // No pause menu has come up in the way of the keys.
    desktop.xdotool("key Down Right Right Right Down Down Down Left Left Left");
    expect_all_seven(&desktop);
}

#[test]
#[ignore = "needs an X server"]
fn a_key_let_go_in_another_window_works_the_next_time() {
    let desktop = Desktop::new().with_window_manager().launch(&["--step"], EXAMPLE);
    desktop.xdotool("keydown F11");
    desktop.expect_size("1600x1000");
    desktop.xdotool("windowminimize --sync WINDOW keyup F11");
    desktop.xdotool("windowactivate --sync WINDOW");
    // X refuses to focus a window that is not yet shown again.
    desktop.xdotool("search --sync --onlyvisible --name ^Eggfall$");
    desktop.xdotool("windowfocus --sync WINDOW key F11");
    desktop.expect_size("960x540");
}
