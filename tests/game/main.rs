//! The whole game, driven through `App` with no window and judged by its pixels and its output.

mod attract;
mod browser;
mod cabinet;
mod daily;
mod duels;
mod editor;
mod endless;
mod feel;
mod files;
mod habits;
mod harness;
mod host;
mod input_guard;
mod jobs;
mod journey;
mod long;
mod menus;
mod mistakes;
mod monkey;
mod pad;
mod play;
mod puzzles;
#[path = "../../benches/window/reading.rs"]
mod reading;
mod runs;
mod saves_file;
mod sharing;
mod sight;
#[path = "../../benches/window/signs.rs"]
mod signs;
mod snapshots;
mod sound_delay;
mod store;
mod touch;
mod two_games;
mod watch;
