//! The game's window, worked as a player would work it.

use std::fs::{self, File};
use std::path::PathBuf;
use std::process::Command;
use std::ptr::{null, null_mut};

use tempfile::TempDir;
use windows_sys::Win32::Foundation::{HWND, POINT, RECT};
use windows_sys::Win32::Graphics::Gdi::ClientToScreen;
use windows_sys::Win32::UI::Input::KeyboardAndMouse::*;
use windows_sys::Win32::UI::WindowsAndMessaging::*;
use windows_sys::w;

use crate::EXAMPLE;
use crate::screen;
use crate::waiting::{Process, eventually};

const BASKET: u32 = 0x29ADFF;
/// Between two of the example's squares, in framebuffer pixels.
const SEAM: i32 = 2;

/// Left, top, width and height.
pub type Bounds = [i32; 4];

pub const SCREEN: Bounds = [0, 0, 2560, 1440];

pub struct Game {
    pub process: Process,
    pub window: HWND,
    home: TempDir,
}

impl Game {
    /// As a new player, on the example, turn by turn.
    pub fn start() -> Self {
        assert!(std::env::var_os("WINEPREFIX").is_some(), "this would remove real saves");
        let saves = PathBuf::from(std::env::var_os("APPDATA").unwrap()).join("eggfall");
        fs::remove_dir_all(saves).ok();
        Self::start_again()
    }

    pub fn start_again() -> Self {
        // SAFETY: it takes no pointer.
        unsafe { SetProcessDPIAware() };
        // Its basket would pass for the new game's, which does not yet take keys.
        eventually("the last game to go", || {
            screen::patch_of(BASKET, SCREEN).is_none().then_some(())
        });
        let home = TempDir::new().unwrap();
        fs::write(home.path().join("level.in"), EXAMPLE).unwrap();
        let [out, errors] =
            ["out", "errors"].map(|name| File::create(home.path().join(name)).unwrap());
        let mut command = Command::new(env!("CARGO_BIN_EXE_eggfall"));
        command.args(["--step", "level.in"]).current_dir(&home).stdout(out).stderr(errors);
        let process = Process(command.spawn().unwrap());
        let window = eventually("the window to have the focus", || {
            // SAFETY: the title ends in a zero.
            let window = unsafe { FindWindowW(null(), w!("Eggfall")) };
            // SAFETY: it takes no pointer.
            let front = unsafe { GetForegroundWindow() };
            (!window.is_null() && window == front).then_some(window)
        });
        let game = Self { process, window, home };
        game.wait_for_basket();
        game
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.home.path().join(name)
    }

    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn press(&self, keys: &[VIRTUAL_KEY]) {
        // Keys go to the window in front, and a change of full screen can leave none there.
        // SAFETY: it takes no pointer.
        let is_in_front = || unsafe { GetForegroundWindow() } == self.window;
        eventually("the focus", || {
            (is_in_front() && self.input_state()?.hwndFocus == self.window).then_some(())
        });
        for &key in keys {
            let is_arrow = (VK_LEFT..=VK_DOWN).contains(&key);
            let extended = if is_arrow { KEYEVENTF_EXTENDEDKEY } else { 0 };
            for flags in [extended, extended | KEYEVENTF_KEYUP] {
                // SAFETY: neither call takes a pointer.
                unsafe {
                    let position = MapVirtualKeyW(key.into(), MAPVK_VK_TO_VSC);
                    keybd_event(key as u8, position as u8, flags, 0);
                }
            }
        }
    }

    /// Which windows have the keys and the mouse.
    pub fn input_state(&self) -> Option<GUITHREADINFO> {
        let mut state =
            GUITHREADINFO { cbSize: size_of::<GUITHREADINFO>() as u32, ..Default::default() };
        // SAFETY: it is given a whole structure to fill.
        let is_read = unsafe {
            GetGUIThreadInfo(GetWindowThreadProcessId(self.window, null_mut()), &mut state)
        };
        (is_read != 0).then_some(state)
    }

    /// Plays the example's best route, and gives what has then been printed.
    pub fn catch_all(&self) -> String {
        self.press(&[VK_DOWN, VK_RIGHT, VK_RIGHT, VK_RIGHT, VK_SPACE, VK_SPACE, VK_DOWN]);
        self.press(&[VK_LEFT; 3]);
        eventually("a printed line", || Some(self.read("out")).filter(|out| out.ends_with('\n')))
    }

    /// Closes the window, and waits for the game to end well.
    pub fn close(mut self) {
        // SAFETY: the message holds no pointer.
        unsafe { PostMessageW(self.window, WM_CLOSE, 0, 0) };
        let status = eventually("the game's exit", || self.process.0.try_wait().unwrap());
        assert_eq!((status.code(), &*self.read("errors")), (Some(0), ""));
    }

    /// Where the inside of the window is on the screen.
    pub fn bounds(&self) -> Bounds {
        let mut corner = POINT::default();
        let mut inside = RECT::default();
        // SAFETY: each call is given a whole structure to fill.
        unsafe {
            ClientToScreen(self.window, &mut corner);
            GetClientRect(self.window, &mut inside);
        }
        [corner.x, corner.y, inside.right, inside.bottom]
    }

    pub fn set_bounds(&self, wanted: Bounds) {
        let inside = self.bounds();
        let mut outside = RECT::default();
        // SAFETY: the first call is given a whole structure to fill.
        unsafe {
            GetWindowRect(self.window, &mut outside);
            let RECT { left, top, right, bottom } = outside;
            let outside = [left, top, right - left, bottom - top];
            let [x, y, w, h] =
                std::array::from_fn(|index| wanted[index] + outside[index] - inside[index]);
            SetWindowPos(self.window, null_mut(), x, y, w, h, SWP_NOZORDER);
        }
        self.expect_bounds(wanted);
    }

    #[track_caller]
    pub fn expect_bounds(&self, bounds: Bounds) {
        eventually(&format!("a window at {bounds:?}"), || (self.bounds() == bounds).then_some(()));
    }

    /// How many times enlarged the example's basket is, if it is on show as two whole squares.
    pub fn zoom(&self) -> Option<i32> {
        let (width, height, pixels) = screen::patch_of(BASKET, self.bounds())?;
        let zoom = (width - 2 * height) / SEAM;
        (width == 2 * height + zoom * SEAM
            && height % zoom.max(1) == 0
            && pixels == 2 * height * height)
            .then_some(zoom)
    }

    #[track_caller]
    pub fn wait_for_basket(&self) {
        eventually("the basket", || self.zoom());
    }

    #[track_caller]
    pub fn expect_zoom(&self, zoom: i32) {
        eventually(&format!("even pixels at {zoom} times"), || {
            self.zoom().filter(|&seen| seen == zoom)
        });
    }
}
