//! The real program on Windows, as far as Wine can stand for it. These need the screen, the sound
//! card and the throwaway account that `.ci/cross windows` sets up, so they run only on request.

#![cfg(windows)]
#![allow(unsafe_code)]

mod console;
mod drops;
mod game;
mod screen;
#[path = "../window/waiting.rs"]
mod waiting;
mod window;

const EXAMPLE: &str = include_str!("../../levels/puzzles/example.in");
