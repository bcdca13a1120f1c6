//! A screen that is one question before a world's scenery.

use super::widgets::Dialog;
use super::{Context, Destination, Input, Intent, KeyHint, Next, Screen};
use crate::canvas::{Backdrop, Canvas, Mood};
use crate::world::World;

pub trait Question: Send + Sized + 'static {
    type Answer: Copy + PartialEq + Send;
    /// What the key bar calls going back, if that is an answer.
    const BACK: Option<&'static str> = Some("back");
    /// Whether it stands between the player and leaving the game.
    const GUARDS_EXIT: bool = false;

    fn world(&self) -> World;

    /// None while there is nothing to ask.
    fn dialog(&self, context: &Context) -> Option<Dialog<Self::Answer>>;

    /// With no answer, the player has gone back.
    fn answer(&mut self, answer: Option<Self::Answer>, context: &mut Context) -> Next;

    fn update(&mut self, _seconds: f64, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// Whether an answer is still being carried out.
    fn is_working(&self) -> bool {
        false
    }

    fn screen(self, context: &Context) -> Box<dyn Screen> {
        Box::new(Asked { dialog: self.dialog(context), question: self })
    }

    fn in_place_of_this_screen(self, context: &Context) -> Next {
        Next::Replace(Destination::Built(self.screen(context)))
    }
}

struct Asked<Q: Question> {
    question: Q,
    dialog: Option<Dialog<Q::Answer>>,
}

impl<Q: Question> Asked<Q> {
    /// The cursor stays where it is for as long as the words do.
    fn follow_question(&mut self, context: &mut Context) {
        let dialog = self.question.dialog(context);
        if dialog.as_ref().map(Dialog::words) != self.dialog.as_ref().map(Dialog::words) {
            self.dialog = dialog;
            context.input_guard.note_new_view();
        }
    }
}

impl<Q: Question> Screen for Asked<Q> {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(dialog) = &mut self.dialog else { return Next::Stay };
        if input == Input::CloseRequested {
            return Next::QuitAnyway;
        }
        let Some(answer) = dialog.answer(input, context) else { return Next::Stay };
        let next = self.question.answer(answer, context);
        self.follow_question(context);
        next
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        let next = self.question.update(seconds, context);
        self.follow_question(context);
        next
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        Backdrop::of(self.question.world()).draw(canvas, Mood::default());
        self.dialog.iter().for_each(|dialog| dialog.draw_undimmed(canvas, context.viewport));
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        let back = Q::BACK.map(|label| KeyHint::new(Intent::Back, label));
        [KeyHint::upright("choose"), KeyHint::for_keys(Intent::Choose, "confirm")]
            .into_iter()
            .chain(back)
            .collect()
    }

    fn holds_input(&self) -> bool {
        self.question.is_working()
    }

    fn is_blank(&self) -> bool {
        self.dialog.is_none()
    }

    fn has_unsaved_work(&self) -> bool {
        Q::GUARDS_EXIT
    }
}
