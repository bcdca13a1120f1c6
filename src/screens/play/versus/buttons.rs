//! The touch controls of two players. Each has a half of the screen, and each half a left and a right.

use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::scene::Character;
use crate::ui::widgets::draw_button;
use crate::ui::{Intent, Viewport};

const BUTTONS: [(Intent, &str, Ink); 5] = [
    (Intent::FirstLeft, "◀", Ink::Haze),
    (Intent::FirstRight, "▶", Ink::Haze),
    (Intent::Back, "menu", Ink::White),
    (Intent::SecondLeft, "◀", Character::SECOND_PLAYER.ink),
    (Intent::SecondRight, "▶", Character::SECOND_PLAYER.ink),
];

pub fn draw(canvas: &mut Canvas, viewport: Viewport) {
    for (index, (_, sign, ink)) in (0..).zip(BUTTONS) {
        let width = viewport.screen.width / BUTTONS.len() as i32;
        let area = Rect::new(index * width, viewport.bar().y, width, viewport.row).narrowed(2);
        draw_button(canvas, area, Ink::Slate);
        Text::new(sign, ink).draw_centred(canvas, area.centre().offset(0, -4));
    }
}

/// A steering button works all the way up the screen, since its player is watching the eggs.
pub fn intent_at(point: Point, viewport: Viewport) -> Intent {
    let fifth = (5 * point.x / viewport.screen.width).clamp(0, 4) as usize;
    let index = match fifth {
        2 if viewport.bar().contains(point) => 2,
        2 if point.x < viewport.screen.centre().x => 1,
        2 => 3,
        other => other,
    };
    BUTTONS[index].0
}
