//! The strip along the bottom edge that shows a screen's keys, or a pad's buttons.

use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::ui::{Context, Device, Intent, KeyHint};

const LINE: i32 = 11;
const WIDEST_GAP: i32 = 10;

/// A key_hint, as far as the device in hand has keys for it.
struct Labelled {
    keys: Vec<(Intent, String)>,
    label: &'static str,
}

impl Labelled {
    fn of(key_hint: &KeyHint, context: &Context) -> Option<Self> {
        let keys = key_hint.intents.iter().filter_map(|&it| Some((it, context.label(it)?)));
        Some(Self { keys: keys.collect(), label: key_hint.label }).filter(|it| !it.keys.is_empty())
    }
}

struct Cap {
    intent: Intent,
    key: String,
    area: Rect,
    /// The key_hint's words, which follow its last key.
    label: &'static str,
}

impl Cap {
    fn with_label(&self) -> Rect {
        let words =
            if self.label.is_empty() { 0 } else { 2 + Text::new(self.label, Ink::Fog).width() };
        Rect { width: self.area.width + words, ..self.area }
    }
}

pub fn draw(canvas: &mut Canvas, key_hints: &[KeyHint], context: &Context) {
    if key_hints.is_empty() {
        return;
    }
    canvas.fill(context.viewport.bar(), Ink::Black);
    for cap in lay_out(key_hints, context) {
        canvas.fill_rounded(cap.area, Ink::Slate);
        Text::new(&cap.key, ink_of(&cap.key, context.device))
            .draw(canvas, cap.area.corner().offset(2, 1));
        Text::new(cap.label, Ink::Fog)
            .draw(canvas, Point::new(cap.area.right() + 2, cap.area.y + 1));
    }
}

/// A pad's face buttons have the colours that players know them by.
fn ink_of(key: &str, device: Device) -> Ink {
    match (device, key) {
        (Device::Pad, "A") => Ink::Lime,
        (Device::Pad, "B") => Ink::Rose,
        (Device::Pad, "X") => Ink::Haze,
        (Device::Pad, "Y") => Ink::Gold,
        _ => Ink::White,
    }
}

pub fn intent_at(key_hints: &[KeyHint], point: Point, context: &Context) -> Option<Intent> {
    let mut caps = lay_out(key_hints, context).into_iter();
    caps.find(|cap| cap.with_label().contains(point)).map(|cap| cap.intent)
}

/// Centred, and shared evenly among the bar's lines. What has no room is left out, but never the last.
fn lay_out(key_hints: &[KeyHint], context: &Context) -> Vec<Cap> {
    let mut key_hints: Vec<_> =
        key_hints.iter().filter_map(|key_hint| Labelled::of(key_hint, context)).collect();
    let bar = context.viewport.bar();
    let spare = |key_hints: &[Labelled], gap| {
        bar.width
            - spaced(key_hints, Point::default(), gap)
                .last()
                .map_or(0, |it| it.with_label().right())
    };
    let in_a_line = |key_hints: &[Labelled]| match spare(key_hints, 4) {
        ..4 => key_hints.len().div_ceil((bar.height / LINE) as usize),
        _ => key_hints.len().max(1),
    };
    while key_hints.len() > 2
        && key_hints.chunks(in_a_line(&key_hints)).any(|line| spare(line, 1) < 2)
    {
        key_hints.remove(key_hints.len() - 2);
    }
    let lines = key_hints.chunks(in_a_line(&key_hints));
    let top = bar.centre().y - LINE * lines.len() as i32 / 2;
    let place = |(row, line): (i32, &[Labelled])| {
        let gap = ((spare(line, 0) - 4) / (line.len() as i32 - 1).max(1)).clamp(1, WIDEST_GAP);
        spaced(line, Point::new(spare(line, gap) / 2, top + row * LINE), gap)
    };
    (0..).zip(lines).flat_map(place).collect()
}

fn spaced(key_hints: &[Labelled], Point { mut x, y }: Point, gap: i32) -> Vec<Cap> {
    let mut caps = Vec::new();
    for key_hint in key_hints {
        for (index, (intent, key)) in key_hint.keys.iter().cloned().enumerate() {
            let label = if index + 1 == key_hint.keys.len() { key_hint.label } else { "" };
            let area = Rect::new(x, y + 1, Text::new(&key, Ink::White).width() + 4, 10);
            let cap = Cap { intent, key, area, label };
            x = cap.with_label().right() + 1;
            caps.push(cap);
        }
        x += gap;
    }
    caps
}
