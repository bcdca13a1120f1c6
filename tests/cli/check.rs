use crate::{EXAMPLE, LURE, Scratch};

#[test]
fn a_level_is_described_and_its_name_cannot_steer_the_terminal() {
    let output = Scratch::with(&[("a.in", &format!("Lure\u{1b}[2J\n{LURE}"))]).output("check a.in");
    let expected = r#"a.in: "Lure\u{1b}[2J", deltas format, 9 columns, 2 ticks, 3 eggs, optimum 2, fair score 1, difficulty "#;
    assert!(output.starts_with(expected), "{output}");
}

#[test]
fn it_goes_on_past_bad_files_and_fails_at_the_end() {
    let scratch = Scratch::with(&[("a.in", "5"), ("b.in", EXAMPLE), ("notes.md", "Mine")]);
    let (status, output, errors) = scratch.run("check missing.in .");
    assert_eq!((status, output.lines().count()), (1, 1));
    assert!(output.contains("b.in: eggs format"), "{output}");
    assert!(errors.contains("missing.in: ") && errors.contains("a.in: line 1: "), "{errors}");
    assert!(errors.ends_with("2 of 3 files failed\n"), "{errors}");
}

#[test]
fn the_answer_beside_a_puzzle_is_compared_however_it_was_saved() {
    let scratch = Scratch::with(&[("a.in", LURE)]);
    for answer in [&b"1"[..], b"1\r\n\r\n", b"\xef\xbb\xbf 1\n", b"\xff\xfe1\0\r\0\n\0"] {
        scratch.write("a.out", answer);
        assert!(scratch.output("check .").ends_with(", matches the answer\n"));
    }
    for (answer, cause) in [
        ("2", "a.in: found a score of 1, expected 2 as in a.out"),
        ("one", "a.out: line 1: found `one`"),
        ("1\n1", "a.out: line 2: found `1`"),
        ("", "a.out: line 1: found the end of the file"),
    ] {
        scratch.write("a.out", answer);
        let (status, output, errors) = scratch.run("check a.in");
        assert!(status == 1 && errors.contains(cause) && !output.contains("matches"), "{errors}");
    }
}
