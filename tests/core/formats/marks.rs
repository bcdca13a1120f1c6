//! The puzzle mark and the world, in files and in codes.

use eggfall::catalog::code;
use eggfall::formats::Format;
use eggfall::store::LevelId;
use eggfall::world::World;

use super::{EXAMPLE, assert_refused, read, written};

fn ron_with(fields: &str) -> String {
    format!("Level(\nversion: 1,\n{fields}\nwidth: 3,\neggs: List([(2, 4)]))")
}

#[test]
fn a_puzzle_is_marked_however_the_note_is_typed_or_saved() {
    for note in
        ["#: puzzle", "#:Puzzle \r", "#:\u{a0}puzzle # mine", "#: puzzle,,", "\"#: puzzle\";"]
    {
        assert!(read(format!("{note}\n{EXAMPLE}")).about.is_puzzle, "{note}");
        assert!(read(format!("Title\n{note}\n{EXAMPLE}")).about.is_puzzle, "{note}");
    }
    for comment in ["# puzzle", "#: puzzles", "#: puzzle of the week"] {
        assert!(!read(format!("{comment}\n{EXAMPLE}")).about.is_puzzle, "{comment}");
    }
    assert!(read(ron_with("puzzle: true,")).about.is_puzzle);
    assert!(read(format!("#: puzzle\n{}", ron_with(""))).about.is_puzzle);
    assert!(!read(ron_with("puzzle: false,")).about.is_puzzle);
}

#[test]
fn only_a_level_with_a_newer_field_is_written_as_version_2_and_its_id_is_the_same() {
    let plain = read(ron_with(""));
    assert!(
        written(&plain, Format::Ron).unwrap().starts_with("Level(\n    version: 1,\n    width")
    );
    for field in ["puzzle: true,", "world: Night,"] {
        let level = read(ron_with(field));
        let text = written(&level, Format::Ron).unwrap();
        assert!(text.starts_with(&format!("Level(\n    version: 2,\n    {field}\n")), "{text}");
        assert_eq!(LevelId::of(&level), LevelId::of(&plain));
    }
}

#[test]
fn a_puzzle_from_before_the_mark_stays_one_when_its_advice_is_reworded() {
    let advice = "\"A steady drip, or a bucketful at once?\"";
    let old_code = "eggfall-1-abgqcqqaxx7qcaidj5wgiaabezasa43umvqwi6jamrzgs4bmebxxeidbebrhky3lmv2gm5lmebqxiidpnzrwkpyaaaaaaaaacraagaibaaaacbabaecab6yhuw5q";
    for mut level in [
        read(format!("#: advice {advice}\n{EXAMPLE}")),
        read(ron_with(&format!("advice: {advice},"))),
        code::read(old_code).unwrap().level,
    ] {
        level.about.advice = Some("My own words.".into());
        for format in [Format::Eggs, Format::Ron] {
            assert!(read(written(&level, format).unwrap()).about.is_puzzle);
        }
        assert!(code::read(&code::write(&level, None).unwrap()).unwrap().level.about.is_puzzle);
    }
}

#[test]
fn a_world_is_named_and_a_wrong_name_or_mark_is_refused_with_what_to_write() {
    assert_eq!(read(ron_with("world: Glacier,")).about.world, Some(World::Glacier));
    assert_eq!(read(ron_with("")).about.world, None);
    for (field, cause) in [
        (
            "world: Desert,",
            "found `Desert`, expected one of `Meadow`, `Orchard`, `Canyon`, `Glacier`, `Night`",
        ),
        ("world: \"canyon\",", "write `world: Canyon`"),
        ("puzzle: yes,", "expected `true` or `false`: write `puzzle: true`"),
    ] {
        assert_refused(ron_with(field), 3, cause);
    }
}
