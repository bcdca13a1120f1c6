//! `eggfall render`: the window's own picture, written to a file.

mod options;
mod timing;

use std::io::{self, Write};
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use indicatif::ProgressBar;

use super::error::{Error, remark};
use super::input;
use super::input::Input;
use super::moves::{OwnRoute, refuse};
use super::window::desktop_jobs;
use crate::canvas::export::{Gif, write_png};
use crate::canvas::{Canvas, Palette};
use crate::catalog::{LoadedLevel, Loader};
use crate::files::{self, write_atomically};
use crate::level::{Level, Speed, Tick};
use crate::screens::watch::{Film, RunFilm, Shot, TableFilm};
use crate::solver::Table;
use crate::world::World;
use options::{Picture, Ticks, View, parse_scale, parse_world};
use timing::{HURRIED_SECONDS, Timing};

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
    #[arg(long, value_name = "FIRST..LAST", value_parser = Ticks::parse)]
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
    own: OwnRoute,
    #[command(flatten)]
    input: Input,
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        self.refuse_conflicts();
        input::begin(&self.file)?;
        let mut inputs = [Some(&*self.file), self.own.file()].into_iter().flatten();
        if inputs.any(|input| files::is_same(input, self.output.path())) {
            let cause = "this is a file that is being read; choose another name for the picture";
            return Err(Error::about(self.output.path(), cause));
        }
        // Bad moves end the program, and must not leave a spinner behind.
        let origin = self.own.origin(&self.file, self.input)?;
        // It draws nothing unless standard error is a terminal.
        let progress = ProgressBar::new_spinner().with_message("Solving and drawing");
        if !progress.is_hidden() {
            progress.enable_steady_tick(Duration::from_millis(100));
        }
        let loaded = Loader::start(origin, &desktop_jobs()).finish();
        let loaded = loaded.map_err(|error| Error::Other(error.to_string()));
        let outcome = loaded.and_then(|loaded| self.render(loaded));
        progress.finish_and_clear();
        if let Some(seconds) = outcome?.and_then(|timing| timing.sped_up_from) {
            remark(format_args!(
                "{}: sped up {:.0} times, to last {HURRIED_SECONDS} seconds; --ticks shows a part \
                 at its own speed",
                files::shown(self.output.path()),
                seconds / HURRIED_SECONDS,
            ));
        }
        Ok(())
    }

    fn is_still(&self) -> bool {
        matches!(self.output, Picture::Png(_))
    }

    fn view(&self) -> View {
        let usual = if self.is_still() && self.ticks.is_some() { View::Whole } else { View::Field };
        self.view.unwrap_or(usual)
    }

    fn refuse_conflicts(&self) {
        match self.view() {
            _ if !self.is_still() && self.tick.is_some() => {
                refuse("--tick is for a .png; for a part of a .gif, give --ticks")
            }
            View::Field if self.is_still() && self.ticks.is_some() => {
                refuse("a .png of the field shows one tick; give --tick, or --view whole")
            }
            View::Table if self.own.is_given() || self.best => {
                refuse("the table has its own route, so it takes no --moves, --columns or --best")
            }
            _ => {}
        }
    }

    /// Writes the picture, and gives the timing of one that moves.
    fn render(&self, loaded: Arc<LoadedLevel>) -> Result<Option<Timing>, Error> {
        if self.best && loaded.run.is_none() {
            let cause = "--best is drawn beside a route; give a run, --moves or --columns";
            return Err(Error::about(&self.file, cause));
        }
        let shot = self.shot(loaded.level())?;
        let ticks = shot.ticks.end() - shot.ticks.start();
        let timing = (!self.is_still()).then(|| match (self.view(), self.speed) {
            (View::Table, None) => Timing::of_a_table(),
            // It goes up the rows, and then down again.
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
        if let Some(tick) = self.tick.max(last).max(Some(first)).filter(|&it| it > last_tick) {
            let cause = format!("there is no tick {tick}; the last is {last_tick}");
            return Err(Error::about(&self.file, cause));
        }
        let world = self.world.or(level.about.world).unwrap_or_default();
        let mut ticks = first..=last.unwrap_or(last_tick);
        if let (View::Table, None, Err(error)) = (self.view(), self.ticks, Table::fits(level)) {
            let advice = Table::most_rows(level).map_or("", |_| "; --ticks 0..20 draws a slice");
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
        let (mut canvas, mut since_end) = (Canvas::default(), 0);
        while since_end < CENTISECONDS_AFTER_THE_END {
            since_end += if film.is_over() { frame } else { 0 };
            film.draw(&mut canvas);
            gif.add(&canvas, frame)?;
            film.pass(f64::from(frame) / 100.0);
        }
        gif.finish()
    }
}
