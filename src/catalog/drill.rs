//! A drill with the level that it came from: fresh from a run, or saved for another day.

use std::sync::Arc;

use jiff::civil::Date;

use super::{LoadedLevel, code};
use crate::round::{DrillLevel, SolvedLevel};
use crate::store::{LevelId, MistakeId, SavedMistake};
use crate::world::World;

#[derive(Clone)]
pub struct Drill {
    pub level: DrillLevel,
    pub source: LevelId,
    pub name: String,
    pub world: World,
}

impl Drill {
    pub fn new(level: DrillLevel, loaded: &LoadedLevel, world: World) -> Self {
        Self { level, source: loaded.id().clone(), name: loaded.name.clone(), world }
    }

    /// None if it has been damaged.
    pub fn of_saved(mistake: &SavedMistake) -> Option<Self> {
        let SavedMistake { id: (id, from), name, world, cause, is_egg_by_egg, .. } =
            mistake.clone();
        let file = code::read(&mistake.code).ok()?;
        let mut own_route =
            file.route.filter(|_| (1..=file.level.last_tick()).contains(&mistake.ticks))?;
        own_route.wait_until(mistake.ticks);
        own_route.truncate(mistake.ticks);
        let solved = Arc::new(SolvedLevel::new(Arc::new(file.level)));
        let level =
            DrillLevel { solved, from, own_route, cause, cost: mistake.eggs, is_egg_by_egg };
        Some(Self { level, source: id, name, world })
    }

    /// The drill's own few seconds, as a level to be played.
    pub fn loaded(&self) -> LoadedLevel {
        let solved = Arc::clone(&self.level.solved);
        LoadedLevel::in_memory(solved, self.name.clone())
    }

    pub fn id(&self) -> MistakeId {
        (self.source.clone(), self.level.from)
    }

    /// None if it is too large for a code.
    pub fn to_save(&self, today: Date) -> Option<SavedMistake> {
        let level = &self.level;
        let mut own_route = self.level.own_route.clone();
        own_route.wait_until(level.solved.level.last_tick());
        Some(SavedMistake {
            id: self.id(),
            name: self.name.clone(),
            world: self.world,
            cause: level.cause,
            eggs: level.cost,
            last_offered: 0,
            date: today.to_string(),
            code: code::write(&level.solved.level, Some(&own_route)).ok()?,
            ticks: level.until(),
            is_egg_by_egg: level.is_egg_by_egg,
        })
    }
}
