//! What can be caught: the optimum, routes, the row table, the fair player and reviews.

mod oracle;
mod review;
mod table;

pub use oracle::{BestMoves, Oracle};
pub use review::{Blame, Loss, review};
pub use table::{Table, TooLarge};
