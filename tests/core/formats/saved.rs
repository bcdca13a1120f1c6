//! Files as people save them.

use std::io::{self, Read};

use eggfall::formats;

use super::{DELTAS, EXAMPLE, read};

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    format!("\u{feff}{text}").encode_utf16().flat_map(bytes).collect()
}

fn each_line(text: &str, change: impl Fn(&str) -> String) -> String {
    text.lines().map(|line| change(line) + "\n").collect()
}

#[test]
fn every_way_of_saving_reads_as_the_clean_file() {
    for clean in [EXAMPLE, DELTAS] {
        let forms = [
            clean.replace('\n', "\r\n"),
            clean.replace('\n', "\r"),
            clean.trim_end().into(),
            format!("\u{feff}{clean}"),
            clean.replace(' ', "\t"),
            clean.replace(' ', " \t  "),
            clean.replace(' ', "\u{a0}"),
            clean.replace(' ', ","),
            clean.replace(' ', "; "),
            clean.replace('\n', " \n\n \t\n"),
            clean.replace('\n', " # 1, 2; 3\n#4 5\n"),
            clean.replace('\n', "#\n"),
            clean.replace('\n', " // 1, 2; 3\n//4 5\n"),
            clean.replace('\n', "//\n"),
            clean.replace('\n', "\n\u{c}"),
            clean.replace('\n', "\u{c}\n\u{c}\n"),
            clean.replace('\n', "\u{200b}\n\u{feff}"),
            clean.replace(' ', "\u{200b} \u{2060}"),
            clean.replace(' ', "\u{2007}"),
            each_line(clean, |line| format!("{line:>9}")),
            each_line(clean, |line| format!(",{},,\n,,,", line.replace(' ', ","))),
            each_line(clean, |line| format!(";;\n{};;", line.replace(' ', ";"))),
            each_line(clean, |line| format!("\"{}\",\"\"", line.replace(' ', "\",\""))),
            format!("\"# a comment, in a cell\",\n{}", clean.replace(' ', ",")),
            format!("sep=;\n{}", clean.replace(' ', ";")),
            format!("#{}\n{clean}{}", "long ".repeat(60_000), " ".repeat(300_000)),
        ];
        for form in forms {
            assert_eq!(read(&form), read(clean), "{form:.80?}");
        }
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            assert_eq!(read(utf16(clean, bytes)), read(clean));
        }
    }
    for dash in ["\u{2010}", "\u{2013}", "\u{2014}", "\u{2212}"] {
        assert_eq!(read(DELTAS.replace('-', dash)), read(DELTAS));
    }
}

#[test]
fn a_side_note_may_follow_any_line_of_fixed_length() {
    let noted = |text: &str, lines: usize, note: &str| {
        let line = |(index, line)| format!("{line}{}\n", if index < lines { note } else { "" });
        text.lines().enumerate().map(line).collect::<String>()
    };
    for note in [
        " columns and eggs",
        "\t(W, N; or so)",
        " _{[column & height] of an egg}",
        " <- first",
        " \u{2013} ширина",
        "\u{a0}\"a note\"",
        " words # and 2 digits",
    ] {
        for (clean, lines) in [(EXAMPLE, 1), (EXAMPLE, 11), (DELTAS, 1), (DELTAS, 2)] {
            assert_eq!(read(noted(clean, lines, note)), read(clean), "{note}");
            let sheet = noted(&clean.replace(' ', ";"), lines, &format!(";;{note}"));
            assert_eq!(read(sheet), read(clean), "{note}");
        }
    }
}

#[test]
fn a_line_that_begins_with_two_numbers_is_the_header() {
    // Under a title, the first egg would make a valid header.
    for header in [
        "3 2 columns and eggs",
        "3 2 (W N)",
        "3\u{a0}2 eggs",
        "\u{200b}3 2 go",
        "\u{202a}3 2\u{202c}",
        "03 02 x",
    ] {
        assert_eq!(read(format!("{header}\n2 1\n1 4")), read("3 2\n2 1\n1 4"), "{header}");
    }
}

#[test]
fn no_break_spaces_part_numbers_wherever_they_cannot_be_thousands_marks() {
    for text in
        ["900~2\n5~100\n7~300", "900 2\n5 100\n7~300", "3000~200\n1\n1~500", "900 2\n1\n1~500"]
    {
        assert_eq!(read(text.replace('~', "\u{a0}")), read(text.replace('~', " ")), "{text}");
    }
}

#[test]
fn a_title_names_the_level() {
    let named = |title: &str, body: &str| {
        let mut level = read(format!("# above\n{title}\n\n# below\n{body}"));
        let name = level.about.name.take();
        assert_eq!(level, read(body), "{title}");
        name.unwrap()
    };
    for title in [
        "Дождь",
        "3 little hens",
        "Level 2",
        "Level #3",
        "Rain, hail; snow",
        "Input (example)",
        "Name: Rain",
        "https://example.com/rain",
        "2031-05-01",
        "Level (easy)",
        "(draft)",
        "\"Eggs\"",
        "Infinity",
        "10x10",
    ] {
        assert_eq!(named(title, EXAMPLE), title);
        assert_eq!(named(title, DELTAS), title);
    }
    assert_eq!(named("  Rain  # not yet tested", EXAMPLE), "Rain");
    assert_eq!(named("Rain // not yet tested", EXAMPLE), "Rain");
    let sheet = EXAMPLE.replace(' ', ",");
    assert_eq!(named("Rain,,", &sheet), "Rain");
    assert_eq!(named("\"Rain, \"\"hail\"\"\",\"\"", &sheet), "Rain, \"hail\"");
}

#[test]
fn a_title_in_another_encoding_spoils_only_its_own_letters() {
    let level = read([b"Caf\xe9\n", EXAMPLE.as_bytes()].concat());
    assert_eq!(level.about.name.as_deref(), Some("Caf\u{fffd}"));
    assert_eq!(level.eggs(), read(EXAMPLE).eggs());
}

#[test]
fn a_note_that_is_not_understood_is_a_comment() {
    assert_eq!(
        read(format!("#: speed fast\n#: author me\n#: mood \"ok\"\n{EXAMPLE}")),
        read(EXAMPLE)
    );
}

#[test]
fn text_that_arrives_a_byte_at_a_time_reads_the_same() {
    struct Trickle<'a>(&'a [u8]);
    impl Read for Trickle<'_> {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            (&mut self.0).take(1).read(buffer)
        }
    }
    let text = format!("Déjà\r\n8 3\r\n3000\r\n{}", "0 7\r\n\u{2013}\r\n\r\n5\r\n".repeat(1_000));
    for bytes in [text.clone().into_bytes(), utf16(&text, u16::to_le_bytes)] {
        assert_eq!(formats::read(Trickle(&bytes), None).unwrap().level, read(&text));
    }
    let error = formats::read(Trickle(format!("{text}9").as_bytes()), None).unwrap_err();
    assert_eq!(error.line(), Some(4_004));
}
