//! Shown while a large level loads, and when one cannot be read.

use std::sync::Arc;

use super::screen::{Context, Destination, Input, Intent, Next, Purpose, Screen, Tip, WatchMode};
use super::widgets::{Dialog, HEADING_HEIGHT, Item, MENU_INTENTS, Pick, draw_bar, draw_page};
use crate::canvas::{Backdrop, Canvas, Ink, Mood, Point, Rect, Text};
use crate::catalog::{LoadError, LoadProgress, LoadedLevel, Loader, Origin, Playlist, Reloader};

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
    /// The file is watched, so that mending it opens the level.
    Failed(Dialog<Choice>, Box<Reloader>),
}

pub struct Loading {
    status: Status,
    playlist: Playlist,
    purpose: Purpose,
    age: f64,
}

impl Loading {
    pub fn new(loader: Loader, playlist: Playlist, purpose: Purpose) -> Self {
        Self { status: Status::Loading(loader), playlist, purpose, age: 0.0 }
    }

    fn fail(&mut self, error: &LoadError, context: &mut Context) {
        context.print_error(error);
        let reloader = Reloader::until_mended(self.playlist.current().origin.clone());
        self.status = Status::Failed(dialog(error, &self.playlist), Box::new(reloader));
        self.age = 0.0;
    }

    fn open(&self, loaded: Arc<LoadedLevel>) -> Next {
        Next::Replace(Destination::Open(loaded, self.playlist.clone(), self.purpose.clone()))
    }

    fn go_on(&self, playlist: Playlist) -> Next {
        Next::Replace(Destination::Load(playlist, self.purpose.clone()))
    }
}

/// A page stands still while it reads, so this screen would never be seen there.
pub fn forewarn(origin: &Origin, context: &mut Context) {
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
            Status::Loading(_) if input == Input::Press(Intent::Back) => Next::BACK,
            Status::Loading(_) => Next::Stay,
            Status::Failed(dialog, _) => match dialog.menu.handle(input, context) {
                Some(Pick::Chosen(Choice::Skip)) => {
                    self.playlist.next().map_or(Next::BACK, |next| self.go_on(next))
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
                Some(Ok(loaded)) => return self.open(loaded),
                Some(Err(error)) => self.fail(&error, context),
                None => {}
            },
            Status::Failed(shown, reloader) => {
                if let Some(loaded) = reloader.update(seconds, &context.jobs) {
                    return self.open(loaded);
                }
                if let Some(error) = reloader.error().filter(|error| !shown.says(&error.in_short()))
                {
                    *shown = dialog(error, &self.playlist);
                }
                if let Purpose::Watch(mode) = self.purpose
                    && self.age >= ERROR_SECONDS
                    && (mode == WatchMode::Once || self.playlist.count() > 1)
                {
                    return mode.after(&self.playlist).map_or(Next::Quit, |next| self.go_on(next));
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        let entry = self.playlist.current();
        let loader = match &self.status {
            Status::Loading(loader) => loader,
            Status::Failed(dialog, _) => {
                Backdrop::of(entry.world).draw(canvas, Mood::default());
                return dialog.draw(canvas);
            }
        };
        draw_page(canvas, entry.world, AREA, &entry.origin.label());
        let bar = Rect::new(AREA.x + 12, AREA.bottom() - 13, AREA.width - 24, 4);
        let (words, share) = match loader.progress() {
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
            Status::Loading(_) => vec![Tip::new(Intent::Back, "cancel")],
            Status::Failed(..) => Tip::for_menu(),
        }
    }

    fn holds_input(&self) -> bool {
        self.is_blank()
    }

    fn is_blank(&self) -> bool {
        matches!(self.status, Status::Loading(_)) && self.age < UNNOTICED_SECONDS
    }
}
