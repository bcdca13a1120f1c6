//! Where a player goes on to after a level.

use crate::catalog::journey::StopKind;
use crate::catalog::{LevelKind, LoadedLevel, Origin, Playlist, Recipe, journey};
use crate::store::Cutscene;
use crate::ui::{Context, Destination, Purpose};
use crate::world::World;

#[derive(Clone)]
pub enum NextStep {
    /// To the scene of the egg that was just won.
    Egg(World),
    Level(&'static str, Playlist),
}

impl NextStep {
    pub fn after(loaded: &LoadedLevel, playlist: &Playlist, context: &mut Context) -> Option<Self> {
        if loaded.identity.kind != LevelKind::Plain {
            return None;
        }
        if let Some(stop) = playlist.stop() {
            let next = journey::stop_after(stop, &context.store.progress)?;
            let label = match next.kind {
                StopKind::Level => "Next level",
                StopKind::Puzzle => "Next: a puzzle",
                StopKind::Duel if stop.kind == StopKind::Duel => "Another duel",
                StopKind::Duel => "Next: the duel",
            };
            return Some(Self::Level(label, playlist.at(next.place)));
        }
        let entry = playlist.current();
        if let Origin::Generated(Recipe::Seed(_, difficulty)) = entry.origin {
            let origin = Origin::Generated(Recipe::Seed(context.fresh_seed(), difficulty));
            return Some(Self::Level("Another level", Playlist::single(origin, entry.world)));
        }
        Some(Self::Level("Next level", playlist.next()?))
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Egg(_) => "Collect the egg!",
            Self::Level(label, _) => label,
        }
    }

    pub fn destination(self) -> Destination {
        match self {
            Self::Egg(world) => Destination::Cutscene(Cutscene::Egg(world)),
            Self::Level(_, playlist) => Destination::Load(playlist, Purpose::Play),
        }
    }
}
