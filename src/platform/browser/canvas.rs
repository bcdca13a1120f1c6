//! Puts the framebuffer on the page.

use super::page;
use super::protocol::Call;
use crate::app::App;
use crate::canvas::Rect;
use crate::platform::picture::{Look, Picture, SCANLINE_SHADE};
use crate::platform::scaling::Scaling;

/// What a fingertip needs, in points.
const FINGER: f32 = 40.0;

pub struct PageCanvas {
    pub scaling: Scaling,
    picture: Picture,
}

impl PageCanvas {
    /// In physical pixels, of which `point` make a point. A page wipes its canvas as it sizes it.
    pub fn new(width: f32, height: f32, point: f32, app: &mut App) -> Self {
        let scaling = Scaling::within(width, height);
        app.resize(scaling.screen, (FINGER * point / scaling.scale).ceil() as i32);
        Self { scaling, picture: Picture::new() }
    }

    pub fn show(&mut self, app: &mut App) {
        let scaling = self.scaling;
        let look = Look { palette: app.palette(), scanlines: app.settings().scanlines, scaling };
        if self.picture.load(app.draw(), look) {
            let Scaling { left: x, top: y, scale, screen: Rect { width, height, .. } } = scaling;
            let (scanline, shade) = (look.scanline().unwrap_or(0.0), SCANLINE_SHADE);
            let draw = Call::Draw { x, y, width, height, scale, scanline, shade };
            page::tell(&draw, &self.picture.rgba);
        }
    }
}
