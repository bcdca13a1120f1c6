//! Tells the player of a bonus level at the moment that it is unlocked, on whatever screen that is.

use crate::campaign;
use crate::catalog::journey;
use crate::store::Progress;
use crate::world::World;

pub struct Unlocks {
    /// The worlds whose bonus level was locked at the last look.
    locked: Vec<World>,
}

impl Unlocks {
    pub fn new(progress: &Progress) -> Self {
        let is_locked = |&world: &World| journey::silvers_short_of_bonus_level(world, progress) > 0;
        Self { locked: World::ALL.into_iter().filter(is_locked).collect() }
    }

    pub fn announcement(&mut self, progress: &Progress) -> Option<String> {
        let is_open = |&world: &World| journey::silvers_short_of_bonus_level(world, progress) == 0;
        let index = self.locked.iter().position(is_open)?;
        let world = self.locked.remove(index);
        let name = campaign::bonus_level_of(world).about.name.as_ref()?;
        Some(format!("Bonus level unlocked: {name}"))
    }
}
