//! The way out of the game. It waits for what is being saved, and asks if that fails.

use super::screen::{Context, Input, Intent, Next, Screen, Tip};
use super::widgets::{Dialog, Item, MENU_INTENTS, Pick};
use crate::canvas::{Backdrop, Canvas, Mood};
use crate::world::World;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    TryAgain,
    QuitAnyway,
}

pub struct Unsaved {
    question: Option<Dialog<Choice>>,
}

impl Unsaved {
    pub fn new(context: &mut Context) -> Self {
        context.store.retry_now();
        Self { question: None }
    }
}

impl Screen for Unsaved {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        let Some(question) = &mut self.question else { return Next::Stay };
        match (question.menu.handle(input, context), input) {
            (Some(Pick::Chosen(Choice::TryAgain)), _) => *self = Self::new(context),
            (Some(Pick::Chosen(Choice::QuitAnyway)), _) | (_, Input::CloseRequested) => {
                return Next::QuitAnyway;
            }
            _ => {}
        }
        Next::Stay
    }

    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        match context.store.unsaved() {
            _ if context.store.is_saving() || !context.announced_jobs.is_empty() => {}
            None => return Next::QuitAnyway,
            Some(_) if self.question.is_some() => {}
            Some(cause) => {
                let items = vec![
                    Item::new(Choice::TryAgain, "Try again"),
                    Item::new(Choice::QuitAnyway, "Quit and lose the changes"),
                ];
                self.question = Some(Dialog::asking("Not everything is saved", cause, items));
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        Backdrop::of(World::Night).draw(canvas, Mood::default());
        self.question.iter().for_each(|question| question.draw(canvas));
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        vec![Tip::upright("choose"), Tip::new(Intent::Choose, "confirm")]
    }

    fn is_blank(&self) -> bool {
        self.question.is_none()
    }

    fn has_unsaved_work(&self) -> bool {
        true
    }
}
