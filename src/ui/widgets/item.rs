//! One row of a menu.

use super::words::on_or_off;
use crate::ui::{Context, Intent};

#[derive(Clone, Debug)]
pub struct Item<T> {
    pub(super) choice: T,
    pub(super) label: String,
    pub(super) value: String,
    pub(super) kind: Kind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Kind {
    Plain,
    Dial,
    Switch,
}

impl<T> Item<T> {
    pub fn new(choice: T, label: impl Into<String>) -> Self {
        Self { choice, label: label.into(), value: String::new(), kind: Kind::Plain }
    }

    /// With a remark on the right, such as a count.
    pub fn showing(self, value: impl ToString) -> Self {
        Self { value: value.to_string(), ..self }
    }

    /// With what to press for it from outside the menu.
    pub fn keyed(self, intent: Intent, context: &Context) -> Self {
        self.showing(context.label(intent).unwrap_or_default())
    }

    /// With a value that Left and Right change.
    pub fn adjusting(self, value: impl ToString) -> Self {
        Self { kind: Kind::Dial, ..self.showing(value) }
    }

    pub fn switched(self, is_on: bool) -> Self {
        Self { kind: Kind::Switch, ..self.showing(on_or_off(is_on)) }
    }

    pub(super) fn is_adjustable(&self) -> bool {
        self.kind != Kind::Plain
    }
}
