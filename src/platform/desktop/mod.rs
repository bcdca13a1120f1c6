//! The game on a desktop: a window, a sound device and real files.

mod error;
mod events;
#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod gamepad;
mod host;
mod pacing;
mod presenter;
// Linux has no use for it, but runs its tests.
#[cfg(any(test, not(target_os = "linux")))]
#[cfg_attr(target_os = "linux", allow(dead_code))]
mod relay;
mod size;
mod speaker;
mod surface;
mod window;
#[cfg(target_os = "linux")]
mod x11;

pub use error::NoWindow;
pub use host::DesktopHost;
#[cfg(not(target_os = "linux"))]
use relay as system;
pub use window::run;
#[cfg(target_os = "linux")]
use x11 as system;
