//! Runs as files, and levels and runs as codes.

use std::io::Write;

use data_encoding::BASE32_NOPAD;
use eggfall::campaign;
use eggfall::catalog::code;
use eggfall::formats::code::CodeError;
use eggfall::formats::{self, Format};
use eggfall::generate::{self, Difficulty};
use eggfall::level::{About, Basket, Egg, Field, Level, Sight, Speed, Spot, Start};
use eggfall::rules::{Move, Route};
use eggfall::world::World;
use flate2::write::DeflateEncoder;
use flate2::{Compression, Crc};
use proptest::prelude::*;

use crate::support::{any_moves, example, route_of, seeded, small_level};

/// Codes that people may have kept: a line for each, with the name that it opens under.
const KEPT_CODES: &str = include_str!("kept-codes.txt");

fn example_run() -> (Level, Route) {
    let level = example();
    let route = Route::parse_through(&level, 0, "2S3R2S3L").unwrap();
    (level, route)
}

fn example_code() -> String {
    let (level, route) = example_run();
    code::write(&level, Some(&route)).unwrap()
}

fn opened(text: &str) -> Result<(Level, Option<Route>), CodeError> {
    code::read(text).map(|file| (file.level, file.route))
}

fn run_file(level: &Level, route: &Route) -> String {
    let mut text = Vec::new();
    formats::write_ron(level, Some(route), &mut text).unwrap();
    String::from_utf8(text).unwrap()
}

/// A code with a valid length and checksum around any payload.
fn forged(payload: &[u8]) -> String {
    let mut packer = DeflateEncoder::new(Vec::new(), Compression::best());
    packer.write_all(payload).unwrap();
    let packed = packer.finish().unwrap();
    let mut bytes = [&(packed.len() as u16 + 6).to_be_bytes(), &packed[..]].concat();
    let mut crc = Crc::new();
    crc.update(&bytes);
    bytes.extend(crc.sum().to_be_bytes());
    format!("eggfall-1-{}", BASE32_NOPAD.encode(&bytes))
}

proptest! {
    #![proptest_config(seeded(128))]

    #[test]
    fn a_run_comes_back_from_its_code_and_from_its_file(
        mut level in small_level(), moves in any_moves(7), name in ".{0,12}", speed in 0.1..99.0,
        is_puzzle: bool, world in prop::option::of(prop::sample::select(&World::ALL[..])),
    ) {
        level.about = About {
            name: Some(name),
            author: None,
            advice: Some("level: (\n".into()),
            speed: Speed::new(speed).unwrap(),
            is_puzzle,
            world,
        };
        let route = route_of(&level, level.field().usual_start(), &moves);
        let parsed = formats::read(run_file(&level, &route).as_bytes(), None).unwrap();
        prop_assert_eq!((&parsed.level, parsed.route.as_ref()), (&level, Some(&route)));
        for route in [Some(route), None] {
            let text = code::write(&level, route.as_ref()).unwrap();
            prop_assert_eq!(opened(&text), Ok((level.clone(), route)));
        }
    }

    #[test]
    fn a_forged_payload_never_panics(kind in 0..2u8, rest in prop::collection::vec(0..4u8, 0..60)) {
        let outcome = opened(&forged(&[&[kind], &rest[..]].concat()));
        prop_assert!(matches!(outcome, Err(CodeError::Damaged | CodeError::UnknownLevel)));
    }
}

#[test]
fn the_sloppiest_run_of_any_built_in_level_takes_under_300_characters() {
    let mut longest = 0;
    let mut random = 1u64;
    for (level, _) in campaign::all().into_iter().filter(|(level, _)| !level.is_duel()) {
        for attempt in 0..12 {
            let mut route = Route::new(Spot::new(0, level.field().usual_start()));
            let mut step = 0;
            for _ in 0..level.last_tick() {
                random = random.wrapping_mul(6364136223846793005).wrapping_add(1442695040888963407);
                // Half of the runs never make the same move twice, which is the most to write.
                let roll = (random >> 33) as usize;
                step = if attempt % 2 == 0 { roll } else { step + 1 + roll % 2 } % 3;
                route.go_to(Move::ALL[step].repeated(level.field(), route.end(), 1));
            }
            // Some are ended early.
            let part = level.up_to(level.last_tick() - attempt / 8);
            route.truncate(part.last_tick());
            let text = code::write(&part, Some(&route)).unwrap();
            assert_eq!(opened(&text), Ok((part, Some(route))));
            longest = longest.max(text.len());
        }
    }
    println!("the longest has {longest} characters");
    assert!(longest < 300, "{longest}");
}

#[test]
fn codes_that_were_given_out_go_on_opening() {
    for (text, name) in KEPT_CODES.lines().map(|line| line.split_once(' ').unwrap()) {
        let file = code::read(text).unwrap_or_else(|error| {
            panic!(
                "{name}: {error}. Codes name a built-in level by its content, so keep it as it is"
            )
        });
        assert_eq!(file.name, name);
    }
    let listed = code::read(KEPT_CODES).unwrap();
    assert_eq!((listed.level.eggs(), listed.route), (example().eggs(), Some(example_run().1)));
}

