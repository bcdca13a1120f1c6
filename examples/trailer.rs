//! Makes the README's pictures by playing the game with its own keys: `cargo run --example trailer`.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::num::NonZeroU8;
use std::ops::Range;
use std::sync::Arc;

use eggfall::app::App;
use eggfall::canvas::export::{Gif, write_png};
use eggfall::canvas::{Palette, scatter};
use eggfall::catalog::journey::{self, Stop};
use eggfall::catalog::{Origin, Playlist};
use eggfall::host::Jobs;
use eggfall::input::{Event, Key};
use eggfall::level::{Column, Score, Spot, Tick};
use eggfall::platform::DesktopHost;
use eggfall::round::{DrillLevel, Mistakes, Run, SolvedLevel, TradeFinder};
use eggfall::rules::{Move, Route, RunKind};
use eggfall::store::{Best, Store};
use eggfall::ui::{Destination, Options, Purpose, WatchMode};
use eggfall::world::World;
use tempfile::TempDir;

const FRAME_CENTISECONDS: u16 = 4;
const FRAME_SECONDS: f64 = FRAME_CENTISECONDS as f64 / 100.0;
const SCALE: NonZeroU8 = NonZeroU8::new(2).unwrap();

/// A game, and a hand that taps its way along a route.
struct Take {
    app: App,
    route: Option<Route>,
    place: Column,
    /// Where the basket has been sent, up to the last tick that was tapped for.
    taken: Route,
    /// The hand rests through these ticks.
    doze: Range<Tick>,
    _home: TempDir,
}

impl Take {
    /// The player has passed this many stops of the journey.
    fn of(screen: Destination, passed: usize) -> io::Result<Self> {
        let home = TempDir::new()?;
        let jobs = Jobs::new(Arc::new(DesktopHost::within(home.path())));
        store_medals(&journey::path()[..passed], &jobs);
        let options =
            Options { step: false, speed: None, entropy: 0, full_screen: false, mute: false };
        let mut take = Self {
            app: App::new(jobs, options, vec![screen]),
            route: None,
            place: 0,
            taken: Route::new(Spot::new(0, 0)),
            doze: 0..0,
            _home: home,
        };
        take.frame();
        Ok(take)
    }

    /// Perfect play, by a player who has just come to this stop.
    fn of_stop(stop: &Stop) -> io::Result<Self> {
        let mut take = Self::of(Destination::stop(stop, Purpose::Play), stop.place)?;
        let route = solved(stop).optimal.route().clone();
        take.place = stop.level.field().usual_start();
        while take.tap_towards(route.start().column()) {}
        take.tap(Key::Enter);
        take.follow(route);
        Ok(take)
    }

    fn follow(&mut self, route: Route) {
        (self.place, self.taken) = (route.start().column(), Route::new(route.start()));
        (self.route, self.doze) = (Some(route), 0..0);
    }

    fn doze(&mut self, ticks: Tick) {
        let next = self.taken.end().tick() + 1;
        self.doze = next..next + ticks;
    }

    fn tap(&mut self, key: Key) {
        self.app.handle(Event::KeyDown(key));
        self.app.handle(Event::KeyUp(key));
    }

    fn tap_towards(&mut self, place: Column) -> bool {
        let before = self.place;
        self.place = place.clamp(before.saturating_sub(1), before + 1);
        if self.place != before {
            self.tap(if place < before { Key::Left } else { Key::Right });
        }
        self.place != before
    }

    /// None unless a round is in play.
    fn time(&self) -> Option<f64> {
        Some(self.app.music()?.pulse?.tick)
    }

    fn frame(&mut self) {
        let coming = self.time().map_or(0, |time| (time + 0.6).max(0.0) as Tick);
        if let Some(route) = self.route.as_ref().filter(|_| coming == self.taken.end().tick() + 1) {
            let place = route.place_at(coming);
            if !self.doze.contains(&coming) {
                self.tap_towards(place);
            }
            self.taken.go_to(Spot::new(coming, self.place));
        }
        self.app.update(FRAME_SECONDS);
        while self.app.is_busy() {
            self.app.update(0.0);
        }
    }

    /// Plays on unseen until this tick, or the level's end.
    fn skip_to(&mut self, tick: Tick) -> &mut Self {
        while self.time().is_some_and(|time| time < tick as f64) {
            self.frame();
        }
        self
    }

    fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds / FRAME_SECONDS) as u32 {
            self.frame();
        }
        self
    }

    fn film(&mut self, seconds: f64, gif: &mut Gif<impl Write>) -> io::Result<&mut Self> {
        for _ in 0..(seconds / FRAME_SECONDS) as u32 {
            self.frame();
            gif.add(self.app.draw(), FRAME_CENTISECONDS)?;
        }
        Ok(self)
    }

    fn photograph(&mut self, name: &str) -> io::Result<&mut Self> {
        let file = File::create(format!("docs/images/{name}.png"))?;
        write_png(self.app.draw(), Palette::Normal, SCALE, file)?;
        Ok(self)
    }
}

fn stop(name: &str) -> &'static Stop {
    journey::path().iter().find(|stop| stop.level.about.name.as_deref() == Some(name)).expect(name)
}

fn solved(stop: &Stop) -> SolvedLevel {
    SolvedLevel::new(Arc::clone(stop.level))
}

