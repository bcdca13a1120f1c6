//! The whole game, driven through `App` with no window and judged by its pixels and its output.

mod editor;
mod endless;
mod feel;
mod files;
mod harness;
mod menus;
mod monkey;
mod play;
mod review;
mod sight;
mod snapshots;
mod store;
mod watch;
