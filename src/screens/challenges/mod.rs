//! The ways into the daily level and puzzle, and into an endless game.

mod daily;
mod endless;

pub use daily::DailyLobby;
pub use endless::EndlessLobby;
