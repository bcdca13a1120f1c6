//! Guards a new view against input that was meant for the one before it.
//!
//! Keys may be typed ahead, since they mean the same wherever things are drawn. A click is aimed,
//! so it belongs to the picture that it was aimed at. And a question must be seen to be answered.

use super::{Input, Intent};
use crate::canvas::Point;

/// Two clicks this close in time and place are a double click.
const DOUBLE_CLICK_SECONDS: f64 = 0.5;
const DOUBLE_CLICK_DOTS: i32 = 12;
/// Nobody can see something new and answer it in less time than this.
const REACTION_SECONDS: f64 = 0.3;
/// The click that brings a window to the front comes this soon after its focus.
const FOCUS_CLICK_SECONDS: f64 = 0.15;

#[derive(Debug)]
pub struct InputGuard {
    now: f64,
    last_click: Option<(Point, f64)>,
    has_changed_since_click: bool,
    /// When the view changed, or was last answered too soon.
    unread_since: f64,
    focused_at: f64,
    changed_elsewhere_at: f64,
}

impl Default for InputGuard {
    fn default() -> Self {
        let long_ago = f64::NEG_INFINITY;
        Self {
            now: 0.0,
            last_click: None,
            has_changed_since_click: false,
            unread_since: long_ago,
            focused_at: long_ago,
            changed_elsewhere_at: long_ago,
        }
    }
}

impl InputGuard {
    pub fn pass(&mut self, seconds: f64) {
        self.now += seconds;
    }

    /// Something else is now under the pointer, or is being asked.
    pub fn note_new_view(&mut self) {
        self.has_changed_since_click = true;
        self.unread_since = self.now;
    }

    /// Another game has changed what is on the screen, so that even keys were meant for the old view.
    pub fn note_surprise(&mut self) {
        self.changed_elsewhere_at = self.now;
    }

    /// Whether another game changed the screen too recently for the player to have seen it.
    pub fn is_surprised(&self) -> bool {
        self.now - self.changed_elsewhere_at < REACTION_SECONDS
    }

    pub fn note_focus(&mut self) {
        self.focused_at = self.now;
    }

    /// Whether the pointer is only finishing what it began on an earlier view, or raising the window.
    pub fn is_stray(&mut self, input: Input) -> bool {
        if matches!(input, Input::Press(_)) {
            self.focused_at = f64::NEG_INFINITY;
        }
        let (Input::Click(_, point) | Input::Hover(point)) = input else { return false };
        let is_double = self.last_click.is_some_and(|(first, at)| {
            let dots = (point.x - first.x).abs().max((point.y - first.y).abs());
            dots <= DOUBLE_CLICK_DOTS && self.now - at < DOUBLE_CLICK_SECONDS
        });
        let is_left_over = is_double && self.has_changed_since_click;
        // However many clicks follow each other, they stay with the view of the first.
        if matches!(input, Input::Click(..)) {
            self.last_click = Some((point, self.now));
            self.has_changed_since_click = is_left_over;
        }
        is_left_over || self.now - self.focused_at < FOCUS_CLICK_SECONDS
    }

    /// Whether a choice came before the player can have read the question. Each such press starts
    /// the wait again, so hammering never gets through. Moving the cursor ends the wait.
    pub fn is_too_soon(&mut self, input: Input) -> bool {
        let is_soon = self.now - self.unread_since < REACTION_SECONDS;
        match input {
            Input::Press(Intent::Choose | Intent::Confirm) | Input::Click(..) if is_soon => {
                self.unread_since = self.now;
                true
            }
            Input::Press(Intent::Up | Intent::Down) => {
                self.unread_since = f64::NEG_INFINITY;
                false
            }
            _ => false,
        }
    }
}
