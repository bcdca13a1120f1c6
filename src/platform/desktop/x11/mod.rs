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
use connection::{Connection, Geometry, Report, can_load};
use screen_saver::Inhibitor;
use x11_dl::xlib;

use super::error::NoWindow;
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
/// For a server that names none, such as a virtual one.
const USUAL_REFRESH_RATE: f64 = 60.0;
/// OpenGL's buffers follow a change to the window a frame or two late.
const SETTLING: Duration = Duration::from_millis(250);
/// Well within the shortest wait that a screen saver is given.
const NUDGE_EVERY: Duration = Duration::from_secs(1);

/// The display, before it has a window.
pub struct Display(Connection);

impl Display {
    pub fn connect() -> Result<Self, NoWindow> {
        // With no display to use them on, installing the libraries would not help.
        std::env::var_os("DISPLAY").filter(|name| !name.is_empty()).ok_or(NoWindow::Display)?;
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
            disturbed: Instant::now(),
            nudged: Instant::now(),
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
    disturbed: Instant,
    nudged: Instant,
    inhibitor: Option<Inhibitor>,
    is_hidden: bool,
    /// Only with no window manager to remember it.
    before_full_screen: Option<Geometry>,
}

impl Desktop {
    /// Passes on what has come since the last call.
    pub fn read(&mut self, devices: &mut Devices, scaling: Scaling) {
        let point = |x: i32, y: i32| scaling.point_at(x as f32, y as f32);
        while let Some(report) = self.own.next_report() {
            match report {
                Report::KeyPress { code, symbol, state } => {
                    devices.key_down(keys::stroke(code, symbol, state, &mut self.accents));
                }
                Report::KeyRelease { code } => devices.keys_up(|id| id == KeyId(code)),
                Report::Keymap(down) => {
                    devices.keys_up(|KeyId(code)| down[code as usize / 8] & (1 << (code % 8)) == 0);
                }
                // The server has already added a trackpad's steps up to notches.
                Report::ButtonPress { button: xlib::Button4, .. } => devices.wheel(1),
                Report::ButtonPress { button: xlib::Button5, .. } => devices.wheel(-1),
                Report::ButtonPress { button, x, y } => {
                    if let Some(button) = button_of(button) {
                        devices.button_down(button, point(x, y));
                    }
                }
                Report::ButtonRelease { button } => {
                    if let Some(button) = button_of(button) {
                        devices.button_up(button);
                    }
                }
                Report::Motion { x, y } => devices.pointer_moved(point(x, y)),
                Report::Focus(focused) => {
                    // Monitors are changed in another window.
                    self.refresh_rate = self.own.refresh_rate();
                    devices.set_focus(focused);
                }
                Report::Disturbed => self.disturbed = Instant::now(),
                Report::Hidden(is_hidden) => self.is_hidden = is_hidden,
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
        self.disturbed.elapsed() < SETTLING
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
        if self.nudged.elapsed() >= NUDGE_EVERY {
            self.nudged = Instant::now();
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
