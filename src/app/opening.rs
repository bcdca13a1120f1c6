//! Opens what is handed to the game from outside: files, pasted text and links.

use std::fmt::Display;

use super::App;
use crate::catalog::{LoadError, Origin, Playlist, code};
use crate::files::LevelFile;
use crate::host::{Host, Location, Task};
use crate::store::archive::ImportedSaves;
use crate::store::drafts::OrphanedDraft;
use crate::ui::widgets::{Dialog, Item, MOST_LETTERS};
use crate::ui::{Context, Destination, DialogPage, Input, Intent, Next, Purpose, WatchMode};
use crate::world::World;

/// Something that the host has been asked for. Later events wait for it.
pub enum Fetched {
    Nothing,
    Clipboard(String),
    Screen(Destination),
    Saves(Box<ImportedSaves>),
    Drafts(Vec<OrphanedDraft>),
    /// Why a file or pasted text does not open.
    Refused(String),
    /// Why a link does not open.
    BadLink(String),
}

impl App {
    pub(super) fn finish_fetch(&mut self) {
        let Some(fetched) = self.fetch.take() else { return };
        match fetched {
            Fetched::Nothing => {}
            Fetched::Clipboard(text) => self.handle_pasted(text),
            Fetched::Screen(destination) => self.open_fetched(destination),
            Fetched::Saves(imported) => {
                let report = imported.add_to(&mut self.context.store);
                self.context.notify(report);
                if let Some(top) = self.stack.last_mut() {
                    top.screen.on_saves_brought_in(&mut self.context);
                }
            }
            Fetched::Drafts(drafts) => {
                if !drafts.is_empty() && self.is_at_first_screen() {
                    self.go(Next::Push(Destination::Drafts(drafts)));
                }
            }
            Fetched::Refused(cause) => self.context.refuse(cause),
            Fetched::BadLink(cause) => {
                self.open_fetched(BadLink { cause }.into_destination(&self.context))
            }
        }
    }

    pub(super) fn open_files(&mut self, files: Vec<Location>, purpose: Purpose) {
        let levels_folder = self.context.store.levels.clone();
        self.start_fetch("Opening", move |host| {
            match ImportedSaves::read(host, &files, &levels_folder) {
                Some(Ok(saves)) => Fetched::Saves(Box::new(saves)),
                Some(Err(cause)) => Fetched::Refused(not_opened(cause)),
                None => screen_for_files(host, &files, purpose)
                    .unwrap_or_else(|error| Fetched::Refused(error.in_short())),
            }
        });
    }

    pub(super) fn open_link(&mut self, fragment: String) {
        self.start_fetch("Opening", move |_| match code::read(&fragment) {
            Ok(file) => screen_for_pasted(file),
            Err(cause) => Fetched::BadLink(not_opened(cause)),
        });
    }

    /// A browser gives nothing here, and sends an `Event::Pasted` later.
    pub(super) fn ask_for_clipboard(&mut self) {
        self.start_fetch("Pasting", |host| {
            host.clipboard().map_or(Fetched::Nothing, Fetched::Clipboard)
        });
    }

    pub(super) fn handle_pasted(&mut self, text: String) {
        match self.controls.meaning_of_paste(&self.context.settings().keys) {
            Some(Intent::Paste) => self.type_first_line(&text),
            Some(Intent::PasteEggs) => self.send(Input::Press(Intent::PasteEggs)),
            _ => self.start_fetch("Pasting", move |_| match code::read_pasted(&text) {
                Ok(file) => screen_for_pasted(file),
                Err(cause) => Fetched::Refused(not_opened(cause)),
            }),
        }
    }

    fn open_fetched(&mut self, destination: Destination) {
        let is_on_editors_picker =
            self.stack.last().is_some_and(|top| top.screen.opens_files_for() == Purpose::Edit);
        if is_on_editors_picker && matches!(destination, Destination::Load(_, Purpose::Edit)) {
            // The editor under the picker has saved or discarded its work, and gives way.
            self.go(Next::back_then(Next::Replace(destination)));
        } else {
            // A run in progress pauses, and waits underneath.
            self.send(Input::FocusLost);
            self.go(Next::Push(destination));
        }
    }

    fn type_first_line(&mut self, text: &str) {
        let Some(line) = text.trim().lines().next() else {
            self.context.refuse("There is no text to paste.");
            return;
        };
        for letter in line.chars().take(MOST_LETTERS) {
            self.send(Input::Typed(if letter.is_control() { ' ' } else { letter }));
        }
    }

    fn start_fetch(
        &mut self,
        what: &'static str,
        work: impl FnOnce(&dyn Host) -> Fetched + Send + 'static,
    ) {
        self.fetch = self.context.jobs.start(what, |task: &Task| work(task.host()));
    }
}

fn not_opened(cause: impl Display) -> String {
    format!("Not opened: {cause}.")
}

/// A run is watched, and a level is played.
fn screen_for_pasted(file: LevelFile) -> Fetched {
    let purpose =
        if file.route.is_some() { Purpose::Watch(WatchMode::Loop) } else { Purpose::Play };
    screen_for(Playlist::of_origins([Origin::in_memory(file)]), purpose)
}

/// One folder of levels is listed. Anything else is opened.
fn screen_for_files(
    host: &dyn Host,
    files: &[Location],
    purpose: Purpose,
) -> Result<Fetched, LoadError> {
    if let [folder] = files
        && host.list(folder).is_ok_and(|listing| !listing.levels.is_empty())
    {
        return Ok(Fetched::Screen(Destination::Folder(folder.clone())));
    }
    Ok(screen_for(Playlist::of_files(host.expand(files)?), purpose))
}

fn screen_for(playlist: Option<Playlist>, purpose: Purpose) -> Fetched {
    match playlist {
        Some(playlist) => Fetched::Screen(Destination::Load(playlist, purpose)),
        None => Fetched::Nothing,
    }
}

/// Says why a link does not open, and stays until that has been read.
struct BadLink {
    cause: String,
}

impl DialogPage for BadLink {
    fn world(&self) -> World {
        World::Meadow
    }

    fn dialog(&self, _context: &Context) -> Option<Dialog<Self>> {
        let items = vec![Item::new("On to the game", |_, _| Next::BACK)];
        Some(Dialog::asking("This link does not work", self.cause.clone(), items))
    }
}
