//! The title, the menu one step on from it, and the show that plays when it is left alone.

mod attract;
mod main_menu;
mod more;

pub use attract::Attract;
pub use main_menu::Title;
pub use more::More;
