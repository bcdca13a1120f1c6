//! GIFs, read back by the `gif` crate's decoder.

use std::num::NonZeroU8;

use eggfall::canvas::export::Gif;
use eggfall::canvas::{Backdrop, Canvas, Ink, Mood, Palette, Point, USUAL_SCREEN, scatter};
use eggfall::world::World;

/// The whole picture after each frame, as palette indices.
fn played(file: &[u8]) -> Vec<Vec<u8>> {
    let mut options = gif::DecodeOptions::new();
    // This check also fails where the decoder refills its buffer, so only small files get it.
    options.check_lzw_end_code(file.len() < 4096);
    let decoder = options.read_info(file).unwrap();
    let width = usize::from(decoder.width());
    let mut picture = vec![0; width * usize::from(decoder.height())];
    let show = |frame: gif::Frame<'_>| {
        for (y, row) in (usize::from(frame.top)..).zip(frame.buffer.chunks(frame.width.into())) {
            let start = width * y + usize::from(frame.left);
            for (pixel, &byte) in picture[start..].iter_mut().zip(row) {
                if frame.transparent != Some(byte) {
                    *pixel = byte;
                }
            }
        }
        picture.clone()
    };
    decoder.into_iter().map(Result::unwrap).map(show).collect()
}

fn assert_round_trip(frames: &[Canvas], scale: u8) {
    let mut file = Vec::new();
    let mut gif = Gif::new(Palette::Normal, NonZeroU8::new(scale).unwrap(), &mut file).unwrap();
    for frame in frames {
        gif.add(frame, 4).unwrap();
    }
    gif.finish().unwrap();
    let pictures = played(&file);
    let scale = i32::from(scale);
    assert_eq!(pictures.len(), frames.len());
    for (number, (picture, frame)) in pictures.iter().zip(frames).enumerate() {
        let width = USUAL_SCREEN.width * scale;
        let ink = |at: i32| frame.get(Point::new(at % width / scale, at / width / scale)) as u8;
        assert!((0..).zip(picture).all(|(at, &byte)| byte == ink(at)), "frame {number}");
    }
}

#[test]
fn a_gif_shows_exactly_its_frames_at_any_scale() {
    let mut frames = vec![Canvas::default(); 9];
    for (frame, seconds) in frames[2..].iter_mut().zip([0.0, 0.0, 0.1, 0.2, 3.0, 3.1, 9.0]) {
        let mood = Mood { seconds, streak: 30, ..Mood::default() };
        Backdrop::of(World::in_turn(seconds as usize)).draw(frame, mood);
    }
    for scale in [1, 2, 5] {
        assert_round_trip(&frames, scale);
    }
}

/// Codes widen as a frame goes on, and it can end on either side of that.
#[test]
fn a_frame_can_end_after_any_number_of_codes() {
    let inks = [Ink::Egg, Ink::Basket, Ink::White, Ink::Rose, Ink::Lime, Ink::Gold, Ink::Fog];
    for length in 1..USUAL_SCREEN.width {
        let mut frame = Canvas::default();
        for x in 0..length {
            let ink = inks[scatter((length * USUAL_SCREEN.width + x) as u32) as usize % inks.len()];
            frame.dot(Point::new(x, 0), ink);
        }
        assert_round_trip(&[Canvas::default(), frame], 1);
    }
}
