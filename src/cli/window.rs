//! The commands that open a window: `eggfall`, `play` and `watch`.

use std::cell::Cell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::Error;
use super::input::Input;
use super::moves::{OwnRoute, refuse};
use crate::app::App;
use crate::catalog::{Loader, Playlist, Source};
use crate::files;
use crate::host::{Jobs, Location};
use crate::level::Speed;
use crate::platform::{self, DesktopHost};
use crate::ui::{Destination, Options, Purpose, WatchMode};

/// A file that proves bad this quickly is refused with no window at all.
const WAIT_BEFORE_WINDOW: Duration = Duration::from_millis(400);

const PLAY_EXAMPLES: &str = "\
Examples:
  eggfall play puzzle.in
  eggfall play --step puzzle.in
  eggfall play --speed 3 puzzles/";

const WATCH_EXAMPLES: &str = "\
Examples:
  eggfall watch
  eggfall watch --attract --fullscreen --shuffle puzzles/
  eggfall watch --once --speed 40 puzzle.in
  eggfall watch puzzle.in --moves 1S3R3S3L";

/// Play files or folders of levels
#[derive(clap::Args)]
#[command(after_help = PLAY_EXAMPLES)]
pub struct PlayArgs {
    /// Levels, runs, codes or folders, or - for standard input
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Play turn by turn: time waits for each key
    #[arg(long)]
    step: bool,
    #[command(flatten)]
    common: Common,
}

/// Watch the solver play, level after level
#[derive(clap::Args)]
#[command(after_help = WATCH_EXAMPLES)]
pub struct WatchArgs {
    /// Levels, runs, codes or folders; the built-in levels if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Exit after the last level
    #[arg(long)]
    once: bool,
    /// Show them as an arcade cabinet does, with no controls on screen
    #[arg(long, conflicts_with_all = ["once", "moves", "columns"])]
    attract: bool,
    #[command(flatten)]
    own: OwnRoute,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::Args)]
struct Common {
    /// In place of each level's own speed
    #[arg(long, value_name = "TICKS_PER_SECOND")]
    speed: Option<Speed>,
    /// Fill the screen, for this start only
    #[arg(long)]
    fullscreen: bool,
    /// Start with no sound; M brings it back
    #[arg(long)]
    mute: bool,
    /// Take the levels in a random order
    #[arg(long)]
    shuffle: bool,
    #[command(flatten)]
    input: Input,
}

impl PlayArgs {
    pub fn run(self) -> Result<(), Error> {
        let jobs = desktop_jobs();
        let mut screens = vec![Destination::Title];
        if let Some(playlist) = self.common.playlist(&self.paths)? {
            if playlist.count() > 1 {
                screens.push(Destination::List(playlist.clone()));
            }
            screens.push(first_level(playlist, Purpose::Play, &jobs)?);
        }
        self.common.open_window(jobs, self.step, screens)
    }
}

impl WatchArgs {
    pub fn run(self) -> Result<(), Error> {
        let playlist = match &self.paths[..] {
            [path] if self.own.is_given() => {
                Playlist::of_origins([self.own.origin(path, self.common.input)?])
            }
            _ if self.own.is_given() => {
                refuse(format!("{} needs exactly one level", self.own.option()))
            }
            paths => self.common.playlist(paths)?,
        };
        let mut playlist = playlist.unwrap_or_else(|| self.common.in_order(Playlist::to_watch()));
        let jobs = desktop_jobs();
        if self.once {
            let screens = vec![first_level(playlist, Purpose::Watch(WatchMode::Once), &jobs)?];
            return self.common.open_window(jobs, false, screens);
        }
        // A code or standard input cannot be read again.
        if self.paths.iter().any(|it| it.is_dir()) && self.paths.iter().all(|it| it.exists()) {
            playlist = playlist.following(Source {
                places: self.paths.iter().map(Location::from).collect(),
                format: self.common.input.format,
                is_shuffled: self.common.shuffle,
            });
        }
        let first = first_level(playlist.clone(), Purpose::Watch(WatchMode::Loop), &jobs)?;
        let screens = if self.attract {
            vec![Destination::Cabinet(playlist)]
        } else {
            vec![Destination::Title, first]
        };
        self.common.open_window(jobs, false, screens)
    }
}

impl Common {
    fn playlist(self, paths: &[PathBuf]) -> Result<Option<Playlist>, Error> {
        let origins: Result<Vec<_>, _> =
            files::expand(paths)?.iter().map(|path| self.input.origin(path)).collect();
        Ok(Playlist::of_origins(origins?).map(|playlist| self.in_order(playlist)))
    }

    fn in_order(self, playlist: Playlist) -> Playlist {
        if self.shuffle { playlist.shuffled(entropy()) } else { playlist }
    }

    fn open_window(self, jobs: Jobs, step: bool, screens: Vec<Destination>) -> Result<(), Error> {
        crate::assets::watch();
        let Self { speed, fullscreen: full_screen, mute, .. } = self;
        let options = Options { step, speed, entropy: entropy(), full_screen, mute };
        let app = App::new(jobs, options, screens);
        let failed = Rc::new(Cell::new(false));
        let has_failed = Rc::clone(&failed);
        let outcome = platform::run(app, move |output| {
            // A closed pipe is no reason to stop a game.
            output.lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")).ok();
            for error in &output.errors {
                Error::Other(error.clone()).print();
                failed.set(true);
            }
        });
        outcome.map_err(|error| Error::Other(error.to_string()))?;
        if has_failed.get() {
            Err(Error::Other("not everything could be read or saved".into()))
        } else {
            Ok(())
        }
    }
}

/// A bad file among others is shown in the window instead, so that the rest can still be played.
fn first_level(playlist: Playlist, purpose: Purpose, jobs: &Jobs) -> Result<Destination, Error> {
    let mut loader = Loader::start(playlist.current().origin.clone(), jobs);
    match loader.wait(WAIT_BEFORE_WINDOW) {
        Some(Err(error)) if !playlist.may_go_on() => Err(Error::Other(error.to_string())),
        _ => Ok(Destination::Open(loader, playlist, purpose)),
    }
}

fn entropy() -> u32 {
    jiff::Timestamp::now().as_microsecond() as u32
}

pub(super) fn desktop_jobs() -> Jobs {
    Jobs::new(Arc::new(DesktopHost::usual()))
}
