//! A dialog in which the player types one line of text.

use super::draw_headed_panel;
use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::ui::{Context, Input, Intent, KeyHint, Next, Overlay, OverlayResult, Screen, Viewport};

pub const MOST_LETTERS: usize = 250;

type OnConfirm<S> = dyn Fn(&mut S, String, &mut Context) + Send;

/// A prompt that gives its text to the screen `S`.
pub struct Prompt<S> {
    heading: &'static str,
    text: String,
    /// The old text is selected at first, so that typing replaces it.
    is_selected: bool,
    on_confirm: Box<OnConfirm<S>>,
}

impl<S> Prompt<S> {
    pub fn new(
        heading: &'static str,
        text: impl Into<String>,
        on_confirm: impl Fn(&mut S, String, &mut Context) + Send + 'static,
    ) -> Self {
        Self { heading, text: text.into(), is_selected: true, on_confirm: Box::new(on_confirm) }
    }

    pub fn type_letter(&mut self, letter: char) {
        // The Space that chose the menu item may still be repeating.
        if letter == ' ' && self.is_selected {
            return;
        }
        self.delete_selection();
        if self.text.chars().count() < MOST_LETTERS {
            self.text.push(letter);
        }
    }

    fn delete_selection(&mut self) {
        if self.is_selected {
            self.text.clear();
            self.is_selected = false;
        }
    }
}

impl<S: Screen> Overlay for Prompt<S> {
    fn listens_for(&self) -> Vec<Intent> {
        use Intent::*;
        vec![Confirm, Back, Left, Right, Last, DeleteLetter, SelectAll, Paste]
    }

    fn handle(
        &mut self,
        input: Input,
        screen: &mut dyn Screen,
        context: &mut Context,
    ) -> OverlayResult {
        if let Input::Typed(letter) = input {
            self.type_letter(letter);
        }
        match input.intent() {
            Some(Intent::Confirm) => {
                (self.on_confirm)(screen.downcast::<S>(), self.text.trim().to_owned(), context);
                return OverlayResult::Done(Next::Stay);
            }
            Some(Intent::Back) => return OverlayResult::Cancelled,
            Some(Intent::Left | Intent::Right | Intent::Last) => self.is_selected = false,
            Some(Intent::SelectAll) => self.is_selected = true,
            Some(Intent::DeleteLetter) => {
                self.delete_selection();
                self.text.pop();
            }
            _ => {}
        }
        OverlayResult::StaysOpen(Next::Stay)
    }

    fn draw(&self, canvas: &mut Canvas, viewport: Viewport) {
        canvas.dim(viewport.screen);
        let panel = viewport.body.inset(4).middle(260, 41);
        let text_box = draw_headed_panel(canvas, panel, self.heading).inset(2);
        canvas.fill_rounded(text_box, Ink::Black);
        let text = Text::new(&self.text, Ink::White);
        // A long text slides to the left, so that its end stays in view.
        let x = (text_box.x + 4).min(text_box.right() - 6 - text.width());
        let y = text_box.y + 5;
        canvas.clipped(text_box.inset(1), |canvas| {
            if self.is_selected {
                canvas.fill(Rect::new(x - 1, y - 2, text.width() + 2, 11), Ink::Ice);
            }
            text.draw(canvas, Point::new(x, y));
            let caret = Rect::new(x + text.width() + 1, y - 2, 1, 11);
            canvas.fill(caret, Ink::Gold);
        });
    }

    fn key_hints(&self) -> Vec<KeyHint> {
        vec![
            KeyHint::new(Intent::Confirm, "confirm"),
            KeyHint::new(Intent::DeleteLetter, "erase"),
            KeyHint::new(Intent::Paste, "paste"),
            KeyHint::new(Intent::Back, "cancel"),
        ]
    }
}
