//! The way into a level: it loads it and reads the store, says if the level cannot be read, and
//! asks before a look at the solution marks a run.

use std::sync::Arc;

use super::screen::{Context, Destination, Input, Intent, Next, Purpose, Screen, Tip, WatchMode};
use super::widgets::{
    Dialog, HEADING_HEIGHT, Item, MENU_INTENTS, Pick, draw_bar, draw_headed_panel,
};
use crate::canvas::{Backdrop, Canvas, Ink, Mood, Point, Rect, Text};
use crate::catalog::{LoadError, LoadProgress, LoadedLevel, Loader, Origin, Playlist, Reloader};
use crate::owner::help::{self, Unmarked};

const AREA: Rect = Rect::new(70, 60, 180, 50);
/// A level that loads this quickly opens with no loading screen, and loses no key.
const UNNOTICED_SECONDS: f64 = 0.15;
/// How long an unattended screen shows an error before it goes on to the next level.
const ERROR_SECONDS: f64 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Skip,
    Back,
}

enum Status {
    Loading(Loader),
    /// The store is still being read.
    Loaded(Arc<LoadedLevel>),
    Asking(Arc<LoadedLevel>, Dialog<bool>),
    /// The file is watched, so that mending it opens the level.
    Failed(Dialog<Choice>, Box<Reloader>),
}

pub struct Loading {
    status: Status,
    playlist: Playlist,
    purpose: Purpose,
    /// Whether watching may wait for an answer.
    is_attended: bool,
    age: f64,
}

impl Loading {
    pub fn start(playlist: Playlist, purpose: Purpose, context: &mut Context) -> Self {
        forewarn(&playlist.current().origin, context);
        let loader = Loader::start(playlist.current().origin.clone(), &context.jobs);
        Self::awaiting(loader, playlist, purpose, context)
    }

    pub fn awaiting(
        loader: Loader,
        playlist: Playlist,
        purpose: Purpose,
        context: &mut Context,
    ) -> Self {
        Self::new(Status::Loading(loader), playlist, purpose, context)
    }

    pub fn of(
        loaded: Arc<LoadedLevel>,
        playlist: Playlist,
        purpose: Purpose,
        context: &mut Context,
    ) -> Self {
        Self::new(Status::Loaded(loaded), playlist, purpose, context)
    }

    pub fn unattended(self) -> Self {
        Self { is_attended: false, ..self }
    }

    fn new(status: Status, playlist: Playlist, purpose: Purpose, context: &mut Context) -> Self {
        context.store.read_again();
        Self { status, playlist, purpose, is_attended: true, age: 0.0 }
    }

    fn fail(&mut self, error: &LoadError, context: &mut Context) {
        context.print_error(error);
        context.haste.note_new_view();
        let reloader = Reloader::until_mended(self.playlist.current().origin.clone());
        self.status = Status::Failed(dialog(error, &self.playlist), Box::new(reloader));
        self.age = 0.0;
    }

    fn open(&self, loaded: Arc<LoadedLevel>) -> Next {
        Next::Replace(Destination::Ready(loaded, self.playlist.clone(), self.purpose))
    }

    /// None if the level can be opened with nothing at stake.
    fn question(&self, loaded: &LoadedLevel, context: &Context) -> Option<Dialog<bool>> {
        let (cause, yes) = match self.purpose {
            Purpose::Watch(_) if self.is_attended => ("Watching shows the way.", "Watch it anyway"),
            Purpose::Edit => ("The editor shows the solution.", "Edit it anyway"),
            Purpose::Play if help::ghost_is_help(loaded, &context.store.progress) => {
                ("This run's ghost shows the way.", "Race it anyway")
            }
            Purpose::Watch(_) | Purpose::Play | Purpose::Trial => return None,
        };
        let marked = match help::unmarked(&context.store, &loaded.identity, context.today())? {
            Unmarked::Run => "Your unfinished run of this level",
            Unmarked::Puzzle => "Solving this puzzle today",
            Unmarked::DaysTry => "Your try at this daily level",
        };
        let message = format!("{cause} {marked} would then count as assisted.");
        Some(Dialog::confirming("That counts as help", message, "Go back", yes))
    }
}

/// A page stands still while it reads, so this screen would never be seen there.
fn forewarn(origin: &Origin, context: &mut Context) {
    const SLOW_BYTES: u64 = 6 << 20;
    let file = origin.file().filter(|_| context.is_in_browser());
    if file.and_then(|file| context.jobs.host().stamp(file)).is_some_and(|it| it.bytes > SLOW_BYTES)
    {
        context.notify(format!("Reading {}…", origin.label()));
    }
}

