//! The values that `render` takes, and how each is written.

use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use crate::world::World;

#[derive(Clone)]
pub enum Picture {
    Png(PathBuf),
    Gif(PathBuf),
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub enum View {
    /// As the game shows it
    Field,
    /// Every tick and column at once
    Whole,
    /// The solver's table
    Table,
}

impl Picture {
    pub fn path(&self) -> &Path {
        let (Self::Png(path) | Self::Gif(path)) = self;
        path
    }

    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(text);
        match path.extension().map(|extension| extension.to_ascii_lowercase()) {
            Some(extension) if extension == "png" => Ok(Self::Png(path)),
            Some(extension) if extension == "gif" => Ok(Self::Gif(path)),
            _ => Err("expected a name ending in .png or .gif"),
        }
    }
}

pub fn parse_scale(text: &str) -> Result<NonZeroU8, &'static str> {
    text.parse().ok().filter(|scale: &NonZeroU8| scale.get() <= 12).ok_or("expected 1 to 12")
}

pub fn parse_world(text: &str) -> Result<World, String> {
    // The samples' folder is `levels/puzzles`, and they have the Meadow's scenery.
    let text = if text.eq_ignore_ascii_case("puzzles") { World::Meadow.name() } else { text };
    World::named(text)
        .ok_or_else(|| format!("expected one of {}", World::ALL.map(World::name).join(", ")))
}
