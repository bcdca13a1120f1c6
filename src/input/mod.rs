//! From what the devices report to what the player means.

mod bindings;
mod event;
mod key;

pub use bindings::{Action, Bindings};
pub use event::{Button, Event};
pub use key::{Key, Modifiers};
