use std::collections::HashSet;

use eggfall::formats::{self, Format};
use eggfall::generate::{self, Difficulty};
use eggfall::level::{Basket, Field, Level, Sight, Start};
use eggfall::solver::Oracle;
use eggfall::solver::rating::{Rating, first_guess};
use sha2::{Digest, Sha256};

use crate::campaign::{assert_fit_to_play, seconds};
use crate::rating::hinted_runs;

fn middling(seed: &str) -> Level {
    generate::level(seed, Difficulty::new(5).unwrap())
}

fn assert_as_asked(seed: &str, difficulty: Difficulty) -> Level {
    let level = generate::level(seed, difficulty);
    let rating = Rating::of(&level).difficulty();
    assert!(
        (rating - f32::from(difficulty.get())).abs() <= 0.5,
        "{seed} at {difficulty}: {rating}"
    );
    assert!((10.0..=60.0).contains(&seconds(&level)), "{seed} at {difficulty}");
    assert_eq!(first_guess(&level), Ok(None), "{seed} at {difficulty}");
    assert_fit_to_play(&level);
    level
}

/// The name, the speed and a digest of the field and the eggs.
pub fn fingerprint(level: &Level) -> String {
    let field = level.field();
    let shape = [field.width(), field.basket().pixels(), *field.starts().start()].map(u64::from);
    let eggs = level.eggs().iter().flat_map(|egg| [egg.tick(), egg.column().into()]);
    let numbers =
        shape.into_iter().chain([field.sight().horizon(0), level.last_tick()]).chain(eggs);
    let digest = Sha256::digest(numbers.flat_map(u64::to_le_bytes).collect::<Vec<_>>());
    let digest: String = digest[..6].iter().map(|byte| format!("{byte:02x}")).collect();
    format!("{}, {}, {digest}", level.about.name.as_ref().unwrap(), level.about.speed)
}

#[test]
fn a_difficulty_is_from_one_to_ten() {
    assert_eq!("10".parse().map(Difficulty::get), Ok(10));
    for text in ["0", "11", "256", "-1", "2.5", "hard", ""] {
        let error = text.parse::<Difficulty>().unwrap_err();
        assert_eq!(error.to_string(), "expected a whole number from 1 to 10");
    }
}

/// People share seeds and keep scores by them, so a change here is a change to announce.
#[test]
fn seeds_mean_the_same_everywhere() {
    let levels = [
        generate::level("egg", Difficulty::EASIEST),
        middling("яйцо"),
        generate::level("", Difficulty::HARDEST),
        generate::daily(2030, 2, 28),
        generate::wave("egg", 12),
    ];
    assert_eq!(
        levels.each_ref().map(fingerprint),
        [
            "Mellow Bells, 3, cc2c978ae173",
            "Hasty Balloons, 6.25, 6b1a679575a7",
            "Wild Slalom, 8.25, f275a3f03f09",
            "Merry Steps, 5.75, ae0949d52e8c",
            "Wave 12, 6.75, 25f4bad30fd6"
        ]
    );
}

#[test]
fn levels_are_as_asked_and_differ_between_seeds() {
    for difficulty in Difficulty::all() {
        let levels: Vec<_> =
            (0..16).map(|seed| assert_as_asked(&seed.to_string(), difficulty)).collect();
        let eggs: HashSet<_> = levels.iter().map(Level::eggs).collect();
        let leads: HashSet<_> = levels.iter().map(|level| &level.about.advice).collect();
        assert!(eggs.len() == levels.len() && leads.len() >= 5, "at {difficulty}");
    }
}

#[test]
#[ignore = "takes about half a minute"]
fn a_thousand_seeds_at_each_difficulty_are_as_asked() {
    for difficulty in Difficulty::all() {
        (0..1_000).for_each(|seed| drop(assert_as_asked(&seed.to_string(), difficulty)));
    }
}

#[test]
fn hinted_runs_score_the_optimum_and_ron_holds_the_level() {
    for level in Difficulty::all().map(|difficulty| generate::level("hints", difficulty)) {
        assert_eq!(hinted_runs(&level), (Oracle::new(&level).optimum(), None));
        let mut text = Vec::new();
        formats::write(&level, Format::Ron, &mut text).unwrap();
        assert_eq!(formats::read(&text[..], None).unwrap().level, level);
    }
}

#[test]
fn any_text_is_a_seed() {
    let huge = "egg".repeat(100_000);
    let seeds = ["", " ", "\0\n\u{1b}[2J", "яйцо", "🥚", "Egg", "egg", &huge];
    let levels = seeds.map(|seed| assert_as_asked(seed, Difficulty::new(4).unwrap()));
    assert_eq!(levels.iter().map(Level::eggs).collect::<HashSet<_>>().len(), seeds.len());
}

#[test]
fn an_accent_is_the_same_however_it_was_typed() {
    assert_eq!(middling("caf\u{e9} \u{439}"), middling("cafe\u{301} \u{438}\u{306}"));
    assert_eq!(generate::wave("\u{e9}", 3), generate::wave("e\u{301}", 3));
}

#[test]
fn each_day_has_its_own_level_of_middling_difficulty() {
    let dates = [(2030, 1, 11), (2030, 11, 1), (2031, 1, 11), (2030, 1, 12), (-1, 12, 31)];
    let levels = dates.map(|(year, month, day)| generate::daily(year, month, day));
    assert_eq!(levels.iter().map(Level::eggs).collect::<HashSet<_>>().len(), dates.len());
    for level in &levels {
        assert_fit_to_play(level);
        assert!((2.5..=6.5).contains(&Rating::of(level).difficulty()));
    }
}

#[test]
fn waves_share_a_field_and_grow_harder_and_faster() {
    for seed in ["one", "two", "three"] {
        let waves = [1, 4, 7, 10, 15, 20, 40, u32::MAX].map(|number| generate::wave(seed, number));
        for wave in &waves {
            assert_fit_to_play(wave);
            assert_eq!((wave.field(), first_guess(wave)), (waves[0].field(), Ok(None)));
            assert!((12.0..=20.0).contains(&seconds(wave)));
            assert!(wave.about.speed.ticks_per_second() <= 12.0);
        }
        let ratings = waves.each_ref().map(Rating::of);
        assert!(ratings[0].difficulty() <= 1.5 && ratings[7].difficulty() >= 9.0, "{ratings:?}");
        for pair in ratings.windows(2) {
            assert!(pair[0].speed < pair[1].speed, "{pair:?}");
            assert!(pair[0].difficulty() < pair[1].difficulty(), "{pair:?}");
        }
    }
}

#[test]
fn random_deltas_differ_from_random_eggs_only_where_those_fill_a_row() {
    let field = Field::new(3, Basket::Single, Start::Free, Sight::Full).unwrap();
    let rows = std::num::NonZeroU32::new(6).unwrap();
    let mut changed = 0;
    for seed in (0..100).map(|seed| seed.to_string()) {
        let mut eggs = generate::scatter::eggs(&seed, field, 1, rows, 8);
        eggs.sort();
        let fills_a_row = eggs.chunk_by(|a, b| a.tick() == b.tick()).any(|row| row.len() == 3);
        assert_eq!(generate::scatter::deltas(&seed, field, 1, rows, 8) != eggs, fills_a_row);
        changed += usize::from(fills_a_row);
    }
    assert!((10..90).contains(&changed), "{changed}");
}
