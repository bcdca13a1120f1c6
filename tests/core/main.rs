//! Tests of the library that need no window: one binary, so that it links once.

mod campaign;
mod drills;
mod fair;
mod files;
mod formats;
mod generate;
mod hand;
mod hints;
mod layers;
mod mistakes;
mod modes;
mod pictures;
mod puzzles;
mod rating;
mod review;
mod round;
mod rules;
mod scenery;
mod sharing;
mod solver;
mod sound;
mod support;
mod sure_score;
mod table;
