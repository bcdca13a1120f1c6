//! The game on a desktop: a window, a sound device and real files.

mod events;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
mod host;
mod pacing;
mod presenter;
mod size;
mod speaker;
mod surface;
// Linux does not use this module, but runs its tests.
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod via_miniquad;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use host::DesktopHost;
#[cfg(not(target_os = "linux"))]
use via_miniquad as system;
pub use window::run;
#[cfg(target_os = "linux")]
use x11 as system;

const INSTEAD: &str =
    "Without a window, `eggfall solve FILE` prints a level's answer and `eggfall render` draws it.";

/// Why no window could be opened.
#[derive(Debug, thiserror::Error)]
pub enum NoWindow {
    #[error(
        "cannot open a window: the library {library} is missing. \
         On Debian and Ubuntu, install {package}.\n{INSTEAD}"
    )]
    Library { library: String, package: &'static str },
    #[error("cannot open a window: there is no display.\n{INSTEAD}")]
    Display,
    #[error("cannot open a window: the display has no OpenGL driver.\n{INSTEAD}")]
    OpenGl,
}
