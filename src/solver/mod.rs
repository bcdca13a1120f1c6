//! What can be caught: the optimum, routes, the row table, the fair player, reviews and the
//! study of puzzles.

mod duel;
pub mod fair;
mod oracle;
mod piles;
pub mod rating;
mod review;
mod streaming;
pub mod study;
mod table;

pub use duel::DuelOracle;
pub use oracle::{BestMoves, Oracle};
pub use review::{Blame, Cause, Loss, Mistake, costliest_mistakes, mistakes, review};
pub use streaming::StreamingSolver;
pub use table::{Table, TooLarge};
