//! The strip along the bottom edge that shows a screen's keys, or a pad's buttons.

use crate::canvas::{Canvas, Ink, Point, Rect, SCREEN, Text};
use crate::screens::screen::{Context, Device, Intent, Tip};

const AREA: Rect = Rect::new(0, SCREEN.height - 11, SCREEN.width, 11);
const WIDEST_GAP: i32 = 10;

/// A tip, as far as the device in hand has keys for it.
struct Labelled {
    keys: Vec<(Intent, String)>,
    label: &'static str,
}

impl Labelled {
    fn of(tip: &Tip, context: &Context) -> Option<Self> {
        let keys = tip.intents.iter().filter_map(|&it| Some((it, context.label(it)?)));
        let is_idle = context.device == Device::Touch && tip.label.is_empty();
        Some(Self { keys: keys.collect(), label: tip.label })
            .filter(|it| !it.keys.is_empty() && !is_idle)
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
    canvas.fill(AREA, Ink::Black);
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

/// Centred, with the tips as far apart as there is room for.
fn lay_out(tips: &[Tip], context: &Context) -> Vec<Cap> {
    let tips: Vec<_> = tips.iter().filter_map(|tip| Labelled::of(tip, context)).collect();
    let spare =
        |gap| AREA.width - spaced(&tips, 0, gap).last().map_or(0, |cap| cap.with_label().right());
    let gap = ((spare(0) - 4) / (tips.len() as i32 - 1).max(1)).clamp(1, WIDEST_GAP);
    spaced(&tips, spare(gap) / 2, gap)
}

fn spaced(tips: &[Labelled], mut x: i32, gap: i32) -> Vec<Cap> {
    let mut caps = Vec::new();
    for tip in tips {
        for (index, (intent, key)) in tip.keys.iter().cloned().enumerate() {
            let label = if index + 1 == tip.keys.len() { tip.label } else { "" };
            let area = Rect::new(x, AREA.y + 1, Text::new(&key, Ink::White).width() + 4, 10);
            let cap = Cap { intent, key, area, label };
            x = cap.with_label().right() + 1;
            caps.push(cap);
        }
        x += gap;
    }
    caps
}
