//! Placing, shortening and wrapping text.

use super::font::{DIGITS, Font, TEXT};
use super::{Canvas, Ink, Point, Rect};

pub const LINE_HEIGHT: i32 = 10;

/// Ends text that has been cut short. It looks like the ellipsis of a menu item, but a test can tell.
pub(super) const CUT_MARK: &str = "⋯";

/// No line on the screen holds more characters, so the rest of a huge name is never measured.
const LONGEST_LINE: usize = 200;

/// A piece of text ready to draw. Points give the top of its capitals.
#[derive(Clone, Copy)]
pub struct Text<'a> {
    text: &'a str,
    ink: Ink,
    font: &'static Font,
    scale: i32,
    outlined: bool,
}

impl<'a> Text<'a> {
    pub fn new(text: &'a str, ink: Ink) -> Self {
        Self { text, ink, font: TEXT.get(), scale: 1, outlined: false }
    }

    /// In the small font, which has only digits and signs.
    pub fn digits(text: &'a str, ink: Ink) -> Self {
        Self { font: DIGITS.get(), ..Self::new(text, ink) }
    }

    pub fn scaled(self, scale: i32) -> Self {
        Self { scale, ..self }
    }

    /// With a black edge, to be read over scenery.
    pub fn outlined(self) -> Self {
        Self { outlined: true, ..self }
    }

    pub fn width(self) -> i32 {
        self.font.lay_out(self.text, |_| ()) * self.scale
    }

    pub fn draw(self, canvas: &mut Canvas, left: Point) {
        let scale = self.scale;
        let block =
            |dot: Point| Rect::new(left.x + dot.x * scale, left.y + dot.y * scale, scale, scale);
        if self.outlined {
            self.font.lay_out(self.text, |dot| canvas.fill(block(dot).inset(-1), Ink::Black));
        }
        self.font.lay_out(self.text, |dot| canvas.fill(block(dot), self.ink));
        canvas.note_must_show(self.text, self.ink, || {
            let mut dots = Vec::new();
            self.font.lay_out(self.text, |dot| dots.push(block(dot).corner()));
            dots
        });
    }

    pub fn draw_centred(self, canvas: &mut Canvas, middle: Point) {
        self.draw(canvas, middle.offset(-self.width() / 2, 0));
    }

    pub fn draw_right(self, canvas: &mut Canvas, right: Point) {
        self.draw(canvas, right.offset(-self.width(), 0));
    }
}

fn width_of(text: &str) -> i32 {
    TEXT.get().lay_out(text, |_| ())
}

/// The longest start of `text` that is at most `width` wide.
fn fitting(text: &str, width: i32) -> &str {
    let starts = text.char_indices().map(|(start, _)| start);
    let ends: Vec<_> = starts.chain([text.len()]).take(LONGEST_LINE).collect();
    let count = ends.partition_point(|&end| width_of(&text[..end]) <= width);
    &text[..ends[count.saturating_sub(1)]]
}

/// `text`, cut short with an ellipsis if it is wider than `width`.
pub fn ellipsised(text: &str, width: i32) -> String {
    if fitting(text, width).len() == text.len() {
        return text.to_owned();
    }
    format!("{}{CUT_MARK}", fitting(text, width - width_of(CUT_MARK) - 1).trim_end())
}

/// `text` in at most `most_lines` lines of `width`, broken at spaces and hyphens where it can be.
pub fn wrapped(text: &str, width: i32, most_lines: usize) -> Vec<String> {
    let mut lines = Vec::new();
    let mut rest = text.trim();
    while !rest.is_empty() && lines.len() + 1 < most_lines {
        let mut line = fitting(rest, width);
        if !rest[line.len()..].is_empty() && !rest[line.len()..].starts_with(' ') {
            let after_hyphen = line.rfind('-').filter(|&at| at > 0).map(|at| at + 1);
            line = line.rfind(' ').or(after_hyphen).map_or(line, |end| &line[..end]);
        }
        lines.push(line.to_owned());
        rest = rest[line.len()..].trim_start();
    }
    if !rest.is_empty() {
        lines.push(ellipsised(rest, width));
    }
    lines
}
