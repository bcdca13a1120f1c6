//! The UI toolkit: what a screen is, what it is given, what it may ask for, and the widgets.

mod context;
mod dialog_page;
mod keymap;
mod navigation;
mod screen;
pub mod share;
mod viewport;
pub mod widgets;

pub use crate::input::{Button, Device, Input, Intent};
pub use context::{Context, Options, Output};
pub use dialog_page::DialogPage;
pub use keymap::{KeyHint, Keymap};
pub use navigation::{Destination, Next, Purpose, Reply, ReviewedRun, WatchMode};
pub use screen::{Overlay, OverlayResult, Screen};
pub use viewport::Viewport;
