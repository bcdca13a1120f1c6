//! What the commands make of a duel.

use crate::Scratch;

const DUEL: &str = "Level(version: 2, name: \"duel\", width: 8, start: At(1),
    rival: (habit: Chaser, start: 6),
    eggs: List([(4, 3), (4, 4), (7, 4), (1, 6)]))";

fn scratch() -> Scratch {
    Scratch::with(&[("duel.ron", DUEL)])
}

#[test]
fn the_solvers_moves_give_the_same_two_scores_in_a_review() {
    let scratch = scratch();
    assert_eq!(scratch.output("solve duel.ron"), "1\n");
    let json = scratch.output("solve --json duel.ron");
    assert!(json.starts_with(r#"{"score":1,"#) && json.ends_with(",\"rival\":0}\n"), "{json}");
    scratch.write("best.json", json);
    assert_eq!(scratch.output("review duel.ron --moves @best.json"), "duel: caught 1, rival 0\n");
    assert_eq!(scratch.output("review duel.ron --moves 6S"), "duel: caught 1, rival 2\n");
}

#[test]
fn check_gives_the_greatest_lead_and_warns_of_a_rival_that_cannot_be_beaten() {
    let scratch = scratch();
    assert!(scratch.output("check duel.ron").contains("a duel, greatest lead 1\n"));
    scratch.write("lost.ron", DUEL.replace("(4, 3), (4, 4), (7, 4), (1, 6)", "(7, 1)"));
    let (_, output, errors) = scratch.run("check lost.ron");
    assert!(output.contains("greatest lead -1"), "{output}");
    assert!((output + &errors).contains("the rival cannot be beaten"));
}

#[test]
fn only_ron_and_codes_hold_a_rival() {
    let scratch = scratch();
    let ron = scratch.output("convert duel.ron --to ron");
    assert!(ron.contains("\n    rival: (habit: Chaser, start: 6),\n"), "{ron}");
    let code = scratch.output("convert duel.ron --to code");
    assert_eq!(scratch.output(&format!("convert {} --to ron", code.trim())), ron);
    for format in ["eggs", "deltas"] {
        let message = scratch.failure(&format!("convert duel.ron --to {format}"), 1);
        assert!(message.contains("cannot hold") && message.contains("no rival"), "{message}");
    }
}

#[test]
fn a_picture_shows_the_rival() {
    let scratch = scratch();
    let picture = |name: &str| {
        scratch.output(&format!("render {name}.ron --tick 0 -o {name}.png"));
        std::fs::read(scratch.0.path().join(format!("{name}.png"))).unwrap()
    };
    let first = picture("duel");
    scratch.write("duel.ron", DUEL.replace("start: 6", "start: 7"));
    assert!(first != picture("duel"));
    scratch.output("render duel.ron -o duel.gif");
    assert!(std::fs::read(scratch.0.path().join("duel.gif")).unwrap().starts_with(b"GIF89a"));
}

#[test]
fn options_for_one_basket_are_refused_by_name() {
    for (command, option) in [
        ("solve duel.ron --table", "--table"),
        ("review duel.ron --moves S --top 3", "--top"),
        ("review duel.ron --moves S --json", "--json"),
        ("review duel.ron --columns 1", "--columns"),
        ("convert duel.ron --to ron --until 3", "--until"),
        ("render duel.ron --moves S --best -o out.gif", "--best"),
        ("render duel.ron --view table -o out.gif", "this view"),
    ] {
        let message = scratch().failure(command, 1);
        assert!(message.contains(&format!("is a duel, and {option} is only for")), "{message}");
    }
}

#[test]
fn a_faulty_duel_is_refused_with_the_line_and_the_cause() {
    for (good, bad, cause) in [
        ("width: 8", "width: 41", "too large to search"),
        ("(1, 6)", "(1, 2001)", "too large to search"),
        ("At(1)", "At(5)", "overlap at the start"),
        ("At(1)", "Free", "found a free start"),
        ("start: 6", "start: 0", "starts outside the field"),
        ("start: 6", "start: 8", "starts outside the field"),
        ("Chaser", "Chasr", "one of the habits `Chaser`, `Glutton`"),
    ] {
        let scratch = Scratch::with(&[("bad.ron", &DUEL.replace(good, bad))]);
        let message = scratch.failure("solve bad.ron", 1);
        assert!(message.contains("bad.ron: line 2: ") && message.contains(cause), "{message}");
    }
}
