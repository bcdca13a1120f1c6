use serde_json::{Value, json};

use crate::{EXAMPLE, LURE, Scratch, zigzag};

const LATE: &str = "tick 2: stayed, best was right; lost 1 egg (late)\nex: caught 6, optimum 7\n";

fn scratch() -> Scratch {
    Scratch::with(&[("ex.in", EXAMPLE), ("lure.in", LURE)])
}

#[test]
fn moves_mean_the_same_however_they_are_typed_or_saved() {
    let scratch = scratch();
    let text = "# mine\r\ns s\r\n3 R\u{a0}ss // wait\r\n\r\n3l";
    let utf16 =
        format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    scratch.write("plain", text);
    scratch.write("marked", format!("\u{feff}{text}\n"));
    scratch.write("wide", utf16);
    for moves in ["2S3R2S3L", "SSRRRSSLLL", "ss3r\tSS\n2lL", "@plain", "@marked", "@wide"] {
        assert_eq!(scratch.output(&format!("review ex.in --moves {moves}")), LATE, "{moves}");
    }
    assert_eq!(scratch.run_with_input("review ex.in --moves @-", text).1, LATE);
}

#[test]
fn after_its_last_move_the_basket_stays() {
    let scratch = scratch();
    let [short, whole] =
        ["1S3R", "1S3R6S"].map(|it| scratch.output(&format!("review ex.in --moves {it}")));
    assert_eq!(short, whole);
    assert!(short.ends_with("ex: caught 6, optimum 7\n"), "{short}");
}

#[test]
fn the_route_that_solve_gives_is_reviewed_as_it_is_given() {
    let scratch = scratch();
    scratch.write("long.in", zigzag(50_000));
    for file in ["ex.in", "lure.in", "long.in"] {
        let json_of = |arguments: String| -> Value {
            serde_json::from_str(&scratch.output(&arguments)).unwrap()
        };
        let solved = json_of(format!("solve {file} --optimal --json"));
        scratch.write("moves", solved["moves"].as_str().unwrap());
        assert_eq!(
            json_of(format!("review {file} --json --moves @moves --start {}", solved["start"])),
            json!({"score": solved["score"], "optimum": solved["score"], "losses": []})
        );
    }
}

#[test]
fn a_start_is_in_the_numbering_of_the_file_and_is_a_loss_at_tick_zero() {
    let scratch = scratch();
    let ron = "Level(version: 1, width: 9, basket: 1, start: Free, eggs: List([(9, 0), (9, 1)]))";
    scratch.write("free.ron", ron);
    assert_eq!(
        scratch.output("review free.ron --moves S --start 8"),
        "tick 0: started at 8, best was 9; lost 1 egg (bad start)\n\
         tick 1: stayed, best was right; lost 1 egg (stood still)\n\
         free: caught 0, optimum 2\n"
    );
    assert_eq!(
        scratch.output("review lure.in --moves S --start 0 --json"),
        "{\"score\":1,\"optimum\":2,\"losses\":[{\"tick\":0,\"eggs\":1}]}\n"
    );
    assert!(scratch.output("review lure.in --moves S --start 0").contains("(bad luck)"));
}

#[test]
fn bad_moves_or_a_bad_start_on_the_command_line_are_status_2() {
    for (arguments, message) in [
        ("ex.in --moves 1S3X", "--moves: character 4: found `X`, expected L, R, S"),
        ("ex.in --moves S\u{1b}[2J", "--moves: character 2: found `\\u{1b}`"),
        ("ex.in --moves SR3", "--moves: character 3: found a count with no move"),
        (
            "ex.in --moves 9S2L",
            "--moves: character 3: found a move past the last tick, which is 10",
        ),
        ("ex.in --moves S --start 2", "--start: found 2, but this level always starts at 1"),
        ("lure.in --moves S --start 9", "--start: found 9, expected a column from 0 to 8"),
        ("lure.in --moves S", "this level's start is free, so give --start"),
        ("- --moves @-", "the level and --moves cannot both come from standard input"),
        ("ex.in", "this is a level and not a run, so give the route to review with --moves"),
    ] {
        let found = scratch().failure(&format!("review {arguments}"), 2);
        assert!(found.starts_with(&format!("error: {message}")), "{found}");
    }
}

#[test]
fn a_bad_file_of_moves_is_status_1() {
    let scratch = scratch();
    scratch.write("bad", "SS\r\nRR\r\n\u{a0}R?");
    let message = scratch.failure("review ex.in --moves @bad", 1);
    assert!(message.starts_with("eggfall: bad: line 3, character 3: found `?`"), "{message}");
    assert!(scratch.failure("review ex.in --moves @none", 1).starts_with("eggfall: none: "));
}
