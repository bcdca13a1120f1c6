//! What every screen shares: the store, background work, the settings, sound and notices.

use jiff::civil::Date;

use super::Viewport;
use crate::canvas::scatter;
use crate::catalog::LoadedLevel;
use crate::formats::result_line;
use crate::host::{Host, Job, Jobs};
use crate::input::{Device, InputGuard, Intent};
use crate::level::Speed;
use crate::round::Pace;
use crate::rules::State;
use crate::sound::Cue;
use crate::store::{Settings, Store};

pub struct Context {
    pub store: Store,
    pub jobs: Jobs,
    pub options: Options,
    pub output: Output,
    /// Messages for the player that have yet to be shown.
    pub notices: Vec<String>,
    /// Work that outlasts its screen, and ends in a notice. The game waits for it before it exits.
    pub background_tasks: Vec<Job<String>>,
    /// What to say when a browser has made the copy that it was asked for.
    pub copy_notice: Option<String>,
    pub focused: bool,
    /// Whether a dialog lies over the top screen.
    pub has_dialog: bool,
    /// The device that was pressed last.
    pub device: Device,
    pub is_finger_down: bool,
    pub input_guard: InputGuard,
    pub viewport: Viewport,
    pub is_muted: bool,
    /// Each window has its own. The setting only says how the next window opens.
    pub is_full_screen: bool,
}

/// What the game is started with.
#[derive(Clone, Copy, Debug, Default)]
pub struct Options {
    /// Turn by turn, whatever the settings say.
    pub step: bool,
    /// In place of each level's own speed.
    pub speed: Option<Speed>,
    pub full_screen: bool,
    pub mute: bool,
    /// Where fresh seeds come from.
    pub entropy: u32,
}

/// What the game gives the platform to play and to print.
#[derive(Debug, Default)]
pub struct Output {
    pub cues: Vec<Cue>,
    /// For standard output.
    pub lines: Vec<String>,
    /// For standard error: levels that could not be loaded, and work that was lost.
    pub errors: Vec<String>,
}

impl Context {
    pub fn new(jobs: Jobs, options: Options) -> Self {
        let store = Store::open(jobs.host());
        let abilities = jobs.host().abilities();
        Self {
            is_full_screen: (options.full_screen || store.settings.full_screen)
                && abilities.can_open_in_full_screen,
            store,
            jobs,
            options,
            output: Output::default(),
            notices: Vec::new(),
            background_tasks: Vec::new(),
            copy_notice: None,
            focused: true,
            has_dialog: false,
            device: Device::Keyboard,
            is_finger_down: false,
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

    /// Whether the game fills the screen, or None where it cannot, as on an iPhone.
    pub fn full_screen(&self) -> Option<bool> {
        if self.host().abilities().has_full_screen { Some(self.is_full_screen) } else { None }
    }

    pub fn toggle_full_screen(&mut self) {
        let is_on = self.full_screen() == Some(false);
        self.is_full_screen = is_on;
        // What the command line asked for lasts for this start only, and so does undoing it.
        if self.host().abilities().can_open_in_full_screen && !self.options.full_screen {
            self.store.settings.change(move |settings| settings.full_screen = is_on);
        }
    }

    pub fn is_turn_by_turn(&self) -> bool {
        self.options.step || self.settings().turn_by_turn
    }

    /// The pace that the player has asked for, on the command line or in the settings.
    pub fn pace(&self) -> Pace {
        match self.options.speed {
            _ if self.is_turn_by_turn() => Pace::Turns,
            Some(speed) => Pace::Steady(speed),
            None => Pace::Scaled(self.settings().speed.share()),
        }
    }

    pub fn today(&self) -> Date {
        self.host().today()
    }

    pub fn fresh_number(&mut self) -> u32 {
        self.options.entropy = self.options.entropy.wrapping_add(1);
        scatter(self.options.entropy)
    }

    /// A seed that is easy to pass on by word of mouth.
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

    pub fn print_result(&mut self, loaded: &LoadedLevel, end: State) {
        self.output.lines.push(result_line(&loaded.name, end, loaded.solved.optimum()));
    }
}
