//! Where a player goes on to after a level.

use crate::catalog::{LevelKind, LoadedLevel, Origin, Playlist, Recipe, journey};
use crate::ui::{Context, Destination, Purpose};
use crate::world::World;

#[derive(Clone)]
pub enum NextStep {
    /// To the story of the egg that was just won.
    Egg(World),
    Level(&'static str, Playlist),
}

impl NextStep {
    pub fn after(loaded: &LoadedLevel, playlist: &Playlist, context: &mut Context) -> Option<Self> {
        let (entry, progress) = (playlist.current(), &context.store.progress);
        let (label, next) = match (&loaded.identity.kind, &entry.origin) {
            (LevelKind::Daily(_) | LevelKind::Endless(_) | LevelKind::Puzzle(_), _) => return None,
            (LevelKind::Plain, Origin::Generated(Recipe::Seed(_, difficulty))) => {
                let recipe = Recipe::Seed(context.fresh_seed(), *difficulty);
                ("Another level", Playlist::single(Origin::Generated(recipe), entry.world))
            }
            // From a world's end, the way leads to whatever its egg still needs.
            (LevelKind::Plain, Origin::BuiltIn(_)) if journey::ends_a_world(loaded.id()) => {
                let place = journey::next_to_play(progress)?;
                (
                    "Next level",
                    Some(Playlist::built_in().at(place))
                        .filter(|_| place != playlist.index() || playlist.count() == 1)?,
                )
            }
            (LevelKind::Plain, _) => ("Next level", playlist.next()?),
        };
        Some(Self::Level(label, next))
    }

    pub fn label(&self) -> &'static str {
        match self {
            Self::Egg(_) => "Collect the egg!",
            Self::Level(label, _) => label,
        }
    }

    pub fn destination(self) -> Destination {
        match self {
            Self::Egg(world) => Destination::Story(world),
            Self::Level(_, playlist) => Destination::Load(playlist, Purpose::Play),
        }
    }
}
