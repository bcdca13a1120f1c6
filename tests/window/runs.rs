//! One run, in two real windows and through a kill.

use std::fs;

use crate::desktop::{BASKET, Desktop, eventually};

#[test]
#[ignore = "needs an X server"]
fn a_run_goes_on_in_an_older_window_and_after_its_own_is_killed() {
    let desktop = Desktop::new().launch(&[], "600 3\n300 1000\n100 2000\n200 900000\n");
    let autosave = || {
        let files = fs::read_dir(desktop.path("eggfall/runs")).ok()?.flatten();
        Some(files.filter_map(|file| fs::read_to_string(file.path()).ok()).collect::<String>())
    };
    // One window at a time is on the screen, so that there is no doubt which is being read.
    let expect_no_window =
        || eventually("an empty screen", || desktop.patch_of(BASKET).is_none().then_some(()));
    desktop.xdotool("windowmove --sync WINDOW 2000 0");
    expect_no_window();
    let newer = desktop.open_another(&["level.in"]);
    desktop.basket();
    desktop.xdotool("key Return");
    eventually("the first catch", || autosave()?.find("702S"));
    drop(newer);
    expect_no_window();

    desktop.xdotool("windowmove --sync WINDOW 0 0 windowfocus --sync WINDOW");
    for tick in ["1,000", "2,000"] {
        desktop.expect(tick);
        // Keys are ignored just after the news of the other window, which covers the key bar.
        desktop.expect("catch");
        desktop.xdotool("key Return");
    }
    assert_eq!(desktop.printed(), "level: caught 3, optimum 3\n");
}
