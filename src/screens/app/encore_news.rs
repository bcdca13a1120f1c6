//! Tells the player of an encore at the moment that it is won, on whatever screen that is.

use crate::campaign;
use crate::catalog::career;
use crate::store::Progress;
use crate::world::World;

pub struct EncoreNews {
    locked: Vec<World>,
}

impl EncoreNews {
    pub fn new(progress: &Progress) -> Self {
        let is_locked = |&world: &World| career::short_of_encore(world, progress) > 0;
        Self { locked: World::ALL.into_iter().filter(is_locked).collect() }
    }

    pub fn news(&mut self, progress: &Progress) -> Option<String> {
        let is_open = |&world: &World| career::short_of_encore(world, progress) == 0;
        let world = self.locked.remove(self.locked.iter().position(is_open)?);
        let name = campaign::encore_of(world).about.name.as_ref()?;
        Some(format!("{} encore won! {name} is open on the map.", world.name()))
    }
}
