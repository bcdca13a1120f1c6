//! What the player has won on the journey, and which of its scenes they have seen.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{LevelId, Progress};
use crate::campaign;
use crate::rules::Medal;
use crate::world::World;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Cutscene {
    Opening,
    /// That world's egg is won back.
    Egg(World),
    Ending,
}

/// Prizes are stored when they are won, so that no later change of the rules can take one away.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct StoryProgress {
    pub eggs: BTreeSet<World>,
    pub bonus_levels: BTreeSet<World>,
    pub seen: BTreeSet<Cutscene>,
}

impl StoryProgress {
    pub(super) fn merge(&mut self, other: &Self) {
        self.eggs.extend(&other.eggs);
        self.bonus_levels.extend(&other.bonus_levels);
        self.seen.extend(&other.seen);
    }

    /// What a save of version 3 or earlier had won. Its path was what are now the side levels. An
    /// egg took medals on six of them with the last, and a bonus level silver on six.
    pub(super) fn of_version_3(progress: &Progress, has_seen_opening: bool) -> Self {
        let mut story = Self::default();
        for world in World::ALL {
            let medal_on = |level: &_| Some(progress.record(&LevelId::of(level))?.medal()?.0);
            let medals: Vec<_> =
                campaign::side_levels_of(world).iter().map(|it| medal_on(it)).collect();
            let at_least = |medal| medals.iter().filter(|&&won| won >= Some(medal)).count();
            if at_least(Medal::Bronze) >= 6 && medals.last().is_some_and(Option::is_some) {
                story.eggs.insert(world);
                story.seen.insert(Cutscene::Egg(world));
            }
            if at_least(Medal::Silver) >= 6 {
                story.bonus_levels.insert(world);
            }
            if has_seen_opening || at_least(Medal::Bronze) > 0 {
                story.seen.insert(Cutscene::Opening);
            }
        }
        if story.eggs.len() == World::ALL.len() {
            story.seen.insert(Cutscene::Ending);
        }
        story
    }
}
