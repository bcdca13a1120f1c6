//! Choosing a key for each action.

use super::screen::{Context, Input, Intent, Next, Screen, Tip};
use super::widgets::{Item, MENU_INTENTS, Menu, Pick, options_page};
use crate::canvas::Canvas;
use crate::input::{Action, Bindings};
use crate::sound::Cue;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Action(Action),
    Reset,
}

pub struct BindingsMenu {
    menu: Menu<Row>,
    /// The action that the next key will be bound to.
    listening: Option<Action>,
}

impl BindingsMenu {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(options_page::ROWS, items(None, context)), listening: None }
    }
}

fn label(action: Action) -> &'static str {
    match action {
        Action::Left => "Move left",
        Action::Right => "Move right",
        Action::Wait => "Wait a tick",
        Action::Undo => "Undo and rewind",
        Action::Hint => "Hint",
        Action::Restart => "Restart",
        Action::Skip => "Skip to next egg",
        Action::Pause => "Pause and look ahead",
        Action::ZoomIn => "Zoom in",
        Action::ZoomOut => "Zoom out",
    }
}

fn items(listening: Option<Action>, context: &Context) -> Vec<Item<Row>> {
    let item = |action: Action| {
        let keys = context.settings().keys.names(action);
        Item::new(Row::Action(action), label(action)).showing(if listening == Some(action) {
            "press a key…"
        } else {
            &keys
        })
    };
    Action::ALL
        .into_iter()
        .map(item)
        .chain([Item::new(Row::Reset, "Back to the usual keys")])
        .collect()
}

impl Screen for BindingsMenu {
    fn listens_for(&self) -> Vec<Intent> {
        if self.listening.is_some() {
            vec![Intent::Back, Intent::NameKey]
        } else {
            MENU_INTENTS.into()
        }
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match (self.listening, input) {
            (Some(_), Input::Press(Intent::Back)) => self.listening = None,
            (Some(_), Input::Captured(key)) if key.is_fixed() => {
                context.refuse(format!("{key} always keeps its job. Choose another key."))
            }
            (Some(action), Input::Captured(key)) => {
                context.store.settings.change(move |settings| settings.keys.bind(action, key));
                context.cue(Cue::Confirm);
                self.listening = None;
            }
            (Some(_), _) => {}
            (None, _) => match self.menu.handle(input, context) {
                Some(Pick::Chosen(Row::Action(action))) => self.listening = Some(action),
                Some(Pick::Chosen(Row::Reset)) => {
                    context.store.settings.change(|settings| settings.keys = Bindings::default())
                }
                Some(Pick::Cancelled) => return Next::BACK,
                _ => {}
            },
        }
        self.menu.set_items(items(self.listening, context));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let help = "A key that is in use swaps with the old one";
        options_page::draw(canvas, "Keys", &self.menu, help);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        if self.listening.is_some() {
            vec![Tip::new(Intent::Back, "cancel")]
        } else {
            Tip::for_menu()
        }
    }
}
