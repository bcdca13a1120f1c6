//! Where the game runs: a desktop's window or a browser's page. Nothing else imports macroquad.

#[cfg(target_family = "wasm")]
mod browser;
#[cfg(not(target_family = "wasm"))]
mod desktop;
// Each system uses a different part of this module.
#[cfg_attr(any(target_family = "wasm", target_os = "linux"), allow(dead_code))]
mod devices;
mod picture;
mod scaling;

#[cfg(not(target_family = "wasm"))]
pub use desktop::{DesktopHost, NoWindow, run};
