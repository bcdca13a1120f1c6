//! Shown while a large level loads, and when one cannot be read.

use std::sync::Arc;
use std::time::Duration;

use super::frame::{Destination, Input, Next, Programme, Purpose, Screen, Shell, Tip};
use super::widgets::words::short_error;
use super::widgets::{Dialog, HEADING_HEIGHT, Item, Pick, draw_bar, draw_page};
use crate::canvas::{Backdrop, Canvas, Ink, Mood, Point, Rect, Text};
use crate::files::FileError;
use crate::input::Key;
use crate::play::{LoadProgress, Loader, Playlist, Reloader, Stage};
use crate::world::World;

const AREA: Rect = Rect::new(70, 60, 180, 50);
/// How long an unattended screen shows an error before it goes on to the next level.
const ERROR_SECONDS: f64 = 3.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Skip,
    Back,
}

enum Status {
    Loading(Box<Loader>),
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
    pub fn new(loader: Box<Loader>, playlist: Playlist, purpose: Purpose) -> Self {
        Self { status: Status::Loading(loader), playlist, purpose, age: 0.0 }
    }

    pub fn failed(
        error: &FileError,
        playlist: Playlist,
        purpose: Purpose,
        shell: &mut Shell,
    ) -> Self {
        shell.print_error(error);
        let reloader = Reloader::from_now(playlist.current().source.clone());
        Self {
            status: Status::Failed(dialog(error, &playlist), Box::new(reloader)),
            playlist,
            purpose,
            age: 0.0,
        }
    }

    fn open(&self, stage: Stage) -> Next {
        Next::Replace(Destination::Open(
            Arc::new(stage),
            self.playlist.clone(),
            self.purpose.clone(),
        ))
    }

    fn go_on(&self, playlist: Playlist) -> Next {
        Next::Replace(Destination::load(playlist, self.purpose.clone()))
    }
}

fn dialog(error: &FileError, playlist: &Playlist) -> Dialog<Choice> {
    let skip = playlist.next().map(|_| Item::new(Choice::Skip, "Next level"));
    let items = skip.into_iter().chain([Item::new(Choice::Back, "Back")]).collect();
    Dialog::asking("This file cannot be read", short_error(error), items)
}

impl Screen for Loading {
    fn handle(&mut self, input: Input, shell: &mut Shell) -> Next {
        match &mut self.status {
            Status::Loading(_) if input.key() == Some(Key::Escape) => Next::BACK,
            Status::Loading(_) => Next::Stay,
            Status::Failed(dialog, _) => match dialog.menu.handle(input, shell) {
                Some(Pick::Chosen(Choice::Skip)) => {
                    self.playlist.next().map_or(Next::BACK, |next| self.go_on(next))
                }
                Some(_) => Next::BACK,
                None => Next::Stay,
            },
        }
    }

    fn update(&mut self, seconds: f64, shell: &mut Shell) -> Next {
        self.age += seconds;
        match &mut self.status {
            Status::Loading(loader) => match loader.take(Duration::ZERO) {
                Some(Ok(stage)) => return self.open(stage),
                Some(Err(error)) => {
                    *self = Self::failed(&error, self.playlist.clone(), self.purpose.clone(), shell)
                }
                None => {}
            },
            Status::Failed(shown, reloader) => {
                let was_reading = reloader.is_busy();
                if let Some(stage) = reloader.update(seconds) {
                    return self.open(stage);
                }
                if let Some(error) = reloader.error().filter(|_| was_reading) {
                    *shown = dialog(error, &self.playlist);
                }
                if let Purpose::Watch(programme) = self.purpose
                    && self.age >= ERROR_SECONDS
                    && (programme == Programme::Once || self.playlist.count() > 1)
                {
                    return programme
                        .after(&self.playlist)
                        .map_or(Next::Quit, |next| self.go_on(next));
                }
            }
        }
        Next::Stay
    }

    fn draw(&self, canvas: &mut Canvas, _shell: &Shell) {
        let entry = self.playlist.current();
        let loader = match &self.status {
            Status::Loading(loader) => loader,
            Status::Failed(dialog, _) => {
                Backdrop::of(World::in_turn(entry.world)).draw(canvas, Mood::default());
                return dialog.draw(canvas);
            }
        };
        draw_page(canvas, entry.world, AREA, &entry.source.label());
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

    fn tips(&self, _shell: &Shell) -> Vec<Tip> {
        match self.status {
            Status::Loading(_) => vec![Tip::new(Key::Escape, "cancel")],
            Status::Failed(..) => Tip::for_menu(),
        }
    }

    fn is_busy(&self) -> bool {
        match &self.status {
            Status::Loading(_) => true,
            Status::Failed(_, reloader) => reloader.is_busy(),
        }
    }
}