#[test]
fn a_generated_level_travels_in_full() {
    let level = generate::level("breakfast", "10".parse::<Difficulty>().unwrap());
    let text = code::write(&level, None).unwrap();
    assert_eq!(formats::code::read(&text, |_| None), Ok((level, None)));
}

#[test]
fn a_code_survives_chat_and_mail() {
    let text = example_code();
    assert!(text.bytes().all(|it| it.is_ascii_lowercase() || it.is_ascii_digit() || it == b'-'));
    let broken_by = |gap: &str, width| {
        let lines: Vec<_> = text.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        lines.join(gap)
    };
    for sent in [
        format!("  {text}\r\n"),
        format!("Eggfall - try `{text}` and beat my 6!"),
        format!("```\n{text}\n```"),
        format!("“{text}”."),
        format!("<https://example.org/eggfall-web/#{text}>"),
        text.to_uppercase(),
        text.replace('-', "\u{2011}"),
        broken_by("\r\n> ", 30),
        broken_by("=\n", 8),
        broken_by(" ", 3),
        broken_by("-\n", 40),
        broken_by("\u{200b}", 1),
    ] {
        assert_eq!(opened(&sent), opened(&text), "{sent}");
    }
    assert_eq!(opened(&text).unwrap().1, Some(example_run().1));
}

#[test]
fn every_cut_and_every_changed_character_is_refused() {
    let text = example_code();
    for at in "eggfall-1-".len()..text.len() {
        assert_eq!(opened(&text[..at]), Err(CodeError::Cut));
        for sign in "abcdefghijklmnopqrstuvwxyz0123456789".chars() {
            let changed = format!("{}{sign}{}", &text[..at], &text[at + 1..]);
            assert!(changed == text || opened(&changed).is_err(), "{changed}");
        }
    }
    assert_eq!(opened(&text.replace("-1-", "-2-")), Err(CodeError::Newer));
    assert_eq!(opened("5 10\n2 1"), Err(CodeError::Missing));
    assert_eq!(opened(&forged(&[0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 0])), Err(CodeError::UnknownLevel));
}

#[test]
fn what_is_past_a_limit_is_refused_both_ways() {
    let bomb = forged(&vec![0; 16 << 20]);
    assert_eq!(opened(&bomb), Err(CodeError::Oversized("1 MiB when unpacked")));
    let endless = format!("eggfall-1-{}", "7".repeat(8 << 20));
    assert_eq!(opened(&endless), Err(CodeError::Oversized("32,000 characters")));

    let field = Field::new(u32::MAX, Basket::Double, Start::Free, Sight::Full).unwrap();
    let scattered = (0..20_000u32).map(|it| Egg::new(it.into(), it.wrapping_pow(5) / 2));
    for eggs in [scattered.collect(), vec![Egg::new(1, 1); 600_000]] {
        assert_eq!(
            code::write(&Level::new(field, eggs).unwrap(), None),
            Err(CodeError::DoesNotFit)
        );
    }
}

#[test]
fn a_run_reads_the_same_however_it_is_saved() {
    let (level, route) = example_run();
    let text = run_file(&level, &route);
    let (head, inner) = text.split_once("    level:").unwrap();
    for saved in [
        format!("\u{feff}// mine\r\n{}// (end", text.replace('\n', "\r\n")),
        text.replace("    ", "\u{a0}"),
        text.replace("2S3R2S3L", "s s rrr\", \"ss lll"),
        format!("Run(level: {}{})", inner.trim_end().trim_end_matches(')'), &head[4..]),
    ] {
        let parsed = formats::read(saved.as_bytes(), None).unwrap();
        assert_eq!((&parsed.level, parsed.route.as_ref()), (&level, Some(&route)), "{saved}");
        assert!(parsed.format == Format::Ron && formats::resembles_level(saved.as_bytes()));
    }
}

#[test]
fn a_bad_run_is_refused_with_its_line() {
    let (level, route) = example_run();
    let text = run_file(&level, &route);
    for (old, new, refusal) in [
        (
            "version: 1,",
            "version: 2, laps: 3,",
            "line 2: found version 2, expected 1: this run needs",
        ),
        ("start: 1", "start: 2", "line 3: found a start in column 2, expected one from 1 to 1"),
        ("start: 1,", "start: 1, score: 99,", "line 3: Unexpected field named `score`"),
        ("3L", "4L", "line 4: in the moves, character 7: found a move past the last tick"),
        ("3L", "3X", "line 4: in the moves, character 8: found `X`"),
        ("width", "widht", "line 9: found the field `widht`, expected a known one: write `width`"),
        ("level:", "stage:", "line 1: found a run with no level"),
    ] {
        let error = formats::read(text.replacen(old, new, 1).as_bytes(), None).unwrap_err();
        assert!(error.to_string().starts_with(refusal), "{error}");
    }
    for length in 0..text.trim_end().len() {
        assert!(formats::read(&text.as_bytes()[..length], None).is_err());
    }
}
