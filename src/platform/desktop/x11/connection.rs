//! The calls to Xlib, made safe.

#![allow(unsafe_code)]

use std::ffi::{CStr, c_int, c_long};
use std::mem::zeroed;
use std::ptr::{NonNull, null, null_mut};
use std::slice;
use std::time::Duration;

use x11_dl::glx::Glx;
use x11_dl::xlib::{self, Display, Window, XEvent, XWindowAttributes, Xlib};
use x11_dl::xrandr::Xrandr;
use xkeysym::Keysym;

/// What macroquad still has to hear of: its window's size, and the clipboard.
const LEFT_TO_MACROQUAD: c_long = xlib::StructureNotifyMask | xlib::PropertyChangeMask;
const TAKEN_OVER: c_long = xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::KeymapStateMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask
    | xlib::FocusChangeMask
    | xlib::ExposureMask
    | xlib::StructureNotifyMask;

/// What the server says of the window.
pub enum WindowEvent {
    KeyPress {
        code: u32,
        symbol: Keysym,
        state: u32,
    },
    KeyRelease {
        code: u32,
    },
    /// A bit for each key code that is down. It follows each gain of focus.
    Keymap([u8; 32]),
    ButtonPress {
        button: u32,
        x: i32,
        y: i32,
    },
    ButtonRelease {
        button: u32,
    },
    Motion {
        x: i32,
        y: i32,
    },
    Focus(bool),
    /// The window was uncovered, moved or resized.
    Changed,
    /// The window was minimised, or is back.
    Hidden(bool),
}

/// A window's left and top edges, width and height.
pub type Geometry = (i32, i32, u32, u32);

pub fn can_load(library: &CStr) -> bool {
    // SAFETY: the name is a C string, and the window is about to load the same library.
    !unsafe { libc::dlopen(library.as_ptr(), libc::RTLD_LAZY) }.is_null()
}

pub struct Connection {
    xlib: Xlib,
    /// Open for as long as the game runs, which is what makes each call below sound.
    display: *mut Display,
}

