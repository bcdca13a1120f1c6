//! Messages that appear along the bottom edge for a while, whatever the screen.

use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, Text, wrapped};

pub const RELOADED: &str = "The file changed and was reloaded.";

const MOST_LINES: usize = 6;
const LEAST_SECONDS: f64 = 1.2;
const SECONDS_A_LETTER: f64 = 0.06;

#[derive(Default)]
pub struct Notices {
    shown: Vec<Notice>,
    lasting: Option<String>,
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

    pub fn set_lasting(&mut self, warning: Option<String>) {
        self.lasting = warning;
    }

    /// Whether there are notices, and all will go by themselves.
    pub fn are_passing(&self) -> bool {
        !self.shown.is_empty() && self.lasting.is_none()
    }

    pub fn height(&self, width: i32) -> i32 {
        match self.lines(width).len() as i32 {
            0 => 0,
            lines => lines * LINE_HEIGHT + 1,
        }
    }

    pub fn draw(&self, canvas: &mut Canvas, area: Rect) {
        let lines = self.lines(area.width);
        let Some(&(_, first_ink)) = lines.first() else { return };
        canvas.fill(area, first_ink);
        let top = area.y + (area.height - self.height(area.width)) / 2;
        for (row, (line, ink)) in (0..).zip(&lines) {
            let strip = Rect { y: top + row * LINE_HEIGHT + 1, height: LINE_HEIGHT, ..area };
            canvas.fill(strip, *ink);
            Text::new(line, Ink::White)
                .draw_centred(canvas, Point::new(area.centre().x, strip.y + 1));
        }
    }

    /// Each line with the ink behind it. The newest notices come first, in case there is no room.
    fn lines(&self, width: i32) -> Vec<(String, Ink)> {
        let mut lines = Vec::new();
        let passing = self.shown.iter().rev().map(|notice| (&notice.message, notice.is_warning));
        for (message, is_warning) in passing.chain(self.lasting.iter().map(|it| (it, true))) {
            let ink = if is_warning { Ink::Rust } else { Ink::Ice };
            let own = wrapped(message, width - 8, MOST_LINES);
            if lines.len() + own.len() <= MOST_LINES {
                lines.extend(own.into_iter().map(|line| (line, ink)));
            }
        }
        lines
    }

    fn add(&mut self, message: String, is_warning: bool) {
        let seconds_left = LEAST_SECONDS + SECONDS_A_LETTER * message.len().min(150) as f64;
        self.shown.push(Notice { message, seconds_left, is_warning });
    }
}
