use crate::{LURE, Scratch};

#[test]
fn a_puzzle_comes_back_from_ron_with_nothing_lost() {
    for (format, text) in [
        ("deltas", "Rain\n4 2\n4\n-\n0 3 3\n-\n-\n"),
        ("eggs", "#: name \"1984\"\n#: author \"Eggfall\"\n#: speed 7.5\n3 2\n1 0\n3 4000000000\n"),
    ] {
        let scratch = Scratch::with(&[("level.in", text)]);
        scratch.write("level.ron", scratch.output("convert level.in --to ron"));
        assert_eq!(scratch.output(&format!("convert level.ron --to {format}")), text);
    }
}

#[test]
fn rules_that_the_target_cannot_hold_are_refused() {
    let errors = Scratch::with(&[("lure.in", LURE)]).failure("convert lure.in --to eggs", 1);
    assert!(errors.contains("lure.in: the eggs format cannot hold this level"), "{errors}");
}
