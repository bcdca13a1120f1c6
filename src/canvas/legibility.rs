//! Lets tests ask whether a picture hides something that the player must see: text that is cut or
//! covered, or an egg with something drawn over it. The game itself never turns this on.

use super::text::CUT_MARK;
use super::{Canvas, Ink, Point, Rect};

/// Something that was drawn in one ink, and must still be there at the end of the frame.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct MustShow {
    what: String,
    ink: Ink,
    dots: Vec<Point>,
}

impl Canvas {
    /// From now on, remembers all text and falling eggs until the next backdrop or dialog.
    pub fn check_legibility(&mut self) {
        self.must_show = Some(Vec::new());
    }

    /// What is wrong with the picture, in words.
    pub fn legibility_faults(&self) -> Vec<String> {
        let mut faults = Vec::new();
        for MustShow { what, ink, dots } in self.must_show.iter().flatten() {
            if what.contains(CUT_MARK) {
                faults.push(format!("{what} is cut short"));
            } else if dots.iter().any(|&dot| !self.area.contains(dot)) {
                faults.push(format!("{what} runs off the screen"));
            } else if dots.iter().any(|&dot| self.get(dot) != *ink) {
                faults.push(format!("{what} is covered"));
            }
        }
        faults
    }

    /// Whether something can be drawn in `area` without hiding an egg or the basket.
    pub fn is_clear_of_eggs(&self, area: Rect) -> bool {
        area.overlap(self.area).points().all(|dot| !matches!(self.get(dot), Ink::Egg | Ink::Basket))
    }

    /// Draws an egg that can still be caught.
    pub fn fill_egg(&mut self, square: Rect) {
        self.fill(square, Ink::Egg);
        // A mark may ring an egg or cross it, as long as its middle shows.
        self.note_must_show("an egg", Ink::Egg, || vec![square.centre()]);
    }

    pub(super) fn note_must_show(
        &mut self,
        what: &str,
        ink: Ink,
        dots: impl FnOnce() -> Vec<Point>,
    ) {
        let Some(list) = &mut self.must_show else { return };
        let mut dots = dots();
        // What a scrolling view clips is meant to be out of sight.
        if self.clip != self.area {
            dots.retain(|&dot| self.clip.contains(dot));
        }
        list.push(MustShow { what: what.into(), ink, dots });
    }

    /// All that was drawn so far is a background, which anything may cover.
    pub fn forget_must_show(&mut self) {
        if let Some(list) = &mut self.must_show {
            list.clear();
        }
    }
}
