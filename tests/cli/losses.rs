//! No command writes over its input, and none aborts for want of memory.

use std::fs;

use crate::EXAMPLE;
use crate::Scratch;
use crate::zigzag;

#[test]
fn no_command_writes_over_its_own_input_by_any_name() {
    let scratch = Scratch::with(&[("a.in", EXAMPLE), ("a.out", "7"), ("b.png", EXAMPLE)]);
    assert_eq!(scratch.shell("ln -s a.in soft.png && ln a.in hard.gif").0, 0);
    for (line, cause) in [
        ("eggfall render a.in -o soft.png", "choose another name"),
        ("eggfall render a.in -o hard.gif", "choose another name"),
        ("eggfall render soft.png -o soft.png", "choose another name"),
        ("eggfall render b.png -o ./b.png", "choose another name"),
        ("eggfall render - -o b.png < b.png", "choose another name"),
        ("eggfall convert a.in --to ron >> a.in", "also the output"),
        ("eggfall convert - --to ron < a.in 1<> hard.gif", "also the output"),
        ("eggfall solve a.in >> soft.png", "also the output"),
        ("eggfall solve --json < a.in >> a.in", "also the output"),
        ("eggfall check b.png a.in >> a.in", "also the output"),
        ("eggfall check . >> a.out", "also the output"),
    ] {
        let (status, _, errors) = scratch.shell(line);
        assert!(status == 1 && errors.contains(cause), "{line}: {errors}");
        let kept =
            ["a.in", "b.png", "a.out"].map(|name| fs::read(scratch.0.path().join(name)).unwrap());
        assert_eq!(kept, [EXAMPLE, EXAMPLE, "7"].map(str::as_bytes), "{line}");
    }
}

#[test]
fn an_input_that_the_shell_has_emptied_is_explained() {
    let (status, _, errors) =
        Scratch::with(&[("a", EXAMPLE)]).shell("eggfall convert a --to ron > a");
    assert!(status == 1 && errors.contains("a shell's `>` empties a file"), "{errors}");
}

#[test]
fn a_report_may_be_written_into_the_folder_that_is_checked() {
    let scratch = Scratch::with(&[("a.in", EXAMPLE)]);
    let (status, output, _) = scratch.shell("eggfall check . > report.txt && tail -1 report.txt");
    assert_eq!((status, &*output), (0, "checked 1 file, compared 0 answers\n"));
}

#[test]
fn running_out_of_memory_is_status_1_and_names_the_file() {
    const EGGS: usize = 1_500_000;
    let scratch = Scratch::with(&[
        ("eggs", &format!("2 {EGGS}\n{}", "1 999999999\n".repeat(EGGS))),
        ("deltas", &format!("2 1\n{EGGS}\n{}", "1\n".repeat(EGGS))),
        ("ron", &format!("(version: 1, width: 2, eggs: List([{}]))", "(1, 1),".repeat(EGGS))),
        ("small", &zigzag(10)),
    ]);
    let limited = |command: &str| scratch.shell(&format!("ulimit -d 12000; eggfall {command}"));
    assert_eq!(limited("solve small").1, "10\n");
    for file in ["eggs", "deltas", "ron"] {
        for command in ["solve", "check", "convert --to ron"] {
            let message = format!("eggfall: {file}: there is not enough memory for this level\n");
            assert_eq!(limited(&format!("{command} {file}")), (1, String::new(), message));
        }
    }
}
