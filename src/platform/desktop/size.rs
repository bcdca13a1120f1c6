//! Chooses the size at which the window opens.

use crate::canvas::USUAL_SCREEN;
pub use crate::store::WindowSize as Size;

/// The zoom of a first window at a display scale of 100%.
const FIRST_ZOOM: f32 = 3.0;
/// The share of the monitor that a first window may take, which leaves room for its title bar.
const FIRST_SHARE: f32 = 0.95;
/// A first window takes this share at least, for a dense monitor whose scale nobody has set.
const LEAST_FIRST_SHARE: f32 = 0.5;
const SMALLEST: Size = Size { width: 160, height: 90 };
const LARGEST: Size = Size { width: 8192, height: 8192 };

#[derive(Clone, Copy)]
pub struct Monitor {
    /// 1.25 at a display scale of 125%.
    pub scale: f32,
    pub size: Option<Size>,
}

/// The size that the window last had, unless that is unknown or does not suit this monitor.
pub fn opening_size(last: Option<Size>, monitor: Monitor) -> Size {
    match last {
        Some(size) if fits(size, monitor.size.unwrap_or(LARGEST)) => size,
        _ => first_size(monitor),
    }
}

fn first_size(monitor: Monitor) -> Size {
    let mut zoom = (FIRST_ZOOM * monitor.scale).round();
    if let Some(screen) = monitor.size {
        zoom = zoom.max(largest_zoom(screen, LEAST_FIRST_SHARE));
    }
    zoom = zoom.min(largest_zoom(monitor.size.unwrap_or(LARGEST), FIRST_SHARE));
    let zoom = zoom.max(1.0) as u32;
    Size { width: zoom * USUAL_SCREEN.width as u32, height: zoom * USUAL_SCREEN.height as u32 }
}

/// The largest whole zoom at which the picture fits in a `share` of the screen's width and height.
fn largest_zoom(screen: Size, share: f32) -> f32 {
    let across = screen.width as f32 / USUAL_SCREEN.width as f32;
    let down = screen.height as f32 / USUAL_SCREEN.height as f32;
    (share * across.min(down)).floor()
}

pub fn is_sensible(size: Size) -> bool {
    fits(size, LARGEST)
}

fn fits(size: Size, screen: Size) -> bool {
    (SMALLEST.width..=screen.width).contains(&size.width)
        && (SMALLEST.height..=screen.height).contains(&size.height)
}

#[cfg(test)]
mod tests {
    use super::*;

    const FIRST: Size = Size { width: 960, height: 540 };

    fn monitor(scale: f32, width: u32, height: u32) -> Monitor {
        Monitor { scale, size: Some(Size { width, height }) }
    }

    #[test]
    fn the_first_size_follows_the_scale_and_fits_the_monitor() {
        let width = |monitor| opening_size(None, monitor).width;
        assert_eq!(width(monitor(1.0, 1920, 1080)), 960);
        assert_eq!(width(monitor(1.25, 1920, 1080)), 1280);
        assert_eq!(width(monitor(2.0, 3840, 2160)), 1920);
        assert_eq!(width(monitor(1.0, 3840, 2160)), 1920);
        assert_eq!(width(monitor(1.0, 3840, 1080)), 960);
        assert_eq!(width(Monitor { scale: 1.0, size: None }), 960);
        assert_eq!(width(monitor(2.0, 1920, 1080)), 1600);
        assert_eq!(width(monitor(0.0, 200, 100)), 320);
    }

    #[test]
    fn the_last_size_comes_back_unless_it_is_absurd() {
        let opened =
            |width, height| opening_size(Some(Size { width, height }), monitor(1.0, 1920, 1080));
        assert_eq!([opened(0, 0), opened(3000, 500)], [FIRST; 2]);
        assert_eq!(opened(1283, 777), Size { width: 1283, height: 777 });
    }
}
