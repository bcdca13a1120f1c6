//! The game's name, and what it is.

use crate::canvas::{Canvas, Ink, Point, Text, draw_logo};

const TAGLINE: &str = "Catch eggs. See exactly where you lost each one.";

/// The logo around `centre`, with the line under it.
pub fn draw_masthead(canvas: &mut Canvas, centre: Point, seconds: f64) {
    draw_logo(canvas, centre, seconds);
    Text::new(TAGLINE, Ink::White).outlined().draw_centred(canvas, centre.offset(0, 28));
}
