//! Typing, pasting and dragging, as the editor's saved file shows them.

use std::fs::File;

use eggfall::formats;
use eggfall::level::Level;

use crate::desktop::{Desktop, eventually};

fn editor(layout: &str) -> Desktop {
    let desktop = Desktop::new().start(&[]);
    desktop.set_layout(layout);
    desktop.choose("Files and editor");
    desktop.choose("Editor");
    desktop
}

fn saved(desktop: &Desktop, name: &str) -> Level {
    desktop.xdotool("key s");
    let path = desktop.path("eggfall/levels").join(name);
    eventually(name, || Some(formats::read(File::open(&path).ok()?, None).ok()?.level))
}

#[test]
#[ignore = "needs an X server"]
fn dead_keys_compose_and_control_v_pastes_in_any_script() {
    let desktop = editor("cz,ru -option grp:caps_toggle");
    desktop.copy("ka");
    desktop.xdotool("key Tab");
    desktop.choose("Name");
    // Select all, and type a caron and R, then an acute and e.
    desktop.xdotool("key ctrl+38 shift+21 shift+27 21 26");
    // Caps Lock switches to the second layout, and back.
    desktop.xdotool("key 66 ctrl+55 66 Return");
    assert_eq!(saved(&desktop, "řéka.ron").about.name.as_deref(), Some("Řéka"));
}

#[test]
#[ignore = "needs an X server"]
fn a_stroke_ends_outside_the_window_and_control_shift_z_brings_it_back() {
    let desktop = editor("de");
    desktop.xdotool("windowmove --sync WINDOW 0 0 mousemove 350 300 mousedown 1");
    desktop.xdotool("mousemove 350 400 mousemove 350 700 sleep 0.2 mouseup 1 mousemove 600 300");
    // A second stroke, which stays undone.
    desktop.xdotool("click 1 key ctrl+29 ctrl+29 ctrl+shift+29");
    let level = saved(&desktop, "my-level.ron");
    let eggs = level.eggs();
    assert!(eggs.len() > 1 && eggs.iter().all(|egg| egg.column() == eggs[0].column()), "{eggs:?}");
}
