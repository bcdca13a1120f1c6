//! The window's commands, as far as they go with no display.

use crate::EXAMPLE;
use crate::Scratch;

/// Only on X11 can the display be taken away.
#[cfg(target_os = "linux")]
#[test]
fn with_no_display_the_message_points_to_solve() {
    let scratch = Scratch::with(&[("level.in", EXAMPLE)]);
    for arguments in ["--step", "level.in", "play level.in", "watch", "watch --once ."] {
        let message = scratch.failure(arguments, 1);
        assert!(message.contains("no display") && message.contains("eggfall solve"), "{message}");
        assert!(!message.contains("panic"), "{message}");
    }
}

#[test]
fn a_bad_file_is_refused_before_any_window_opens() {
    let scratch = Scratch::with(&[("bad.in", "6 2\n3 1\n7 3\n")]);
    for arguments in ["bad.in", "play bad.in", "watch --once bad.in"] {
        assert!(scratch.failure(arguments, 1).contains("bad.in: line 3"));
    }
}

#[test]
fn a_bad_command_line_has_status_2() {
    let scratch = Scratch::with(&[("level.in", EXAMPLE)]);
    for arguments in
        ["play", "play --speed 0 level.in", "watch --speed NaN", "watch --step", "--once"]
    {
        scratch.failure(arguments, 2);
    }
}
