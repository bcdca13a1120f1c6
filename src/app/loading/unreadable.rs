//! Says why a file cannot be read, and watches it, so that mending it opens the level.

use crate::catalog::{LoadError, Playlist, Reloader};
use crate::ui::widgets::{Dialog, Item};
use crate::ui::{Context, Destination, DialogPage, Next, Purpose, WatchMode};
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
        let reloader = Reloader::until_readable(playlist.current().origin.clone());
        Self { error, playlist, purpose, reloader, age: 0.0 }
    }
}

impl DialogPage for Unreadable {
    fn world(&self) -> World {
        self.playlist.current().world
    }

    fn dialog(&self, _context: &Context) -> Option<Dialog<Self>> {
        let mut items = Vec::new();
        if let Some(next) = self.playlist.next() {
            let purpose = self.purpose;
            items.push(Item::new("Next level", move |_, _| {
                Next::Replace(Destination::Load(next.clone(), purpose))
            }));
        }
        items.push(Item::new("Back", |_, _| Next::BACK));
        let error = self.reloader.error().unwrap_or(&self.error);
        Some(Dialog::asking("This file cannot be read", error.in_short(), items))
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.age += seconds;
        if let Some(loaded) = self.reloader.update(seconds, &context.jobs) {
            return Next::Replace(Destination::loaded(loaded, self.playlist.clone(), self.purpose));
        }
        if let Purpose::Watch(mode) = self.purpose
            && self.age >= ERROR_SECONDS
            && (mode == WatchMode::Once || self.playlist.may_go_on())
        {
            return match mode.after(&self.playlist) {
                Some(next) => Next::Replace(Destination::Load(next, self.purpose)),
                None => Next::Quit,
            };
        }
        Next::Stay
    }
}
