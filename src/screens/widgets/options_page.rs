//! The page that the settings and the keys share: a long menu over a line of help.

use super::{HEADING_HEIGHT, Menu, ROW_HEIGHT, draw_page};
use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::world::World;

const AREA: Rect = Rect::new(50, 3, 220, 163);
pub const ROWS: Rect =
    Rect::new(AREA.x + 4, AREA.y + HEADING_HEIGHT, AREA.width - 8, 12 * ROW_HEIGHT);

pub fn draw<T: Copy + PartialEq>(canvas: &mut Canvas, heading: &str, menu: &Menu<T>, help: &str) {
    draw_page(canvas, World::Night, AREA, heading);
    menu.draw(canvas);
    Text::new(help, Ink::Steel)
        .draw_centred(canvas, Point::new(AREA.centre().x, AREA.bottom() - 11));
}
