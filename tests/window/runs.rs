//! One run, in two real windows and through a kill.

use std::fs;

use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs an X server"]
fn a_run_goes_on_in_an_older_window_and_after_its_own_is_killed() {
    let desktop = Desktop::new().launch(&[], "600 3\n300 1000\n100 2000\n200 900000\n");
    let autosave = || {
        let files = fs::read_dir(desktop.path("eggfall/runs")).ok()?.flatten();
        Some(files.filter_map(|file| fs::read_to_string(file.path()).ok()).collect::<String>())
    };
    let newer = desktop.open_another(&["level.in"]);
    desktop.xdotool("sleep 1 key Return");
    eventually("the first catch", || autosave()?.find("702S"));
    drop(newer);
    desktop.xdotool("windowfocus --sync WINDOW sleep 1 key Return sleep 0.5 key Return");
    assert_eq!(desktop.printed(), "level: caught 3, optimum 3\n");
}
