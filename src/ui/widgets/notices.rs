//! Messages that appear at the top for a while, whatever the screen.

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text, wrapped};
use crate::catalog::Reloader;

pub const RELOADED: &str = "The file changed and was reloaded.";

const LEAST_SECONDS: f64 = 1.2;
const SECONDS_A_LETTER: f64 = 0.06;

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
}

struct Notice {
    message: String,
    seconds_left: f64,
    is_warning: bool,
}

impl Notices {
    /// An answer to what the player has just done. It takes the place of the last one.
    pub fn tell(&mut self, message: String) {
        self.dismiss();
        self.add(message, false);
    }

    /// Something that stays its full time, whatever the player does.
    pub fn warn(&mut self, message: String) {
        self.shown.retain(|notice| notice.message != message);
        self.add(message, true);
    }

    pub fn dismiss(&mut self) {
        self.shown.retain(|notice| notice.is_warning);
    }

    pub fn update(&mut self, seconds: f64) {
        self.shown.retain_mut(|notice| {
            notice.seconds_left -= seconds.min(LEAST_SECONDS);
            notice.seconds_left > 0.0
        });
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        let mut top = 0;
        for notice in &self.shown {
            top = draw_banner(
                canvas,
                top,
                &notice.message,
                if notice.is_warning { Ink::Rust } else { Ink::Ice },
            );
        }
    }

    fn add(&mut self, message: String, is_warning: bool) {
        let seconds_left = LEAST_SECONDS + SECONDS_A_LETTER * message.len().min(150) as f64;
        self.shown.push(Notice { message, seconds_left, is_warning });
    }
}

/// Why a level's file cannot be read, for as long as that is so.
pub fn draw_reload_error(canvas: &mut Canvas, reloader: &Reloader) {
    if let Some(error) = reloader.error() {
        draw_banner(canvas, 0, &error.in_short(), Ink::Rust);
    }
}

/// Draws a message across the screen from `top`, and returns the row below it.
fn draw_banner(canvas: &mut Canvas, top: i32, message: &str, ink: Ink) -> i32 {
    let lines = wrapped(message, canvas.area().width - 12, 7);
    let area = Rect::new(0, top, canvas.area().width, lines.len() as i32 * LINE_HEIGHT + 3);
    canvas.fill(Rect { height: area.height + 1, ..area }, Ink::Black);
    canvas.fill(area, ink);
    for (row, line) in (0..).zip(&lines) {
        let middle = Point::new(area.centre().x, top + 3 + row * LINE_HEIGHT);
        Text::new(line, Ink::White).draw_centred(canvas, middle);
    }
    area.bottom() + 1
}
