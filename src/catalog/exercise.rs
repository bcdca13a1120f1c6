//! A drill with the level that it came from: fresh from a run, or kept for another day.

use std::sync::Arc;

use jiff::civil::Date;

use super::{Identity, LoadedLevel, Role, code};
use crate::round::{Drill, SolvedLevel};
use crate::store::{Mistake, Place};
use crate::world::World;

#[derive(Clone)]
pub struct Exercise {
    pub drill: Drill,
    pub identity: Identity,
    pub name: String,
    pub world: World,
}

impl Exercise {
    pub fn new(drill: Drill, loaded: &LoadedLevel, world: World) -> Self {
        Self { drill, identity: loaded.identity.clone(), name: loaded.name.clone(), world }
    }

    /// None if it has been damaged.
    pub fn of_kept(mistake: &Mistake) -> Option<Self> {
        let Mistake { place: (id, from), name, world, cause, is_egg_by_egg, .. } = mistake.clone();
        let file = code::read(&mistake.code).ok()?;
        let mut slip =
            file.route.filter(|_| (1..=file.level.last_tick()).contains(&mistake.ticks))?;
        slip.wait_until(mistake.ticks);
        slip.truncate(mistake.ticks);
        let solved = Arc::new(SolvedLevel::new(Arc::new(file.level)));
        let drill = Drill { solved, from, slip, cause, is_egg_by_egg };
        Some(Self { drill, identity: Identity { id, role: Role::Plain }, name, world })
    }

    pub fn place(&self) -> Place {
        (self.identity.id.clone(), self.drill.from)
    }

    /// None if it is too large for a code.
    pub fn to_keep(&self, today: Date) -> Option<Mistake> {
        let (drill, mut slip) = (&self.drill, self.drill.slip.clone());
        slip.wait_until(drill.solved.level.last_tick());
        Some(Mistake {
            place: self.place(),
            name: self.name.clone(),
            world: self.world,
            cause: drill.cause,
            eggs: drill.eggs(),
            date: today.to_string(),
            code: code::write(&drill.solved.level, Some(&slip)).ok()?,
            ticks: drill.until(),
            is_egg_by_egg: drill.is_egg_by_egg,
        })
    }
}
