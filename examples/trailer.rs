//! Makes the README's GIF by playing the game with its own keys: `cargo run --release --example trailer`.

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::num::NonZeroU8;
use std::sync::Arc;

use eggfall::canvas::Palette;
use eggfall::canvas::export::Gif;
use eggfall::catalog::{Origin, Playlist};
use eggfall::host::Jobs;
use eggfall::input::{Event, Key};
use eggfall::level::{Column, Tick};
use eggfall::platform::DesktopHost;
use eggfall::rules::Route;
use eggfall::screens::{App, Destination, Options, Purpose};
use eggfall::solver::Oracle;
use tempfile::TempDir;

const FRAME_CENTISECONDS: u16 = 4;
const FRAME_SECONDS: f64 = FRAME_CENTISECONDS as f64 / 100.0;

/// A game, and a hand that taps its way along a route.
struct Take {
    app: App,
    route: Option<Route>,
    place: Column,
    tapped_for: Tick,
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
        let mut take = Self { app, route: None, place: 0, tapped_for: 0, doze: 0..0, _home: home };
        take.frame();
        Ok(take)
    }

    fn of_level(name: &str) -> io::Result<Self> {
        let all = Playlist::built_in();
        let mut places = (0..all.count()).map(|place| all.at(place));
        let playlist = places.find(|it| it.current().origin.label() == name).expect(name);
        let Origin::BuiltIn(level) = playlist.current().origin else { unreachable!() };
        let mut take = Self::of(Destination::Load(playlist, Purpose::Play))?;
        let route = Oracle::new(level).optimal_route(level);
        take.place = level.field().usual_start();
        while take.tap_towards(route.start().column()) {}
        take.tap(Key::Enter);
        take.route = Some(route);
        Ok(take)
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
        if let Some(route) = self.route.as_ref().filter(|_| coming > self.tapped_for) {
            let place = route.place_at(coming);
            self.tapped_for = coming;
            if !self.doze.contains(&coming) {
                self.tap_towards(place);
            }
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

fn main() -> io::Result<()> {
    let out = BufWriter::new(File::create("docs/images/trailer.gif")?);
    let mut gif = Gif::new(Palette::Normal, NonZeroU8::MIN.saturating_add(1), out)?;

    Take::of_level("Sweethearts")?.skip_to(0.12).film(4.5, &mut gif)?;

    let mut slip = Take::of_level("Sidewinder")?;
    slip.skip_to(0.4).film(1.5, &mut gif)?;
    slip.doze = slip.tapped_for..slip.tapped_for + 4;
    slip.film(2.2, &mut gif)?;
    slip.skip_to(1.0);
    (0..25).for_each(|_| slip.frame());
    slip.tap(Key::Enter);
    slip.film(3.5, &mut gif)?;

    Take::of_level("Snowflakes")?.skip_to(0.5).film(2.5, &mut gif)?;
    Take::of_level("Lighthouse")?.skip_to(0.5).film(2.5, &mut gif)?;
    Take::of_level("Garden Swing")?.skip_to(0.92).film(4.5, &mut gif)?;
    Take::of(Destination::Attract)?.film(2.0, &mut gif)?;
    gif.finish()
}
