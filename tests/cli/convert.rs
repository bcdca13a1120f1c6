use crate::EXAMPLE;
use crate::LURE;
use crate::Scratch;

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

#[test]
fn until_keeps_the_eggs_that_land_by_then_and_ends_where_the_format_can() {
    let scratch = Scratch::with(&[("ex.in", EXAMPLE), ("rain.in", "4 2\n3\n1\n-\n3\n")]);
    for (arguments, expected) in [
        ("ex.in --to eggs --until 4", "5 3\n2 1\n1 4\n5 4\n"),
        ("ex.in --to eggs --until 3", "5 1\n2 1\n"),
        ("ex.in --to eggs --until 0", "5 0\n"),
        ("rain.in --to deltas --until 99", "4 2\n3\n1\n-\n3\n"),
        ("rain.in --to deltas --until 3", "4 2\n2\n1\n-\n"),
        ("rain.in --to deltas --until 1", "4 2\n1\n-\n"),
    ] {
        assert_eq!(scratch.output(&format!("convert {arguments}")), expected, "{arguments}");
    }
    scratch.write("run.ron", scratch.output("convert ex.in --moves 2S3R2S3L --to ron --until 6"));
    let code = scratch.output("convert ex.in --moves 2S3R2S3L --to code --until 6");
    for run in ["run.ron", code.trim()] {
        let output = scratch.output(&format!("check {run}"));
        assert!(output.contains("catches 2, 5 columns, 6 ticks, 4 eggs"), "{output}");
    }
}

#[test]
fn bare_leaves_out_the_title_and_the_notes() {
    let notes = "Rain\n#: puzzle\n#: author \"Ada\"\n#: speed 2\n#: world Night\n";
    for (format, numbers) in [("eggs", "3 1\n2 4\n"), ("deltas", LURE)] {
        let text = format!("{notes}{numbers}");
        let scratch = Scratch::with(&[("a.in", &text)]);
        assert_eq!(scratch.output(&format!("convert a.in --to {format}")), text);
        assert_eq!(scratch.output(&format!("convert a.in --to {format} --bare")), numbers);
        for other in ["ron", "code"] {
            let message = scratch.failure(&format!("convert a.in --to {other} --bare"), 2);
            assert!(message.contains("--bare is for --to eggs or --to deltas"), "{message}");
        }
    }
}
