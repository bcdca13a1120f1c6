//! Asks before a look at a level's solution marks a run.

use std::sync::Arc;

use crate::catalog::{LoadedLevel, Playlist};
use crate::owner::help::{self, Unmarked};
use crate::screens::screen::{Context, Destination, Next, Purpose, Question};
use crate::screens::widgets::Dialog;
use crate::world::World;

pub struct HelpWarning {
    pub loaded: Arc<LoadedLevel>,
    pub playlist: Playlist,
    pub purpose: Purpose,
}

impl HelpWarning {
    fn open(&self) -> Next {
        Next::Replace(Destination::Ready(
            Arc::clone(&self.loaded),
            self.playlist.clone(),
            self.purpose,
        ))
    }
}

impl Question for HelpWarning {
    type Answer = bool;

    fn world(&self) -> World {
        self.playlist.current().world
    }

    fn dialog(&self, context: &Context) -> Option<Dialog<bool>> {
        let (cause, yes) = match self.purpose {
            Purpose::Watch(_) => ("Watching shows the way.", "Watch it anyway"),
            Purpose::Edit => ("The editor shows the solution.", "Edit it anyway"),
            Purpose::Play if help::ghost_is_help(&self.loaded, &context.store.progress) => {
                ("This run's ghost shows the way.", "Race it anyway")
            }
            Purpose::Play | Purpose::Trial => return None,
        };
        let marked = match help::unmarked(&context.store, &self.loaded.identity, context.today())? {
            Unmarked::Run => "Your unfinished run of this level",
            Unmarked::Puzzle => "Solving this puzzle today",
            Unmarked::DaysTry => "Your try at this daily level",
        };
        let message = format!("{cause} {marked} would then count as assisted.");
        Some(Dialog::confirming("That counts as help", message, "Go back", yes))
    }

    fn answer(&mut self, answer: Option<bool>, context: &mut Context) -> Next {
        if answer != Some(true) {
            return Next::BACK;
        }
        let today = context.today();
        help::note_solution_shown(&mut context.store, &self.loaded.identity, today);
        self.open()
    }

    /// Another game may settle the matter meanwhile.
    fn update(&mut self, _seconds: f64, context: &mut Context) -> Next {
        if self.dialog(context).is_some() { Next::Stay } else { self.open() }
    }
}
