//! Finding, drawing and deleting levels.

mod delete_levels;
mod editor;
mod file_picker;
mod level_list;
mod menu;
mod seed;

pub use delete_levels::DeleteLevels;
pub use editor::{DraftOffer, Editor};
pub use file_picker::FilePicker;
pub use level_list::LevelList;
pub use menu::WorkshopMenu;
pub use seed::SeedMenu;
