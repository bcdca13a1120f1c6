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
fn a_difficulty_out_of_range_is_a_bad_command_line() {
    for difficulty in ["0", "11", "2.5"] {
        let message =
            Scratch::with(&[]).failure(&format!("generate --seed a --difficulty {difficulty}"), 2);
        assert!(message.contains("1 to 10"), "{message}");
    }
}
