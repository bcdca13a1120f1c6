//! What `render` draws: a screen with no keys, which is moved on by its caller.

use std::ops::RangeInclusive;

use crate::canvas::{Canvas, Ink, Point, Rect, Text, USUAL_SCREEN, ellipsised};
use crate::level::Tick;
use crate::ui::widgets::words::grouped;
use crate::world::World;

/// Where the window has its key bar.
const CAPTION: Rect = Rect::new(0, USUAL_SCREEN.height - 11, USUAL_SCREEN.width, 11);

/// What to show of a level.
#[derive(Clone, Debug)]
pub struct Shot {
    pub world: World,
    /// Within the level, and not empty.
    pub ticks: RangeInclusive<Tick>,
    pub shows_route: bool,
    /// Beside a route that was given.
    pub shows_best: bool,
}

/// It begins at the first tick of its shot, and stops at the last.
pub trait Film {
    /// Poses for a still picture: at `tick`, or else wherever there is most to see.
    fn pose(&mut self, tick: Option<Tick>);

    fn pass(&mut self, seconds: f64);

    fn is_over(&self) -> bool;

    fn draw(&self, canvas: &mut Canvas);
}

pub(super) fn draw_caption(canvas: &mut Canvas, words: &str) {
    canvas.fill(CAPTION, Ink::Black);
    Text::new(&ellipsised(words, CAPTION.width - 8), Ink::Fog)
        .draw_centred(canvas, Point::new(CAPTION.centre().x, CAPTION.y + 2));
}

/// `Ticks 0 to 15 of 200`
pub(super) fn part_of(ticks: &RangeInclusive<Tick>, last_tick: Tick) -> String {
    let [first, last, of] = [*ticks.start(), *ticks.end(), last_tick].map(grouped);
    format!("Ticks {first} to {last} of {of}")
}
