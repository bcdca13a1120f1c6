//! The values that `render` takes, and how each is written.

use std::num::NonZeroU8;
use std::path::{Path, PathBuf};

use crate::level::Tick;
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

/// Both ends count.
#[derive(Clone, Copy, Default)]
pub struct Ticks {
    pub first: Tick,
    pub last: Option<Tick>,
}

impl Picture {
    pub fn path(&self) -> &Path {
        let (Self::Png(path) | Self::Gif(path)) = self;
        path
    }

    pub fn parse(text: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(text);
        match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "png" => Ok(Self::Png(path)),
            Some(ending) if ending == "gif" => Ok(Self::Gif(path)),
            _ => Err("expected a name ending in .png or .gif"),
        }
    }
}

impl Ticks {
    pub fn parse(text: &str) -> Result<Self, &'static str> {
        const EXPECTED: &str = "expected a range such as 20..80, 20.. or ..80";
        let (first, last) = text.split_once("..").or(text.split_once('-')).ok_or(EXPECTED)?;
        let [first, last] = [first, last].map(|end| {
            Some(end.trim())
                .filter(|end| !end.is_empty())
                .map(str::parse)
                .transpose()
                .or(Err(EXPECTED))
        });
        match (first?.unwrap_or(0), last?) {
            (first, Some(last)) if last < first => Err("expected the earlier tick first"),
            (first, last) => Ok(Self { first, last }),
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
