//! Tests of the library that need no window: one binary, so that it links once.

mod review;
mod rules;
mod solver;
mod support;
