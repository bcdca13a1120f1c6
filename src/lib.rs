//! Eggfall: a pixel game about catching eggs, with an exact solver inside.

pub mod level;
pub mod rules;
pub mod solver;
