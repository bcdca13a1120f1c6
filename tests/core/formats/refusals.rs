//! Puzzle files that are wrong: each is refused with its line and cause.

use std::io::{self, Read};

use eggfall::formats;

use super::{EXAMPLE, assert_refused, read, refusal};

#[test]
fn a_fault_in_an_egg_is_named() {
    for (egg, cause) in [
        ("5 1", "found `5`, expected a column from 1 to 4"),
        ("0 1", "found `0`, expected a column from 1 to 4"),
        ("2 -1", "found `-1`, expected a height from 0"),
        ("2 \u{2212}1", "expected a height"),
        ("2 1.0", "a whole number"),
        ("2 4294967296", "to 4294967295"),
        ("2 18446744073709551617", "to 4294967295"),
        ("2 1,000", "no thousands mark"),
        ("2 1\u{202f}000", "no thousands mark"),
        ("2 1 000", "no thousands mark"),
        ("2 1\u{200b}0", "remove the zero-width space"),
        ("2 1 the 2nd egg", "a note with digits needs a `#`"),
        ("2 1st", "found `1st`, expected a height"),
        ("2 high", "found `high`, expected a height"),
        ("2 1 / 2", "found `/ 2`, expected the end of the line"),
        ("2,1", "only where the header uses it"),
        ("2", "found the end of the line, expected a height"),
        ("2 1 1", "found `1`, expected the end of the line"),
        ("2 1 \"", "expected the end of the line"),
        ("-", "found `-`, expected a column"),
        ("2 \u{1b}[2J", r"found `\u{1b}[2J`"),
    ] {
        assert_refused(format!("4 3\n1 1\n\n{egg}\n3 3\n"), 4, cause);
    }
}

#[test]
fn a_fault_in_a_line_of_deltas_is_named() {
    for (header, line, cause) in [
        ("3000 2", "3000", "a column from 0 to 2999"),
        ("3000 2", "1,500", "no thousands mark"),
        ("3000 2", "1\u{a0}500", "no thousands mark"),
        ("3000;2", "1,500", "no thousands mark"),
        ("3000,2", "\"1,500\"", "no thousands mark"),
        ("3000,2", "1,,5", "an empty cell"),
        ("3000 2", "- 5", "the end of the line after `-`"),
        ("3000 2", "5 two eggs", "a note on this line needs a `#`"),
        ("3000 2", "- none", "a note on this line needs a `#`"),
        ("3000 2", "5 -", "found `-`, expected a column"),
        ("3000 2", "-5", "found `-5`"),
        ("3000 2", "00000000015000", "found `00000000015000`"),
    ] {
        assert_refused(format!("{header}\n3\n7\n{line}\n-\n"), 4, cause);
    }
}

#[test]
fn the_count_must_be_kept_exactly() {
    assert_refused("4 3\n1 1\n", 3, "after 1 egg, expected the 3 promised on line 1");
    assert_refused("4 1\n1 1\n\n2 2\n", 4, "found `2 2`, expected the end of the file");
    assert_refused("4 2\n3\n1\n\n2", 5, "write `-` for a tick with no eggs");
    assert_refused("4 2\n1\n1\n-\n", 4, "after the 1 line promised on line 2");
    assert_refused("4 2\n4000000000\n1", 3, "the 4000000000 promised");
    assert_refused("4 100000000\n1 1\n", 3, "the 100000000 promised");
    assert_refused("4 100000001\n1 1\n", 1, "limit of 100 million");
}

#[test]
fn a_false_count_says_which_line_was_taken_for_the_title_or_the_header() {
    for body in ["4 3\n1 1\n", "4 0\n1 1\n", "4 2\n3\n1\n"] {
        let error = refusal(format!("Rain in the afternoon\n{body}"));
        assert!(error.cause().ends_with("line 1, `Rain in the afternoon`, was read as a title"));
    }
    assert_refused(
        format!("12 3 go\n{EXAMPLE}"),
        5,
        "line 1 begins with two numbers, so it is the header",
    );
}

#[test]
fn a_title_that_would_do_as_the_header_is_not_guessed_at() {
    for line in ["W=3 N=2", "(3, 2)", "3 x 2", "3|2", "３ ２", "3 columns and 2 eggs", "\u{1}3 2"]
    {
        assert_refused(format!("{line}\n2 1\n1 4"), 1, "expected `3 2` for a header, or a `#`");
        assert_refused(format!("{line}\n2 5\n1 4"), 3, "was read as a title");
        assert_eq!(read(format!("{line}\n3 2\n2 1\n1 4")).about.name.as_deref(), Some(line));
    }
    assert_eq!(read("Level 3 2\n2 1\n1 4").eggs().len(), 1);
    assert_refused(format!("/* mine */\n{EXAMPLE}"), 1, "a comment with `#` or `//`");
}

#[test]
fn a_bad_header_is_never_taken_for_a_title() {
    // Were the first line passed over, a valid level would follow.
    for header in ["4", "4 2 1", "4.0 2", "-4 2", "4 2x", "1,000 2", "4e3 2", "4 99999999999"]
        .into_iter()
        .flat_map(|header| [header.to_owned(), format!("{header} (W, N)")])
        .filter(|header| header != "4 (W, N)")
        .chain(["4 2: eggs", "4 2 of level 9", "4\u{200b}2 eggs", "4 2(eggs)"].map(String::from))
    {
        assert_eq!(refusal(format!("{header}\n3 1\n1 1\n")).line(), Some(1), "{header}");
    }
    assert_refused("3\n8 2\n1\n-\n4\n", 1, "found `3`, expected a header of two numbers");
    assert_refused(format!("Rain\nby me\n{EXAMPLE}"), 2, "found `by me`, expected a header");
    assert_refused("NaN 3\n3 1\n1 1\n2 2\n", 4, "line 1, `NaN 3`, was read as a title");
    assert_refused("1 0", 1, "at least 2 to hold the basket");
    assert_refused("4 0\n1\n-", 1, "found 0 rows");
    assert_refused("4 2\n0", 2, "a number of lines from 1");
    assert_refused("", 1, "found the end of the file, expected a header");
    assert_refused("# nothing\n", 2, "found the end of the file, expected a header");
}

#[test]
fn what_is_not_text_is_called_so() {
    let unmarked: Vec<_> = EXAMPLE.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_refused(unmarked, 1, "UTF-16 with a byte order mark");
    assert_refused(b"GIF89a\x10\0\x10\0", 1, "a zero byte");
}

#[test]
fn an_endless_stream_is_refused_in_a_few_words() {
    for (start, byte, cause) in [
        ("", 0, "a zero byte"),
        ("", b'7', "expected a width"),
        ("", b'a', "a short title"),
        ("4 1\n1 ", b'7', "expected a height"),
        ("4 900000\n1 1\n1 ", b'0', "expected a height"),
        ("4 900000\n1 1\n#", b'x', "limit of 128 MiB"),
        ("Level(", b' ', "limit of 64 MiB"),
    ] {
        let error = formats::read(start.as_bytes().chain(io::repeat(byte)), None).unwrap_err();
        assert!(error.cause().contains(cause) && error.cause().len() < 200, "{error}");
    }
}
