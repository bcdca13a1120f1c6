//! From the window's events to the top screen's input.

use super::App;
use crate::catalog::{LoadError, Origin, Playlist, code};
use crate::host::{Host, Job, Location, Task};
use crate::input::Event;
use crate::screens::screen::{Button, Destination, Input, Intent, Next, Purpose, WatchMode};
use crate::screens::widgets::{MOST_LETTERS, key_bar};
use crate::store::drafts::Orphan;

/// Something that the host has been asked for. Later events wait for it.
pub enum Fetched {
    Clipboard(Option<String>),
    /// What was dropped or pasted, or why it cannot be opened.
    Opened(Result<Option<Destination>, String>),
    Drafts(Vec<Orphan>),
}

impl App {
    pub fn handle(&mut self, event: Event) {
        // However long a job takes, the window can be closed.
        if event == Event::CloseRequested {
            self.waiting.clear();
            return self.dispatch(event);
        }
        self.waiting.push_back(event);
        self.handle_waiting();
    }

    pub(super) fn handle_waiting(&mut self) {
        self.listen();
        while !self.holds_input()
            && let Some(event) = self.waiting.pop_front()
        {
            self.dispatch(event);
            self.listen();
        }
    }

    pub(super) fn holds_input(&self) -> bool {
        self.fetch.is_some() || self.stack.last().is_some_and(|screen| screen.holds_input())
    }

    pub(super) fn finish_fetch(&mut self) {
        let Some(fetched) = self.fetch.as_ref().and_then(Job::poll) else { return };
        self.fetch = None;
        match fetched {
            Ok(Fetched::Clipboard(text)) => self.paste(&text.unwrap_or_default()),
            Ok(Fetched::Opened(Ok(Some(destination)))) => {
                // A run in progress waits underneath.
                self.send(Input::FocusLost);
                self.go(Next::Push(destination));
            }
            Ok(Fetched::Opened(Err(cause))) => self.context.refuse(cause),
            Ok(Fetched::Drafts(drafts)) if !drafts.is_empty() && self.is_at_first_screen() => {
                self.go(Next::Push(Destination::Drafts(drafts)))
            }
            Ok(Fetched::Opened(Ok(None)) | Fetched::Drafts(_)) | Err(_) => {}
        }
    }

    /// And not on the way out.
    fn is_at_first_screen(&self) -> bool {
        matches!(&self.stack[..], [screen] if !screen.has_unsaved_work())
    }

    fn listen(&mut self) {
        let Some(screen) = self.stack.last() else { return };
        let intents =
            [vec![Intent::FullScreen], screen.listens_for(), vec![Intent::OpenCode]].concat();
        for input in self.controls.listen_for(intents, &self.context.settings().keys) {
            self.send(input);
        }
    }

    fn dispatch(&mut self, event: Event) {
        if matches!(event, Event::KeyDown(_) | Event::Shortcut(..) | Event::ButtonDown(..)) {
            self.context.focused = true;
            self.notices.dismiss();
        }
        let inputs = match self.tip_clicked(&event) {
            Some(intent) => vec![Input::Press(intent), Input::Release(intent)],
            None => self.controls.translate(&event, &self.context.store.settings.keys),
        };
        inputs.into_iter().for_each(|input| self.take(input));
        match event {
            Event::Focus(focused) => self.context.focused = focused,
            Event::CloseRequested => self.close(),
            Event::Dropped(places) => {
                let look = move |task: &Task| {
                    Fetched::Opened(find(task.host(), &places).map_err(|error| error.in_short()))
                };
                self.fetch = Some(self.context.jobs.start("Opening", look));
            }
            _ => {}
        }
    }

    fn tip_clicked(&self, event: &Event) -> Option<Intent> {
        let &Event::ButtonDown(Button::Main, point) = event else { return None };
        key_bar::intent_at(&self.stack.last()?.tips(&self.context), point, &self.context)
    }

    fn take(&mut self, input: Input) {
        match input {
            Input::Press(Intent::FullScreen) => {
                let full_screen = !self.settings().full_screen;
                self.context
                    .store
                    .settings
                    .change(move |settings| settings.full_screen = full_screen);
            }
            Input::Press(Intent::Paste) => {
                let read = |task: &Task| Fetched::Clipboard(task.host().clipboard());
                self.fetch = Some(self.context.jobs.start("Pasting", read));
            }
            Input::Press(Intent::OpenCode) => self.open_code(),
            _ => self.send(input),
        }
    }

    pub(super) fn open_code(&mut self) {
        let read =
            |task: &Task| Fetched::Opened(decode(&task.host().clipboard().unwrap_or_default()));
        self.fetch = Some(self.context.jobs.start("Pasting", read));
    }

    /// Types the first line of `text`.
    fn paste(&mut self, text: &str) {
        let Some(line) = text.trim().lines().next() else {
            return self.context.refuse("There is no text to paste.");
        };
        let letters = line.chars().map(|letter| if letter.is_control() { ' ' } else { letter });
        letters.take(MOST_LETTERS).for_each(|letter| self.send(Input::Typed(letter)));
    }
}

/// A run is watched, and a level is played.
fn decode(text: &str) -> Result<Option<Destination>, String> {
    let file = code::read(text).map_err(|error| format!("Not opened: {error}."))?;
    let purpose =
        if file.route.is_some() { Purpose::Watch(WatchMode::Loop) } else { Purpose::PLAY };
    let playlist = Playlist::of_origins([Origin::keeping(file)]);
    Ok(playlist.map(|playlist| Destination::Load(playlist, purpose)))
}

/// One folder of levels is listed. Anything else is played.
fn find(host: &dyn Host, places: &[Location]) -> Result<Option<Destination>, LoadError> {
    Ok(match places {
        [folder] if host.list(folder).is_ok_and(|listing| !listing.levels.is_empty()) => {
            Some(Destination::Folder(folder.clone()))
        }
        _ => Playlist::of_files(host.expand(places)?)
            .map(|playlist| Destination::Load(playlist, Purpose::PLAY)),
    })
}
