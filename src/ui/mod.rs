//! What a screen is, what it is given, and what it may ask for.

mod context;
mod help_warning;
mod keymap;
mod navigation;
mod outside;
mod question;
pub mod share;
mod viewport;
pub mod widgets;

pub use crate::input::{Button, Device, Input, Intent};
pub use context::Context;
pub use help_warning::HelpWarning;
pub use keymap::Keymap;
pub use navigation::{Destination, FinishedRun, Next, Purpose, Reply, WatchMode};
pub use outside::{Options, Output};
pub use question::Question;
pub use viewport::Viewport;

use crate::canvas::Canvas;
use crate::catalog::Identity;
use crate::rules::Move;
use crate::sound::Music;
use widgets::MENU_INTENTS;

pub trait Screen: Send {
    /// The intents that it takes now. Where a key means two of them, the earlier one is meant.
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next;

    fn update(&mut self, _seconds: f64, _context: &mut Context) -> Next {
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context);

    /// What to show along the bottom edge.
    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        KeyHint::for_menu()
    }

    /// The screen above this one has closed.
    fn resume(&mut self, _reply: Option<Reply>, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// The screen is about to go, whatever the reason.
    fn close(&mut self, _context: &mut Context) {}

    /// The level whose solution it shows, if it shows one. That counts as help on the level.
    fn shows_solution_of(&self) -> Option<&Identity> {
        None
    }

    /// The music to play, or `None` for the tune of the screen below.
    fn music(&self) -> Option<Music> {
        None
    }

    /// Whether the screen changes by itself, and so needs the full frame rate.
    fn is_moving(&self, _context: &Context) -> bool {
        false
    }

    /// Whether a level is being played or watched, so that the display must stay on.
    fn keeps_awake(&self) -> bool {
        false
    }

    /// Whether a finger acts as it lands, and drags. Otherwise a tap acts, and a swipe scrolls.
    fn follows_finger(&self) -> bool {
        false
    }

    /// Whether input should wait a moment, for a job whose result it may depend on.
    fn holds_input(&self) -> bool {
        false
    }

    /// Whether it has nothing to show yet, so that the last picture and music stay.
    fn is_blank(&self) -> bool {
        false
    }

    /// If so, closing the window comes here as `Input::CloseRequested` instead.
    fn has_unsaved_work(&self) -> bool {
        false
    }
}

/// Intents and what they do here. The key bar shows their keys, and a click on one sends it.
/// For a finger, those that nothing on the screen stands for are buttons.
#[derive(Clone, Debug)]
pub struct KeyHint {
    pub intents: Vec<Intent>,
    pub label: &'static str,
    pub is_button: bool,
}

impl KeyHint {
    pub fn new(intent: Intent, label: &'static str) -> Self {
        Self::several([intent], label)
    }

    pub fn several(intents: impl Into<Vec<Intent>>, label: &'static str) -> Self {
        let intents: Vec<_> = intents.into();
        let is_aimed = |it: &Intent| {
            Intent::ARROWS.contains(it) || matches!(it, Intent::Steer(Move::Left | Move::Right))
        };
        Self { is_button: !intents.iter().any(is_aimed), intents, label }
    }

    /// For what a finger does by tapping the thing itself.
    pub fn for_keys(intent: Intent, label: &'static str) -> Self {
        Self { is_button: false, ..Self::new(intent, label) }
    }

    pub fn sideways(label: &'static str) -> Self {
        Self::several([Intent::Left, Intent::Right], label)
    }

    pub fn upright(label: &'static str) -> Self {
        Self::several([Intent::Up, Intent::Down], label)
    }

    pub fn for_menu() -> Vec<Self> {
        vec![
            Self::upright("choose"),
            Self::for_keys(Intent::Choose, "confirm"),
            Self::new(Intent::Back, "back"),
        ]
    }

    pub fn for_menu_with_dials() -> Vec<Self> {
        [vec![Self::sideways("change")], Self::for_menu()].concat()
    }
}
