//! From what the devices report to what the player means.

mod bindings;
mod controls;
mod event;
mod intent;
mod key;

pub use bindings::{Action, Bindings};
pub use controls::{Controls, Input};
pub use event::{Button, Event};
pub use intent::Intent;
pub use key::{Key, Modifiers};
