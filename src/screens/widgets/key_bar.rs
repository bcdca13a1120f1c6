//! The strip along the bottom edge that shows a screen's keys.

use crate::canvas::{Canvas, Ink, Point, Rect, SCREEN, Text};
use crate::input::Key;
use crate::screens::frame::Tip;

const AREA: Rect = Rect::new(0, SCREEN.height - 11, SCREEN.width, 11);
const WIDEST_GAP: i32 = 10;

struct Cap {
    key: Key,
    area: Rect,
    /// The tip's words, which follow its last key.
    label: &'static str,
}

impl Cap {
    fn with_label(&self) -> Rect {
        let words =
            if self.label.is_empty() { 0 } else { 2 + Text::new(self.label, Ink::Fog).width() };
        Rect { width: self.area.width + words, ..self.area }
    }
}

pub fn draw(canvas: &mut Canvas, tips: &[Tip]) {
    canvas.fill(AREA, Ink::Black);
    for cap in lay_out(tips) {
        canvas.fill_rounded(cap.area, Ink::Slate);
        Text::new(&cap.key.to_string(), Ink::White).draw(canvas, cap.area.corner().offset(2, 1));
        Text::new(cap.label, Ink::Fog)
            .draw(canvas, Point::new(cap.area.right() + 2, cap.area.y + 1));
    }
}

pub fn key_at(tips: &[Tip], point: Point) -> Option<Key> {
    lay_out(tips).into_iter().find(|cap| cap.with_label().contains(point)).map(|cap| cap.key)
}

fn cap_area(corner: Point, key: Key) -> Rect {
    Rect::new(corner.x, corner.y, Text::new(&key.to_string(), Ink::White).width() + 4, 10)
}

/// Centred, with the tips as far apart as there is room for.
fn lay_out(tips: &[Tip]) -> Vec<Cap> {
    let spare = |caps: &[Cap]| AREA.width - caps.last().map_or(0, |cap| cap.with_label().right());
    let gap =
        ((spare(&spaced(tips, 0, 0)) - 4) / (tips.len() as i32 - 1).max(1)).clamp(1, WIDEST_GAP);
    spaced(tips, spare(&spaced(tips, 0, gap)) / 2, gap)
}

fn spaced(tips: &[Tip], mut x: i32, gap: i32) -> Vec<Cap> {
    let mut caps = Vec::new();
    for tip in tips {
        for (index, &key) in tip.keys.iter().enumerate() {
            let label = if index + 1 == tip.keys.len() { tip.label } else { "" };
            let cap = Cap { key, area: cap_area(Point::new(x, AREA.y + 1), key), label };
            x = cap.with_label().right() + 1;
            caps.push(cap);
        }
        x += gap;
    }
    caps
}
