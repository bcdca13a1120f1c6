//! The window as it opens and closes.

use std::fs;

use crate::EXAMPLE;
use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs an X server"]
fn a_first_window_follows_the_display_scale_and_has_its_own_class() {
    let desktop = Desktop::new().with_display_scale(125).launch(&["--step"], EXAMPLE);
    desktop.expect_size("1280x720");
    assert!(desktop.run("xprop", "-id WINDOW WM_CLASS").ends_with(r#""eggfall", "eggfall""#));
}

#[test]
#[ignore = "needs an X server"]
fn a_first_window_is_half_as_wide_as_a_4k_screen_with_no_scale_set() {
    Desktop::with_screen("3840x2160").launch(&["--step"], EXAMPLE).expect_size("1920x1080");
}

#[test]
#[ignore = "needs an X server"]
fn the_size_is_remembered_and_full_screen_does_not_replace_it() {
    let mut desktop = Desktop::new().with_window_manager().launch(&["--step"], EXAMPLE);
    let width = desktop.basket().width;
    desktop.xdotool("windowsize WINDOW 701 403");
    eventually("a smaller basket", || (desktop.basket().width < width).then_some(()));
    desktop.xdotool("key F11");
    desktop.expect_size("1600x1000");
    desktop.close();

    let desktop = desktop.launch(&["--step"], EXAMPLE);
    desktop.expect_size("1600x1000");
    desktop.xdotool("key F11");
    desktop.expect_size("701x403");
}

#[test]
#[ignore = "needs an X server"]
fn a_missing_library_is_named() {
    let desktop = Desktop::new();
    for library in ["libGL.so.1", "libxkbcommon.so.0", "libXi.so.6", "libX11.so.6"] {
        // The loader gives up at an empty file, as it does when it finds none.
        fs::write(desktop.path(library), "").unwrap();
        let mut game = desktop.command(env!("CARGO_BIN_EXE_eggfall"));
        let output = game.env("LD_LIBRARY_PATH", desktop.path("")).output().unwrap();
        let message = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1));
        assert!(message.contains(library) && !message.contains("no display"), "{message}");
    }
}
