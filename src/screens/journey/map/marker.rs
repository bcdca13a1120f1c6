//! The things on a world's map that the cursor can stand on, and what the card says of each.

use crate::catalog::Medals;
use crate::catalog::journey::{self, Stop};
use crate::formats::counted;
use crate::store::{Cutscene, Progress};
use crate::ui::{Destination, Purpose};
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Marker {
    /// By its place in the whole path.
    Stop(usize),
    Cutscene(Cutscene),
    SideLevels(World),
}

impl Marker {
    /// From left to right.
    pub fn all_of(world: World) -> Vec<Self> {
        let mut markers = Vec::new();
        if world == World::Meadow {
            markers.push(Self::Cutscene(Cutscene::Opening));
        }
        markers.extend(journey::path_of(world).iter().map(Self::of_stop));
        markers.push(Self::Cutscene(Cutscene::Egg(world)));
        if world == World::Night {
            markers.push(Self::Cutscene(Cutscene::Ending));
        }
        markers.push(Self::SideLevels(world));
        markers
    }

    pub fn of_stop(stop: &Stop) -> Self {
        Self::Stop(stop.place)
    }

    /// Where the hen stands.
    pub fn reached(progress: &Progress) -> Self {
        journey::next_to_play(progress).map_or(Self::Cutscene(Cutscene::Ending), Self::of_stop)
    }

    pub fn stop(self) -> Option<&'static Stop> {
        if let Self::Stop(place) = self { journey::path().get(place) } else { None }
    }

    pub fn world(self) -> World {
        match self {
            Self::Stop(place) => journey::path()[place].world,
            Self::Cutscene(Cutscene::Opening) => World::Meadow,
            Self::Cutscene(Cutscene::Ending) => World::Night,
            Self::Cutscene(Cutscene::Egg(world)) | Self::SideLevels(world) => world,
        }
    }

    /// What the player must do before it opens, if it is locked.
    pub fn condition(self, progress: &Progress) -> Option<String> {
        match self {
            Self::Cutscene(Cutscene::Egg(world)) => egg_condition(world, progress),
            Self::Cutscene(Cutscene::Ending) => {
                match World::ALL.len() - journey::eggs_won(progress).len() {
                    0 => None,
                    missing => Some(format!("Win back {}.", counted(missing as u64, "more egg"))),
                }
            }
            Self::Stop(place) if !journey::path()[place].is_open(progress) => {
                let short = journey::medals_short_of_duel(self.world(), progress);
                Some(format!("Win {} in this world.", counted(short as u64, "more medal")))
            }
            Self::Stop(_) | Self::Cutscene(Cutscene::Opening) | Self::SideLevels(_) => None,
        }
    }

    pub fn destination(self, purpose: Purpose) -> Destination {
        match self {
            Self::Stop(place) => Destination::stop(&journey::path()[place], purpose),
            Self::Cutscene(scene) => Destination::Cutscene(scene),
            Self::SideLevels(world) => Destination::SideLevels(world),
        }
    }

    pub fn name(self) -> String {
        match self {
            Self::Stop(place) => {
                journey::path()[place].level.about.name.clone().unwrap_or_default()
            }
            Self::Cutscene(Cutscene::Opening) => "How it began".into(),
            Self::Cutscene(Cutscene::Egg(world)) => format!("The {}'s egg", world.name()),
            Self::Cutscene(Cutscene::Ending) => "The ending".into(),
            Self::SideLevels(world) => format!("More of the {}", world.name()),
        }
    }

    pub fn description(self, progress: &Progress) -> String {
        if let Some(condition) = self.condition(progress) {
            return condition;
        }
        match self {
            Self::Stop(place) => {
                journey::path()[place].level.about.advice.clone().unwrap_or_default()
            }
            Self::Cutscene(Cutscene::Egg(_)) => "Safe in the cart. Watch the scene again.".into(),
            Self::Cutscene(_) => "Watch it again.".into(),
            Self::SideLevels(world) => {
                let medals = Medals::on(journey::side_level_ids(world), progress);
                let won = medals.total();
                let levels = medals.levels;
                format!(
                    "Medals on {won} of {levels} side levels. Five silvers unlock a bonus level."
                )
            }
        }
    }
}

/// What the player must still do for a world's egg.
pub fn egg_condition(world: World, progress: &Progress) -> Option<String> {
    if journey::has_egg(world, progress) {
        return None;
    }
    Some(duel_condition(world, progress).unwrap_or("Win the duel.".into()))
}

fn duel_condition(world: World, progress: &Progress) -> Option<String> {
    if journey::duel_of(world).is_open(progress) {
        return None;
    }
    let short = journey::medals_short_of_duel(world, progress);
    Some(format!("Win {}, then the duel.", counted(short as u64, "more medal")))
}
