//! One line of typed text.

use super::draw_headed_panel;
use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::ui::{Input, Intent, KeyHint, Viewport};

pub const MOST_LETTERS: usize = 250;

pub enum Answer {
    Given(String),
    Cancelled,
}

pub struct Prompt {
    heading: &'static str,
    text: String,
    /// The old text is selected at first, so that typing replaces it.
    selected: bool,
}

impl Prompt {
    pub const INTENTS: [Intent; 8] = {
        use Intent::*;
        [Confirm, Back, Left, Right, Last, DeleteLetter, SelectAll, Paste]
    };

    pub fn new(heading: &'static str, text: impl Into<String>) -> Self {
        Self { heading, text: text.into(), selected: true }
    }

    pub fn handle(&mut self, input: Input) -> Option<Answer> {
        match (input, input.intent()) {
            (_, Some(Intent::Confirm)) => return Some(Answer::Given(self.text.trim().to_owned())),
            (_, Some(Intent::Back)) => return Some(Answer::Cancelled),
            (_, Some(Intent::Left | Intent::Right | Intent::Last)) => self.selected = false,
            (_, Some(Intent::SelectAll)) => self.selected = true,
            (_, Some(Intent::DeleteLetter)) => drop(self.edited().pop()),
            // The Space that chose the menu item may still be repeating.
            (Input::Typed(' '), _) if self.selected => {}
            (Input::Typed(letter), _) if self.edited().chars().count() < MOST_LETTERS => {
                self.text.push(letter)
            }
            _ => {}
        }
        None
    }

    pub fn draw(&self, canvas: &mut Canvas, viewport: Viewport) {
        canvas.dim(viewport.screen);
        let well = draw_headed_panel(canvas, viewport.body.inset(4).middle(260, 41), self.heading)
            .inset(2);
        canvas.fill_rounded(well, Ink::Black);
        let text = Text::new(&self.text, Ink::White);
        let left = Point::new((well.x + 4).min(well.right() - 6 - text.width()), well.y + 5);
        canvas.clipped(well.inset(1), |canvas| {
            if self.selected {
                canvas.fill(Rect::new(left.x - 1, left.y - 2, text.width() + 2, 11), Ink::Ice);
            }
            text.draw(canvas, left);
            canvas.fill(Rect::new(left.x + text.width() + 1, left.y - 2, 1, 11), Ink::Gold);
        });
    }

    pub fn key_hints() -> Vec<KeyHint> {
        vec![
            KeyHint::new(Intent::Confirm, "confirm"),
            KeyHint::new(Intent::DeleteLetter, "erase"),
            KeyHint::new(Intent::Paste, "paste"),
            KeyHint::new(Intent::Back, "cancel"),
        ]
    }

    fn edited(&mut self) -> &mut String {
        if std::mem::take(&mut self.selected) {
            self.text.clear();
        }
        &mut self.text
    }
}
