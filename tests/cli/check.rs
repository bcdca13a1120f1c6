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
        let output = scratch.output("check .");
        assert!(output.contains(", matches the answer\n"), "{output}");
        assert!(output.ends_with("checked 1 file, compared 1 answer\n"), "{output}");
    }
    for (answer, cause) in [
        ("3", "a.in: the answer in a.out is 3, but Eggfall's optimum is 2"),
        (
            "0",
            "a.out is 0, but a player who always makes a best move for the eggs in sight is sure of 1",
        ),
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
    assert!(output.contains(", the answer 2 beats the fair player by 1; luck plays a part, so any answer from 1 to 2 passes\n"), "{output}");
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

#[test]
fn with_limited_sight_an_unlucky_answer_passes_down_to_the_sure_score() {
    let scratch = Scratch::with(&[("a.in", "5 1\n4\n0\n1\n-\n0\n"), ("a.out", "2")]);
    let output = scratch.output("check .");
    let verdict = "the answer 2 trails the fair player by 1; luck plays a part, so any answer from 2 to 3 passes\n";
    assert!(output.contains(verdict), "{output}");
    scratch.write("a.out", "1");
    let (status, _, errors) = scratch.run("check .");
    assert!(status == 1 && errors.contains("is sure of 2\n"), "{errors}");
}

#[test]
fn on_a_level_too_large_for_a_sure_score_only_an_answer_above_the_optimum_fails() {
    let scratch = Scratch::with(&[("a.in", "9000000 1\n3\n5\n6\n7\n"), ("a.out", "0")]);
    let output = scratch.output("check .");
    assert!(output.contains("too large to work out the sure score"), "{output}");
    scratch.write("a.out", "4");
    assert_eq!(scratch.run("check .").0, 1);
}

#[test]
fn a_set_with_answers_names_each_input_that_has_none() {
    let scratch = Scratch::with(&[
        ("a.in", EXAMPLE),
        ("b.in", EXAMPLE),
        ("input3.txt", EXAMPLE),
        ("mine.ron", "(version: 1, width: 2, eggs: List([(1, 1)]))"),
    ]);
    assert!(!scratch.output("check .").contains("no answer"));
    scratch.write("b.out", "7");
    let output = scratch.output("check a.in b.in input3.txt mine.ron");
    let named: Vec<_> = output
        .lines()
        .filter_map(|line| line.strip_suffix(": warning: this input has no answer to compare"))
        .collect();
    assert_eq!(named, ["a.in", "input3.txt"]);
}

#[test]
fn a_puzzle_has_the_difficulty_that_it_was_made_at() {
    let scratch = Scratch::with(&[("big.in", "#: puzzle\n31 1\n1 1\n")]);
    scratch.write("a.in", scratch.output("generate --seed lunch --difficulty 6 --puzzle"));
    let output = scratch.output("check a.in");
    assert!(output.contains(", puzzle difficulty 6\n"), "{output}");

    scratch.write("b.in", include_str!("../../levels/turns/1-bait/01-early-bird.in"));
    assert!(scratch.output("check b.in").contains(", puzzle difficulty "));

    let output = scratch.output("check big.in");
    assert!(output.contains("warning: this will not open as a puzzle"), "{output}");
    assert!(!output.contains("puzzle difficulty"), "{output}");
}

#[test]
fn a_level_that_needs_a_guess_is_warned_of() {
    let scratch = Scratch::with(&[("lure.in", LURE), ("plain.in", "2 1\n2\n0\n1\n")]);
    let output = scratch.output("check lure.in");
    assert!(output.contains("warning: the optimum needs a guess at tick 0"), "{output}");
    assert!(!scratch.output("check plain.in").contains("warning"));
}
