//! `eggfall render`: the window's own picture, written to a file.

use std::io::{self, Write};
use std::num::NonZeroU8;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::Duration;

use clap::error::ErrorKind;
use indicatif::{ProgressBar, ProgressStyle};

use super::Error;
use super::input::{self, Input};
use super::moves::OwnRoute;
use super::window::desktop_jobs;
use crate::canvas::export::{Gif, write_png};
use crate::canvas::{Canvas, Palette};
use crate::catalog::{LoadedLevel, Loader};
use crate::files::{self, write_atomically};
use crate::level::{Speed, Tick};
use crate::round::Pace;
use crate::screens::{Motion, Replay};
use crate::world::World;

/// 25 frames a second: browsers slow down anything much faster.
const FRAME_CENTISECONDS: u16 = 4;
const FRAME_SECONDS: f64 = FRAME_CENTISECONDS as f64 / 100.0;
const FRAMES_AFTER_THE_END: u64 = 40;
/// A level that would last longer than this is sped up to last `HURRIED_SECONDS`.
const LONGEST_SECONDS: f64 = 60.0;
const HURRIED_SECONDS: f64 = 20.0;

const EXAMPLES: &str = "\
Examples:
  eggfall render puzzle.in -o solution.gif
  eggfall render puzzle.in --tick 4 --scale 4 -o tick4.png";

/// Draw the optimal solution as a looping GIF, or one tick of it as a PNG
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The level, or - for standard input
    file: PathBuf,
    /// A name ending in .png or .gif
    #[arg(short, long, value_name = "OUT", value_parser = Picture::parse)]
    output: Picture,
    /// The tick that a PNG shows [default: 0]
    #[arg(long)]
    tick: Option<Tick>,
    /// The size of each of the game's 320x180 pixels
    #[arg(long, default_value = "2", value_parser = parse_scale)]
    scale: NonZeroU8,
    /// A GIF's speed, in place of the level's own
    #[arg(long, value_name = "TICKS_PER_SECOND")]
    speed: Option<Speed>,
    /// The world whose scenery is drawn [default: meadow]
    #[arg(long, value_parser = parse_world)]
    world: Option<World>,
    #[command(flatten)]
    own: OwnRoute,
    #[command(flatten)]
    input: Input,
}

#[derive(Clone)]
enum Picture {
    Png(PathBuf),
    Gif(PathBuf),
}

impl Picture {
    fn path(&self) -> &Path {
        let (Self::Png(path) | Self::Gif(path)) = self;
        path
    }

    fn parse(text: &str) -> Result<Self, &'static str> {
        let path = PathBuf::from(text);
        match path.extension().map(|ending| ending.to_ascii_lowercase()) {
            Some(ending) if ending == "png" => Ok(Self::Png(path)),
            Some(ending) if ending == "gif" => Ok(Self::Gif(path)),
            _ => Err("expected a name ending in .png or .gif"),
        }
    }
}

fn parse_scale(text: &str) -> Result<NonZeroU8, &'static str> {
    text.parse().ok().filter(|scale: &NonZeroU8| scale.get() <= 12).ok_or("expected 1 to 12")
}

fn parse_world(text: &str) -> Result<World, String> {
    // The puzzles' page of the level list has the Meadow's scenery.
    let text = if text.eq_ignore_ascii_case("puzzles") { World::Meadow.name() } else { text };
    let found = World::ALL.into_iter().find(|world| world.name().eq_ignore_ascii_case(text));
    found.ok_or_else(|| format!("expected one of {}", World::ALL.map(World::name).join(", ")))
}

impl Args {
    pub fn run(self) -> Result<(), Error> {
        if let (Picture::Gif(_), Some(_)) = (&self.output, self.tick) {
            let message = "--tick is for a .png; a .gif shows every tick\n";
            clap::Error::raw(ErrorKind::ArgumentConflict, message).exit();
        }
        input::begin(&self.file)?;
        if files::is_same(&self.file, self.output.path()) {
            let cause = "this is the level that is being read; choose another name for the picture";
            return Err(Error::about(self.output.path(), cause));
        }
        // It draws nothing unless standard error is a terminal.
        let progress = ProgressBar::new_spinner().with_message("Reading and solving");
        if !progress.is_hidden() {
            progress.enable_steady_tick(Duration::from_millis(100));
        }
        let outcome = self.render(&progress);
        progress.finish_and_clear();
        outcome
    }

    fn render(&self, progress: &ProgressBar) -> Result<(), Error> {
        let origin = self.own.origin(&self.file, self.input)?;
        let loaded = Loader::start(origin, &desktop_jobs()).finish();
        let loaded = loaded.map_err(|error| Error::Other(error.to_string()))?;
        let (tick, last_tick) = (self.tick.unwrap_or(0), loaded.level().last_tick());
        if tick > last_tick {
            return Err(Error::about(
                &self.file,
                format!("there is no tick {tick}; the last is {last_tick}"),
            ));
        }
        let path = self.output.path();
        let written = write_atomically(path, |out| match self.output {
            Picture::Png(_) => self.write_tick(loaded, tick, out),
            Picture::Gif(_) => self.write_solution(loaded, progress, out),
        });
        written.map_err(|error| Error::about(path, error))
    }

    fn write_tick(
        &self,
        loaded: Arc<LoadedLevel>,
        tick: Tick,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let (world, mut canvas) = (self.world.unwrap_or_default(), Canvas::default());
        let mut replay = Replay::new(loaded, world, Pace::Turns, Motion::Stepping);
        replay.seek(tick);
        replay.draw(&mut canvas, None);
        write_png(&canvas, Palette::Normal, self.scale, out)
    }

    fn write_solution(
        &self,
        loaded: Arc<LoadedLevel>,
        progress: &ProgressBar,
        out: &mut dyn Write,
    ) -> io::Result<()> {
        let ticks = loaded.level().last_tick() as f64;
        let mut speed = self.speed.unwrap_or(loaded.level().about.speed).ticks_per_second();
        if ticks / speed > LONGEST_SECONDS {
            speed = ticks / HURRIED_SECONDS;
        }
        let frames = (ticks / speed / FRAME_SECONDS).ceil() as u64 + FRAMES_AFTER_THE_END;
        progress.set_style(ProgressStyle::default_bar());
        progress.set_length(frames);

        let (world, mut canvas) = (self.world.unwrap_or_default(), Canvas::default());
        let pace = Pace::Steady(Speed::new(speed).map_err(io::Error::other)?);
        let mut replay = Replay::new(loaded, world, pace, Motion::Gliding);
        let mut gif = Gif::new(Palette::Normal, self.scale, out)?;
        for frame in 0..frames {
            replay.draw(&mut canvas, None);
            replay.pass(FRAME_SECONDS);
            gif.add(&canvas, FRAME_CENTISECONDS)?;
            progress.set_position(frame);
        }
        gif.finish()
    }
}
