use std::fs::{self, File};
use std::io::BufReader;

use crate::{EXAMPLE, Scratch};

const EGG: [u8; 3] = [0xFF, 0xA3, 0x00];

/// The size of a PNG, and how many of its pixels are egg.
fn look_at(scratch: &Scratch, name: &str) -> (u32, u32, usize) {
    let mut decoder =
        png::Decoder::new(BufReader::new(File::open(scratch.0.path().join(name)).unwrap()));
    decoder.set_transformations(png::Transformations::EXPAND);
    let mut reader = decoder.read_info().unwrap();
    let mut bytes = vec![0; reader.output_buffer_size().unwrap()];
    let info = reader.next_frame(&mut bytes).unwrap();
    (info.width, info.height, bytes.chunks(3).filter(|&pixel| pixel == EGG).count())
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
    assert_eq!(look_at(&scratch, "start.png"), (640, 360, 10 * 26 * 26));
    assert_eq!(look_at(&scratch, "later.PNG"), (320, 180, 3 * 13 * 13));
}

#[test]
fn a_gif_loops_and_a_huge_level_is_sped_up() {
    let scratch =
        Scratch::with(&[("level.in", EXAMPLE), ("huge.in", "4000000000 1\n9 4000000000\n")]);
    scratch.output("render level.in -o level.gif");
    scratch.output("render huge.in --scale 1 -o huge.gif");
    assert_eq!(watch(&scratch, "level.gif"), (gif::Repeat::Infinite, 3.6));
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
    assert_eq!(fs::read_to_string(scratch.0.path().join("old.png")).unwrap(), "old");
}
