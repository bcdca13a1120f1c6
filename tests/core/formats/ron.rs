//! RON as it is written by hand, and by the writer.

use eggfall::formats::{self, Format};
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
    for (valid, faulty, line, cause) in [
        ("version: 1", "version: 0", 2, "found version 0"),
        ("author", "auther", 4, "found the field `auther`, expected a known one: write `author`"),
        ("author", "by", 4, "found the field `by`, expected one of `version`, `name`, `author`"),
        ("2.5", "NaN", 6, "expected a speed from 0.1"),
        ("2.5", "0", 6, "expected a speed from 0.1"),
        ("width: 4", "width: -4", 7, "found `-4`, expected a whole number"),
        ("basket: 1", "basket: 3", 8, "1 or 2"),
        ("At(3)", "At(0)", 9, "from 1 to 4"),
        ("At(3)", "At(5)", 9, "from 1 to 4"),
        ("At(3)", "Anywhere", 9, "expected `At(number)` or `Free`"),
        ("Rows(2)", "Rows(0)", 10, "at least 1"),
        ("sight: Rows(2)", "length: 1", 10, "from 2, when the last egg lands"),
        ("\"o..2\"", "// a comment\n\"o..\"", 14, "a row of length 3, expected the width, 4"),
        ("o..2", "O..2", 13, "found `O`"),
        ("width: 4,", "", 16, "expected the field `width`"),
    ] {
        assert_refused(FULL.replace(valid, faulty), line, cause);
    }
    let list = "Level(version: 1, width: 3, eggs: List([\n(1, 1),\n(4, 1),\n]))";
    assert_refused(list, 3, "found column 4, expected one from 1 to 3");
    assert_refused(list.replace("(4, 1)", "(1, 9000000000)"), 3, "found tick 9000000000");
    assert_refused(b"Level(\nname: \"Caf\xe9\")", 2, "expected UTF-8");
}

#[test]
fn an_everyday_slip_is_answered_briefly_with_what_to_write() {
    for (valid, typo, line, advice) in [
        ("At(3)", "3", 9, "write `start: At(3)`"),
        ("At(3)", "at(3)", 9, "write `start: At(3)`"),
        ("At(3)", "At 3", 9, "write `start: At(3)`"),
        ("At(3)", "\"free\"", 9, "write `start: Free`"),
        ("Rows(2)", "2", 10, "write `sight: Rows(2)`"),
        ("Rows(2)", "2 rows", 10, "write `sight: Rows(2)`"),
        ("Rows(2)", "full", 10, "write `sight: Full`"),
        ("2.5", "2,5", 6, "write `speed: 2.5`"),
        ("width: 4", "width: \"4\"", 7, "write `width: 4`"),
        ("width: 4", "width: 4.0", 7, "write it as in `width: 8`"),
        ("width: 4", "width: ", 7, "write it as in `width: 8`"),
        ("width: 4", "width = 4", 7, "write `width:`"),
        ("width: 4", "Width: 4", 7, "write `width`"),
        ("width: 4", "\"width\": 4", 7, "write `width`"),
        ("width: 4,", "width: 4", 7, "write `,` after `4`"),
        ("width: 4,", "width: 4;", 7, "write `,` after `4`"),
        ("width: 4,", "width: 4,,", 7, "remove this comma"),
        ("width: 4,", "width: 4, # wide", 7, "write `//`"),
        ("width: 4,", "width: 4, width: 5,", 7, "remove the other"),
        ("\"Wait.\"", "“Wait.”", 5, "write `advice: \"Wait.\"`"),
        ("\"Wait.\"", "'Wait.'", 5, "write `advice: \"Wait.\"`"),
        ("\"Wait.\"", "Wait, then go", 5, "write `advice: \"Wait, then go\"`"),
        ("\"Wait.\"", "\"Wait.", 5, "end it with a straight `\"`"),
        ("\"Wait.\"", "\"Say \"go\"\"", 5, "write `\\\"`"),
        ("\"Wait.\"", "\"C:\\eggs\"", 5, "write `\\\\`"),
        ("\"Wait.\"", "\"Wait.”, name: \"a", 5, "end it with a straight `\"`"),
        ("Level(", "Two hens\nLevel(", 1, "write `//` before it"),
        ("Level(", "Level {", 1, "begin with `Level(`"),
        ("Level(", "{", 1, "begin with `Level(`"),
        ("Level(", "level(", 1, "begin with `Level(`"),
        ("Level(", "", 2, "begin with `Level(`"),
        ("Rows([", "[", 11, "write `eggs: Rows([\"o.\", ...])`"),
        ("Rows([", "Rows(", 11, "write `eggs: Rows([\"o.\", ...])`"),
        ("Rows([", "[(1, 2),", 11, "write `eggs: List([(column, tick), ...])`"),
        ("Rows([", "List([", 12, "write `Rows` in place of `List`"),
        ("\"....\"", "(1, 2)", 12, "write `List` in place of `Rows`"),
        ("\"o..2\"", "o..2", 13, "write `\"o..2\"`"),
        ("\"o..2\",", "\"o..2\"", 13, "write `,` after `\"o..2\"`"),
        ("]),", "),", 15, "`])` to end the eggs"),
        ("]),\n)", "]),", 15, "`)` to end the level"),
        ("]),\n)", "]),\n);", 16, "remove it"),
        ("version: 1,", "", 16, "write it as in `version: 1`"),
    ] {
        let text = FULL.replace(valid, typo);
        assert_refused(&text, line, advice);
        // The window has room for this much.
        assert!(refusal(text).cause().len() <= 180, "{typo}");
    }
}

#[test]
fn odd_spaces_are_plain_ones_except_in_a_text() {
    for space in ["\u{a0}", "\u{202f}", "\u{3000}", " \u{200b}", "\u{c}"] {
        let spaced = FULL.replace("    ", &space.repeat(4)).replace(": ", &format!(":{space}"));
        assert_eq!(read(&spaced), read(FULL), "{space:?}");
        assert_refused(spaced.replace("At(3)", "At(9)"), 9, "from 1 to 4");
        assert_refused(spaced.replace("At(3)", "3"), 9, "write `start: At(3)`");
    }
    let level = read(FULL.replace("o..2", "o  2").replace(' ', "\u{a0}"));
    assert_eq!(level.eggs(), read(FULL).eggs());
    assert_eq!(read(FULL.replace("o..2", "o\u{2007}.\u{200b}2")), read(FULL));
    assert_eq!(level.about.name.as_deref(), Some("Two\u{a0}\"hens\""));
}

#[test]
fn the_size_limit_is_known_to_the_byte_without_writing() {
    const LIMIT: usize = 64 << 20;
    let eggs: Vec<_> = (0..1_000).map(|egg| (egg % 5, u64::from(egg * egg))).collect();
    let mut level = level(example().field(), &eggs);
    level.about.name = Some(String::new());
    let room = LIMIT - written(&level, Format::Ron).unwrap().len();
    level.about.name = Some("a".repeat(room));
    assert!(formats::check_fits(&level, Format::Ron).is_ok());
    level.about.name = Some("a".repeat(room + 1));
    let refusal = formats::check_fits(&level, Format::Ron).unwrap_err();
    assert!(refusal.to_string().ends_with("it needs at most 64 MiB of text"));
}

#[test]
fn a_newer_version_is_named_whatever_else_it_holds() {
    assert_refused("Level(\nwind: [Left(2)],\nversion: 3,\nhens: @)", 3, "needs a newer Eggfall");
    assert_refused(FULL.replace("version: 1", "version: 3"), 2, "needs a newer Eggfall");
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
