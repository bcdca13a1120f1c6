//! The page that the settings and the keys share: a long menu over a line of help.

use super::{HEADING_HEIGHT, Menu, draw_centred, draw_page};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT};
use crate::ui::Viewport;
use crate::world::World;

pub fn draw<S>(canvas: &mut Canvas, viewport: Viewport, heading: &str, menu: &Menu<S>, help: &str) {
    let foot = LINE_HEIGHT * if viewport.is_narrow() { 2 } else { 1 };
    let height =
        |columns| HEADING_HEIGHT + menu.height(columns, viewport).max(5 * viewport.row) + foot + 6;
    let body = viewport.body.inset(3);
    // Rows for a finger stand in two columns, and so do others that would not fit in one.
    let area = if viewport.is_touched {
        body.middle(330, height(1))
    } else if height(1) > body.height && !viewport.is_narrow() {
        body.middle(300, height(2))
    } else {
        body.middle(220, height(1))
    };
    let mut inside = draw_page(canvas, World::Night, area, heading);
    draw_centred(canvas, &mut inside.take_bottom(foot).moved(0, 2), help, Ink::Steel);
    menu.draw(canvas, inside, viewport);
}
