//! The window's size: its first, and which are worth having again.

use crate::canvas::USUAL_SCREEN;
pub use crate::store::WindowSize as Size;

/// The zoom of a first window at a display scale of 100%.
const FIRST_ZOOM: f32 = 3.0;
/// The share of the monitor that a first window may take, which leaves room for its title bar.
const FIRST_SHARE: f32 = 0.95;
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
    let room = monitor.size.unwrap_or(LARGEST);
    last.filter(|&size| suits(size, room)).unwrap_or_else(|| {
        let most = |room: u32, side: i32| (FIRST_SHARE * room as f32 / side as f32).floor();
        let most = most(room.width, USUAL_SCREEN.width).min(most(room.height, USUAL_SCREEN.height));
        let zoom = (FIRST_ZOOM * monitor.scale).round().min(most).max(1.0) as u32;
        Size { width: zoom * USUAL_SCREEN.width as u32, height: zoom * USUAL_SCREEN.height as u32 }
    })
}

pub fn is_sensible(size: Size) -> bool {
    suits(size, LARGEST)
}

fn suits(size: Size, room: Size) -> bool {
    (SMALLEST.width..=room.width).contains(&size.width)
        && (SMALLEST.height..=room.height).contains(&size.height)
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