impl Connection {
    pub fn open() -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: these are the first calls to Xlib, as `XInitThreads` asks.
        let display = NonNull::new(unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(null())
        })?;
        // SAFETY: the display is open. Without this, a repeat is a release and a press.
        unsafe { (xlib.XkbSetDetectableAutoRepeat)(display.as_ptr(), xlib::True, null_mut()) };
        Some(Self { xlib, display: display.as_ptr() })
    }

    /// The connection on which macroquad draws. It stays open until the last frame is over.
    pub fn of_macroquad() -> Option<Self> {
        // SAFETY: the call takes nothing, and gives null if no context is current.
        let display = NonNull::new(unsafe { (Glx::open().ok()?.glXGetCurrentDisplay)() })?;
        Some(Self { xlib: Xlib::open().ok()?, display: display.as_ptr() })
    }

    pub fn dots_per_inch(&self) -> Option<f32> {
        // SAFETY: the names are C strings, and so is an answer that is not null.
        let text = unsafe {
            let found = (self.xlib.XGetDefault)(self.display, c"Xft".as_ptr(), c"dpi".as_ptr());
            CStr::from_ptr(NonNull::new(found)?.as_ptr())
        };
        text.to_str().ok()?.trim().parse().ok()
    }

    pub fn screen_size(&self) -> (u32, u32) {
        let root = self.attributes(self.root());
        (root.width as u32, root.height as u32)
    }

    /// The refresh rate of the fastest monitor that is on.
    pub fn refresh_rate(&self) -> Option<f64> {
        let randr = Xrandr::open().ok()?;
        // SAFETY: each list has the length given beside it, and is not used after it is freed.
        unsafe {
            let mut events = 0;
            let mut errors = 0;
            if (randr.XRRQueryExtension)(self.display, &mut events, &mut errors) == 0 {
                return None;
            }
            let screen = (randr.XRRGetScreenResourcesCurrent)(self.display, self.root());
            let found = screen.as_ref()?;
            let rate_of = |&monitor| {
                let info = (randr.XRRGetCrtcInfo)(self.display, screen, monitor);
                let id = info.as_ref()?.mode;
                (randr.XRRFreeCrtcInfo)(info);
                let mode = list(found.modes, found.nmode).iter().find(|mode| mode.id == id)?;
                let dots = f64::from(mode.hTotal) * f64::from(mode.vTotal);
                Some(mode.dotClock as f64 / dots).filter(|rate| rate.is_normal())
            };
            let rate = list(found.crtcs, found.ncrtc).iter().filter_map(rate_of).reduce(f64::max);
            (randr.XRRFreeScreenResources)(screen);
            rate
        }
    }

    /// Redirects the input of `owner`'s window to this connection, and returns that window.
    pub fn take_input_from(&self, owner: &Self) -> Option<Window> {
        // SAFETY: both displays are open, and the window lives until the last frame is over.
        unsafe {
            // A window that closed during the search would be a fatal error.
            (self.xlib.XGrabServer)(owner.display);
            let window = owner.window_with_keys(owner.root());
            (self.xlib.XUngrabServer)(owner.display);
            // Only one connection may hear of a window's clicks, so the owner gives them up first.
            if let Some(window) = window {
                (self.xlib.XSelectInput)(owner.display, window, LEFT_TO_MACROQUAD);
            }
            (self.xlib.XSync)(owner.display, xlib::False);
            (self.xlib.XSelectInput)(self.display, window?, TAKEN_OVER);
            (self.xlib.XSync)(self.display, xlib::False);
            window
        }
    }

    pub fn has_window_manager(&self) -> bool {
        self.attributes(self.root()).all_event_masks & xlib::SubstructureRedirectMask != 0
    }

    /// Moves and sizes a window that has no manager. Gives what it had before.
    pub fn place(&self, window: Window, (x, y, width, height): Geometry) -> Geometry {
        let before = self.attributes(window);
        // SAFETY: the display is open, and the window lives until the last frame is over.
        unsafe {
            (self.xlib.XMoveResizeWindow)(self.display, window, x, y, width, height);
            (self.xlib.XFlush)(self.display);
        }
        (before.x, before.y, before.width as u32, before.height as u32)
    }

    /// Starts the screen saver's wait again, as a key would.
    pub fn reset_screen_saver(&self) {
        // SAFETY: the display is open.
        unsafe {
            (self.xlib.XResetScreenSaver)(self.display);
            (self.xlib.XFlush)(self.display);
        }
    }

    /// Asks the window manager, as the Extended Window Manager Hints describe.
    pub fn ask_for_full_screen(&self, window: Window, wanted: bool) {
        const FROM_AN_APPLICATION: c_long = 1;
        // SAFETY: the names are C strings, and zero is a valid value for each field of the message.
        unsafe {
            let atom = |name: &CStr| (self.xlib.XInternAtom)(self.display, name.as_ptr(), 0);
            let state = atom(c"_NET_WM_STATE_FULLSCREEN") as c_long;
            let mut message = XEvent::from(xlib::XClientMessageEvent {
                type_: xlib::ClientMessage,
                window,
                message_type: atom(c"_NET_WM_STATE"),
                format: 32,
                data: [c_long::from(wanted), state, 0, FROM_AN_APPLICATION, 0].into(),
                ..zeroed()
            });
            let to_manager = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
            (self.xlib.XSendEvent)(self.display, self.root(), 0, to_manager, &mut message);
            (self.xlib.XFlush)(self.display);
        }
    }

    pub fn has_events(&self) -> bool {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XPending)(self.display) > 0 }
    }

    /// Sleeps until the server sends something, or for `longest`.
    pub fn wait(&self, longest: Duration) {
        // SAFETY: the display is open, and both pointers are to values that outlive the call.
        unsafe {
            let fd = (self.xlib.XConnectionNumber)(self.display);
            let mut socket = libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
            let mut timeout: libc::timespec = zeroed();
            timeout.tv_sec = longest.as_secs() as _;
            timeout.tv_nsec = longest.subsec_nanos() as _;
            libc::ppoll(&mut socket, 1, &timeout, null());
        }
    }

    /// The next event that the game has a use for, if one has come.
    pub fn next_event(&self) -> Option<WindowEvent> {
        while self.has_events() {
            if let Some(event) = self.read_event() {
                return Some(event);
            }
        }
        None
    }

    fn read_event(&self) -> Option<WindowEvent> {
        // SAFETY: Xlib fills the event, and its type tells which field of the union is meant.
        unsafe {
            let mut event: XEvent = zeroed();
            (self.xlib.XNextEvent)(self.display, &mut event);
            Some(match event.get_type() {
                xlib::KeyPress => {
                    let key = &mut event.key;
                    let mut symbol = 0;
                    (self.xlib.XLookupString)(key, null_mut(), 0, &mut symbol, null_mut());
                    let symbol = Keysym::new(symbol as u32);
                    WindowEvent::KeyPress { code: key.keycode, symbol, state: key.state }
                }
                xlib::KeyRelease => WindowEvent::KeyRelease { code: event.key.keycode },
                xlib::KeymapNotify => {
                    WindowEvent::Keymap(event.keymap.key_vector.map(|bits| bits.to_ne_bytes()[0]))
                }
                xlib::ButtonPress => {
                    let xlib::XButtonEvent { button, x, y, .. } = event.button;
                    WindowEvent::ButtonPress { button, x, y }
                }
                xlib::ButtonRelease => WindowEvent::ButtonRelease { button: event.button.button },
                xlib::MotionNotify => WindowEvent::Motion { x: event.motion.x, y: event.motion.y },
                xlib::FocusIn => WindowEvent::Focus(true),
                xlib::FocusOut => WindowEvent::Focus(false),
                xlib::Expose | xlib::ConfigureNotify => WindowEvent::Changed,
                xlib::UnmapNotify => WindowEvent::Hidden(true),
                xlib::MapNotify => WindowEvent::Hidden(false),
                xlib::MappingNotify => {
                    (self.xlib.XRefreshKeyboardMapping)(&mut event.mapping);
                    return None;
                }
                _ => return None,
            })
        }
    }

    /// The window at or under `window` whose keys this connection hears.
    fn window_with_keys(&self, window: Window) -> Option<Window> {
        if self.attributes(window).your_event_mask & xlib::KeyPressMask != 0 {
            return Some(window);
        }
        let mut root = 0;
        let mut parent = 0;
        let mut children = null_mut();
        let mut count = 0;
        // SAFETY: Xlib gives `count` children, which are not used after they are freed.
        unsafe {
            let query = self.xlib.XQueryTree;
            query(self.display, window, &mut root, &mut parent, &mut children, &mut count);
            // From the top down, since a new window is on top.
            let mut from_top = list(children, count as c_int).iter().rev();
            let found = from_top.find_map(|&child| self.window_with_keys(child));
            (self.xlib.XFree)(children.cast());
            found
        }
    }

    fn attributes(&self, window: Window) -> XWindowAttributes {
        // SAFETY: zero is a valid value for each field, and Xlib only fills them in.
        unsafe {
            let mut attributes = zeroed();
            (self.xlib.XGetWindowAttributes)(self.display, window, &mut attributes);
            attributes
        }
    }

    fn root(&self) -> Window {
        // SAFETY: the display is open.
        unsafe { (self.xlib.XDefaultRootWindow)(self.display) }
    }
}

/// # Safety
/// `first` is null, or points to `count` items that outlive the slice.
unsafe fn list<'a, T>(first: *const T, count: c_int) -> &'a [T] {
    // SAFETY: the caller's promise.
    if first.is_null() { &[] } else { unsafe { slice::from_raw_parts(first, count as usize) } }
}
