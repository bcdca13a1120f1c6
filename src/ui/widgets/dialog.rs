//! A menu in a panel over a dimmed screen.

use super::{
    HEADING_HEIGHT, Item, Menu, Pick, draw_headed_panel, draw_paragraph, paragraph_height,
};
use crate::canvas::{Canvas, Ink};
use crate::ui::{Context, Input, Viewport};

const PADDING: i32 = 4;

pub struct Dialog<T> {
    pub menu: Menu<T>,
    width: i32,
    heading: String,
    message: String,
}

impl<T: Copy + PartialEq> Dialog<T> {
    pub fn new(heading: impl Into<String>, items: Vec<Item<T>>) -> Self {
        Self { menu: Menu::new(items), width: 150, heading: heading.into(), message: String::new() }
    }

    pub fn explaining(heading: impl Into<String>, message: String, items: Vec<Item<T>>) -> Self {
        Self { width: 216, message, ..Self::new(heading, items) }
    }

    pub fn asking(heading: impl Into<String>, message: String, items: Vec<Item<T>>) -> Self {
        let dialog = Self::explaining(heading, message, items);
        Self { menu: dialog.menu.needing_a_look(), ..dialog }
    }

    /// The choice made, `Some(None)` if it was cancelled, or `None` while it stays open.
    pub fn answer(&mut self, input: Input, context: &mut Context) -> Option<Option<T>> {
        match self.menu.handle(input, context)? {
            Pick::Chosen(choice) => Some(Some(choice)),
            Pick::Cancelled => Some(None),
            Pick::Adjusted(..) => None,
        }
    }

    pub fn words(&self) -> (&str, &str) {
        (&self.heading, &self.message)
    }

    pub fn draw(&self, canvas: &mut Canvas, viewport: Viewport) {
        canvas.dim(viewport.screen);
        self.draw_undimmed(canvas, viewport);
    }

    /// Twice as wide if its rows are too many for one column.
    pub fn draw_undimmed(&self, canvas: &mut Canvas, viewport: Viewport) {
        let body = viewport.body.inset(PADDING);
        let size = |width: i32, columns| {
            let text = paragraph_height(&self.message, width.min(body.width) - 14);
            let text = if text > 0 { text + 6 } else { 0 };
            (width, text, HEADING_HEIGHT + text + self.menu.height(columns, viewport) + PADDING)
        };
        let is_split = !viewport.is_narrow() && size(self.width, 1).2 > body.height;
        let (width, text, height) = if is_split { size(300, 2) } else { size(self.width, 1) };
        let mut inside = draw_headed_panel(canvas, body.middle(width, height), &self.heading);
        draw_paragraph(
            canvas,
            inside.take_top(text).narrowed(3).moved(0, 2),
            &self.message,
            Ink::White,
        );
        self.menu.draw(canvas, inside, viewport);
    }
}

impl Dialog<bool> {
    /// The cursor starts on `no`, so that nothing is lost to a key that is pressed once too often.
    pub fn confirming(heading: &str, message: String, no: &str, yes: &str) -> Self {
        Self::asking(heading, message, vec![Item::new(false, no), Item::new(true, yes)])
    }

    pub fn is_confirmed(&mut self, input: Input, context: &mut Context) -> Option<bool> {
        self.answer(input, context).map(|answer| answer == Some(true))
    }
}
