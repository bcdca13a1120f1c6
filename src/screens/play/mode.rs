//! What a level is being played as, and what each mode keeps as it goes.

use super::daily::Daily;
use super::endless::EndlessGame;
use crate::catalog::{LoadedLevel, Origin};
use crate::round::{Endless, Knowledge, Pace, Terms, is_long_and_sparse};
use crate::screens::screen::{Context, PlayMode};

pub enum Mode {
    Ordinary,
    Test,
    Puzzle,
    Daily(Daily),
    Endless(Box<EndlessGame>),
}

impl Mode {
    pub fn new(asked: PlayMode, loaded: &LoadedLevel, context: &mut Context) -> Self {
        match asked {
            PlayMode::Ordinary => Self::Ordinary,
            PlayMode::Test => Self::Test,
            PlayMode::Puzzle => Self::Puzzle,
            PlayMode::Daily(date) => Self::Daily(Daily::new(date, loaded, context)),
            PlayMode::Endless { seed } => {
                Self::Endless(Box::new(EndlessGame::new(seed, loaded.level())))
            }
        }
    }

    /// The mode of this level when its file changes.
    pub fn for_another_level(&self) -> PlayMode {
        if matches!(self, Self::Puzzle) { PlayMode::Puzzle } else { PlayMode::Ordinary }
    }

    pub fn terms(&self, loaded: &LoadedLevel, context: &Context) -> Terms {
        let is_sparse = context.options.speed.is_none() && is_long_and_sparse(loaded.level());
        let pace = match self.pace(loaded, context) {
            Pace::Steady(_) if is_sparse => Pace::EggByEgg,
            chosen => chosen,
        };
        // Someone's own puzzle is judged by the eggs in sight until they have been through it once.
        let is_known = matches!(loaded.origin, Origin::BuiltIn(_) | Origin::Generated(_))
            || matches!(self, Self::Test)
            || context.store.progress.record(&loaded.id).is_some();
        Terms {
            pace,
            knowledge: if is_known { Knowledge::WholeLevel } else { Knowledge::EggsInSight },
            lives: matches!(self, Self::Endless(_)).then_some(Endless::LIVES),
        }
    }

    pub fn pace(&self, loaded: &LoadedLevel, context: &Context) -> Pace {
        match self {
            Self::Puzzle => Pace::Turns,
            Self::Endless(game) => context.pace(game.tally.wave().speed),
            _ => context.pace(loaded.level().about.speed),
        }
    }
}
