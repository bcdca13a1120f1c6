//! Choosing a key for each action.

use crate::canvas::Canvas;
use crate::input::{Bindings, Clash, KeyAction};
use crate::sound::Cue;
use crate::ui::widgets::{Item, MENU_INTENTS, Menu, Pick, options_page};
use crate::ui::{Context, Input, Intent, KeyHint, Next, Screen};

#[derive(Clone, Copy, PartialEq, Eq)]
enum Row {
    Action(KeyAction),
    Reset,
}

pub struct BindingsMenu {
    menu: Menu<Row>,
    /// The action that the next key will be bound to.
    listening: Option<KeyAction>,
}

impl BindingsMenu {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(items(None, context)), listening: None }
    }
}

fn label(action: KeyAction) -> &'static str {
    match action {
        KeyAction::Left => "Move left",
        KeyAction::Right => "Move right",
        KeyAction::Wait => "Wait a turn",
        KeyAction::Undo => "Undo and rewind",
        KeyAction::Hint => "Hint",
        KeyAction::Restart => "Restart",
        KeyAction::Skip => "Skip to next egg",
        KeyAction::Pause => "Pause and look ahead",
        KeyAction::ZoomIn => "Zoom in",
        KeyAction::ZoomOut => "Zoom out",
    }
}

fn items(listening: Option<KeyAction>, context: &Context) -> Vec<Item<Row>> {
    let item = |action: KeyAction| {
        let keys = context.settings().keys.names(action);
        Item::new(Row::Action(action), label(action)).showing(if listening == Some(action) {
            "press a key…"
        } else {
            &keys
        })
    };
    KeyAction::ALL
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
            (Some(action), Input::Captured(key)) => {
                match Clash::of(action, key, &context.settings().keys) {
                    Some(Clash::Kept) => {
                        context.refuse(format!("{key} keeps its job. Choose another key."))
                    }
                    Some(Clash::NoSwap(other)) => {
                        context.refuse(format!("Give {} another key first.", label(other)))
                    }
                    None => {
                        context
                            .store
                            .settings
                            .change(move |settings| settings.keys.bind(action, key));
                        context.cue(Cue::Confirm);
                        self.listening = None;
                    }
                }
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

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let help = "A key that is in use swaps with the old one";
        options_page::draw(canvas, context.viewport, "Keys", &self.menu, help);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        if self.listening.is_some() {
            vec![KeyHint::new(Intent::Back, "cancel")]
        } else {
            KeyHint::for_menu()
        }
    }
}
