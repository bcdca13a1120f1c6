//! The game's name, and what it is.

use super::draw_centred;
use crate::canvas::{Canvas, Ink, Rect, Text, draw_logo};

const TAGLINE: &str = "Let one egg go. Catch three.";

/// Takes the room for the logo, and the line under it, off the top of `area`.
pub fn draw_game_title(canvas: &mut Canvas, area: &mut Rect, seconds: f64) {
    draw_logo(canvas, area.take_top(50).centre(), seconds);
    if Text::new(TAGLINE, Ink::White).width() < area.width {
        return draw_centred(canvas, area, TAGLINE, Ink::White);
    }
    TAGLINE.split_inclusive('.').for_each(|line| draw_centred(canvas, area, line, Ink::White));
}
