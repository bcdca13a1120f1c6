//! `eggfall render`: the window's own picture, written to a file.

mod options;
mod timing;

use std::io::{self, Write};
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;

use super::error::{Error, print_message, refuse_for_duel};
use super::input;
use super::input::Input;
use super::moves::{OwnRoute, refuse};
use super::ticks::Ticks;
use super::window::desktop_jobs;
use crate::canvas::export::{Gif, write_png};
use crate::canvas::{Canvas, Palette};
use crate::catalog::{LoadedLevel, Loader};
use crate::files::{self, write_atomically};
use crate::level::{Level, Speed, Tick};
use crate::screens::watch::{Film, RunFilm, Shot, TableFilm};
use crate::solver::Table;
use crate::world::World;
use options::{Picture, View, parse_scale, parse_world};
use timing::{SPED_UP_SECONDS, Timing};

const CENTISECONDS_AFTER_THE_END: u16 = 160;

const ROWS_IN_A_PICTURE: Tick = 21;

const EXAMPLES: &str = "\
Examples:
  eggfall render puzzle.in -o solution.gif
  eggfall render puzzle.in --tick 4 --scale 4 -o tick4.png
  eggfall render puzzle.in --view whole --no-route -o puzzle.png
  eggfall render puzzle.in --view table --ticks 2..8 -o table.gif
  eggfall render puzzle.in --moves 2S3R --best --ticks 0..6 -o mine.gif";

