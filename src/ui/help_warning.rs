//! Asks before a look at a level's solution marks a run.

use std::sync::Arc;

use super::widgets::Dialog;
use super::{Context, Destination, Next, Purpose, Question};
use crate::catalog::{Identity, LoadedLevel, Playlist};
use crate::owner::help;
use crate::world::World;

pub enum HelpWarning {
    /// It hides the screen that would show the solution.
    Over(Identity),
    /// It comes before a race with a ghost that may be the solver's.
    BeforeRace(Arc<LoadedLevel>, Playlist),
}

impl HelpWarning {
    fn level(&self) -> &Identity {
        match self {
            Self::Over(level) => level,
            Self::BeforeRace(loaded, _) => &loaded.identity,
        }
    }

    fn go_on(&self) -> Next {
        let Self::BeforeRace(loaded, playlist) = self else { return Next::BACK };
        Next::Replace(Destination::Ready(Arc::clone(loaded), playlist.clone(), Purpose::Play))
    }
}

impl Question for HelpWarning {
    type Answer = bool;

    fn world(&self) -> World {
        World::Night
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<bool>> {
        let (cause, yes) = match self {
            Self::Over(_) => ("This shows the solution.", "Show it anyway"),
            Self::BeforeRace(..) => ("This run's ghost shows the way.", "Race it anyway"),
        };
        let marked = help::unmarked(&context.store, self.level(), context.today())?;
        let message = format!("{cause} {marked} would then count as assisted.");
        Some(Dialog::confirming("That counts as help", message, "Go back", yes))
    }

    fn answer(&mut self, answer: Option<bool>, context: &mut Context) -> Next {
        if answer != Some(true) {
            return if matches!(self, Self::Over(_)) { Next::BackTwice } else { Next::BACK };
        }
        let today = context.today();
        help::note_solution_shown(&mut context.store, self.level(), today);
        self.go_on()
    }

    /// Another game may settle the matter meanwhile.
    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        if self.dialog(context).is_some() { Next::Stay } else { self.go_on() }
    }
}
