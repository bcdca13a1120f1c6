//! A code on its way from one game to another.

use crate::EXAMPLE;
use crate::desktop::{Desktop, eventually};

#[test]
#[ignore = "needs an X server"]
fn a_code_copied_from_one_game_replays_in_another_with_an_empty_home() {
    let first = Desktop::new().launch(&["play", "--step"], EXAMPLE);
    first.xdotool("key --delay 0 Down Down Right Right Right Down Down Left Left Left");
    assert_eq!(first.printed(), "level: caught 6, optimum 7\n");
    first.xdotool("key ctrl+c");
    let code = eventually("a code on the clipboard", || {
        let pasted = first.command("xclip").args(["-selection", "clipboard", "-o"]).output();
        String::from_utf8(pasted.unwrap().stdout).ok().filter(|text| text.starts_with("eggfall-"))
    });

    let second = Desktop::new().start(&[]);
    second.copy(&code);
    second.xdotool("key ctrl+v");
    assert_eq!(second.printed(), first.printed());
    assert_eq!(second.read("errors"), "");
}
