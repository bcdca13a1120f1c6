//! The page that the settings and the keys share: a long menu over a line of help.

use super::{HEADING_HEIGHT, Menu, draw_centred, draw_page};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT};
use crate::screens::screen::Room;
use crate::world::World;

pub fn draw<T: Copy + PartialEq>(
    canvas: &mut Canvas,
    room: Room,
    heading: &str,
    menu: &Menu<T>,
    help: &str,
) {
    let foot = LINE_HEIGHT * if room.is_narrow() { 2 } else { 1 };
    let height = HEADING_HEIGHT + menu.height(1, room).max(5 * room.row) + foot + 6;
    // Rows for a finger stand in two columns.
    let area = room.body.inset(3).middle(if room.is_touched { 330 } else { 220 }, height);
    let mut inside = draw_page(canvas, World::Night, area, heading);
    draw_centred(canvas, &mut inside.take_bottom(foot).moved(0, 2), help, Ink::Steel);
    menu.draw(canvas, inside, room);
}
