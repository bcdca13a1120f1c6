//! Messages that appear at the top for a while, whatever the screen.

use std::collections::VecDeque;

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, SCREEN, Text, wrapped};
use crate::play::without_stall;

const LEAST_SECONDS: f64 = 1.2;
const SECONDS_A_LETTER: f64 = 0.06;
const MOST_SHOWN: usize = 3;

#[derive(Default)]
pub struct Notices {
    /// Each with the seconds that it has left.
    shown: VecDeque<(String, f64)>,
}

impl Notices {
    pub fn add(&mut self, message: String) {
        self.shown.retain(|(other, _)| *other != message);
        if self.shown.len() == MOST_SHOWN {
            self.shown.pop_front();
        }
        let seconds = LEAST_SECONDS + SECONDS_A_LETTER * message.len().min(150) as f64;
        self.shown.push_back((message, seconds));
    }

    pub fn update(&mut self, seconds: f64) {
        self.shown.retain_mut(|(_, left)| {
            *left -= without_stall(seconds);
            *left > 0.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut top = 0;
        for (message, _) in &self.shown {
            top = draw_banner(canvas, top, message, Ink::Ice);
        }
    }
}

/// Draws a message across the screen from `top`, and returns the row below it.
pub fn draw_banner(canvas: &mut Canvas, top: i32, message: &str, ink: Ink) -> i32 {
    let lines = wrapped(message, SCREEN.width - 12, 4);
    let area = Rect::new(0, top, SCREEN.width, lines.len() as i32 * LINE_HEIGHT + 3);
    canvas.fill(Rect { height: area.height + 1, ..area }, Ink::Black);
    canvas.fill(area, ink);
    for (row, line) in (0..).zip(&lines) {
        let middle = Point::new(area.centre().x, top + 3 + row * LINE_HEIGHT);
        Text::new(line, Ink::White).draw_centred(canvas, middle);
    }
    area.bottom() + 1
}
