//! Phrases that the command line and the window share.

use super::text::printable;
use crate::level::Score;
use crate::rules::State;

/// `1 egg`, `2 eggs`.
pub fn counted(count: u64, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// What is printed at the end of a run, wherever it was played.
pub fn result_line(name: &str, end: State, optimum: Score) -> String {
    let name = printable(name);
    match end.rival() {
        Some(rival) => format!("{name}: caught {}, rival {}", end.score(), rival.score),
        None => format!("{name}: caught {}, optimum {optimum}", end.score()),
    }
}
