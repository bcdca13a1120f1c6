//! The game in a page. The script in `web` reports what happens, and does what is asked of it.

mod canvas;
mod exports;
mod host;
mod naming;
mod page;
mod protocol;
mod sound;
mod tab;
