use crate::EXAMPLE;
use crate::LURE;
use crate::Scratch;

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
    assert_eq!((status, output.lines().nth(1)), (1, Some("checked 3 files, compared 0 answers")));
    assert!(output.contains("b.in: eggs format"), "{output}");
    assert!(errors.contains("missing.in: ") && errors.contains("a.in: line 1: "), "{errors}");
    assert!(errors.ends_with("2 of 3 files failed\n"), "{errors}");
}

#[test]
fn the_answer_beside_a_puzzle_is_compared_however_it_was_saved() {
    let scratch = Scratch::with(&[("a.in", LURE)]);
    for answer in [&b"1"[..], b"1\r\n\r\n", b"\xef\xbb\xbf 1\n", b"\xff\xfe1\0\r\0\n\0"] {
        scratch.write("a.out", answer);
        assert!(
            scratch
                .output("check .")
                .ends_with(", matches the answer\nchecked 1 file, compared 1 answer\n")
        );
    }
    for (answer, cause) in [
        ("3", "a.in: the answer in a.out is 3, but Eggfall's optimum is 2"),
        ("0", "a.in: the answer in a.out is 0, but Eggfall's fair score is already 1"),
        ("one", "a.out: line 1: found `one`"),
        ("1\n1", "a.out: line 2: found `1`"),
        ("", "a.out: line 1: found the end of the file"),
    ] {
        scratch.write("a.out", answer);
        let (status, output, errors) = scratch.run("check a.in");
        assert!(status == 1 && errors.contains(cause) && !output.contains("matches"), "{errors}");
    }
}

#[test]
fn with_limited_sight_an_answer_may_beat_the_fair_player() {
    let output = Scratch::with(&[("a.in", LURE), ("a.out", "2")]).output("check .");
    assert!(output.contains(", the answer 2 beats the fair player\n"), "{output}");
}

#[test]
fn an_answer_is_found_under_each_usual_name() {
    for (input, answer) in [
        ("a.in", "a.ans"),
        ("A.IN", "A.OUT"),
        ("a.1.in", "a.1.out"),
        ("input001.txt", "output001.txt"),
        ("Input_7", "Output_7"),
        ("input.3", "output.3"),
        ("input2.in", "output2.out"),
        ("input/input00.txt", "output/output00.txt"),
    ] {
        let scratch = Scratch::with(&[(input, EXAMPLE), (answer, "7")]);
        assert!(
            scratch.output("check .").ends_with("checked 1 file, compared 1 answer\n"),
            "{input}"
        );
        scratch.write(answer, "6");
        let (status, _, errors) = scratch.run(&format!("check {input}"));
        assert!(status == 1 && errors.contains(" is 6, but Eggfall's optimum is 7"), "{errors}");
        scratch.write(input, "broken");
        assert!(scratch.run("check .").2.ends_with("1 of 1 file failed\n"), "{input}");
    }
}

#[test]
fn a_right_answer_does_not_hide_a_wrong_one_and_a_level_is_no_answer() {
    let scratch = Scratch::with(&[("a.in", EXAMPLE), ("a.out", "7"), ("a.ans", "8")]);
    let (status, output, errors) = scratch.run("check a.in");
    assert!(
        status == 1 && errors.contains("a.ans is 8") && !output.contains("matches"),
        "{errors}"
    );

    let level = scratch.output("convert a.in --to ron");
    let output = Scratch::with(&[("input.ron", &level), ("output.ron", &level)]).output("check .");
    assert!(output.ends_with("checked 2 files, compared 0 answers\n"), "{output}");
}

#[test]
fn a_set_passes_with_an_empty_note_in_it_and_with_its_answers_named_too() {
    let scratch = Scratch::with(&[
        ("pub/a.in", EXAMPLE),
        ("pub/a.out", "7"),
        ("pub/notes.txt", ""),
        ("input/input1.txt", EXAMPLE),
        ("output/output1.txt", "7"),
    ]);
    for paths in ["pub", "pub/a.in pub/a.out", "pub/a.out pub/a.in", "input output"] {
        let output = scratch.output(&format!("check {paths}"));
        assert!(output.ends_with("checked 1 file, compared 1 answer\n"), "{output}");
    }
    for alone in ["pub/a.out", "pub/notes.txt", "output"] {
        assert!(scratch.run(&format!("check {alone}")).2.ends_with("1 of 1 file failed\n"));
    }
}

#[test]
fn advice_that_will_be_cut_short_and_a_level_with_nothing_to_catch_are_warnings() {
    let warnings = |letters: usize, egg: &str| -> Vec<String> {
        let level = format!("#: advice \"{}\"\n9 1\n{egg}", "é".repeat(letters));
        let output = Scratch::with(&[("a.in", &level)]).output("check a.in");
        output
            .lines()
            .filter_map(|line| Some(line.strip_prefix("a.in: warning: ")?.into()))
            .collect()
    };
    assert_eq!(warnings(120, "9 7"), [""; 0]);
    assert_eq!(warnings(120, "9 6"), ["no egg can be caught"]);
    assert_eq!(
        warnings(121, "9 7"),
        ["the advice will be cut short, as it has 121 characters and 120 fit"]
    );
}
