//! Makes the game's events from what a system says of its keyboard, mouse, pads and focus. Whatever
//! the system drops or repeats, each press is reported once and is followed by its release.

mod keyboard;
pub mod layout;
pub mod pads;
#[cfg(any(target_family = "wasm", test))]
pub mod unmapped;
pub mod wheel;

use keyboard::Keyboard;
pub use keyboard::{KeyId, Keystroke};
use pads::{PadState, Pads};

use crate::canvas::Point;
use crate::host::Location;
use crate::input::{Button, Event};

pub struct Devices {
    events: Vec<Event>,
    keyboard: Keyboard,
    pads: Pads,
    /// The button whose drag is under way.
    dragging: Option<Button>,
    focused: bool,
}

impl Devices {
    pub fn new() -> Self {
        Self {
            events: Vec::new(),
            keyboard: Keyboard::default(),
            pads: Pads::default(),
            dragging: None,
            focused: true,
        }
    }

    /// A key has gone down, or the system repeats one that is held.
    pub fn key_down(&mut self, stroke: Keystroke) {
        self.set_focus(true);
        self.keyboard.press(stroke, &mut self.events);
    }

    /// Releases each key that is not down any more.
    pub fn keys_up(&mut self, is_up: impl Fn(KeyId) -> bool) {
        self.keyboard.release(is_up, &mut self.events);
    }

    pub fn button_down(&mut self, button: Button, point: Point) {
        self.set_focus(true);
        self.end_drag();
        self.dragging = Some(button);
        self.events.push(Event::ButtonDown(button, point));
    }

    pub fn button_up(&mut self, button: Button) {
        if self.dragging == Some(button) {
            self.end_drag();
        }
    }

    pub fn pointer_moved(&mut self, point: Point) {
        self.events.push(Event::PointerMoved(point));
    }

    pub fn wheel(&mut self, notches: i32) {
        if notches != 0 {
            self.events.push(Event::Wheel(notches));
        }
    }

    /// With no `state`, the pad has been pulled out.
    pub fn set_pad(&mut self, id: usize, state: Option<PadState>) {
        // A pad is heard by every program, and its presses belong to the one in front.
        let is_ours = |event: &Event| self.focused || event.press().is_none();
        self.events.extend(self.pads.set(id, state).into_iter().filter(is_ours));
    }

    /// Files and folders have been dropped on the window, unless there are none.
    pub fn dropped(&mut self, places: Vec<Location>) {
        if !places.is_empty() {
            self.events.push(Event::Dropped(places));
        }
    }

    pub fn set_focus(&mut self, focused: bool) {
        if self.focused == focused {
            return;
        }
        self.focused = focused;
        // The releases will go to another window.
        if !focused {
            self.keyboard.abandon(&mut self.events);
            self.end_drag();
        }
        self.events.push(Event::Focus(focused));
    }

    /// For an event that needs no tracking, but must keep its place among the others.
    #[cfg(target_family = "wasm")]
    pub fn pass_on(&mut self, event: Event) {
        if event.press().is_some() {
            self.set_focus(true);
        }
        self.events.push(event);
    }

    pub fn is_focused(&self) -> bool {
        self.focused
    }

    pub fn is_held(&self) -> bool {
        self.dragging.is_some() || self.keyboard.is_held()
    }

    /// The events that have yet to be taken.
    pub fn waiting(&self) -> &[Event] {
        &self.events
    }

    pub fn take(&mut self) -> Vec<Event> {
        std::mem::take(&mut self.events)
    }

    pub fn end_drag(&mut self) {
        if self.dragging.is_some() {
            self.dragging = None;
            self.events.push(Event::ButtonUp);
        }
    }
}

#[cfg(test)]
mod tests;
