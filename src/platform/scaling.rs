//! The framebuffer that a window gets, and where it goes, in physical pixels.

use crate::canvas::{LARGEST_SCREEN, Point, Rect, USUAL_SCREEN};

/// Every screen is laid out to fit in both of these, and in anything larger than either.
const SMALLEST: [Rect; 2] = [USUAL_SCREEN, Rect::new(0, 0, 180, 270)];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scaling {
    pub left: f32,
    pub top: f32,
    /// A whole number, unless the window is smaller than any framebuffer.
    pub scale: f32,
    pub screen: Rect,
}

impl Scaling {
    /// Takes the largest scale at which a whole screen fits. The dots at the edges may be cut off.
    pub fn within(width: f32, height: f32) -> Self {
        let fit = |screen: Rect| (width / screen.width as f32).min(height / screen.height as f32);
        let [landscape, portrait] = SMALLEST;
        let least = if fit(portrait) > fit(landscape) { portrait } else { landscape };
        let scale = if fit(least) >= 1.0 { fit(least).floor() } else { fit(least).max(1e-3) };
        let dots = |pixels: f32, least: i32, most: i32| {
            ((pixels / scale).ceil() as i32).clamp(least, most)
        };
        let screen = Rect {
            width: dots(width, least.width, LARGEST_SCREEN.width),
            height: dots(height, least.height, LARGEST_SCREEN.height),
            ..least
        };
        let margin = |pixels: f32, dots: i32| ((pixels - scale * dots as f32) / 2.0).floor();
        Self {
            left: margin(width, screen.width),
            top: margin(height, screen.height),
            scale,
            screen,
        }
    }

    pub fn point_at(self, x: f32, y: f32) -> Point {
        let pixel = |physical: f32| (physical / self.scale).floor().clamp(-1000.0, 1000.0) as i32;
        Point::new(pixel(x - self.left), pixel(y - self.top))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shape(width: u32, height: u32) -> (f32, i32, i32) {
        let Scaling { scale, screen, .. } = Scaling::within(width as f32, height as f32);
        (scale, screen.width, screen.height)
    }

    #[test]
    fn the_framebuffer_takes_the_windows_shape_at_a_whole_scale() {
        assert_eq!(shape(1920, 1080), (6.0, 320, 180));
        assert_eq!(shape(1400, 900), (4.0, 350, 225));
        assert_eq!(shape(5120, 1440), (8.0, 640, 180));
        // A phone of 390 by 664 points, with three pixels to a point and with two.
        assert_eq!([shape(1170, 1992), shape(780, 1328)], [(6.0, 195, 332), (4.0, 195, 332)]);
    }

    #[test]
    fn no_window_of_a_likely_shape_has_a_black_edge() {
        let sides = || (320..4000).step_by(37).map(|side| side as f32);
        for (width, height) in sides().flat_map(|width| sides().map(move |height| (width, height)))
        {
            let Scaling { left, top, scale, .. } = Scaling::within(width, height);
            let is_likely = scale >= 2.0 && (0.5..=2.3).contains(&(width / height));
            assert!(!is_likely || (-scale <= left.min(top) && left.max(top) <= 0.0));
        }
    }

    #[test]
    fn a_tiny_window_holds_a_whole_picture() {
        assert_eq!(shape(160, 120), (0.5, 320, 240));
        assert_eq!(shape(0, 0), (1e-3, 320, 180));
    }

    #[test]
    fn the_pointer_maps_back_to_framebuffer_pixels() {
        let scaling = Scaling::within(1201.0, 677.0);
        assert_eq!(scaling.point_at(1.9, 0.0), Point::new(0, 0));
        assert_eq!(scaling.point_at(2.0, 676.0), Point::new(1, 225));
    }
}
