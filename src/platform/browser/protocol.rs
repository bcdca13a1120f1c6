//! What the page and the game say to each other, as JSON. `web/protocol.d.ts` is the page's copy.

use serde::{Deserialize, Serialize};

/// What the page reports to the game. Positions are in physical pixels, and times in seconds.
#[derive(Deserialize)]
#[serde(tag = "is")]
pub enum PageEvent {
    Start(BrowserTraits),
    /// `point` is the number of physical pixels in one CSS pixel.
    Size {
        width: f32,
        height: f32,
        point: f32,
    },
    /// `heard` is the sound's clock at that moment.
    Frame {
        now: f64,
        heard: f64,
        pads: Vec<Pad>,
    },
    /// There is time for a background job.
    Idle,
    KeyDown(KeyDown),
    KeyUp {
        id: u32,
    },
    /// `down` is the button that was pressed, or `None` if the mouse has only moved.
    Mouse {
        x: f32,
        y: f32,
        down: Option<u8>,
    },
    /// The last button has come up.
    MouseUp,
    Wheel {
        pixels: f32,
        now: f64,
    },
    Finger {
        id: i64,
        phase: FingerPhase,
        x: f32,
        y: f32,
    },
    Focus {
        focused: bool,
    },
    /// The page is out of sight, and may never run again.
    Hidden,
    FullScreen {
        on: bool,
    },
    Files {
        names: Vec<String>,
        chosen: bool,
    },
    Pasted {
        text: String,
    },
    Link {
        fragment: String,
    },
    /// The browser's own Back.
    Back,
    /// The answer to `Call::Copy`, unless that is refused.
    Copied,
    Refused {
        cause: String,
    },
}

/// What the page knows of its browser and device at the start.
#[derive(Deserialize)]
pub struct BrowserTraits {
    pub has_full_screen: bool,
    pub has_touch: bool,
    pub may_lose_saves: bool,
    pub wants_less_motion: bool,
    pub entropy: u32,
}

#[derive(Deserialize)]
pub struct KeyDown {
    /// The page's number for `code`.
    pub id: u32,
    pub code: String,
    pub key: String,
    pub repeat: bool,
    pub control: bool,
    pub shift: bool,
    pub alt: bool,
}

#[derive(Deserialize)]
pub struct Pad {
    pub id: usize,
    /// A pad that is not standard has its buttons and axes in its maker's own order.
    pub is_standard: bool,
    pub buttons: Vec<bool>,
    pub axes: Vec<f32>,
}

#[derive(Clone, Copy, Deserialize)]
pub enum FingerPhase {
    Down,
    Moved,
    Up,
    Lost,
}

/// What the game asks of the page. Some calls come with bytes, and some are answered with them.
#[derive(Serialize)]
#[serde(tag = "is")]
pub enum Call<'a> {
    /// Answered with the file's bytes.
    Read {
        path: &'a str,
    },
    /// Answered with its revision and length.
    Stamp {
        path: &'a str,
    },
    /// Answered with the path of every file.
    List,
    /// With the file's text.
    Write {
        path: &'a str,
    },
    Remove {
        path: &'a str,
    },
    /// Asks the browser not to erase the storage by itself.
    Persist,
    Lock {
        path: &'a str,
    },
    Unlock {
        path: &'a str,
    },
    /// Answered with the year, the month and the day.
    Today,
    Copy {
        text: &'a str,
    },
    Paste,
    ChooseFiles,
    /// With the file's text.
    Download {
        name: &'a str,
    },
    FullScreen {
        on: bool,
    },
    /// A job is waiting for `PageEvent::Idle`.
    Work,
    /// Whether to ask before the page is closed.
    Unsaved {
        unsaved: bool,
    },
    /// Whether the browser's Back is for the game, or leaves it.
    CanGoBack {
        can: bool,
    },
    /// Whether the screen must stay on.
    KeepAwake {
        on: bool,
    },
    /// With `width` by `height` pixels of RGBA. A `scanline` of 0 is none.
    Draw {
        x: f32,
        y: f32,
        width: i32,
        height: i32,
        scale: f32,
        scanline: f32,
        shade: f32,
    },
    /// With Ctrl or Cmd, these letters are the game's. Other shortcuts stay the browser's.
    OwnShortcuts {
        letters: String,
    },
    /// With a square of RGBA.
    Icon {
        side: u32,
    },
    /// With orders for the mixer.
    Sound,
    Crash {
        cause: &'a str,
    },
}

/// Why a call failed.
#[derive(Deserialize)]
pub enum CallError {
    Missing,
    Held,
    Full,
    Refused,
}