/// Every third level falls short of gold, as on a real player's map.
fn store_medals(stops: &[Stop], jobs: &Jobs) {
    let mut store = Store::open(jobs.host());
    for stop in stops {
        let solved = solved(stop);
        let most = solved.optimal.state().lead() as Score;
        let short = Score::from(stop.is_level() && stop.place % 3 == 1);
        let (id, best) = (stop.id.clone(), Best::new(solved.optimal.route(), most - short, most));
        store.progress.change(move |it| it.add_run(&id, "", &best, RunKind::Unassisted));
    }
    while let Some(scene) = journey::cutscene_due(&store.progress) {
        store.progress.change(move |progress| _ = progress.story.seen.insert(scene));
    }
    while store.is_saving() {
        store.update(0.0, jobs);
        std::thread::yield_now();
    }
}

/// The tick at which this good trade of perfect play pays off.
fn tick_of_trade(stop: &Stop, index: usize) -> Tick {
    let solved = solved(stop);
    TradeFinder::along(&solved, &solved.optimal, stop.level.last_tick()).1[index].until
}

fn film_a_fork(gif: &mut Gif<impl Write>) -> io::Result<()> {
    let stop = stop("One or Three");
    let mut take = Take::of_stop(stop)?;
    take.skip_to(1);
    while take.time().is_some_and(|time| time < tick_of_trade(stop, 0) as f64) {
        take.film(FRAME_SECONDS, gif)?;
    }
    take.film(1.4, gif)?;
    Ok(())
}

fn film_a_puzzle(gif: &mut Gif<impl Write>) -> io::Result<()> {
    let stop = stop("Four Stations");
    let mut take = Take::of(Destination::stop(stop, Purpose::Play), stop.place)?;
    take.wait(1.0).film(0.8, gif)?;
    let route = solved(stop).optimal.route().clone();
    let rows = route.end().tick();
    for tick in 0..rows {
        take.tap(match route.move_at(tick) {
            Move::Left => Key::Left,
            Move::Stay => Key::Down,
            Move::Right => Key::Right,
        });
        take.film(0.16, gif)?;
        if tick == rows * 2 / 3 {
            take.photograph("puzzle")?;
        }
    }
    take.film(1.4, gif)?;
    Ok(())
}

fn film_a_duel(gif: &mut Gif<impl Write>) -> io::Result<()> {
    let stop = journey::duel_of(World::Orchard);
    let mut take = Take::of_stop(stop)?;
    take.skip_to(stop.level.last_tick() / 2).film(2.5, gif)?.photograph("duel")?.film(2.5, gif)?;
    Ok(())
}

/// A slip, the results that name it, its replay, and the try that fixes it.
fn film_a_mistake(gif: &mut Gif<impl Write>) -> io::Result<()> {
    let stop = stop("Switchbacks");
    let solved = solved(stop);
    let mut take = Take::of_stop(stop)?;
    // The hand dozes off just as it should be setting out.
    let route = solved.optimal.route();
    let slip = (stop.level.last_tick() / 2..).find(|&tick| route.move_at(tick) != Move::Stay);
    take.skip_to(slip.expect("the route moves")).doze(3);
    take.skip_to(Tick::MAX).wait(1.6).film(2.0, gif)?;

    take.taken.truncate(stop.level.last_tick());
    let run = Run::along(Arc::clone(stop.level), take.taken.clone());
    let mistakes = Mistakes::find(&solved, &run, None, || false);
    let costliest = mistakes.in_time()[mistakes.costliest().expect("the doze cost eggs")];
    let drill = DrillLevel::of_mistake(&solved, &run, &mistakes, costliest).expect("it is short");
    take.tap(Key::Char('p'));
    take.film(1.6, gif)?.photograph("mistakes")?.film(1.4, gif)?;
    take.tap(Key::Right);
    take.follow(drill.line());
    take.film(1.2 + drill.until() as f64 / stop.level.about.speed.ticks_per_second(), gif)?;
    Ok(())
}

/// A file such as a contest gives, with eggs strewn at random.
fn photograph_an_input() -> io::Result<()> {
    let (width, ticks, eggs) = (32, 300, 900);
    let mut text = format!("{width} {eggs}\n");
    for egg in 0..eggs {
        text += &format!("{} {}\n", 1 + scatter(2 * egg) % width, 1 + scatter(2 * egg + 1) % ticks);
    }
    let folder = TempDir::new()?;
    let file = folder.path().join("input.txt");
    fs::write(&file, text)?;
    let playlist = Playlist::single(Origin::File(file.into(), None), World::Night);
    let mut take = Take::of(Destination::Load(playlist, Purpose::Watch(WatchMode::Loop)), 0)?;
    take.wait(12.0).photograph("input")?;
    Ok(())
}

fn main() -> io::Result<()> {
    let out = BufWriter::new(File::create("docs/images/trailer.gif")?);
    let mut gif = Gif::new(Palette::Normal, SCALE, out)?;
    film_a_fork(&mut gif)?;
    film_a_puzzle(&mut gif)?;
    film_a_duel(&mut gif)?;
    film_a_mistake(&mut gif)?;
    gif.finish()?;

    let level = stop("Kites and Crows");
    Take::of_stop(level)?.skip_to(tick_of_trade(level, 2)).wait(0.3).photograph("play")?;
    // A step back is a level that has been played, whose card has more to show.
    let mut map = Take::of(Destination::Map, stop("Pick of the Crop").place)?;
    map.wait(1.0).tap(Key::Left);
    map.wait(2.0).photograph("map")?;
    photograph_an_input()
}