fn dialog(error: &LoadError, playlist: &Playlist) -> Dialog<Choice> {
    let skip = playlist.next().map(|_| Item::new(Choice::Skip, "Next level"));
    let items = skip.into_iter().chain([Item::new(Choice::Back, "Back")]).collect();
    Dialog::asking("This file cannot be read", error.in_short(), items)
}

impl Screen for Loading {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        match &mut self.status {
            Status::Loading(_) | Status::Loaded(_) => {
                if input == Input::Press(Intent::Back) {
                    Next::BACK
                } else {
                    Next::Stay
                }
            }
            Status::Asking(loaded, dialog) => match dialog.is_confirmed(input, context) {
                Some(true) => {
                    let (loaded, today) = (Arc::clone(loaded), context.today());
                    help::note_solution_shown(&mut context.store, &loaded.identity, today);
                    self.open(loaded)
                }
                Some(false) => Next::BACK,
                None => Next::Stay,
            },
            Status::Failed(dialog, _) => match dialog.menu.handle(input, context) {
                Some(Pick::Chosen(Choice::Skip)) => {
                    let load = |next| Next::Replace(Destination::Load(next, self.purpose));
                    self.playlist.next().map_or(Next::BACK, load)
                }
                Some(_) => Next::BACK,
                None => Next::Stay,
            },
        }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        self.age += seconds;
        match &mut self.status {
            Status::Loading(loader) => match loader.poll() {
                Some(Ok(loaded)) => self.status = Status::Loaded(loaded),
                Some(Err(error)) => self.fail(&error, context),
                None => {}
            },
            Status::Loaded(_) | Status::Asking(..) => {}
            Status::Failed(shown, reloader) => {
                if let Some(loaded) = reloader.update(seconds, &context.jobs) {
                    return Next::Replace(Destination::Open(
                        loaded,
                        self.playlist.clone(),
                        self.purpose,
                    ));
                }
                if let Some(error) = reloader.error().filter(|error| !shown.says(&error.in_short()))
                {
                    *shown = dialog(error, &self.playlist);
                }
                if let Purpose::Watch(mode) = self.purpose
                    && self.age >= ERROR_SECONDS
                    && (mode == WatchMode::Once || self.playlist.count() > 1)
                {
                    let watch = |next| Next::Replace(Destination::WatchNext(next, mode));
                    return mode.after(&self.playlist).map_or(Next::Quit, watch);
                }
            }
        }
        if let (Status::Loaded(loaded), false) = (&self.status, context.store.is_reading()) {
            let loaded = Arc::clone(loaded);
            let Some(question) = self.question(&loaded, context) else { return self.open(loaded) };
            context.haste.note_new_view();
            self.status = Status::Asking(loaded, question);
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let entry = self.playlist.current();
        Backdrop::of(entry.world).draw(canvas, Mood::default());
        let progress = match &self.status {
            Status::Loading(loader) => loader.progress(),
            Status::Loaded(_) => LoadProgress::Solving,
            Status::Asking(_, dialog) => return dialog.draw(canvas),
            Status::Failed(dialog, _) => return dialog.draw(canvas),
        };
        draw_headed_panel(canvas, AREA, &entry.origin.label());
        let bar = Rect::new(AREA.x + 12, AREA.bottom() - 13, AREA.width - 24, 4);
        let (words, share) = match progress {
            LoadProgress::Reading(share) => (format!("Reading… {:.0}%", 100.0 * share), share),
            LoadProgress::Solving => ("Solving…".into(), 1.0),
        };
        Text::new(&words, Ink::White)
            .draw_centred(canvas, Point::new(AREA.centre().x, AREA.y + HEADING_HEIGHT + 5));
        draw_bar(canvas, bar, share, Ink::Leaf);
        // Solving has no measure, so a runner shows that the game is alive.
        let runner =
            Rect { x: bar.x - 12 + (self.age * 120.0) as i32 % (bar.width + 12), width: 12, ..bar };
        let filled = Rect { width: (f64::from(bar.width) * share) as i32, ..bar };
        canvas.fill(runner.overlap(filled), Ink::Lime);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        match self.status {
            Status::Loading(_) | Status::Loaded(_) => vec![Tip::new(Intent::Back, "cancel")],
            Status::Asking(..) | Status::Failed(..) => Tip::for_menu(),
        }
    }

    fn holds_input(&self) -> bool {
        self.is_blank()
    }

    fn is_blank(&self) -> bool {
        matches!(self.status, Status::Loading(_) | Status::Loaded(_))
            && self.age < UNNOTICED_SECONDS
    }
}
