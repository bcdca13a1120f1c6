//! Tells the player of an encore at the moment that it is won, on whatever screen that is.

use crate::campaign;
use crate::catalog::journey;
use crate::store::Progress;
use crate::world::World;

pub struct BonusLevelNews {
    locked: Vec<World>,
}

impl BonusLevelNews {
    pub fn new(progress: &Progress) -> Self {
        let is_locked = |&world: &World| journey::short_of_bonus_level(world, progress) > 0;
        Self { locked: World::ALL.into_iter().filter(is_locked).collect() }
    }

    pub fn news(&mut self, progress: &Progress) -> Option<String> {
        let is_open = |&world: &World| journey::short_of_bonus_level(world, progress) == 0;
        let world = self.locked.remove(self.locked.iter().position(is_open)?);
        let name = campaign::bonus_level_of(world).about.name.as_ref()?;
        Some(format!("{} encore won! {name} is open on the map.", world.name()))
    }
}
