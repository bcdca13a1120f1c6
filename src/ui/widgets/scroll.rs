//! How far a list has scrolled. It follows the cursor, until a finger or the pointer takes over.

use std::cell::Cell;
use std::ops::Range;

use crate::canvas::{Canvas, Ink, Rect};
use crate::ui::Input;

#[derive(Default)]
pub struct Scroll {
    /// Only drawing knows the list's height, so that is where this is settled.
    dots: Cell<i32>,
    is_free: bool,
}

impl Scroll {
    pub fn handle(&mut self, input: Input) {
        match input {
            Input::Swipe(down) => (*self.dots.get_mut(), self.is_free) = (self.dots() - down, true),
            Input::Hover(_) | Input::Click(..) => self.is_free = true,
            Input::Press(_) | Input::Repeat(_) | Input::Wheel(_) => self.follow_cursor(),
            _ => {}
        }
    }

    pub fn follow_cursor(&mut self) {
        self.is_free = false;
    }

    pub fn dots(&self) -> i32 {
        self.dots.get()
    }

    /// For a list of this `height` in `view`.
    pub fn dots_in(&self, view: Rect, height: i32, cursor: Range<i32>) -> i32 {
        let shown = self.dots().max(cursor.end - view.height).min(cursor.start);
        if self.is_free { self.dots() } else { shown }.min(height - view.height).max(0)
    }

    /// Keeps to that, and draws its thumb beside the view.
    pub fn settle(&self, canvas: &mut Canvas, view: Rect, height: i32, cursor: Range<i32>) {
        self.dots.set(self.dots_in(view, height, cursor));
        if height > view.height {
            let track = Rect { x: view.right() + 1, width: 1, ..view };
            let scaled =
                |dots: i32| (i64::from(dots) * i64::from(view.height) / i64::from(height)) as i32;
            canvas.fill(track, Ink::Deep);
            let thumb =
                Rect { height: scaled(view.height) + 1, ..track.moved(0, scaled(self.dots())) };
            canvas.fill(thumb.overlap(track), Ink::Fog);
        }
    }
}
