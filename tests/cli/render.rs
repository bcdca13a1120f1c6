use std::fs::{self, File};
use std::io::BufReader;

use eggfall::canvas::{Ink, Palette};

use crate::EXAMPLE;
use crate::Scratch;
use crate::zigzag;

const EGG: [u8; 3] = [0xFF, 0xA3, 0x00];

/// The size of a PNG, and how many of its pixels are egg.
fn look_at(scratch: &Scratch, name: &str) -> (u32, u32, usize) {
    count(EGG, scratch, name)
}

/// How many pixels of one ink `render` draws.
fn drawn(ink: Ink, scratch: &Scratch, arguments: &str) -> usize {
    scratch.output(&format!("render {arguments} --scale 1 --world canyon -o drawn.png"));
    count(Palette::Normal.colours()[ink as usize], scratch, "drawn.png").2
}

fn count(colour: [u8; 3], scratch: &Scratch, name: &str) -> (u32, u32, usize) {
    let mut decoder =
        png::Decoder::new(BufReader::new(File::open(scratch.0.path().join(name)).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    (info.width, info.height, bytes.chunks(3).filter(|&pixel| pixel == colour).count())
}

/// How a GIF repeats, and its length in seconds.
fn watch(scratch: &Scratch, name: &str) -> (gif::Repeat, f64) {
    let mut decoder = gif::Decoder::new(File::open(scratch.0.path().join(name)).unwrap()).unwrap();
    let mut centiseconds = 0;
    while let Some(frame) = decoder.read_next_frame().unwrap() {
        centiseconds += u32::from(frame.delay);
    }
    (decoder.repeat(), f64::from(centiseconds) / 100.0)
}

#[test]
fn a_png_shows_the_eggs_still_falling_at_its_tick() {
    let scratch = Scratch::with(&[("level.in", EXAMPLE)]);
    scratch.output("render level.in -o start.png");
    scratch.output("render level.in --tick 8 --scale 1 --world night -o later.PNG");
    assert_eq!(look_at(&scratch, "start.png"), (640, 360, 10 * 22 * 22));
    assert_eq!(look_at(&scratch, "later.PNG"), (320, 180, 3 * 11 * 11));
}

#[test]
fn a_gif_loops_and_a_huge_level_is_sped_up() {
    let scratch =
        Scratch::with(&[("level.in", EXAMPLE), ("huge.in", "4000000000 1\n9 4000000000\n")]);
    scratch.output("render level.in -o level.gif");
    let (status, _, said) = scratch.run("render huge.in --scale 1 -o huge.gif");
    assert!(status == 0 && said.starts_with("eggfall: huge.gif: sped up 40000000 times"), "{said}");
    scratch.output("render huge.in --ticks 3999999990.. --scale 1 -o end.gif");
    scratch.output("render level.in --ticks 2..7 -o part.gif");
    assert!((3.55..3.7).contains(&watch(&scratch, "end.gif").1));
    assert!((2.55..2.7).contains(&watch(&scratch, "part.gif").1));
    let (repeat, seconds) = watch(&scratch, "level.gif");
    assert!(repeat == gif::Repeat::Infinite && (3.55..3.7).contains(&seconds), "{seconds}");
    assert!((20.0..22.0).contains(&watch(&scratch, "huge.gif").1));
}

#[test]
fn a_refused_render_leaves_the_old_picture() {
    let scratch = Scratch::with(&[("level.in", EXAMPLE), ("bad.in", "5 1\n"), ("old.png", "old")]);
    assert!(scratch.failure("render level.in --tick 11 -o old.png", 1).contains("the last is 10"));
    assert!(scratch.failure("render bad.in -o old.png", 1).contains("bad.in"));
    assert!(scratch.failure("render level.in -o missing/new.png", 1).contains("new.png"));
    assert!(scratch.failure("render level.in -o old.jpg", 2).contains(".png or .gif"));
    assert!(scratch.failure("render level.in --tick 1 -o new.gif", 2).contains("--tick"));
    for (options, status, cause) in [
        ("--ticks 3..11", 1, "there is no tick 11"),
        ("--ticks 11..", 1, "there is no tick 11"),
        ("--ticks 7..3", 2, "the earlier tick first"),
        ("--ticks 7", 2, "such as 20..80"),
        ("--ticks 1..3 --view field", 2, "shows one tick"),
        ("--view table --moves S", 2, "takes no --moves"),
        ("--moves @old.png", 1, "being read"),
    ] {
        let message = scratch.failure(&format!("render level.in {options} -o old.png"), status);
        assert!(message.contains(cause), "{message}");
    }
    assert_eq!(fs::read_to_string(scratch.0.path().join("old.png")).unwrap(), "old");
}

#[test]
fn the_whole_view_shows_every_egg_of_its_ticks() {
    let scratch = Scratch::with(&[("tall.in", &zigzag(100))]);
    let all = "tall.in --view whole";
    let some = "tall.in --ticks 101..106";
    let sides = [(all, 100), (some, 3)].map(|(arguments, eggs)| {
        let pixels = drawn(Ink::Egg, &scratch, arguments);
        let side = (pixels / eggs).isqrt();
        assert_eq!(pixels, eggs * side * side, "{arguments}");
        side
    });
    assert!(4 <= sides[0] && sides[0] < sides[1], "{sides:?}");
}

#[test]
fn a_sparse_level_has_eggs_in_every_view_but_no_table() {
    let eggs = (1..=3000u64).map(|egg| format!("{} {}\n", 1 + egg * egg % 599, egg * 3001));
    let scratch = Scratch::with(&[("long.in", &format!("600 3000\n{}", eggs.collect::<String>()))]);
    for options in ["--tick 0", "--tick 5000000", "--view whole", "--ticks 9000..90000"] {
        assert!(drawn(Ink::Egg, &scratch, &format!("long.in {options}")) >= 45, "{options}");
    }
    assert!(scratch.failure("render long.in --view table -o a.png", 1).contains("too large"));
}

#[test]
fn the_route_can_be_left_out_of_every_view_or_be_ones_own() {
    let scratch = Scratch::with(&[("level.in", EXAMPLE)]);
    for view in ["field", "whole", "table"] {
        let lime = |more| drawn(Ink::Lime, &scratch, &format!("level.in --view {view}{more}"));
        assert!(lime("") > lime(" --no-route") + 50, "{view}");
        scratch.output(&format!("render level.in --view {view} --ticks 2..6 --scale 1 -o a.gif"));
    }
    let lost = |moves| drawn(Ink::Rose, &scratch, &format!("level.in --tick 5 --moves {moves}"));
    assert!(lost("S") > lost("1S3R"));
}

#[test]
fn a_slice_of_a_long_table_is_drawn_and_filled_at_the_speed_that_is_asked() {
    let scratch = Scratch::with(&[("long.in", "9 3\n4 9000001\n5 9000004\n1 9000020\n")]);
    let slice = "long.in --view table --ticks 9000000..9000020";
    assert!(drawn(Ink::Lime, &scratch, slice) > 50);
    let [slow, fast] = [5, 20].map(|speed| {
        scratch.output(&format!("render {slice} --scale 1 --speed {speed} -o table.gif"));
        watch(&scratch, "table.gif").1
    });
    assert!(slow - fast >= 3.0, "{slow} and {fast}");
}

#[test]
fn the_best_route_can_be_drawn_beside_a_given_one() {
    let scratch = Scratch::with(&[("level.in", EXAMPLE)]);
    for view in ["field", "whole"] {
        let lime =
            |more| drawn(Ink::Lime, &scratch, &format!("level.in --view {view} --moves S{more}"));
        assert!(lime(" --best") > lime("") + 50, "{view}");
    }
    assert!(scratch.failure("render level.in --best -o a.png", 1).contains("--moves"));
}

#[test]
fn a_level_is_drawn_in_its_own_world_unless_another_is_asked_for() {
    let level = |world| format!("(version: 2, {world} width: 3, eggs: List([(1, 1)]))");
    let scratch = Scratch::with(&[]);
    let picture = |world, options| {
        scratch.write("a.ron", level(world));
        scratch.output(&format!("render a.ron --scale 1 -o a.png{options}"));
        fs::read(scratch.0.path().join("a.png")).unwrap()
    };
    let night = picture("world: Night,", "");
    assert!(night == picture("world: Canyon,", " --world night"));
    assert!(night != picture("", ""));
}
