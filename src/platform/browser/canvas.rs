//! Puts the framebuffer on the page.

use super::page;
use super::protocol::Call;
use crate::app::App;
use crate::canvas::Rect;
use crate::platform::picture::{Appearance, RgbaFrame, SCANLINE_SHADE};
use crate::platform::scaling::Scaling;

/// What a fingertip needs, in points.
const FINGER: f32 = 40.0;

pub struct PageCanvas {
    pub scaling: Scaling,
    picture: RgbaFrame,
}

impl PageCanvas {
    /// The size is in physical pixels, and `point` is how many of those make one CSS pixel. A resize
    /// clears the page's canvas, so each new size needs a new `PageCanvas`.
    pub fn new(width: f32, height: f32, point: f32, app: &mut App) -> Self {
        let scaling = Scaling::within(width, height);
        app.resize_or_turn(scaling.screen, (FINGER * point / scaling.scale).ceil() as i32);
        Self { scaling, picture: RgbaFrame::new() }
    }

    pub fn show(&mut self, app: &mut App) {
        let scaling = self.scaling;
        let appearance =
            Appearance { palette: app.palette(), scanlines: app.settings().scanlines, scaling };
        if self.picture.load(app.draw(), appearance) {
            let Scaling { left: x, top: y, scale, screen: Rect { width, height, .. } } = scaling;
            let scanline = appearance.scanline().unwrap_or(0.0);
            let draw = Call::Draw { x, y, width, height, scale, scanline, shade: SCANLINE_SHADE };
            page::tell(&draw, &self.picture.rgba);
        }
    }
}
