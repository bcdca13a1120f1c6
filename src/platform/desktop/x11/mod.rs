//! Linux: the window's input, read on a connection of the game's own.
//!
//! Through macroquad a dead key cannot be seen, keys outside ASCII cannot be told apart, a button
//! let go outside the window is lost, and no sleep can end when a key is pressed.

mod accents;
mod connection;
mod keys;
mod screen_saver;

use std::ffi::CStr;
use std::time::{Duration, Instant};

use accents::Accents;
use connection::{Connection, Geometry, WindowEvent, can_load};
use screen_saver::Inhibitor;
use x11_dl::xlib;

use super::NoWindow;
use super::size::{Monitor, Size};
use crate::input::Button;
use crate::platform::devices::{Devices, KeyId};
use crate::platform::scaling::Scaling;

/// What the window loads, each with the Debian package that holds it.
const LIBRARIES: [(&CStr, &str); 4] = [
    (c"libX11.so.6", "libx11-6"),
    (c"libXi.so.6", "libxi6"),
    (c"libxkbcommon.so.0", "libxkbcommon0"),
    (c"libGL.so.1", "libgl1"),
];
/// This is assumed for a server that reports no rate, such as a virtual one.
const USUAL_REFRESH_RATE: f64 = 60.0;
/// OpenGL's buffers follow a change to the window a frame or two late.
const SETTLING: Duration = Duration::from_millis(250);
/// Well within the shortest wait that a screen saver is given.
const RESET_SAVER_EVERY: Duration = Duration::from_secs(1);

/// The display, before it has a window.
pub struct Display(Connection);

impl Display {
    pub fn connect() -> Result<Self, NoWindow> {
        // With no display to use them on, installing the libraries would not help.
        if std::env::var_os("DISPLAY").is_none_or(|name| name.is_empty()) {
            return Err(NoWindow::Display);
        }
        if let Some((library, package)) = LIBRARIES.into_iter().find(|(name, _)| !can_load(name)) {
            return Err(NoWindow::Library { library: library.to_string_lossy().into(), package });
        }
        Connection::open().map(Self).ok_or(NoWindow::Display)
    }

    pub fn monitor(&self) -> Monitor {
        let (width, height) = self.0.screen_size();
        Monitor {
            scale: self.0.dots_per_inch().map_or(1.0, |dots| dots / 96.0),
            size: Some(Size { width, height }),
        }
    }

    /// To be called in the window's first frame.
    pub fn attach(self) -> Desktop {
        let macroquad = Connection::of_macroquad().expect("the window draws through GLX");
        let window = self.0.take_input_from(&macroquad).expect("the window is open");
        Desktop {
            refresh_rate: self.0.refresh_rate(),
            own: self.0,
            macroquad,
            window,
            accents: Accents::default(),
            changed_at: Instant::now(),
            saver_reset_at: Instant::now(),
            inhibitor: None,
            is_hidden: false,
            before_full_screen: None,
        }
    }
}

pub struct Desktop {
    own: Connection,
    macroquad: Connection,
    window: xlib::Window,
    accents: Accents,
    refresh_rate: Option<f64>,
    changed_at: Instant,
    saver_reset_at: Instant,
    inhibitor: Option<Inhibitor>,
    is_hidden: bool,
    /// The game remembers this only where there is no window manager to do so.
    before_full_screen: Option<Geometry>,
}

impl Desktop {
    /// Passes on what has come since the last call.
    pub fn read(&mut self, devices: &mut Devices, scaling: Scaling) {
        let point = |x: i32, y: i32| scaling.point_at(x as f32, y as f32);
        while let Some(event) = self.own.next_event() {
            match event {
                WindowEvent::KeyPress { code, symbol, state } => {
                    devices.key_down(keys::stroke(code, symbol, state, &mut self.accents));
                }
                WindowEvent::KeyRelease { code } => devices.keys_up(|id| id == KeyId(code)),
                WindowEvent::Keymap(down) => {
                    devices.keys_up(|KeyId(code)| down[code as usize / 8] & (1 << (code % 8)) == 0);
                }
                // The server has already added a trackpad's steps up to notches.
                WindowEvent::ButtonPress { button: xlib::Button4, .. } => devices.wheel(1),
                WindowEvent::ButtonPress { button: xlib::Button5, .. } => devices.wheel(-1),
                WindowEvent::ButtonPress { button, x, y } => {
                    if let Some(button) = button_of(button) {
                        devices.button_down(button, point(x, y));
                    }
                }
                WindowEvent::ButtonRelease { button } => {
                    if let Some(button) = button_of(button) {
                        devices.button_up(button);
                    }
                }
                WindowEvent::Motion { x, y } => devices.pointer_moved(point(x, y)),
                WindowEvent::Focus(focused) => {
                    // The player may have changed the monitor's mode while in another window.
                    self.refresh_rate = self.own.refresh_rate();
                    devices.set_focus(focused);
                }
                WindowEvent::Changed => self.changed_at = Instant::now(),
                WindowEvent::Hidden(is_hidden) => self.is_hidden = is_hidden,
            }
        }
    }

    /// Sleeps for `longest`, or until there is input. Tells whether `read` can see that input.
    pub fn sleep(&self, longest: Duration, _: &Devices) -> bool {
        self.own.wait(longest);
        true
    }

    pub fn refresh_rate(&self) -> f64 {
        self.refresh_rate.unwrap_or(USUAL_REFRESH_RATE)
    }

    /// Whether the window has lately been uncovered or resized.
    pub fn is_unsettled(&self) -> bool {
        self.changed_at.elapsed() < SETTLING
    }

    /// Whether macroquad has work that it does only between two pictures.
    pub fn needs_picture(&self) -> bool {
        self.is_unsettled() || self.macroquad.has_events()
    }

    /// macroquad's own way unmaps the window, which takes the focus and every held key with it.
    pub fn set_full_screen(&mut self, wanted: bool) {
        if self.own.has_window_manager() {
            self.own.ask_for_full_screen(self.window, wanted);
        } else if wanted {
            let (width, height) = self.own.screen_size();
            self.before_full_screen = Some(self.own.place(self.window, (0, 0, width, height)));
        } else if let Some(before) = self.before_full_screen.take() {
            self.own.place(self.window, before);
        }
    }

    pub fn is_hidden(&self) -> bool {
        self.is_hidden
    }

    /// To be called in each frame.
    pub fn keep_awake(&mut self, wanted: bool) {
        if !wanted {
            self.inhibitor = None;
            return;
        }
        self.inhibitor.get_or_insert_with(Inhibitor::start);
        if self.saver_reset_at.elapsed() >= RESET_SAVER_EVERY {
            self.saver_reset_at = Instant::now();
            self.own.reset_screen_saver();
        }
    }
}

/// The window's size in pixels.
pub fn window_pixels() -> (f32, f32) {
    macroquad::miniquad::window::screen_size()
}

fn button_of(number: u32) -> Option<Button> {
    match number {
        xlib::Button1 => Some(Button::Main),
        xlib::Button3 => Some(Button::Other),
        _ => None,
    }
}
