//! RON as it is written by hand, and by the writer.

use eggfall::formats::Format;
use eggfall::level::{Basket, Field, MAX_TICK, Sight, Speed, Start};

use super::{assert_refused, read, refusal, written};
use crate::support::{example, level, rows};

const FULL: &str = r#"Level(
    version: 1,
    name: "Two \"hens\"",
    author: "Eggfall",
    advice: "Wait.",
    speed: 2.5,
    width: 4,
    basket: 1,
    start: At(3),
    sight: Rows(2),
    eggs: Rows([
        "....",
        "o..2",
        ".o..",
    ]),
)
"#;

#[test]
fn a_drawing_lands_from_its_last_row_and_is_written_back_as_it_was() {
    let field = Field::new(4, Basket::Single, Start::At(2), rows(2)).unwrap();
    let mut expected = level(field, &[(1, 1), (0, 2), (3, 2), (3, 2)]).ending_at(3).unwrap();
    expected.about.name = Some("Two \"hens\"".into());
    expected.about.author = Some("Eggfall".into());
    expected.about.advice = Some("Wait.".into());
    expected.about.speed = Speed::new(2.5).unwrap();
    assert_eq!(read(FULL), expected);
    assert_eq!(read(FULL.replace("o..2", "o  2")), expected);
    assert_eq!(written(&expected, Format::Ron).unwrap(), FULL);
}

#[test]
fn only_version_width_and_eggs_are_needed() {
    let field = Field::new(3, Basket::Double, Start::At(0), Sight::Full).unwrap();
    let text = "(version: 1, width: 3, eggs: List([(3, 7), (1, 0)]))";
    assert_eq!(read(text), level(field, &[(2, 7), (0, 0)]));
    let level = read(text.replace("width", "speed: 8, length: 20, start: Free, width"));
    assert_eq!((level.about.speed.ticks_per_second(), level.last_tick()), (8.0, 20));
    assert_eq!(level.field().start(), Start::Free);
}

#[test]
fn ron_is_known_after_comments_attributes_and_a_byte_order_mark() {
    for start in [
        "\u{feff}",
        "\n\n",
        "// one\n// 2 3\n",
        "/*\n4 5\n*/",
        "#![enable(implicit_some)]\n",
        "# mine\n",
    ] {
        assert_eq!(read(format!("{start}{FULL}")), read(FULL), "{start}");
        let line = 7 + start.matches('\n').count() as u64;
        assert_refused(format!("{start}{}", FULL.replace("width: 4", "width: 0")), line, "width");
    }
    assert_eq!(read(FULL.replace("Level(", "Level\n(").replace('\n', "\r\n")), read(FULL));
}

#[test]
fn each_fault_is_named_on_its_own_line() {
    for (sound, faulty, line, cause) in [
        ("version: 1", "version: 0", 2, "found version 0"),
        (
            "author",
            "auther",
            4,
            "found the field `auther`, expected one of `version`, `name`, `author`",
        ),
        ("2.5", "NaN", 6, "expected a speed from 0.1"),
        ("2.5", "0", 6, "expected a speed from 0.1"),
        ("width: 4", "width: -4", 7, "width: -4"),
        ("basket: 1", "basket: 3", 8, "1 or 2"),
        ("At(3)", "At(0)", 9, "from 1 to 4"),
        ("At(3)", "At(5)", 9, "from 1 to 4"),
        ("At(3)", "Anywhere", 9, "one of `At`, `Free`"),
        ("Rows(2)", "Rows(0)", 10, "at least 1"),
        ("sight: Rows(2)", "length: 1", 10, "from 2, when the last egg lands"),
        ("\"o..2\"", "// a comment\n\"o..\"", 14, "a row of length 3, expected the width, 4"),
        ("o..2", "O..2", 13, "found `O`"),
        ("width: 4,", "", 16, "expected the field `width`"),
    ] {
        assert_refused(FULL.replace(sound, faulty), line, cause);
    }
    let list = "Level(version: 1, width: 3, eggs: List([\n(1, 1),\n(4, 1),\n]))";
    assert_refused(list, 3, "found column 4, expected one from 1 to 3");
    assert_refused(list.replace("(4, 1)", "(1, 9000000000)"), 3, "found tick 9000000000");
    assert_refused(b"Level(\nname: \"Caf\xe9\")", 2, "expected UTF-8");
}

#[test]
fn a_newer_version_is_named_whatever_else_it_holds() {
    assert_refused("Level(\nwind: [Left(2)],\nversion: 2,\nhens: @)", 3, "needs a newer Eggfall");
    assert_refused(FULL.replace("version: 1", "version: 2"), 2, "needs a newer Eggfall");
}

#[test]
fn an_error_quotes_little() {
    let long = "x".repeat(10_000);
    let nested = format!("Level(name: {})", "[(".repeat(10_000));
    for text in [
        format!("Level({long}: 1)"),
        format!("{long:.200}()"),
        format!("(width: \"{long}\")"),
        nested,
    ] {
        assert!(refusal(text).cause().len() < 250);
    }
}

#[test]
fn what_cannot_be_drawn_is_listed() {
    let field = example().field();
    for eggs in [&[(1, 0)][..], &[(1, 1); 10], &[(1, MAX_TICK)]] {
        let level = level(field, eggs);
        let text = written(&level, Format::Ron).unwrap();
        assert!(text.contains("List(["), "{text}");
        assert_eq!(read(text), level);
    }
}
