//! Choosing a key for each action.

use crate::canvas::Canvas;
use crate::input::{Bindings, Clash, Key, KeyAction};
use crate::sound::Cue;
use crate::ui::widgets::{Item, MENU_INTENTS, Menu, options_page};
use crate::ui::{Context, Input, Intent, KeyHint, Next, Screen};

pub struct BindingsMenu {
    menu: Menu<Self>,
    /// The action that the next key will be bound to.
    listening: Option<KeyAction>,
}

impl BindingsMenu {
    pub fn new(context: &Context) -> Self {
        Self { menu: Menu::new(items(None, context)), listening: None }
    }

    fn bind(&mut self, action: KeyAction, key: Key, context: &mut Context) {
        match Clash::of(action, key, &context.settings().keys) {
            Some(Clash::Reserved) => {
                context.refuse(format!("{key} keeps its job. Choose another key."))
            }
            Some(Clash::NoSwap(other)) => {
                context.refuse(format!("Give {} another key first.", label(other)))
            }
            None => {
                context.store.settings.change(move |settings| settings.keys.bind(action, key));
                context.cue(Cue::Confirm);
                self.listening = None;
            }
        }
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

fn items(listening: Option<KeyAction>, context: &Context) -> Vec<Item<BindingsMenu>> {
    let mut items = Vec::new();
    for action in KeyAction::ALL {
        let keys = context.settings().keys.names(action);
        let value = if listening == Some(action) { "press a key…" } else { &keys };
        let item = Item::doing(label(action), move |screen: &mut BindingsMenu, _| {
            screen.listening = Some(action);
        });
        items.push(item.showing(value));
    }
    items.push(Item::doing("Back to the usual keys", |_, context| {
        context.store.settings.change(|settings| settings.keys = Bindings::default());
    }));
    items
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
        let mut next = Next::Stay;
        if let Some(action) = self.listening {
            match input {
                Input::Press(Intent::Back) => self.listening = None,
                Input::Captured(key) => self.bind(action, key, context),
                _ => {}
            }
        } else if let Some(action) = self.menu.handle(input, context) {
            next = action.run(self, context);
        }
        self.menu.set_items(items(self.listening, context));
        next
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
