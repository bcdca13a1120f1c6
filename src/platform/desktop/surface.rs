//! The open window, as a frame uses it: wait for input, then show a picture.

use std::time::{Duration, Instant};

use macroquad::input::is_quit_requested;
use macroquad::window::{next_frame, screen_dpi_scale};

use super::events::{Frame, Listener};
use super::presenter::Presenter;
use super::size::{Size, is_sensible};
use super::system::{Desktop, Display, window_pixels};
use crate::canvas::{Canvas, Palette};
use crate::platform::scaling::Scaling;

/// How long a window may take to get its own size back after full screen.
const SHRINKING: Duration = Duration::from_secs(1);

pub struct Surface {
    desktop: Desktop,
    listener: Listener,
    presenter: Presenter,
    /// The scaling when this frame began.
    pub scaling: Scaling,
    last_size: Size,
    /// The time from which the size is the windowed one. It is `None` in full screen.
    windowed_from: Option<Instant>,
}

impl Surface {
    /// To be called in the window's first frame.
    pub fn new(display: Display) -> Self {
        Self {
            desktop: display.attach(),
            listener: Listener::new(),
            presenter: Presenter::new(),
            scaling: scaling(),
            last_size: size(),
            windowed_from: Some(Instant::now()),
        }
    }

    /// Sleeps until the next frame is due, which is sooner if the picture is `moving`.
    pub fn wait(&mut self, moving: bool) -> Frame {
        self.scaling = scaling();
        self.listener.wait(&mut self.desktop, self.scaling, moving)
    }

    /// The window's own size, if that has changed since the last call.
    pub fn new_size(&mut self) -> Option<Size> {
        let is_own = self.windowed_from.is_some_and(|from| from <= Instant::now());
        let size = size();
        if !is_own || !is_sensible(size) || size == self.last_size {
            return None;
        }
        self.last_size = size;
        Some(size)
    }

    pub fn set_full_screen(&mut self, wanted: bool) {
        let is_full_screen = self.windowed_from.is_none();
        if wanted != is_full_screen {
            self.windowed_from = if wanted { None } else { Some(Instant::now() + SHRINKING) };
            self.desktop.set_full_screen(wanted);
        }
    }

    /// To be called in each frame. A minimised game lets the screen sleep.
    pub fn keep_awake(&mut self, wanted: bool) {
        self.desktop.keep_awake(wanted && !self.desktop.is_hidden());
    }

    /// Showing is most of a frame's work, so a picture that is already there is not shown again.
    /// While the window is minimised, `draw` is not even called.
    pub async fn show<'a>(
        &mut self,
        draw: impl FnOnce() -> &'a Canvas,
        palette: Palette,
        scanlines: bool,
    ) {
        let is_new = !self.desktop.is_hidden()
            && self.presenter.load(draw(), palette, scanlines, self.scaling);
        // macroquad repeats a request to quit until the next picture.
        if is_new || self.desktop.needs_picture() || is_quit_requested() {
            self.presenter.draw();
            next_frame().await;
        }
    }
}

fn scaling() -> Scaling {
    let (width, height) = window_pixels();
    Scaling::within(width, height)
}

fn size() -> Size {
    let pixels_in_unit = if cfg!(target_os = "macos") { screen_dpi_scale() } else { 1.0 };
    let (width, height) = window_pixels();
    Size { width: (width / pixels_in_unit) as u32, height: (height / pixels_in_unit) as u32 }
}
