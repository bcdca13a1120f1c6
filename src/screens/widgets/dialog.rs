//! A menu in a panel over a dimmed screen.

use super::{HEADING_HEIGHT, Item, Menu, Pick, ROW_HEIGHT, draw_headed_panel, draw_paragraph};
use crate::canvas::{Canvas, Ink, LINE_HEIGHT, Point, Rect, SCREEN, wrapped};
use crate::screens::screen::{Context, Input};

const CENTRE: Point = Point::new(SCREEN.width / 2, 86);
const MOST_LINES: usize = 7;

pub struct Dialog<T> {
    pub menu: Menu<T>,
    area: Rect,
    heading: String,
    message: String,
}

impl<T: Copy + PartialEq> Dialog<T> {
    pub fn new(heading: impl Into<String>, items: Vec<Item<T>>) -> Self {
        Self::sized(144, heading.into(), String::new(), items)
    }

    pub fn asking(heading: impl Into<String>, message: String, items: Vec<Item<T>>) -> Self {
        let dialog = Self::sized(216, heading.into(), message, items);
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

    fn sized(width: i32, heading: String, message: String, items: Vec<Item<T>>) -> Self {
        let lines = wrapped(&message, width - 14, MOST_LINES).len() as i32;
        let text_height = if lines == 0 { 0 } else { lines * LINE_HEIGHT + 6 };
        let rows_height = items.len() as i32 * ROW_HEIGHT;
        let area = Rect::around(CENTRE, width, HEADING_HEIGHT + text_height + rows_height + 4);
        let rows =
            Rect::new(area.x + 4, area.y + HEADING_HEIGHT + text_height, width - 8, rows_height);
        Self { menu: Menu::new(rows, items), area, heading, message }
    }

    pub fn words(&self) -> (&str, &str) {
        (&self.heading, &self.message)
    }

    pub fn draw(&self, canvas: &mut Canvas) {
        canvas.dim(SCREEN);
        draw_headed_panel(canvas, self.area, &self.heading);
        let (x, y) = (self.area.x + 7, self.area.y + HEADING_HEIGHT + 2);
        let text = Rect::new(x, y, self.area.width - 14, MOST_LINES as i32 * LINE_HEIGHT);
        draw_paragraph(canvas, text, &self.message, Ink::White);
        self.menu.draw(canvas);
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
