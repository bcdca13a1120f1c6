//! The game in a page. The script in `web` reports what happens, and does what is asked of it.

mod buttons;
mod canvas;
mod exports;
mod host;
mod page;
mod protocol;
mod sound;
mod tab;
