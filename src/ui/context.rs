//! What every screen shares: the store, background work, the settings, sound and notices.

use jiff::civil::Date;

use super::{Options, Output, Viewport};
use crate::canvas::scatter;
use crate::catalog::LoadedLevel;
use crate::formats::result_line;
use crate::host::{Host, Job, Jobs};
use crate::input::{Device, InputGuard, Intent};
use crate::level::Score;
use crate::round::Tempo;
use crate::sound::Cue;
use crate::store::{Settings, Store, Timing};

pub struct Context {
    pub store: Store,
    pub jobs: Jobs,
    pub options: Options,
    pub output: Output,
    /// Messages for the player that have yet to be shown.
    pub notices: Vec<String>,
    /// Work that outlasts its screen, and ends in a notice. The game waits for it before it exits.
    pub errands: Vec<Job<String>>,
    /// What to say when a browser has made the copy that it was asked for.
    pub once_copied: Option<String>,
    pub focused: bool,
    /// The one that was pressed last.
    pub device: Device,
    pub input_guard: InputGuard,
    pub viewport: Viewport,
    pub is_muted: bool,
    /// Each window's own. The setting only says how the next one opens.
    pub is_full_screen: bool,
}

impl Context {
    pub fn new(jobs: Jobs, options: Options) -> Self {
        let (store, host) = (Store::open(jobs.host()), jobs.host().abilities());
        Self {
            is_full_screen: (options.full_screen || store.settings.full_screen)
                && host.can_open_in_full_screen,
            store,
            jobs,
            options,
            output: Output::default(),
            notices: Vec::new(),
            errands: Vec::new(),
            once_copied: None,
            focused: true,
            device: Device::Keyboard,
            input_guard: InputGuard::default(),
            viewport: Viewport::default(),
            is_muted: options.mute,
        }
    }

    pub fn host(&self) -> &dyn Host {
        self.jobs.host()
    }

    pub fn settings(&self) -> &Settings {
        &self.store.settings
    }

    /// What to press for `intent`, if the device in hand has a key or a button for it.
    pub fn label(&self, intent: Intent) -> Option<String> {
        intent.label(self.device, &self.settings().keys)
    }

    /// None where there is no such thing, as on an iPhone.
    pub fn full_screen(&self) -> Option<bool> {
        self.host().abilities().has_full_screen.then_some(self.is_full_screen)
    }

    pub fn toggle_full_screen(&mut self) {
        let is_on = self.full_screen() == Some(false);
        self.is_full_screen = is_on;
        // What the command line asked for lasts for this start only, and so does undoing it.
        if self.host().abilities().can_open_in_full_screen && !self.options.full_screen {
            self.store.settings.change(move |settings| settings.full_screen = is_on);
        }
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
        self.host().today()
    }

    pub fn fresh_number(&mut self) -> u32 {
        self.options.entropy = self.options.entropy.wrapping_add(1);
        scatter(self.options.entropy)
    }

    /// One that is easy to pass on.
    pub fn fresh_seed(&mut self) -> String {
        const WORDS: [&str; 8] =
            ["hen", "nest", "yolk", "shell", "straw", "roost", "feather", "omelette"];
        let number = self.fresh_number() as usize;
        format!("{} {}", WORDS[number % WORDS.len()], number / WORDS.len() % 10_000)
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
}
