use std::collections::HashSet;

use eggfall::formats;

use crate::Scratch;

#[test]
fn a_seed_gives_one_level_whose_fair_score_is_its_optimum() {
    let scratch = Scratch::with(&[]);
    let level = scratch.output("generate --seed -\"\\ж --difficulty 7");
    assert_eq!(scratch.output("generate --difficulty 7 --seed -\"\\ж"), level);
    assert_ne!(scratch.output("generate --seed other --difficulty 7"), level);
    scratch.write("level.ron", level);
    assert_eq!(scratch.output("solve level.ron"), scratch.output("solve --optimal level.ron"));
}

#[test]
fn a_puzzle_is_written_in_the_eggs_format() {
    let scratch = Scratch::with(&[]);
    let puzzle = scratch.output("generate --seed a --difficulty 3 --puzzle");
    assert_ne!(scratch.output("generate --seed b --difficulty 3 --puzzle"), puzzle);
    scratch.write("puzzle.in", &puzzle);
    assert_eq!(scratch.output("convert puzzle.in --to eggs"), puzzle);
    scratch.failure("generate --seed a --puzzle --to eggs --width 7 --ticks 9 --eggs 4", 2);
}

#[test]
fn a_difficulty_out_of_range_is_a_bad_command_line() {
    for difficulty in ["0", "11", "2.5"] {
        let message =
            Scratch::with(&[]).failure(&format!("generate --seed a --difficulty {difficulty}"), 2);
        assert!(message.contains("1 to 10"), "{message}");
    }
}

#[test]
fn a_random_input_is_the_same_on_every_platform() {
    let generate = |options| Scratch::with(&[]).output(&format!("generate --seed {options}"));
    let eggs = generate("1 --to eggs --width 7 --ticks 12 --eggs 4");
    assert_eq!(eggs, "7 4\n5 8\n6 4\n7 12\n4 6\n");
    assert_ne!(eggs, generate("2 --to eggs --width 7 --ticks 12 --eggs 4"));
    assert_eq!(
        generate("1 --to deltas --width 3 --ticks 4 --eggs 5 --sight 2"),
        "3 2\n4\n0\n1 2\n1\n0\n"
    );
}

#[test]
fn a_random_input_has_the_size_asked_for_and_stacks_eggs_only_when_it_must() {
    let scratch = Scratch::with(&[]);
    let most = u64::from(u32::MAX);
    for (width, ticks, eggs) in [
        (2, 1, 1),
        (5, 4, 19),
        (5, 4, 20),
        (5, 4, 47),
        (40, 100, 999),
        (9, 900, 2),
        (most, most, 50),
    ] {
        let size = format!("--seed a --width {width} --eggs {eggs}");
        let text = scratch.output(&format!("generate {size} --ticks {ticks} --to eggs"));
        let cells: HashSet<_> = text.lines().skip(1).collect();
        assert_eq!(cells.len() as u64, eggs.min(width * ticks), "{size}");
        let level = formats::read(text.as_bytes(), None).unwrap().level;
        assert_eq!(u64::from(level.field().width()), width);
        assert_eq!(level.last_tick(), ticks);
        assert_eq!(level.eggs().len() as u64, eggs);
    }
    assert_eq!(scratch.output("generate --seed a --to eggs --width 2 --ticks 5 --eggs 0"), "2 0\n");
}

#[test]
fn a_size_that_is_incomplete_or_out_of_bounds_is_a_bad_command_line() {
    for (options, cause) in [
        ("--to eggs", "--width <W>"),
        ("--width 5 --ticks 5 --eggs 5", "--to <FORMAT>"),
        ("--sight 3", "--to <FORMAT>"),
        ("--to eggs --width 5 --ticks 5 --eggs 5 --difficulty 3", "cannot be used with"),
        ("--to eggs --width 5 --ticks 5 --eggs 5 --sight 3", "--sight is for --to deltas"),
        ("--to eggs --width 1 --ticks 5 --eggs 5", "found a width of 1, expected at least 2"),
        ("--to deltas --width 0 --ticks 5 --eggs 5", "found a width of 0, expected at least 1"),
        ("--to eggs --width 5 --ticks 0 --eggs 5", "0 is not in 1.."),
        ("--to eggs --width 5 --ticks 5 --eggs 100000001", "100000000"),
        ("--to deltas --width 5 --ticks 4 --eggs 17", "--eggs: found 17, expected at most 16"),
        ("--to deltas --width 5 --ticks 100000001 --eggs 5", "at most 100000000 lines"),
    ] {
        let message = Scratch::with(&[]).failure(&format!("generate --seed a {options}"), 2);
        assert!(message.contains(cause), "{options}: {message}");
    }
}

#[test]
fn random_deltas_have_the_size_asked_for_and_never_fill_a_row() {
    let scratch = Scratch::with(&[]);
    for (width, lines, eggs) in [(2, 1, 1), (2, 30, 9), (3, 8, 11), (5, 4, 16), (u32::MAX, 900, 50)]
    {
        for seed in 0..8 {
            let options = format!("--seed {seed} --width {width} --ticks {lines} --eggs {eggs}");
            let text = scratch.output(&format!("generate {options} --to deltas"));
            assert!(text.starts_with(&format!("{width} 10\n{lines}\n")), "{options}");
            let level = formats::read(text.as_bytes(), None).unwrap().level;
            assert_eq!(level.eggs().iter().collect::<HashSet<_>>().len(), eggs, "{options}");
            assert_eq!(level.eggs()[eggs - 1].tick(), lines + 9, "{options}");
            for row in level.eggs().chunk_by(|a, b| a.tick() == b.tick()) {
                assert!(row.len() < width as usize, "{options}");
            }
        }
    }
}
