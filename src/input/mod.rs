//! From what the devices report to what the player means.

mod bindings;
mod clash;
mod controls;
mod event;
mod finger;
mod input_guard;
mod intent;
mod key;
mod pad;

pub use bindings::{Bindings, KeyAction};
pub use clash::Clash;
pub use controls::{Controls, Input};
pub use event::{Button, Device, Event, FingerId};
pub use input_guard::InputGuard;
pub use intent::{Intent, shortcut_letters};
pub use key::{Key, Modifiers};
pub use pad::PadButton;
