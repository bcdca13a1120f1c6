//! Where the framebuffer goes in the window, in physical pixels.

use crate::canvas::{Point, SCREEN};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Viewport {
    pub left: f32,
    pub top: f32,
    /// A whole number, unless the window is smaller than the framebuffer.
    pub scale: f32,
}

impl Viewport {
    pub fn within(width: f32, height: f32) -> Self {
        let fit = (width / SCREEN.width as f32).min(height / SCREEN.height as f32);
        let scale = if fit >= 1.0 { fit.floor() } else { fit.max(f32::EPSILON) };
        let margin =
            |room: f32, pixels: i32| ((room - scale * pixels as f32) / 2.0).floor().max(0.0);
        Self { left: margin(width, SCREEN.width), top: margin(height, SCREEN.height), scale }
    }

    pub fn height(self) -> f32 {
        self.scale * SCREEN.height as f32
    }

    pub fn point_at(self, x: f32, y: f32) -> Point {
        let pixel = |physical: f32| (physical / self.scale).floor().clamp(-1000.0, 1000.0) as i32;
        Point::new(pixel(x - self.left), pixel(y - self.top))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_is_the_greatest_whole_number_that_fits() {
        assert_eq!(Viewport::within(1920.0, 1080.0), Viewport { left: 0.0, top: 0.0, scale: 6.0 });
        assert_eq!(
            Viewport::within(1201.0, 677.0),
            Viewport { left: 120.0, top: 68.0, scale: 3.0 }
        );
        assert_eq!(Viewport::within(333.0, 2000.0), Viewport { left: 6.0, top: 910.0, scale: 1.0 });
    }

    #[test]
    fn a_tiny_window_holds_the_whole_picture() {
        assert_eq!(Viewport::within(160.0, 120.0), Viewport { left: 0.0, top: 15.0, scale: 0.5 });
        assert_eq!(Viewport::within(0.0, 0.0).point_at(0.0, 0.0), Point::new(0, 0));
    }

    #[test]
    fn the_pointer_maps_back_to_framebuffer_pixels() {
        let viewport = Viewport::within(1201.0, 677.0);
        assert_eq!(viewport.point_at(125.9, 68.0), Point::new(1, 0));
        assert_eq!(viewport.point_at(119.0, 67.0), Point::new(-1, -1));
    }
}
