use serde_json::{Value, json};

use crate::EXAMPLE;
use crate::LURE;
use crate::Scratch;
use crate::zigzag;

fn json_of(text: &str, options: &str) -> Value {
    let output = Scratch::with(&[("level", text)]).output(&format!("solve level --json{options}"));
    serde_json::from_str(&output).unwrap()
}

#[test]
fn the_score_is_all_that_is_printed_from_a_file_or_standard_input() {
    let scratch = Scratch::with(&[("example.in", EXAMPLE)]);
    assert_eq!(scratch.output("solve example.in"), "7\n");
    for arguments in ["solve", "solve -", "solve --optimal --format eggs"] {
        assert_eq!(scratch.run_with_input(arguments, EXAMPLE), (0, "7\n".into(), String::new()));
    }
}

#[test]
fn sight_holds_the_score_down_unless_it_is_ignored() {
    let scratch = Scratch::with(&[("lure.in", LURE)]);
    assert_eq!(scratch.output("solve lure.in"), "1\n");
    assert_eq!(scratch.output("solve lure.in --optimal"), "2\n");
    let [fair, optimal] = ["", " --optimal"].map(|options| json_of(LURE, options));
    assert_eq!([&fair["score"], &fair["optimum"], &optimal["score"]], [1, 2, 2]);
}

#[test]
fn json_gives_the_start_in_the_numbering_of_the_file() {
    let expected =
        |start, moves| json!({"score": 1, "optimum": 1, "eggs": 1, "start": start, "moves": moves});
    assert_eq!(json_of("5 1\n4 2", ""), expected(1, "2R"));
    assert_eq!(json_of("1 2\n1\n0", ""), expected(0, "2S"));
    let ron = "Level(version: 1, width: 5, start: At(4), length: 3, eggs: List([(3, 1)]))";
    assert_eq!(json_of(ron, ""), expected(4, "1L2S"));
    assert_eq!(json_of("2 0", "")["moves"], "");
}

#[test]
fn a_large_level_is_solved_through_a_pipe_and_its_whole_route_is_given() {
    let text = zigzag(200_000);
    assert_eq!(Scratch::with(&[]).run_with_input("solve", &text).1, "200000\n");
    assert!(json_of(&text, "")["moves"] == "2R2L".repeat(100_000));
}

#[test]
fn the_table_is_printed_last_tick_first_or_refused_when_too_large() {
    let scratch = Scratch::with(&[("example.in", EXAMPLE), ("tall.in", "5 1\n1 4000000000")]);
    assert!(scratch.output("solve --table example.in").ends_with("1 | 1 1 . .\n0 | 0 . . .\n"));
    assert!(scratch.failure("solve --table tall.in", 1).contains("tall.in: a table of"));
}

#[test]
fn a_slice_of_the_table_is_printed_from_a_level_of_any_length() {
    let scratch = Scratch::with(&[
        ("example.in", EXAMPLE),
        ("tall.in", "5 2\n5 9\n1 4000000000"),
        ("wide.in", "20000 1\n1 9"),
    ]);
    let slice = |arguments| scratch.output(&format!("solve --table --ticks {arguments}"));
    assert_eq!(slice("1..2 example.in"), "2 | 1 1 1 .\n1 | 1 1 . .\n");
    assert_eq!(slice("..10 example.in"), scratch.output("solve --table example.in"));
    assert_eq!(slice("3999999999.. tall.in"), "4000000000 | 2 1 1 1\n3999999999 | 1 1 1 1\n");
    for (arguments, status, cause) in [
        ("--table tall.in", 1, "--ticks 0..20 prints a slice"),
        ("--table --ticks 0.. tall.in", 1, "the limit at this width is 500000"),
        ("--table --ticks 0..1 wide.in", 1, "19999 places is too wide"),
        ("--table --ticks 5..11 example.in", 1, "there is no tick 11; the last is 10"),
        ("--table --ticks 11.. example.in", 1, "there is no tick 11"),
        ("--table --ticks 5..4 example.in", 2, "the earlier tick first"),
        ("--ticks 1..2 example.in", 2, "--table"),
        ("--json --ticks 1..2 example.in", 2, "--json"),
    ] {
        let message = scratch.failure(&format!("solve {arguments}"), status);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_bad_file_is_named_with_its_line_and_cause() {
    let scratch = Scratch::with(&[("bad.in", "5 2\n1 1\n6 2\n")]);
    let expected = "eggfall: bad.in: line 3: found `6`, expected a column from 1 to 5\n";
    assert_eq!(scratch.failure("solve bad.in", 1), expected);
    assert_eq!(scratch.failure("solve --json bad.in", 1), expected);
    assert!(scratch.failure("solve missing.in", 1).starts_with("eggfall: missing.in: "));
    assert!(scratch.failure("solve", 1).starts_with("eggfall: standard input: line 1: "));
}
