//! Levels in the order that "next" and attract mode take them.

use std::sync::Arc;

use super::Origin;
use super::code::source_of;
use super::journey::{self, Stop};
use crate::campaign;
use crate::canvas::scatter;
use crate::formats::Format;
use crate::host::{Host, Location};
use crate::level::Level;
use crate::store::Progress;
use crate::world::World;

#[derive(Clone, Debug)]
pub struct Entry {
    pub origin: Origin,
    /// The world whose backdrop and music go with it.
    pub world: World,
}

/// At least one level, and a place among them.
#[derive(Clone, Debug)]
pub struct Playlist {
    entries: Arc<[Entry]>,
    index: usize,
    source: Option<Arc<Source>>,
    is_journey: bool,
}

/// Where the levels of a loop are found again each time round.
#[derive(Debug)]
pub struct Source {
    pub places: Vec<Location>,
    pub format: Option<Format>,
    pub is_shuffled: bool,
}

impl Playlist {
    fn new(entries: Vec<Entry>) -> Option<Self> {
        if entries.is_empty() {
            return None;
        }
        Some(Self { entries: entries.into(), index: 0, source: None, is_journey: false })
    }

    pub fn single(origin: Origin, world: World) -> Self {
        Self::new(vec![Entry { origin, world }]).expect("there is one level")
    }

    /// With the worlds taking turns, but for a built-in level, which keeps its own.
    pub fn of_origins(origins: impl IntoIterator<Item = Origin>) -> Option<Self> {
        let entry = |(origin, turn)| {
            let source = match &origin {
                Origin::BuiltIn(level) => source_of(level),
                Origin::Given(level, ..) => source_of(level),
                _ => None,
            };
            Entry { origin, world: source.map_or(World::in_turn(turn), |(_, world)| world) }
        };
        Self::new(origins.into_iter().zip(0..).map(entry).collect())
    }

    pub fn of_files(files: impl IntoIterator<Item = Location>) -> Option<Self> {
        Self::of_origins(files.into_iter().map(|file| Origin::File(file, None)))
    }

    /// The journey's path, with its puzzles.
    pub fn journey() -> Self {
        let stops = journey::path().iter().map(|stop| (stop.level, stop.world));
        Self { is_journey: true, ..Self::of_built_in(stops) }
    }

    /// The levels beside a world's path, and then its bonus level once that is unlocked.
    pub fn side_levels(world: World, progress: &Progress) -> Self {
        let mut levels: Vec<_> = campaign::side_levels_of(world).iter().collect();
        if journey::silvers_short_of_bonus_level(world, progress) == 0 {
            levels.push(campaign::bonus_level_of(world));
        }
        Self::of_built_in(levels.into_iter().map(|level| (level, world)))
    }

    pub fn samples() -> Self {
        Self::of_built_in(campaign::samples().iter().map(|level| (level, World::Meadow)))
    }

    /// What is watched when no level is named. It gives away no puzzle, duel or bonus level.
    pub fn to_watch() -> Self {
        let mut levels = Vec::new();
        for stop in journey::path().iter().filter(|stop| stop.is_level()) {
            levels.push((stop.level, stop.world));
        }
        for world in World::ALL {
            levels.extend(campaign::side_levels_of(world).iter().map(|level| (level, world)));
        }
        levels.extend(campaign::samples().iter().map(|level| (level, World::Meadow)));
        Self::of_built_in(levels)
    }

    fn of_built_in(levels: impl IntoIterator<Item = (&'static Arc<Level>, World)>) -> Self {
        let entry = |(level, world)| Entry { origin: Origin::BuiltIn(level), world };
        Self::new(levels.into_iter().map(entry).collect()).expect("no built-in folder is empty")
    }

    pub fn puzzles() -> Self {
        Self::of_origins(campaign::puzzles().iter().map(Origin::BuiltIn))
            .expect("there are built-in puzzles")
    }

    pub fn shuffled(self, seed: u32) -> Self {
        let mut entries: Vec<_> = (seed..).map(scatter).zip(self.entries.iter().cloned()).collect();
        entries.sort_by_key(|&(lot, _)| lot);
        Self { entries: entries.into_iter().map(|(_, entry)| entry).collect(), ..self }
    }

    pub fn following(self, source: Source) -> Self {
        Self { source: Some(Arc::new(source)), ..self }
    }

    /// Whether a loop of it has more to show than one level for ever.
    pub fn may_go_on(&self) -> bool {
        self.count() > 1 || self.source.is_some()
    }

    /// Whether it stands at the start of a loop whose folders may have new files by now.
    pub fn needs_refreshing(&self) -> bool {
        self.source.is_some() && self.index == 0
    }

    /// At the start of a loop, the levels that its source holds by then. It reads folders.
    pub fn refreshed(self, host: &dyn Host, seed: u32) -> Self {
        let Some(source) = self.source.clone().filter(|_| self.index == 0) else { return self };
        // One by one, so that a folder that has gone does not hide the others.
        let files = source
            .places
            .iter()
            .flat_map(|it| host.expand(std::slice::from_ref(it)).unwrap_or_default());
        let fresh =
            Self::of_origins(files.map(|file| Origin::File(file, source.format))).unwrap_or(self);
        let fresh = if source.is_shuffled { fresh.shuffled(seed) } else { fresh };
        Self { source: Some(source), ..fresh }
    }

    pub fn current(&self) -> &Entry {
        &self.entries[self.index]
    }

    /// The world to show for `level`, the current one: its own if it names one.
    pub fn world_for(&self, level: &Level) -> World {
        level.about.world.unwrap_or(self.current().world)
    }

    /// The current level as a stop, if this is the journey's path.
    pub fn stop(&self) -> Option<&'static Stop> {
        if self.is_journey { journey::path().get(self.index) } else { None }
    }

    pub fn place_of(&self, file: &Location) -> Option<usize> {
        self.entries.iter().position(|entry| entry.origin.file() == Some(file))
    }

    pub fn index(&self) -> usize {
        self.index
    }

    pub fn count(&self) -> usize {
        self.entries.len()
    }

    /// The same levels at another place; past the last it starts again.
    pub fn at(&self, index: usize) -> Self {
        Self { index: index % self.count(), ..self.clone() }
    }

    pub fn next(&self) -> Option<Self> {
        (self.index + 1 < self.count()).then(|| self.at(self.index + 1))
    }
}
