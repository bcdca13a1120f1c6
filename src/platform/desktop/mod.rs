//! The game on a desktop: a window, a sound device and real files.

mod error;
mod events;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
mod host;
mod pacing;
mod presenter;
// Linux has no use for it, but runs its tests.
mod size;
mod speaker;
mod surface;
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod via_miniquad;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use error::NoWindow;
pub use host::DesktopHost;
#[cfg(not(target_os = "linux"))]
use via_miniquad as system;
pub use window::run;
#[cfg(target_os = "linux")]
use x11 as system;
