//! Runs and codes, wherever a level can be given.

use crate::EXAMPLE;
use crate::LURE;
use crate::Scratch;

#[test]
fn every_command_opens_a_run_as_a_file_and_as_a_code() {
    let scratch = Scratch::with(&[("ex.in", EXAMPLE)]);
    let code = scratch.output("convert ex.in --moves 2S3R2S3L --to code");
    let code = code.trim();
    let file = scratch.output(&format!("convert {code} --to ron"));
    scratch.write("run.ron", &file);
    for run in ["run.ron", code, &format!("'{code}'."), &format!("https://example.org/#{code}")] {
        let output = |command: &str| scratch.output(&format!("{command} {run}"));
        assert_eq!(output("solve"), "7\n");
        assert_eq!(output("solve --json"), scratch.output("solve --json ex.in"));
        assert!(output("check").contains("a run that catches 6, 5 columns"));
        assert!(output("review").ends_with("(late)\nex: caught 6, optimum 7\n"));
        assert_eq!(output("review --moves 1S3R3S3L"), "ex: caught 7, optimum 7\n");
        assert_eq!(output("convert --to ron"), file);
        assert_eq!(output("convert --to code").trim(), code);
        output("render -o picture.png");
        // Only on X11 can the display be taken away.
        #[cfg(target_os = "linux")]
        for command in ["play", "watch"] {
            assert!(scratch.failure(&format!("{command} {run}"), 1).contains("no display"));
        }
    }
}

#[test]
fn a_run_keeps_a_free_start_and_says_when_its_moves_are_left_out() {
    let scratch = Scratch::with(&[("lure.in", LURE)]);
    scratch.write("run.ron", scratch.output("convert lure.in --moves S --start 8 --to ron"));
    assert_eq!(scratch.output("review run.ron"), "run: caught 2, optimum 2\n");
    let (status, level, remark) = scratch.run("convert run.ron --to deltas");
    assert!(status == 0 && level.ends_with(LURE) && remark.contains("holds no moves"), "{remark}");
}

#[test]
fn a_bad_code_is_status_1_and_a_file_of_its_name_comes_first() {
    let scratch = Scratch::with(&[("eggfall-1-mine", EXAMPLE)]);
    assert_eq!(scratch.output("solve eggfall-1-mine"), "7\n");
    for command in ["solve", "review", "play", "render -o a.png"] {
        let message = scratch.failure(&format!("{command} eggfall-1-aaq"), 1);
        assert!(message.starts_with("eggfall: code: this code is cut short"), "{message}");
    }
    for missing in ["eggfall-1-mine.in", "eggfall-1-levels/first"] {
        let message = scratch.failure(&format!("solve {missing}"), 1);
        assert!(message.starts_with(&format!("eggfall: {missing}: ")), "{message}");
    }
}
