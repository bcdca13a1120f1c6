//! The area that screens lay themselves out in.

use crate::canvas::{Rect, USUAL_SCREEN};

const KEY_ROW: i32 = 11;
/// The gap under the buttons, where a phone's own swipes begin.
const BUTTONS_MARGIN: i32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Viewport {
    pub screen: Rect,
    /// What the bar of keys or buttons leaves, and any notices above it.
    pub body: Rect,
    /// The height of a menu's row, and the least side of anything that is pointed at.
    pub row: i32,
    pub is_touched: bool,
    bar_height: i32,
}

impl Default for Viewport {
    fn default() -> Self {
        Self::new(USUAL_SCREEN, None)
    }
}

impl Viewport {
    /// `finger` is the dots that a fingertip needs, if the player is using a touch screen.
    pub fn new(screen: Rect, finger: Option<i32>) -> Self {
        // Even a tablet's large dots need room for two lines on a button.
        let row = finger.map_or(KEY_ROW, |finger| finger.clamp(20, 30));
        let bar = match finger {
            Some(_) => row + BUTTONS_MARGIN,
            None if screen.width < USUAL_SCREEN.width => 2 * KEY_ROW,
            None => KEY_ROW,
        };
        let body = Rect { height: screen.height - bar, ..screen };
        Self { screen, body, row, is_touched: finger.is_some(), bar_height: bar }
    }

    pub fn with_bar(self, height: i32) -> Self {
        Self {
            body: Rect { height: self.screen.height - height, ..self.screen },
            bar_height: height,
            ..self
        }
    }

    /// A narrow viewport is tall, so things go above each other instead of side by side.
    pub fn is_narrow(self) -> bool {
        self.screen.width < USUAL_SCREEN.width
    }

    pub fn bar(self) -> Rect {
        Rect { y: self.screen.bottom() - self.bar_height, height: self.bar_height, ..self.screen }
    }
}
