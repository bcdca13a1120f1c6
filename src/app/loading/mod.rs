//! The way into a level. It is loaded and the store is read, and then its own screen takes over.

mod saves_offer;
mod unreadable;

use std::sync::Arc;

use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::catalog::{LoadError, LoadedLevel, Loader, Origin, Playlist};
use crate::host::Job;
use crate::ui::widgets::{draw_bar, draw_page};
use crate::ui::{Context, Destination, DialogPage, Input, Intent, KeyHint, Next, Purpose, Screen};
use saves_offer::SavesOffer;
use unreadable::Unreadable;

/// A level that loads this quickly opens with no loading screen, and loses no key.
const UNNOTICED_SECONDS: f64 = 0.15;

/// Builds the screen for a level that has loaded.
type LevelScreen = fn(Arc<LoadedLevel>, Playlist, Purpose, &mut Context) -> Destination;

enum Status {
    /// The folders of a loop are being read again, for files that have been added.
    Listing(Job<Playlist>),
    Loading(Loader),
    Loaded(Arc<LoadedLevel>),
}

pub struct Loading {
    status: Status,
    playlist: Playlist,
    purpose: Purpose,
    level_screen: LevelScreen,
    age: f64,
}

impl Loading {
    pub fn start(
        playlist: Playlist,
        purpose: Purpose,
        level_screen: LevelScreen,
        context: &mut Context,
    ) -> Self {
        let status = if playlist.needs_refreshing() {
            let old = playlist.clone();
            let seed = context.fresh_number();
            Status::Listing(
                context
                    .jobs
                    .start("Reading a folder", move |task| old.refreshed(task.host(), seed)),
            )
        } else {
            Status::Loading(start_loader(&playlist.current().origin, context))
        };
        // Another window may have saved a run of this level.
        context.store.read_again();
        Self { status, playlist, purpose, level_screen, age: 0.0 }
    }

    pub fn with_loader(
        loader: Loader,
        playlist: Playlist,
        purpose: Purpose,
        level_screen: LevelScreen,
        context: &mut Context,
    ) -> Self {
        context.store.read_again();
        Self { status: Status::Loading(loader), playlist, purpose, level_screen, age: 0.0 }
    }

    fn page_for_error(&self, error: LoadError, context: &mut Context) -> Destination {
        if let Some(file) = error.saves()
            && !matches!(self.purpose, Purpose::Watch(_))
        {
            return SavesOffer { file }.into_destination(context);
        }
        context.output.errors.push(error.to_string());
        Unreadable::new(error, self.playlist.clone(), self.purpose).into_destination(context)
    }
}

fn start_loader(origin: &Origin, context: &mut Context) -> Loader {
    const SLOW_BYTES: u64 = 6 << 20;
    // With no threads the picture stands still while a file is read, so only a notice can be seen.
    if !context.host().abilities().has_threads
        && let Some(file) = origin.file()
        && context.host().stamp(file).is_some_and(|stamp| stamp.bytes > SLOW_BYTES)
    {
        context.notify(format!("Reading {}…", origin.label()));
    }
    Loader::start(origin.clone(), &context.jobs)
}

impl Screen for Loading {
    fn listens_for(&self) -> Vec<Intent> {
        vec![Intent::Back]
    }

    fn handle(&mut self, input: Input, _context: &mut Context) -> Next {
        if input == Input::Press(Intent::Back) { Next::BACK } else { Next::Stay }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.age += seconds;
        if let Status::Listing(job) = &mut self.status
            && let Some(listed) = job.poll()
        {
            if let Ok(playlist) = listed {
                self.playlist = playlist;
            }
            self.status = Status::Loading(start_loader(&self.playlist.current().origin, context));
        }
        if let Status::Loading(loader) = &mut self.status {
            match loader.poll() {
                Some(Ok(loaded)) => self.status = Status::Loaded(loaded),
                Some(Err(error)) => return Next::Replace(self.page_for_error(error, context)),
                None => {}
            }
        }
        match &self.status {
            Status::Loaded(loaded) if self.purpose == Purpose::Edit && loaded.level().is_duel() => {
                context.refuse("The editor cannot open a duel.");
                Next::BACK
            }
            Status::Loaded(loaded) if !context.store.is_reading() => {
                let playlist = self.playlist.clone();
                Next::Replace((self.level_screen)(
                    Arc::clone(loaded),
                    playlist,
                    self.purpose,
                    context,
                ))
            }
            _ => Next::Stay,
        }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let entry = self.playlist.current();
        let panel = context.viewport.body.inset(3).middle(180, 50);
        let inside = draw_page(canvas, entry.world, panel, &entry.origin.label());
        let share_read =
            if let Status::Loading(loader) = &self.status { loader.share_read() } else { None };
        let words = match share_read {
            Some(share) => format!("Reading… {:.0}%", 100.0 * share),
            None => "Solving…".into(),
        };
        Text::new(&words, Ink::White)
            .draw_centred(canvas, Point::new(inside.centre().x, inside.y + 5));

        let share = share_read.unwrap_or(1.0);
        let bar = Rect { y: inside.bottom() - 9, height: 4, ..inside.narrowed(8) };
        draw_bar(canvas, bar, share, Ink::Leaf);
        // Solving cannot say how far it has come, so a moving glint shows that the game is alive.
        let glint =
            Rect { x: bar.x - 12 + (self.age * 120.0) as i32 % (bar.width + 12), width: 12, ..bar };
        let filled = Rect { width: (f64::from(bar.width) * share) as i32, ..bar };
        canvas.fill(glint.overlap(filled), Ink::Lime);
    }

    fn key_hints(&self, _context: &Context) -> Vec<KeyHint> {
        vec![KeyHint::new(Intent::Back, "cancel")]
    }

    fn holds_input(&self) -> bool {
        self.is_blank()
    }

    fn is_blank(&self) -> bool {
        self.age < UNNOTICED_SECONDS
    }
}
