mod large;
mod marks;
mod refusals;
mod ron;
mod saved;

use eggfall::formats::{self, Format, Parsed, ReadError, WriteError, printable};
use eggfall::level::{About, Basket, Field, Level, MAX_TICK, Sight, Speed, Start};
use eggfall::world::World;
use proptest::prelude::*;

use crate::support::{example, level, rows, seeded, small_level};

const EXAMPLE: &str = "5 10\n2 1\n1 4\n5 4\n4 5\n5 7\n4 7\n2 7\n2 9\n1 10\n5 10\n";
const DELTAS: &str = "8 3\n4\n0 7\n-\n5\n-\n";

#[track_caller]
fn read(text: impl AsRef<[u8]>) -> Level {
    formats::read(text.as_ref(), None).unwrap().level
}

#[track_caller]
fn refusal(text: impl AsRef<[u8]>) -> ReadError {
    formats::read(text.as_ref(), None).unwrap_err()
}

#[track_caller]
fn assert_refused(text: impl AsRef<[u8]>, line: u64, cause: &str) {
    let error = refusal(text);
    assert!(error.line() == Some(line) && error.cause().contains(cause), "{error}");
}

fn written(level: &Level, format: Format) -> Result<String, WriteError> {
    let mut text = Vec::new();
    let outcome = formats::write(level, format, &mut text);
    assert!(outcome.is_ok() || text.is_empty(), "a refusal must write nothing");
    outcome.map(|()| String::from_utf8(text).unwrap())
}

fn deltas_field(width: u32, sight: u32) -> Field {
    Field::new(width, Basket::Single, Start::Free, rows(sight)).unwrap()
}

#[test]
fn each_puzzle_format_is_told_from_its_content_and_has_its_own_rules() {
    let eggs = Parsed { level: example(), format: Format::Eggs, route: None };
    assert_eq!(formats::read(EXAMPLE.as_bytes(), None), Ok(eggs));

    let level = level(deltas_field(8, 3), &[(0, 3), (7, 3), (5, 5)]).ending_at(6).unwrap();
    assert_eq!(
        formats::read(DELTAS.as_bytes(), None),
        Ok(Parsed { level, format: Format::Deltas, route: None })
    );
}

#[test]
fn a_format_that_is_given_overrides_the_content() {
    for (text, format) in
        [(DELTAS, Format::Eggs), (EXAMPLE, Format::Deltas), (EXAMPLE, Format::Ron)]
    {
        assert!(formats::read(text.as_bytes(), Some(format)).is_err(), "{format}");
    }
}

#[test]
fn the_smallest_and_largest_numbers_are_read() {
    assert_eq!(read("2 0").eggs(), []);
    assert_eq!(read("2 1\n1 0").last_tick(), 0);
    let far = read("4294967295 1\n4294967295 4294967295");
    assert_eq!(far, level(far.field(), &[(u32::MAX - 1, u32::MAX.into())]));
    let deep = read("4294967295 4294967295\n2\n-\n4294967294");
    assert_eq!(deep, level(deltas_field(u32::MAX, u32::MAX), &[(u32::MAX - 1, 1 << 32)]));
}

#[test]
fn a_format_refuses_a_level_that_it_cannot_hold_and_says_why() {
    let needs = |level: &Level, format| written(level, format).unwrap_err().to_string();
    let of_deltas = needs(&read(DELTAS), Format::Eggs);
    for need in ["basket of 2", "start in the first", "full sight", "no empty ticks"] {
        assert!(of_deltas.contains(need), "{of_deltas}");
    }
    let of_eggs = needs(&example(), Format::Deltas);
    for need in ["basket of 1", "free start", "a sight"] {
        assert!(of_eggs.contains(need), "{of_eggs}");
    }
    assert!(needs(&level(example().field(), &[(0, 1 << 32)]), Format::Eggs).contains("below 2^32"));
    assert!(needs(&level(deltas_field(3, 4), &[(0, 3)]), Format::Deltas).contains("top row"));
    assert!(
        needs(&level(deltas_field(3, 1), &[(0, MAX_TICK)]), Format::Deltas).contains("2^32 lines")
    );

    let mut wordy = example();
    wordy.about.advice = Some("left ".repeat(1_000));
    assert!(needs(&wordy, Format::Eggs).contains("4 KB"));
}

