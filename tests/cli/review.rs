use serde_json::{Value, json};

use crate::EXAMPLE;
use crate::LURE;
use crate::Scratch;
use crate::zigzag;

const LATE: &str = "tick 2: stayed, best was right; lost 1 egg (late)\nex: caught 6, optimum 7\n";

fn scratch() -> Scratch {
    Scratch::with(&[("ex.in", EXAMPLE), ("lure.in", LURE)])
}

#[test]
fn a_route_means_the_same_however_it_is_typed_or_saved() {
    let scratch = scratch();
    let text = "# mine\r\ns s\r\n3 R\u{a0}ss // wait\r\n\r\n3l";
    for (option, text) in [
        ("moves", text),
        ("moves", "2S3R2S3L"),
        ("moves", "ss3r,SS\n2lL"),
        ("moves", "{\r\n\t\"start\":1,\r\n\t\"moves\":\"2S3R2S3L\"\r\n}"),
        ("columns", "1,1,1,2,3,4,4,4,3,2,1"),
        ("columns", "1;1;1;2;3;4;4;4;3;2;1;;"),
        ("columns", "[1, 1, 1, 2, 3, 4, 4, 4, 3, 2, 1]"),
        ("columns", "[\n'1',\n'1',\n'1', '2', '3', '4', '4', '4', '3', '2', '1',\n]"),
        ("columns", r#""1";"1";"1";"2";"3";"4";"4";"4";"3";"2";"1";"""#),
        ("columns", ",1,,\n\n,1,,\n,,,\n,1,2,3,4,4,4,3,2,1"),
        ("columns", "# mine\r\n1\r\n1\r\n1\u{a0}2\t3, 4 4 4\r\n3 2 1"),
    ] {
        let marked = format!("\u{feff}{text}\r\n");
        scratch.write("plain", text);
        scratch.write("marked", &marked);
        for (name, bytes) in [("little", u16::to_le_bytes as fn(_) -> _), ("big", u16::to_be_bytes)]
        {
            scratch.write(name, marked.encode_utf16().flat_map(bytes).collect::<Vec<_>>());
        }
        for route in [&text.replace(' ', "\t"), "@plain", "@marked", "@little", "@big", "@-"] {
            let outcome = scratch.run_with_input(&format!("review ex.in --{option} {route}"), text);
            assert_eq!(outcome, (0, LATE.into(), String::new()), "{text:?} as {route}");
        }
    }
}

#[test]
fn after_its_last_move_the_basket_stays() {
    let scratch = scratch();
    let [short, whole, columns] = ["moves 1S3R", "moves 1S3R6S", "columns 1,1,2,3,4"]
        .map(|it| scratch.output(&format!("review ex.in --{it}")));
    assert_eq!([&short, &columns], [&whole; 2]);
    assert!(short.ends_with("ex: caught 6, optimum 7\n"), "{short}");
}

#[test]
fn the_route_that_solve_gives_is_reviewed_as_it_is_given() {
    let scratch = scratch();
    scratch.write("long.in", zigzag(50_000));
    scratch.write("none.in", "2 0");
    for file in ["ex.in", "lure.in", "long.in", "none.in"] {
        let json_of = |arguments: String| -> Value {
            serde_json::from_str(&scratch.output(&arguments)).unwrap()
        };
        let solved = json_of(format!("solve {file} --optimal --json"));
        scratch.write("solved", solved.to_string());
        assert_eq!(
            json_of(format!("review {file} --json --moves @solved")),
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
    let report: Value =
        serde_json::from_str(&scratch.output("review free.ron --columns 8,7 --json")).unwrap();
    assert_eq!(
        report["losses"],
        json!([
            {"tick": 0, "eggs": 1, "cause": "bad start", "column": 8, "best": [], "best_start": 9},
            {"tick": 1, "eggs": 1, "cause": "wrong way", "column": 8, "best": ["R"]},
        ])
    );
    assert!(scratch.output("review lure.in --moves S --start 0").contains("(bad luck)"));
}

#[test]
fn bad_moves_or_a_bad_start_on_the_command_line_are_status_2() {
    for (arguments, message) in [
        ("ex.in --moves 1S3X", "--moves: character 4: found `X`, expected L, R, S"),
        ("ex.in --moves S\u{1b}[2J", "--moves: character 2: found `\\u{1b}`"),
        ("ex.in --moves SR3", "--moves: character 3: found a count that hangs on the letter"),
        ("ex.in --moves 1,2S", "--moves: character 1: found a count with no move"),
        ("ex.in --moves=", "--moves: found no moves at all"),
        (
            "ex.in --moves 9S2L",
            "--moves: character 3: found a move past the last tick, which is 10",
        ),
        ("ex.in --moves S --start 2", "--start: found 2, but this level always starts at 1"),
        ("lure.in --moves S --start 9", "--start: found 9, expected a column from 0 to 8"),
        ("lure.in --moves S", "this level's start is free, so give --start"),
        ("- --moves @-", "the level and --moves cannot both come from standard input"),
        ("ex.in --columns=", "--columns: found no columns at all"),
        (
            "ex.in --columns 1,2,4",
            "--columns: character 5, tick 2: found a leap from column 2 to 4",
        ),
        (
            "ex.in --columns 0,1",
            "--columns: character 1, tick 0: found 0, but this level always starts at 1",
        ),
        (
            "ex.in --columns 1,2,3,4,5",
            "--columns: character 9, tick 4: found 5, expected a column from 1 to 4",
        ),
        (
            "lure.in --columns 0,0,0,0",
            "--columns: character 7, tick 3: found a column past the last tick, which is 2",
        ),
        ("ex.in --columns 1,1,2,3,4,,4", "--columns: character 12, tick 5: found an empty cell"),
        (r#"ex.in --columns 1;"";2"#, "--columns: character 6, tick 1: found an empty cell"),
        ("ex.in --columns ,1,2", "--columns: character 2, tick 0: found an empty cell"),
        (
            "ex.in --columns 1\n1\n\n2",
            "--columns: line 4, character 1, tick 2: found an empty cell",
        ),
        ("ex.in --columns 1,1,,\n2", "--columns: line 2, character 1, tick 2: found an empty cell"),
        ("ex.in --columns [1,2", "--columns: character 1: found `[`"),
        (r#"lure.in --columns "1,0""#, "--columns: character 1: found `\\\"`"),
        ("lure.in --columns 1,0;1,0", "--columns: character 4: found `;`"),
        ("lure.in --columns 0;1\n1;1", "--columns: found lines numbered in order"),
        ("lure.in --columns 0,-1", "--columns: character 3: found `-`, expected a column"),
        ("lure.in --columns 0,1\n1,1", "--columns: found lines numbered in order"),
        ("lure.in --columns 1\u{200b}0", "--columns: character 3: found a space of no width"),
        (
            "lure.in --columns 3 --start 4",
            "--start: found 4, but the route of --columns starts at 3",
        ),
        ("ex.in --columns 1 --moves S", "the argument '--columns <COLUMNS>' cannot be used with"),
        (
            r#"ex.in --moves {"score":7}"#,
            "--moves: expected one object, as `solve --json` prints it: missing field `moves`",
        ),
        (r#"ex.in --moves {"start":0,"moves":"S"}"#, r#"--moves: in "start", found 0, but"#),
        (r#"ex.in --moves {"moves":""}"#, r#"--moves: in "moves", found no moves at all"#),
        ("ex.in --moves S --top 1 --json", "the argument '--top <N>' cannot be used with"),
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
    // What a program leaves when it crashes, and when it prints only its score.
    for (text, cause) in
        [("", "found no moves at all"), ("7\n", "character 1: found a number alone")]
    {
        scratch.write("bad", text);
        for command in ["review", "watch", "render -o a.png", "convert --to ron"] {
            let message = scratch.failure(&format!("{command} ex.in --moves @bad"), 1);
            assert!(message.starts_with(&format!("eggfall: bad: {cause}")), "{message}");
        }
    }
}

#[test]
fn a_path_or_a_list_of_columns_in_the_wrong_place_is_pointed_to_the_right_one() {
    let scratch = scratch();
    scratch.write("mine", "S");
    let message = |route| scratch.failure(&format!("review ex.in {route}"), 2);
    for (route, advice) in [
        ("--moves mine", "write --moves @mine\n"),
        ("--moves route.txt", "write --moves @route.txt\n"),
        ("--columns out/1", "write --columns @out/1\n"),
        ("--moves -", "write --moves @-\n"),
        ("--moves 1,1,2", "use --columns\n"),
    ] {
        assert!(message(route).ends_with(advice), "{}", message(route));
    }
    for route in ["--moves 1S3X", "--columns 1.5", "--moves 1"] {
        assert!(!message(route).contains('@') && !message(route).contains("use --columns"));
    }
}

#[test]
fn pushing_into_a_wall_is_said_once_and_changes_no_output() {
    let scratch = scratch();
    let said = "eggfall: the route pushes into the left wall at tick 1; a move into a wall is a \
                stay (4 moves in all)\n";
    assert_eq!(scratch.run("review ex.in --moves 2L5R3L"), (0, LATE.into(), said.into()));
}

#[test]
fn top_gives_the_costliest_mistakes_as_the_file_numbers_them_and_totals_for_all() {
    let scratch = Scratch::with(&[
        ("far.in", "9 4\n9 100\n9 2690123\n9 2690123\n1 1000"),
        ("many.in", &format!("3 7\n{}", "3 5\n".repeat(7))),
        ("deltas.in", "3 4\n1\n0"),
        ("lure.in", LURE),
    ]);
    let costliest = "tick 2690117: in column 1, stayed, best was right; lost 2 eggs (stood still); \
                     missed column 9 at tick 2690123, column 9 at tick 2690123\n";
    let other = "tick 100: in column 8, went left, best was stay; lost 1 egg (early); \
                 missed column 9 at tick 100\n";
    let totals =
        "stood still: 2 eggs in 1 lapse\nearly: 1 egg in 1 lapse\nfar: caught 1, optimum 4\n";
    let top = |count| scratch.output(&format!("review far.in --moves 7R92S7L --top {count}"));
    assert_eq!(top(0), totals);
    assert_eq!(top(1), [costliest, totals].concat());
    assert_eq!(top(9), [costliest, other, totals].concat());

    assert!(scratch.output("review many.in --moves S --top 1").contains("at tick 5 and more\n"));
    let output = scratch.output("review deltas.in --columns 1 --top 1");
    assert!(output.starts_with("tick 4: in column 1,") && output.contains("column 0 at tick 4\n"));
    assert_eq!(
        scratch.output("review lure.in --columns 0 --top 1"),
        "bad luck: 1 egg in 1 lapse\nlure: caught 1, optimum 2\n"
    );
}

#[test]
fn a_list_of_columns_that_is_one_short_is_told_to_start_at_tick_zero() {
    let advice = "the list is one column short; it must start at tick 0";
    let (status, _, errors) = scratch().run("review ex.in --columns 1,2,3,4,4,4,4,3,2,1");
    assert!(status == 0 && errors.contains(advice), "{errors}");
    let errors = scratch().failure("review ex.in --columns 2,2,3,4,4,4,4,3,2,1", 2);
    assert!(errors.contains("always starts at 1") && errors.contains(advice), "{errors}");
}
