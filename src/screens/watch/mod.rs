//! Watching a run or the solver's table, in the window or as a picture for `render`.

mod film;
mod player;
mod table;

pub use film::{Film, Shot};
pub use player::{RunFilm, Watch};
pub use table::{TableFilm, TableScreen};
