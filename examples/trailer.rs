//! Makes the README's GIF by playing the game with its own keys: `cargo run --release --example trailer`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroU8;
use std::sync::Arc;

use eggfall::app::App;
use eggfall::canvas::Palette;
use eggfall::canvas::export::Gif;
use eggfall::catalog::{Origin, Playlist};
use eggfall::host::Jobs;
use eggfall::input::{Event, Key};
use eggfall::level::{Column, Level, Spot, Tick};
use eggfall::platform::DesktopHost;
use eggfall::round::{DrillLevel, Mistakes, Run, SolvedLevel};
use eggfall::rules::Route;
use eggfall::solver::Oracle;
use eggfall::ui::{Destination, Options, Purpose};
use tempfile::TempDir;

const FRAME_CENTISECONDS: u16 = 4;
const FRAME_SECONDS: f64 = FRAME_CENTISECONDS as f64 / 100.0;

/// A game, and a hand that taps its way along a route.
struct Take {
    app: App,
    route: Option<Route>,
    place: Column,
    /// Where the basket has been sent, up to the last tick that was tapped for.
    taken: Route,
    /// The hand rests through these ticks.
    doze: std::ops::Range<Tick>,
    _home: TempDir,
}

impl Take {
    fn of(screen: Destination) -> io::Result<Self> {
        let home = TempDir::new()?;
        let jobs = Jobs::new(Arc::new(DesktopHost::within(home.path())));
        let app = App::new(
            jobs,
            Options { step: false, speed: None, entropy: 0, full_screen: false, mute: false },
            vec![screen],
        );
        let mut take = Self {
            app,
            route: None,
            place: 0,
            taken: Route::new(Spot::new(0, 0)),
            doze: 0..0,
            _home: home,
        };
        take.frame();
        Ok(take)
    }

    fn of_level(name: &str) -> io::Result<Self> {
        let (playlist, level) = built_in(name);
        let mut take = Self::of(Destination::Load(playlist, Purpose::Play))?;
        let route = Oracle::new(level).optimal_route(level);
        take.place = level.field().usual_start();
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

    /// Plays on unseen until this share of the route is behind.
    fn skip_to(&mut self, share: f64) -> &mut Self {
        let end = self.route.as_ref().map_or(0, |route| route.end().tick()) as f64;
        while self.time().is_some_and(|time| time < share * end) {
            self.frame();
        }
        self
    }

    fn film(&mut self, seconds: f64, gif: &mut Gif<impl Write>) -> io::Result<()> {
        for _ in 0..(seconds / FRAME_SECONDS) as u32 {
            self.frame();
            gif.add(self.app.draw(), FRAME_CENTISECONDS)?;
        }
        Ok(())
    }
}

fn built_in(name: &str) -> (Playlist, &'static Arc<Level>) {
    let all = Playlist::to_watch();
    let mut places = (0..all.count()).map(|place| all.at(place));
    let playlist = places.find(|it| it.current().origin.label() == name).expect(name);
    let Origin::BuiltIn(level) = playlist.current().origin else { unreachable!() };
    (playlist, level)
}

/// A slip, the results that name it, and its drill until it is fixed.
fn film_a_lesson(name: &str, gif: &mut Gif<impl Write>) -> io::Result<()> {
    let mut take = Take::of_level(name)?;
    take.skip_to(0.4).film(2.5, gif)?;
    take.doze(3);
    take.film(2.2, gif)?;
    take.skip_to(1.0).film(3.0, gif)?;

    let solved = SolvedLevel::new(Arc::clone(built_in(name).1));
    take.taken.truncate(solved.level.last_tick());
    let run = Run::along(Arc::clone(&solved.level), take.taken.clone());
    let drills = DrillLevel::of_run(&solved, &run, &Mistakes::find(&solved, &run, None, || false));
    take.tap(Key::Char('p'));
    take.follow(drills[0].line());
    take.film(5.5 + drills[0].until() as f64 / solved.level.about.speed.ticks_per_second(), gif)
}

fn main() -> io::Result<()> {
    let out = BufWriter::new(File::create("docs/images/trailer.gif")?);
    let mut gif = Gif::new(Palette::Normal, NonZeroU8::MIN.saturating_add(1), out)?;

    film_a_lesson("Sidewinder", &mut gif)?;
    for name in ["Sweethearts", "Snowflakes", "Lighthouse"] {
        Take::of_level(name)?.skip_to(0.4).film(2.0, &mut gif)?;
    }
    gif.finish()
}
