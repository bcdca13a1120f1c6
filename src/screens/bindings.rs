//! Choosing a key for each action.

use super::frame::{Input, Next, Screen, Shell, Tip};
use super::widgets::{Item, Menu, Pick, options_page};
use crate::canvas::Canvas;
use crate::input::{Action, Bindings, Key};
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
    pub fn new(shell: &Shell) -> Self {
        Self { menu: Menu::new(options_page::ROWS, items(None, shell)), listening: None }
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

fn items(listening: Option<Action>, shell: &Shell) -> Vec<Item<Row>> {
    let item = |action: Action| {
        let keys = action.fixed_keys().iter().copied().chain([shell.key(action)]);
        let keys = keys.map(|key| key.to_string()).collect::<Vec<_>>().join("  or  ");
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
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        match (self.listening, input.key()) {
            (Some(_), None) => {}
            (Some(_), Some(Key::Escape)) => self.listening = None,
            (Some(_), Some(key)) if key.is_fixed() => {
                shell.refuse(format!("{key} always keeps its job. Choose another key."))
            }
            (Some(action), Some(key)) => {
                shell.store.settings.change(move |settings| settings.keys.bind(action, key));
                shell.cue(Cue::Confirm);
                self.listening = None;
            }
            (None, _) => match self.menu.handle(input, shell) {
                Some(Pick::Chosen(Row::Action(action))) => self.listening = Some(action),
                Some(Pick::Chosen(Row::Reset)) => {
                    shell.store.settings.change(|settings| settings.keys = Bindings::default())
                }
                Some(Pick::Cancelled) => return Next::BACK,
                _ => {}
            },
        }
        self.menu.set_items(items(self.listening, shell));
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        let help = "A key that is in use swaps with the old one";
        options_page::draw(canvas, "Keys", &self.menu, help);
    }

    fn tips(&self, _shell: &Shell) -> Vec<Tip> {
        if self.listening.is_some() {
            vec![Tip::new(Key::Escape, "cancel")]
        } else {
            Tip::for_menu()
        }
    }
}
