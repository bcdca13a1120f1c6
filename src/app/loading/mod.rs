//! The way into a level: it is loaded, the store is read, and any question is put.

mod saves_offer;
mod unreadable;

use std::sync::Arc;

use crate::canvas::{Canvas, Ink, Point, Rect, Text};
use crate::catalog::{LoadedLevel, Loader, Origin, Playlist, journey};
use crate::host::Job;
use crate::owner::help;
use crate::ui::widgets::{draw_bar, draw_page};
use crate::ui::{
    Context, Destination, HelpWarning, Input, Intent, KeyHint, Next, Purpose, Question, Screen,
};
use saves_offer::SavesOffer;
use unreadable::Unreadable;

/// A level that loads this quickly opens with no loading screen, and loses no key.
const UNNOTICED_SECONDS: f64 = 0.15;

pub enum Status {
    /// The folders of a loop are being read again.
    Listing(Job<Playlist>),
    Loading(Loader),
    Loaded(Arc<LoadedLevel>),
}

pub struct Loading {
    status: Status,
    playlist: Playlist,
    purpose: Purpose,
    age: f64,
}

impl Loading {
    pub fn new(
        status: Status,
        playlist: Playlist,
        purpose: Purpose,
        context: &mut Context,
    ) -> Self {
        context.store.read_again();
        Self { status, playlist, purpose, age: 0.0 }
    }

    /// Each time round, a loop takes in the files that have been added.
    pub fn in_a_loop(playlist: Playlist, purpose: Purpose, context: &mut Context) -> Self {
        let (old, seed) = (playlist.clone(), context.fresh_number());
        let job =
            context.jobs.start("Reading a folder", move |task| old.refreshed(task.host(), seed));
        Self::new(Status::Listing(job), playlist, purpose, context)
    }

    pub fn start(playlist: Playlist, purpose: Purpose, context: &mut Context) -> Self {
        forewarn(&playlist.current().origin, context);
        let loader = Loader::start(playlist.current().origin.clone(), &context.jobs);
        Self::new(Status::Loading(loader), playlist, purpose, context)
    }
}

/// With no threads the picture stands still while a file is read, so this screen is never seen.
fn forewarn(origin: &Origin, context: &mut Context) {
    const SLOW_BYTES: u64 = 6 << 20;
    let file = origin.file().filter(|_| !context.host().abilities().has_threads);
    if file.and_then(|file| context.host().stamp(file)).is_some_and(|it| it.bytes > SLOW_BYTES) {
        context.notify(format!("Reading {}…", origin.label()));
    }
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
            && let Some(playlist) = job.poll()
        {
            let playlist = playlist.unwrap_or(self.playlist.clone());
            *self = Self { age: self.age, ..Self::start(playlist, self.purpose, context) };
        }
        let (playlist, purpose) = (self.playlist.clone(), self.purpose);
        if let Status::Loading(loader) = &mut self.status {
            match loader.poll() {
                Some(Ok(loaded)) => self.status = Status::Loaded(loaded),
                Some(Err(error)) => {
                    if let Some(file) =
                        error.saves().filter(|_| !matches!(purpose, Purpose::Watch(_)))
                    {
                        return SavesOffer(file).in_place_of_this_screen(context);
                    }
                    context.output.errors.push(error.to_string());
                    return Unreadable::new(error, playlist, purpose)
                        .in_place_of_this_screen(context);
                }
                None => {}
            }
        }
        let (Status::Loaded(loaded), false) = (&self.status, context.store.is_reading()) else {
            return Next::Stay;
        };
        if purpose == Purpose::Play && help::ghost_is_help(loaded, &context.store.progress) {
            let warning = HelpWarning::BeforeRace(Arc::clone(loaded), playlist);
            return warning.in_place_of_this_screen(context);
        }
        let is_built_in = matches!(loaded.origin, Origin::BuiltIn(_));
        if purpose == Purpose::Play
            && is_built_in
            && journey::needs_lesson(loaded.id(), &context.store.progress)
        {
            return Next::Replace(Destination::Lesson(Arc::clone(loaded), playlist));
        }
        Next::Replace(Destination::Ready(Arc::clone(loaded), playlist, purpose))
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let entry = self.playlist.current();
        let inside = draw_page(
            canvas,
            entry.world,
            context.viewport.body.inset(3).middle(180, 50),
            &entry.origin.label(),
        );
        let bar = Rect { y: inside.bottom() - 9, height: 4, ..inside.narrowed(8) };
        let read =
            if let Status::Loading(loader) = &self.status { loader.share_read() } else { None };
        let words = read.map_or("Solving…".into(), |it| format!("Reading… {:.0}%", 100.0 * it));
        let share = read.unwrap_or(1.0);
        Text::new(&words, Ink::White)
            .draw_centred(canvas, Point::new(inside.centre().x, inside.y + 5));
        draw_bar(canvas, bar, share, Ink::Leaf);
        // Solving has no measure, so a runner shows that the game is alive.
        let runner =
            Rect { x: bar.x - 12 + (self.age * 120.0) as i32 % (bar.width + 12), width: 12, ..bar };
        let filled = Rect { width: (f64::from(bar.width) * share) as i32, ..bar };
        canvas.fill(runner.overlap(filled), Ink::Lime);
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
