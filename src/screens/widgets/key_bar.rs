//! The strip along the bottom edge that shows a screen's keys, or a pad's buttons.

use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::screens::screen::{Context, Device, Intent, Tip};

const LINE: i32 = 11;
const WIDEST_GAP: i32 = 10;

/// A tip, as far as the device in hand has keys for it.
struct Labelled {
    keys: Vec<(Intent, String)>,
    label: &'static str,
}

impl Labelled {
    fn of(tip: &Tip, context: &Context) -> Option<Self> {
        let keys = tip.intents.iter().filter_map(|&it| Some((it, context.label(it)?)));
        Some(Self { keys: keys.collect(), label: tip.label }).filter(|it| !it.keys.is_empty())
    }
}

struct Cap {
    intent: Intent,
    key: String,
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

pub fn draw(canvas: &mut Canvas, tips: &[Tip], context: &Context) {
    if tips.is_empty() {
        return;
    }
    canvas.fill(context.room.bar(), Ink::Black);
    for cap in lay_out(tips, context) {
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

pub fn intent_at(tips: &[Tip], point: Point, context: &Context) -> Option<Intent> {
    let mut caps = lay_out(tips, context).into_iter();
    caps.find(|cap| cap.with_label().contains(point)).map(|cap| cap.intent)
}

/// Centred, and shared evenly among the bar's lines. What has no room is left out, but never the last.
fn lay_out(tips: &[Tip], context: &Context) -> Vec<Cap> {
    let mut tips: Vec<_> = tips.iter().filter_map(|tip| Labelled::of(tip, context)).collect();
    let bar = context.room.bar();
    let spare = |tips: &[Labelled], gap| {
        bar.width
            - spaced(tips, Point::default(), gap).last().map_or(0, |it| it.with_label().right())
    };
    let in_a_line = |tips: &[Labelled]| match spare(tips, 4) {
        ..4 => tips.len().div_ceil((bar.height / LINE) as usize),
        _ => tips.len().max(1),
    };
    while tips.len() > 2 && tips.chunks(in_a_line(&tips)).any(|line| spare(line, 1) < 2) {
        tips.remove(tips.len() - 2);
    }
    let lines = tips.chunks(in_a_line(&tips));
    let top = bar.centre().y - LINE * lines.len() as i32 / 2;
    let place = |(row, line): (i32, &[Labelled])| {
        let gap = ((spare(line, 0) - 4) / (line.len() as i32 - 1).max(1)).clamp(1, WIDEST_GAP);
        spaced(line, Point::new(spare(line, gap) / 2, top + row * LINE), gap)
    };
    (0..).zip(lines).flat_map(place).collect()
}

fn spaced(tips: &[Labelled], Point { mut x, y }: Point, gap: i32) -> Vec<Cap> {
    let mut caps = Vec::new();
    for tip in tips {
        for (index, (intent, key)) in tip.keys.iter().cloned().enumerate() {
            let label = if index + 1 == tip.keys.len() { tip.label } else { "" };
            let area = Rect::new(x, y + 1, Text::new(&key, Ink::White).width() + 4, 10);
            let cap = Cap { intent, key, area, label };
            x = cap.with_label().right() + 1;
            caps.push(cap);
        }
        x += gap;
    }
    caps
}
