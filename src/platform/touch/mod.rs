//! Fingers on a screen. Each presses a tile, or else points at the picture.

mod layout;
#[cfg(test)]
mod tests;

pub use layout::Layout;

use super::viewport::Viewport;
use crate::canvas::{Point, Rect};
use crate::input::{Event, Tile};
use crate::screens::TouchButton;

#[derive(Default)]
pub struct Fingers {
    on_tiles: Vec<(i64, Tile)>,
    /// The latest finger on anything else.
    pointing: Option<i64>,
}

/// Where a finger is.
#[derive(Clone, Copy)]
pub struct Contact {
    tile: Option<Tile>,
    in_picture: Point,
}

impl Contact {
    pub fn at(x: f32, y: f32, viewport: Viewport, tiles: &[(TouchButton, Rect)]) -> Self {
        let under = tiles.iter().find(|(_, area)| area.contains(Point::new(x as i32, y as i32)));
        Self { tile: under.map(|(button, _)| button.tile), in_picture: viewport.point_at(x, y) }
    }
}

impl Fingers {
    pub fn land(&mut self, id: i64, contact: Contact) -> Vec<Event> {
        let Some(tile) = contact.tile else {
            self.pointing = Some(id);
            return vec![Event::FingerDown(contact.in_picture)];
        };
        self.on_tiles.push((id, tile));
        vec![Event::TileDown(tile)]
    }

    /// A thumb may roll from one arrow to another. Any other tile stays held until it is lifted.
    pub fn slide(&mut self, id: i64, contact: Contact) -> Vec<Event> {
        match (self.on_tiles.iter_mut().find(|(finger, _)| *finger == id), contact.tile) {
            (Some((_, held @ Tile::Arrow(_))), Some(tile @ Tile::Arrow(_))) if *held != tile => {
                vec![Event::TileUp(std::mem::replace(held, tile)), Event::TileDown(tile)]
            }
            _ if self.pointing == Some(id) => vec![Event::FingerMoved(contact.in_picture)],
            _ => Vec::new(),
        }
    }

    /// One that `is_lost` was taken by the system, and makes no tap.
    pub fn lift(&mut self, id: i64, is_lost: bool) -> Vec<Event> {
        let end = if is_lost { Event::FingerLost } else { Event::FingerUp };
        let tiles = self.on_tiles.extract_if(.., |(finger, _)| *finger == id);
        let pointed = self.pointing.take_if(|finger| *finger == id).map(|_| end);
        tiles.map(|(_, tile)| Event::TileUp(tile)).chain(pointed).collect()
    }

    pub fn holds(&self, tile: Tile) -> bool {
        self.on_tiles.iter().any(|&(_, held)| held == tile)
    }

    pub fn is_pointing(&self) -> bool {
        self.pointing.is_some()
    }
}
