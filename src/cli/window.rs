//! The commands that open a window: `eggfall`, `play` and `watch`.

use std::cell::Cell;
use std::io::{self, Write};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use super::Error;
use super::input::Input;
use crate::files;
use crate::level::Speed;
use crate::platform;
use crate::play::{Entry, Loader, Playlist, Source};
use crate::screens::{App, Destination, Options, Programme, Purpose};
use crate::store::{Folders, Store};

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
  eggfall watch --once --speed 40 puzzle.in";

/// Play files or folders of levels
#[derive(clap::Args)]
#[command(after_help = PLAY_EXAMPLES)]
pub struct PlayArgs {
    /// Levels or folders of them, or - for standard input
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
    /// Levels or folders of them; the built-in levels if there are none
    #[arg(value_name = "PATH")]
    paths: Vec<PathBuf>,
    /// Exit after the last level
    #[arg(long)]
    once: bool,
    #[command(flatten)]
    common: Common,
}

#[derive(Clone, Copy, clap::Args)]
struct Common {
    /// In place of each level's own speed
    #[arg(long, value_name = "TICKS_PER_SECOND")]
    speed: Option<Speed>,
    #[command(flatten)]
    input: Input,
}

impl PlayArgs {
    pub fn run(self) -> Result<(), Error> {
        let mut screens = vec![Destination::Title];
        if let Some(playlist) = self.common.playlist(&self.paths)? {
            screens.push(first_level(playlist, Purpose::PLAY)?);
        }
        self.common.open_window(self.step, screens)
    }
}

impl WatchArgs {
    pub fn run(self) -> Result<(), Error> {
        let playlist = self.common.playlist(&self.paths)?.unwrap_or_else(Playlist::built_in);
        let screens = if self.once {
            vec![first_level(playlist, Purpose::Watch(Programme::Once))?]
        } else {
            vec![Destination::Title, first_level(playlist, Purpose::Watch(Programme::Loop))?]
        };
        self.common.open_window(false, screens)
    }
}

impl Common {
    fn playlist(self, paths: &[PathBuf]) -> Result<Option<Playlist>, Error> {
        let entry = |(world, path): (usize, PathBuf)| {
            if !files::is_standard_input(&path) {
                return Ok(Entry { source: Source::File(path, self.input.format), world });
            }
            // Read now and kept, since it cannot be read again for a second round.
            let mut file = self.input.load(&path)?;
            file.level.about.name = Some(file.name);
            Ok(Entry { source: Source::Ready(Arc::new(file.level)), world })
        };
        let entries = files::expand(paths)?.into_iter().enumerate().map(entry);
        Ok(Playlist::new(entries.collect::<Result<_, Error>>()?))
    }

    fn open_window(self, step: bool, screens: Vec<Destination>) -> Result<(), Error> {
        crate::assets::watch();
        let entropy = jiff::Timestamp::now().as_microsecond() as u32;
        let options = Options {
            step,
            speed: self.speed,
            today: || jiff::ZonedDateTime::now().date(),
            entropy,
        };
        let folders = Folders::usual();
        let app = App::new(Store::open(&folders), options, screens);
        let failed = Rc::new(Cell::new(false));
        let has_failed = Rc::clone(&failed);
        let outcome = platform::run(app, folders.config, move |output| {
            // A closed pipe is no reason to stop a game.
            output.lines.iter().try_for_each(|line| writeln!(io::stdout(), "{line}")).ok();
            for error in &output.errors {
                Error::Other(error.clone()).print();
                failed.set(true);
            }
        });
        outcome.map_err(|error| Error::Other(error.to_string()))?;
        if has_failed.get() {
            Err(Error::Other("a level could not be read".into()))
        } else {
            Ok(())
        }
    }
}

/// A bad file among others is shown in the window instead, so that the rest can still be played.
fn first_level(playlist: Playlist, purpose: Purpose) -> Result<Destination, Error> {
    let mut loader = Loader::start(playlist.current().source.clone());
    if loader.fails_within(WAIT_BEFORE_WINDOW)
        && playlist.count() == 1
        && let Some(Err(error)) = loader.take(Duration::ZERO)
    {
        return Err(error.into());
    }
    Ok(Destination::Load(Box::new(loader), playlist, purpose))
}
