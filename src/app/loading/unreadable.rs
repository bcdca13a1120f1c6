//! Says why a file cannot be read, and watches it, so that mending it opens the level.

use crate::catalog::{LoadError, Playlist, Reloader};
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, Next, Purpose, Question, WatchMode};
use crate::world::World;

/// How long watching shows the error before it goes on to the next level.
const ERROR_SECONDS: f64 = 3.0;

pub struct Unreadable {
    error: LoadError,
    playlist: Playlist,
    purpose: Purpose,
    reloader: Reloader,
    age: f64,
}

impl Unreadable {
    pub fn new(error: LoadError, playlist: Playlist, purpose: Purpose) -> Self {
        let reloader = Reloader::until_mended(playlist.current().origin.clone());
        Self { error, playlist, purpose, reloader, age: 0.0 }
    }
}

impl Question for Unreadable {
    /// Whether to go on to the next level.
    type Answer = bool;

    fn world(&self) -> World {
        self.playlist.current().world
    }

    fn dialog(&self, _context: &Context) -> Option<Dialog<bool>> {
        let skip = self.playlist.next().map(|_| Item::new(true, "Next level"));
        let items = skip.into_iter().chain([Item::new(false, "Back")]).collect();
        let error = self.reloader.error().unwrap_or(&self.error);
        Some(Dialog::asking("This file cannot be read", error.in_short(), items))
    }

    fn answer(&mut self, answer: Option<bool>, _context: &mut Context) -> Next {
        let next = self.playlist.next().filter(|_| answer == Some(true));
        next.map_or(Next::BACK, |next| Next::Replace(Destination::Load(next, self.purpose)))
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.age += seconds;
        if let Some(loaded) = self.reloader.update(seconds, &context.jobs) {
            return Next::Replace(Destination::Open(loaded, self.playlist.clone(), self.purpose));
        }
        if let Purpose::Watch(mode) = self.purpose
            && self.age >= ERROR_SECONDS
            && (mode == WatchMode::Once || self.playlist.may_go_on())
        {
            let watch = |next| Next::Replace(Destination::WatchNext(next, mode));
            return mode.after(&self.playlist).map_or(Next::Quit, watch);
        }
        Next::Stay
    }
}
