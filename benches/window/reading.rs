//! Finds words in a picture, for the window benchmark and the tests.

use eggfall::canvas::{Canvas, Ink, Point, Rect, Text};

pub const LONGEST_MENU: usize = 24;

/// Wherever in `area` the `words` stand in any one colour, with that colour.
pub fn places_of<Colour: PartialEq>(
    words: &str,
    area: Rect,
    colour_at: impl Fn(Point) -> Colour,
) -> Vec<(Point, Colour)> {
    let (text, mut stencil) = (Text::new(words, Ink::White), Canvas::default());
    text.draw(&mut stencil, Point::default());
    let shape = Rect::new(0, 0, text.width(), 7);
    let dot = shape.points().find(|&point| stencil.get(point) == Ink::White).expect("letters");
    let corners = Rect { width: area.width - shape.width + 1, height: area.height - 6, ..area };
    let matching = |corner: Point| {
        let at = |point: Point| colour_at(corner.offset(point.x, point.y));
        let is_alike = |point| (stencil.get(point) == Ink::White) == (at(point) == at(dot));
        shape.points().all(is_alike).then(|| (corner, at(dot)))
    };
    corners.points().filter_map(matching).collect()
}
