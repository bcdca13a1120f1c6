//! One row of a menu, with what choosing it does to the screen `S`.

use std::sync::Arc;

use super::words::on_or_off;
use crate::ui::{Context, Destination, Intent, Next};

pub struct Item<S> {
    pub(super) label: String,
    /// Shown on the right: a setting's value, a count or a key.
    pub(super) value: String,
    /// A line that explains the item, on a page that has room for one.
    pub(super) help: &'static str,
    pub(super) kind: ItemKind,
    pub(super) action: Action<S>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum ItemKind {
    Plain,
    Dial,
    Switch,
}

/// The number is -1 for Left, 1 for Right, and 0 for choosing the item.
type Callback<S> = dyn Fn(&mut S, i32, &mut Context) -> Next + Send + Sync;

/// What a menu hands to its screen to be run.
pub struct Action<S> {
    callback: Arc<Callback<S>>,
    step: i32,
    /// Whether the dialog that it came from stays open.
    pub(super) keeps_dialog: bool,
}

impl<S> Action<S> {
    pub fn new(run: impl Fn(&mut S, &mut Context) -> Next + Send + Sync + 'static) -> Self {
        Self::with_step(move |screen, _, context| run(screen, context))
    }

    fn with_step(run: impl Fn(&mut S, i32, &mut Context) -> Next + Send + Sync + 'static) -> Self {
        Self { callback: Arc::new(run), step: 0, keeps_dialog: false }
    }

    pub fn run(&self, screen: &mut S, context: &mut Context) -> Next {
        (self.callback)(screen, self.step, context)
    }

    /// The same action, as turning a dial by `step`.
    pub(super) fn turning(&self, step: i32) -> Self {
        Self { step, keeps_dialog: true, ..self.clone() }
    }
}

impl<S> Clone for Action<S> {
    fn clone(&self) -> Self {
        Self { callback: Arc::clone(&self.callback), ..*self }
    }
}

impl<S> Item<S> {
    pub fn new(
        label: impl Into<String>,
        run: impl Fn(&mut S, &mut Context) -> Next + Send + Sync + 'static,
    ) -> Self {
        Self::of_kind(ItemKind::Plain, label.into(), Action::new(run))
    }

    /// An item whose action changes the screen and leads nowhere.
    pub fn doing(
        label: impl Into<String>,
        run: impl Fn(&mut S, &mut Context) + Send + Sync + 'static,
    ) -> Self {
        Self::new(label, move |screen, context| {
            run(screen, context);
            Next::Stay
        })
    }

    /// An item that opens another screen above this one.
    pub fn opening(
        label: impl Into<String>,
        screen: impl Fn() -> Destination + Send + Sync + 'static,
    ) -> Self {
        Self::new(label, move |_, _| Next::Push(screen()))
    }

    /// An item that only closes its dialog.
    pub fn closing(label: impl Into<String>) -> Self {
        Self::new(label, |_, _| Next::Stay)
    }

    /// An item with a value to turn. `turn` gets -1 for Left, 1 for Right, and 0 for Enter.
    pub fn dial(
        label: impl Into<String>,
        value: impl ToString,
        turn: impl Fn(&mut S, i32, &mut Context) -> Next + Send + Sync + 'static,
    ) -> Self {
        Self::of_kind(ItemKind::Dial, label.into(), Action::with_step(turn)).showing(value)
    }

    pub fn switch(
        label: impl Into<String>,
        is_on: bool,
        toggle: impl Fn(&mut S, &mut Context) + Send + Sync + 'static,
    ) -> Self {
        Self { kind: ItemKind::Switch, ..Self::doing(label, toggle) }.showing(on_or_off(is_on))
    }

    fn of_kind(kind: ItemKind, label: String, action: Action<S>) -> Self {
        Self { label, value: String::new(), help: "", kind, action }
    }

    /// Adds a remark on the right, such as a count.
    pub fn showing(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    /// Shows what to press for the same thing from outside the menu.
    pub fn showing_key(self, intent: Intent, context: &Context) -> Self {
        self.showing(context.label(intent).unwrap_or_default())
    }

    pub fn with_help(self, help: &'static str) -> Self {
        Self { help, ..self }
    }

    /// For an item that opens something, after which the player comes back to this dialog.
    pub fn keeping_dialog(mut self) -> Self {
        self.action.keeps_dialog = true;
        self
    }

    pub(super) fn is_adjustable(&self) -> bool {
        self.kind != ItemKind::Plain
    }
}
