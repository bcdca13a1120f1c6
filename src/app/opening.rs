//! Opens what is handed to the game from outside: files, pasted text and links.

use super::App;
use crate::catalog::{LoadError, Origin, Playlist, code};
use crate::files::LevelFile;
use crate::host::{Host, Location, Task};
use crate::store::archive::ImportedSaves;
use crate::store::drafts::OrphanedDraft;
use crate::ui::widgets::MOST_LETTERS;
use crate::ui::{Destination, Input, Intent, Next, Purpose, WatchMode};

/// Something that the host has been asked for. Later events wait for it.
pub enum Fetched {
    Clipboard(Option<String>),
    Opened(Option<Destination>),
    Saves(Box<ImportedSaves>),
    Refused(String),
    BadLink(String),
    Drafts(Vec<OrphanedDraft>),
}

impl App {
    pub(super) fn finish_fetch(&mut self) {
        let Some(fetched) = self.fetch.take() else { return };
        match fetched {
            Fetched::Clipboard(Some(text)) => self.take_pasted(text),
            // The editor that asked for a file has dealt with its own work, and gives way.
            Fetched::Opened(Some(level @ Destination::Load(_, Purpose::Edit))) if matches!(&self.stack[..], [_, .., editor] if !editor.has_unsaved_work()) => {
                self.go(Next::Replace(level))
            }
            Fetched::Opened(Some(destination)) => {
                // A run in progress waits underneath.
                self.send(Input::FocusLost);
                self.go(Next::Push(destination));
            }
            Fetched::BadLink(cause) => {
                self.send(Input::FocusLost);
                self.go(Next::Push(Destination::BadLink(cause)));
            }
            Fetched::Saves(imported) => {
                let news = imported.add_to(&mut self.context.store);
                self.context.notify(news);
            }
            Fetched::Refused(cause) => self.context.refuse(cause),
            Fetched::Drafts(drafts) if !drafts.is_empty() && self.is_at_first_screen() => {
                self.go(Next::Push(Destination::Drafts(drafts)))
            }
            Fetched::Clipboard(None) | Fetched::Opened(None) | Fetched::Drafts(_) => {}
        }
    }

    /// With no question about unsaved work showing.
    pub fn is_at_first_screen(&self) -> bool {
        matches!(&self.stack[..], [screen] if !screen.has_unsaved_work())
    }

    pub(super) fn open_files(&mut self, places: Vec<Location>, purpose: Purpose) {
        let levels = self.context.store.levels.clone();
        self.start_fetch("Opening", move |host| {
            if let Some(imported) = ImportedSaves::read(host, &places, &levels) {
                return imported.map(|it| Fetched::Saves(Box::new(it))).map_err(not_opened);
            }
            find(host, &places, purpose).map(Fetched::Opened).map_err(|error| error.in_short())
        });
    }

    pub(super) fn open_link(&mut self, fragment: String) {
        self.start_fetch("Opening", move |_| {
            Ok(code::read(&fragment)
                .map_or_else(|cause| Fetched::BadLink(not_opened(cause)), opened))
        });
    }

    pub(super) fn ask_for_clipboard(&mut self) {
        self.start_fetch("Pasting", |host| Ok(Fetched::Clipboard(host.clipboard())));
    }

    pub(super) fn take_pasted(&mut self, text: String) {
        match self.controls.meaning_of_paste(&self.context.settings().keys) {
            Some(Intent::Paste) => self.type_first_line(&text),
            Some(Intent::PasteEggs) => self.send(Input::Press(Intent::PasteEggs)),
            _ => self.start_fetch("Pasting", move |_| {
                code::read_pasted(&text).map(opened).map_err(not_opened)
            }),
        }
    }

    fn type_first_line(&mut self, text: &str) {
        let Some(line) = text.trim().lines().next() else {
            return self.context.refuse("There is no text to paste.");
        };
        let letters = line.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        letters.take(MOST_LETTERS).for_each(|letter| self.send(Input::Typed(letter)));
    }

    fn start_fetch(
        &mut self,
        what: &'static str,
        work: impl FnOnce(&dyn Host) -> Result<Fetched, String> + Send + 'static,
    ) {
        let work = |task: &Task| work(task.host()).unwrap_or_else(Fetched::Refused);
        self.fetch = self.context.jobs.start(what, work);
    }
}

fn not_opened(cause: impl std::fmt::Display) -> String {
    format!("Not opened: {cause}.")
}

/// A run is watched, and a level is played.
fn opened(file: LevelFile) -> Fetched {
    let purpose =
        if file.route.is_some() { Purpose::Watch(WatchMode::Loop) } else { Purpose::Play };
    let playlist = Playlist::of_origins([Origin::keeping(file)]);
    Fetched::Opened(playlist.map(|playlist| Destination::Load(playlist, purpose)))
}

/// One folder of levels is listed. Anything else is opened.
fn find(
    host: &dyn Host,
    places: &[Location],
    purpose: Purpose,
) -> Result<Option<Destination>, LoadError> {
    Ok(match places {
        [folder] if host.list(folder).is_ok_and(|listing| !listing.levels.is_empty()) => {
            Some(Destination::Folder(folder.clone()))
        }
        _ => Playlist::of_files(host.expand(places)?)
            .map(|playlist| Destination::Load(playlist, purpose)),
    })
}
