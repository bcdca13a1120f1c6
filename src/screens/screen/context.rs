//! What every screen shares: the store, background work, the command line's choices, and the ways out.

use std::fmt::Display;
use std::sync::Arc;

use jiff::civil::Date;

use crate::canvas::scatter;
use crate::catalog::{Excerpt, LoadedLevel};
use crate::formats::result_line;
use crate::host::{Host, Job, Jobs, Venue};
use crate::input::{Device, Haste, Intent};
use crate::level::{Score, Speed};
use crate::round::{Lapses, Round, Tempo};
use crate::sound::Cue;
use crate::store::{Settings, Store, Timing};

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Turn by turn, whatever the settings say.
    pub step: bool,
    /// In place of each level's own speed.
    pub speed: Option<Speed>,
    /// Where fresh seeds come from.
    pub entropy: u32,
}

/// What the platform layer should play and print.
#[derive(Debug, Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    /// For standard output.
    pub lines: Vec<String>,
    /// For standard error: levels that could not be loaded, and work that was lost.
    pub errors: Vec<String>,
    pub requests: Vec<Request>,
}

/// What only a browser is asked for. Any answer comes as an `Event`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Request {
    ChooseFiles,
    Paste,
    FullScreen(bool),
    Download { name: String, bytes: Vec<u8> },
}

pub struct Context {
    pub store: Store,
    pub jobs: Jobs,
    pub options: Options,
    pub output: Output,
    /// Messages for the player that have yet to be shown.
    pub notices: Vec<String>,
    /// Work that outlasts its screen, each with a message and perhaps a request for when it is done.
    pub announced_jobs: Vec<Job<(String, Option<Request>)>>,
    pub focused: bool,
    /// The one that was pressed last.
    pub device: Device,
    pub haste: Haste,
    /// Each window's own. The setting only says how the next one opens, and a page has none.
    pub is_full_screen: bool,
}

impl Context {
    pub fn settings(&self) -> &Settings {
        &self.store.settings
    }

    /// What to press for `intent`, if the device in hand has a key or a button for it.
    pub fn label(&self, intent: Intent) -> Option<String> {
        intent.label(self.device, &self.settings().keys)
    }

    pub fn is_in_browser(&self) -> bool {
        self.jobs.host().venue() != Venue::Desktop
    }

    /// None where there is no such thing, as on an iPhone.
    pub fn full_screen(&self) -> Option<bool> {
        match self.jobs.host().venue() {
            Venue::Desktop => Some(self.is_full_screen),
            Venue::Browser { has_full_screen } => has_full_screen.then_some(self.is_full_screen),
        }
    }

    pub fn toggle_full_screen(&mut self) {
        match self.full_screen() {
            Some(is_on) if self.is_in_browser() => self.request(Request::FullScreen(!is_on)),
            Some(is_on) => {
                self.is_full_screen = !is_on;
                self.store.settings.change(move |it| it.full_screen = !is_on);
            }
            None => {}
        }
    }

    pub fn request(&mut self, request: Request) {
        self.output.requests.push(request);
    }

    pub fn timing(&self) -> Timing {
        if self.options.step { Timing::TurnByTurn } else { self.settings().timing }
    }

    pub fn tempo(&self) -> Tempo {
        match (self.timing(), self.options.speed) {
            (Timing::TurnByTurn, _) => Tempo::Turns,
            (Timing::RealTime, Some(speed)) => Tempo::Fixed(speed),
            (Timing::RealTime, None) => Tempo::Share(self.settings().speed.share()),
        }
    }

    pub fn today(&self) -> Date {
        self.jobs.host().today()
    }

    pub fn cue(&mut self, cue: Cue) {
        self.output.cues.push(cue);
    }

    pub fn notify(&mut self, message: impl Into<String>) {
        self.notices.push(message.into());
    }

    /// Says why something cannot be done.
    pub fn refuse(&mut self, reason: impl Into<String>) {
        self.cue(Cue::Denied);
        self.notify(reason);
    }

    pub fn print_result(&mut self, loaded: &LoadedLevel, score: Score) {
        self.output.lines.push(result_line(&loaded.name, score, loaded.solved.optimum()));
    }

    /// Does `work` in the background, and tells the player what it returns. The game waits for it
    /// before it exits.
    pub fn start_announced(
        &mut self,
        what: &'static str,
        work: impl FnOnce(&dyn Host) -> String + Send + 'static,
    ) {
        self.announced_jobs.push(self.jobs.start(what, |task| (work(task.host()), None)));
    }

    /// Has a browser save the bytes that `write` gives as a file, or says why it cannot.
    pub fn download<E: Display>(
        &mut self,
        name: String,
        write: impl FnOnce(&dyn Host) -> Result<Vec<u8>, E> + Send + 'static,
    ) {
        self.announced_jobs.push(self.jobs.start("Saving", |task| match write(task.host()) {
            Ok(bytes) => (
                format!("Look for {name} in your downloads."),
                Some(Request::Download { name, bytes }),
            ),
            Err(cause) => (format!("Not saved: {cause}."), None),
        }));
    }

    pub fn announce_finished_jobs(&mut self) {
        self.announced_jobs.retain(|job| {
            let Some(outcome) = job.poll() else { return true };
            if let Ok((message, request)) = outcome {
                self.notices.push(message);
                self.output.requests.extend(request);
            }
            false
        });
    }

    pub fn copy_code(&mut self, excerpt: Excerpt) {
        let what = if excerpt.is_run() { "This run's code" } else { "This level's code" };
        self.copy(what, move || excerpt.code().map_err(|error| error.to_string()));
    }

    /// Puts the text that `write` gives on the clipboard, and says that `what` is copied, or why not.
    pub fn copy(
        &mut self,
        what: &'static str,
        write: impl FnOnce() -> Result<String, String> + Send + 'static,
    ) {
        self.start_announced("Copying", move |host| {
            let copied = write()
                .and_then(|text| host.set_clipboard(text).map_err(|error| error.to_string()));
            copied.map_or_else(
                |cause| format!("Not copied: {cause}."),
                |()| format!("{what} is copied."),
            )
        });
    }

    pub fn copy_daily_result(&mut self, date: Date) {
        let progress = &self.store.progress;
        if let Some(text) =
            progress.day(date).map(|day| day.to_share(date, progress.streak_of_days(date)))
        {
            self.copy("Your result", || Ok(text));
        }
    }

    pub fn start_review(&self, round: &Round, lives_lost: Option<Score>) -> Job<Arc<Lapses>> {
        let (solved, run) = (Arc::clone(round.solved()), Arc::clone(round.run()));
        self.jobs.start("Reviewing", move |task| {
            Arc::new(Lapses::find(&solved, &run, lives_lost, || task.is_cancelled()))
        })
    }

    pub fn print_error(&mut self, error: impl ToString) {
        self.output.errors.push(error.to_string());
    }

    pub fn fresh_number(&mut self) -> u32 {
        self.options.entropy = self.options.entropy.wrapping_add(1);
        scatter(self.options.entropy)
    }
}
