//! What a screen is, what it is given, and what it may ask for.

mod input;
mod navigation;
mod shell;

pub use crate::input::{Button, Event};
pub use input::{Input, Press};
pub use navigation::{Destination, Next, Occasion, Programme, Purpose, Reply, Verdict};
pub use shell::{Options, Output, Shell};

use crate::canvas::Canvas;
use crate::input::Key;
use crate::sound::Track;

pub trait Screen {
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next;

    fn update(&mut self, _seconds: f64, _shell: &mut Shell) -> Next {
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, shell: &Shell);

    /// The keys to show along the bottom edge.
    fn tips(&self, shell: &Shell) -> Vec<Tip>;

    /// The screen above this one has closed.
    fn resume(&mut self, _reply: Option<Reply>, _shell: &mut Shell) {}

    /// The music to play, or `None` to keep what is playing.
    fn track(&self) -> Option<Track> {
        None
    }

    /// Whether the screen changes by itself, and so needs the full frame rate.
    fn is_moving(&self, _shell: &Shell) -> bool {
        false
    }

    /// Whether it waits for work on another thread.
    fn is_busy(&self) -> bool {
        false
    }

    /// If so, closing the window comes here as `Input::CloseRequested` instead.
    fn has_unsaved_work(&self) -> bool {
        false
    }
}

/// Keys and what they do. A click on a key presses it.
#[derive(Clone, Debug)]
pub struct Tip {
    pub keys: Vec<Key>,
    pub label: &'static str,
}

impl Tip {
    pub fn new(key: Key, label: &'static str) -> Self {
        Self { keys: vec![key], label }
    }

    pub fn sideways(label: &'static str) -> Self {
        Self { keys: vec![Key::Left, Key::Right], label }
    }

    pub fn upright(label: &'static str) -> Self {
        Self { keys: vec![Key::Up, Key::Down], label }
    }

    pub fn arrows(label: &'static str) -> Self {
        Self { keys: vec![Key::Left, Key::Right, Key::Up, Key::Down], label }
    }

    /// The keys of a plain menu.
    pub fn for_menu() -> Vec<Self> {
        vec![
            Self::upright("choose"),
            Self::new(Key::Enter, "confirm"),
            Self::new(Key::Escape, "back"),
        ]
    }

    pub fn for_menu_with_dials() -> Vec<Self> {
        [vec![Self::sideways("change")], Self::for_menu()].concat()
    }
}
