//! The few buttons that a finger needs, along the bottom edge in place of the key bar.

use super::draw_button;
use crate::canvas::{Canvas, Ink, Point, Rect, Text, wrapped};
use crate::input::Controls;
use crate::ui::{Intent, KeyHint, Viewport};

const WIDEST: i32 = 64;
const MOST: usize = 5;
/// A finger that lands this far above a button was meant for it.
const NEAR_MISS: i32 = 4;

pub fn draw(canvas: &mut Canvas, key_hints: &[KeyHint], viewport: Viewport, controls: &Controls) {
    for (intent, label, area) in lay_out(key_hints, viewport) {
        let is_held = controls.holds_button(intent);
        draw_button(canvas, area.narrowed(1), if is_held { Ink::Steel } else { Ink::Slate });
        let lines = wrapped(label, area.width - 2, 2);
        let first = area.centre().offset(0, 1 - 9 * lines.len() as i32 / 2);
        for (row, line) in (0..).zip(&lines) {
            let ink = if row == 0 { Ink::White } else { Ink::Fog };
            Text::new(line, ink).draw_centred(canvas, first.offset(0, 9 * row));
        }
    }
}

/// Whether `point` is in the strip of the buttons, where it must not act on what is behind them.
pub fn is_near(key_hints: &[KeyHint], point: Point, viewport: Viewport) -> bool {
    point.y >= viewport.bar().y - NEAR_MISS && !lay_out(key_hints, viewport).is_empty()
}

pub fn intent_at(key_hints: &[KeyHint], point: Point, viewport: Viewport) -> Option<Intent> {
    let mut buttons = lay_out(key_hints, viewport).into_iter();
    buttons.find(|(.., area)| (area.x..area.right()).contains(&point.x)).map(|(intent, ..)| intent)
}

/// From the right, so that the way back is always in the same corner.
fn lay_out(key_hints: &[KeyHint], viewport: Viewport) -> Vec<(Intent, &'static str, Rect)> {
    let key_hints = key_hints.iter().filter(|key_hint| key_hint.is_button);
    let mut buttons: Vec<_> = key_hints
        .flat_map(|key_hint| match key_hint.intents[..] {
            [Intent::ZoomIn, Intent::ZoomOut] => {
                vec![(Intent::ZoomOut, "zoom out"), (Intent::ZoomIn, "zoom in")]
            }
            _ => vec![(key_hint.intents[0], key_hint.label)],
        })
        .collect();
    if buttons.len() > MOST {
        buttons.drain(MOST - 1..buttons.len() - 1);
    }
    // A phone takes swipes that begin near its sides. A full row gives up some of that margin.
    let margin = if buttons.len() == MOST { viewport.row / 2 } else { 3 * viewport.row / 4 };
    let mut strip = Rect { height: viewport.row, ..viewport.bar() }.narrowed(margin);
    let width = WIDEST.min(strip.width / buttons.len().max(1) as i32);
    buttons
        .into_iter()
        .rev()
        .map(|(intent, label)| (intent, label, strip.take_right(width)))
        .collect()
}