/// Draw the optimal solution or a run, as a looping GIF or a PNG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The level or the run, as a file or a code, or - for standard input
    file: PathBuf,
    /// A name ending in .png or .gif
    #[arg(short, long, value_name = "OUT", value_parser = Picture::parse)]
    output: Picture,
    /// What to draw [default: field, or whole for a PNG of --ticks]
    #[arg(long)]
    view: Option<View>,
    /// The tick that a PNG shows [default: 0]
    #[arg(long, conflicts_with = "ticks")]
    tick: Option<Tick>,
    /// Only these ticks: 20..80, 20.. or ..80
    #[arg(long, value_name = "FIRST..LAST")]
    ticks: Option<Ticks>,
    /// Leave out the line of the route
    #[arg(long)]
    no_route: bool,
    /// Draw the best route beside a given one, and mark the eggs that it lost
    #[arg(long, conflicts_with = "no_route")]
    best: bool,
    /// The size of each of the game's 320x180 pixels
    #[arg(long, default_value = "2", value_parser = parse_scale)]
    scale: NonZeroU8,
    /// A GIF's speed, in place of the level's own
    #[arg(long, value_name = "TICKS_PER_SECOND")]
    speed: Option<Speed>,
    /// The world whose scenery is drawn [default: the level's own, or meadow]
    #[arg(long, value_parser = parse_world)]
    world: Option<World>,
    #[command(flatten)]
    own_route: OwnRoute,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        self.refuse_conflicts();
        input::prepare_to_read(&self.file)?;
        let is_output = |input| files::is_same(input, self.output.path());
        if is_output(&self.file) || self.own_route.file().is_some_and(is_output) {
            let cause = "this is a file that is being read; choose another name for the picture";
            return Err(Error::about(self.output.path(), cause));
        }
        // The route is read before the spinner starts, because a bad route exits at once.
        let origin = self.own_route.origin(&self.file, self.input)?;
        // The spinner is hidden unless standard error is a terminal.
        let progress = ProgressBar::new_spinner().with_message("Solving and drawing");
        if !progress.is_hidden() {
            progress.enable_steady_tick(Duration::from_millis(100));
        }
        let loaded = Loader::start(origin, &desktop_jobs()).finish();
        let loaded = loaded.map_err(|error| Error::Other(error.to_string()));
        let outcome = loaded.and_then(|loaded| self.render(loaded));
        progress.finish_and_clear();
        if let Some(seconds) = outcome?.and_then(|timing| timing.sped_up_from) {
            print_message(format_args!(
                "{}: sped up {:.0} times, to last {SPED_UP_SECONDS} seconds; --ticks shows a part \
                 at its own speed",
                files::shown(self.output.path()),
                seconds / SPED_UP_SECONDS,
            ));
        }
        Ok(())
    }

    fn is_png(&self) -> bool {
        matches!(self.output, Picture::Png(_))
    }

    fn view(&self) -> View {
        let usual = if self.is_png() && self.ticks.is_some() { View::Whole } else { View::Field };
        self.view.unwrap_or(usual)
    }

    fn refuse_conflicts(&self) {
        if !self.is_png() && self.tick.is_some() {
            refuse("--tick is for a .png; for a part of a .gif, give --ticks");
        }
        if self.view() == View::Field && self.is_png() && self.ticks.is_some() {
            refuse("a .png of the field shows one tick; give --tick, or --view whole");
        }
        if self.view() == View::Table && (self.own_route.is_given() || self.best) {
            refuse("the table has its own route, so it takes no --moves, --columns or --best");
        }
    }

    /// Writes the picture. For a GIF, returns its timing.
    fn render(&self, loaded: Arc<LoadedLevel>) -> Result<Option<Timing>, Error> {
        if self.best {
            refuse_for_duel(loaded.level(), &self.file, "--best")?;
        }
        if self.view() != View::Field {
            refuse_for_duel(loaded.level(), &self.file, "this view")?;
        }
        if self.best && loaded.run.is_none() {
            let cause = "--best is drawn beside a route; give a run, --moves or --columns";
            return Err(Error::about(&self.file, cause));
        }
        let shot = self.shot(loaded.level())?;
        let ticks = shot.ticks.end() - shot.ticks.start();
        let timing = (!self.is_png()).then(|| match (self.view(), self.speed) {
            (View::Table, None) => Timing::for_table(),
            // The animation fills the rows upwards and then traces them down, so each counts twice.
            (View::Table, Some(speed)) => {
                Timing { has_still_scenery: true, ..Timing::of(2 * ticks, speed) }
            }
            (_, speed) => Timing::of(ticks, speed.unwrap_or(loaded.level().about.speed)),
        });
        let mut film = self.film(loaded, shot, timing)?;
        let written = write_atomically(self.output.path(), |out| match timing {
            Some(timing) => self.write_gif(&mut *film, timing.frame_centiseconds, out),
            None => self.write_png(&mut *film, out),
        });
        written.map(|()| timing).map_err(|error| Error::about(self.output.path(), error))
    }

    fn shot(&self, level: &Level) -> Result<Shot, Error> {
        let last_tick = level.last_tick();
        let Ticks { first, last } = self.ticks.unwrap_or_default();
        let latest = first.max(last.unwrap_or(0)).max(self.tick.unwrap_or(0));
        if latest > last_tick {
            let cause = format!("there is no tick {latest}; the last is {last_tick}");
            return Err(Error::about(&self.file, cause));
        }
        let world = self.world.or(level.about.world).unwrap_or_default();
        let mut ticks = first..=last.unwrap_or(last_tick);
        if self.view() == View::Table
            && self.ticks.is_none()
            && let Err(error) = Table::fits(level)
        {
            let can_slice = Table::most_rows(level).is_ok();
            let advice = if can_slice { "; --ticks 0..20 draws a slice" } else { "" };
            let tick = self.tick.ok_or(Error::about(&self.file, format!("{error}{advice}")))?;
            ticks = tick.saturating_sub(ROWS_IN_A_PICTURE - 1)..=tick;
        }
        Ok(Shot { world, ticks, shows_route: !self.no_route, shows_best: self.best })
    }

    fn film(
        &self,
        loaded: Arc<LoadedLevel>,
        shot: Shot,
        timing: Option<Timing>,
    ) -> Result<Box<dyn Film>, Error> {
        let speed = timing.map(|timing| timing.speed);
        let mut film = match self.view() {
            View::Field => RunFilm::on_the_field(loaded, shot, speed),
            View::Whole => RunFilm::on_a_poster(loaded, shot, speed),
            View::Table => {
                let table = TableFilm::new(loaded, shot, self.speed.and(speed));
                return Ok(Box::new(table.map_err(|error| Error::about(&self.file, error))?));
            }
        };
        if timing.is_some_and(|timing| timing.has_still_scenery) {
            film.still_the_scenery();
        }
        if let Some(seconds) = timing.and_then(|timing| timing.sped_up_from) {
            film.mark_as_sped_up(seconds);
        }
        Ok(Box::new(film))
    }

    fn write_png(&self, film: &mut dyn Film, out: &mut dyn Write) -> io::Result<()> {
        let mut canvas = Canvas::default();
        film.pose(self.tick);
        film.draw(&mut canvas);
        write_png(&canvas, Palette::Normal, self.scale, out)
    }

    fn write_gif(&self, film: &mut dyn Film, frame: u16, out: &mut dyn Write) -> io::Result<()> {
        let mut gif = Gif::new(Palette::Normal, self.scale, out)?;
        let mut canvas = Canvas::default();
        let mut since_end = 0;
        while since_end < CENTISECONDS_AFTER_THE_END {
            if film.is_over() {
                since_end += frame;
            }
            film.draw(&mut canvas);
            gif.add(&canvas, frame)?;
            film.pass(f64::from(frame) / 100.0);
        }
        gif.finish()
    }
}