#[test]
fn a_puzzle_with_nothing_to_say_is_written_as_bare_numbers() {
    assert_eq!(written(&read(DELTAS), Format::Deltas).unwrap(), DELTAS);
    assert_eq!(written(&read("3 2\n3 9\n1 4"), Format::Eggs).unwrap(), "3 2\n1 4\n3 9\n");
}

#[test]
fn a_name_that_would_not_read_back_as_a_title_is_written_as_a_note() {
    for name in
        ["3 2 1 go", "12 34 eggs", "1, 2, go", "W=5 N=11", "a // b", "version: 2", "Level(1)"]
    {
        let mut level = example();
        level.about.name = Some(name.into());
        let text = written(&level, Format::Eggs).unwrap();
        assert!(text.starts_with(&format!("#: name \"{name}\"\n5 10\n")), "{text}");
        assert_eq!(read(text), level);
    }
}

#[test]
fn text_is_made_safe_for_a_terminal_and_otherwise_left_alone() {
    assert_eq!(printable("a\u{1b}[2J\n\u{202e}\u{9b}"), r"a\u{1b}[2J\n\u{202e}\u{9b}");
    assert_eq!(printable("Дождь \"é\" C:\\eggs"), "Дождь \"é\" C:\\eggs");
}

fn any_about() -> impl Strategy<Value = About> {
    let text = || prop::option::of("[ a1#,;\"\\\\(/\n\u{1b}é\u{a0}-]{0,6}");
    let speed = prop_oneof![Just(5.0), Just(12.0), 0.1..1e9].prop_map(|it| Speed::new(it).unwrap());
    let world = prop::option::of(prop::sample::select(&World::ALL[..]));
    (text(), text(), text(), speed, any::<bool>(), world).prop_map(
        |(name, author, advice, speed, is_puzzle, world)| About {
            name,
            author,
            advice,
            speed,
            is_puzzle,
            world,
        },
    )
}

/// The eggs of `source` under the rules of `format`.
fn suited_to(format: Format, source: &Level, empty_ticks: u64) -> Level {
    let width = source.field().width() + 1;
    let (field, delay, empty_ticks) = match format {
        Format::Eggs => {
            (Field::new(width, Basket::Double, Start::At(0), Sight::Full).unwrap(), 0, 0)
        }
        Format::Deltas => (deltas_field(width, 2), 2, empty_ticks),
        Format::Ron => (source.field(), 0, empty_ticks),
    };
    let eggs: Vec<_> = source.eggs().iter().map(|egg| (egg.column(), egg.tick() + delay)).collect();
    level(field, &eggs).ending_at(source.last_tick() + delay + empty_ticks).unwrap()
}

fn any_format() -> impl Strategy<Value = Format> {
    prop::sample::select(&[Format::Eggs, Format::Deltas, Format::Ron][..])
}

proptest! {
    #![proptest_config(seeded(1_000))]

    #[test]
    fn writing_then_reading_gives_back_the_level(
        source in small_level(), about in any_about(), format in any_format(), empty_ticks in 0..3u64,
    ) {
        let mut level = suited_to(format, &source, empty_ticks);
        level.about = about;
        let text = written(&level, format).unwrap();
        prop_assert!(text.lines().all(|line| printable(line) == line), "{}", text);
        prop_assert_eq!(formats::read(text.as_bytes(), None), Ok(Parsed { level, format, route: None }), "{}", text);
    }

    #[test]
    fn a_damaged_file_is_read_or_refused_with_a_line_and_printable_words(
        source in small_level(),
        format in any_format(),
        forced in prop::option::of(any_format()),
        damage in prop::collection::vec((any::<prop::sample::Index>(), any::<u8>()), 1..4),
    ) {
        let mut bytes = written(&suited_to(format, &source, 0), format).unwrap().into_bytes();
        for (place, byte) in damage {
            *place.get_mut(&mut bytes) = byte;
        }
        if let Err(error) = formats::read(&bytes[..], forced) {
            prop_assert!(error.line().is_some());
            prop_assert_eq!(printable(error.cause()), error.cause());
        }
    }
}
