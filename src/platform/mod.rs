//! Where the game runs. Nothing else imports macroquad.

mod desktop;
mod devices;
mod viewport;

pub use desktop::{DesktopHost, NoWindow, run};
