//! Eggfall: a pixel game about catching eggs, with an exact solver inside.

pub mod active_run;
pub mod app;
pub mod assets;
pub mod campaign;
pub mod canvas;
pub mod catalog;
#[cfg(not(target_family = "wasm"))]
pub mod cli;
pub mod files;
pub mod formats;
pub mod generate;
pub mod host;
pub mod input;
pub mod level;
pub mod machine;
pub mod platform;
pub mod round;
pub mod rules;
pub mod scene;
pub mod screens;
pub mod solver;
pub mod sound;
pub mod store;
pub mod ui;
pub mod world;
