//! A game in a scratch folder, with a keyboard, a clock and eyes.

use std::path::PathBuf;
use std::sync::Arc;

use eggfall::canvas::{Canvas, Ink, Point, Rect, SCREEN, Text};
use eggfall::catalog::{Origin, Playlist};
use eggfall::formats;
use eggfall::host::{Jobs, Venue};
use eggfall::input::{Button, Event, Key, PadButton};
use eggfall::level::Level;
use eggfall::rules::{Move, Route};
use eggfall::screens::{App, Destination, Options, Purpose, Request, WatchMode};
use eggfall::sound::Cue;
use eggfall::store::{News, Store};
use eggfall::world::World;
use tempfile::TempDir;

use crate::host::TestHost;
use crate::signs::key_of;

pub const EXAMPLE: &str = include_str!("../../levels/puzzles/example.in");
/// For `Game::keys`: one of the example's optimal runs.
pub const PERFECT_EXAMPLE: &str = "v>>>vvv<<<";
pub const FRAME: f64 = 1.0 / 60.0;
pub const REAL_TIME: Options = Options { step: false, speed: None, entropy: 7 };
pub const TURNS: Options = Options { step: true, ..REAL_TIME };

pub fn level(text: &str) -> Arc<Level> {
    let mut level = formats::read(text.as_bytes(), None).unwrap().level;
    level.about.name.get_or_insert_with(|| "test".into());
    Arc::new(level)
}

pub fn single(text: &str) -> Playlist {
    Playlist::single(Origin::Ready(level(text)), World::Meadow)
}

/// Saves what has changed in `store`, and returns the news of it.
pub fn save(store: &mut Store, jobs: &Jobs) -> Vec<News> {
    let mut news = store.update(0.0, jobs);
    while store.is_saving() {
        std::thread::yield_now();
        news.extend(store.update(0.0, jobs));
    }
    news
}

pub struct Game {
    pub app: App,
    pub host: Arc<TestHost>,
    pub home: TempDir,
    pub lines: Vec<String>,
    pub errors: Vec<String>,
    pub cues: Vec<Cue>,
    pub requests: Vec<Request>,
}

impl Game {
    pub fn at(
        home: TempDir,
        options: Options,
        screen: impl IntoIterator<Item = Destination>,
    ) -> Self {
        let mut game = Self::starting(home, Venue::Desktop, options, screen);
        game.settle();
        game
    }

    /// With its first jobs still running.
    pub fn unsettled(options: Options, screen: impl IntoIterator<Item = Destination>) -> Self {
        Self::starting(TempDir::new().unwrap(), Venue::Desktop, options, screen)
    }

    pub fn in_browser() -> Self {
        let venue = Venue::Browser { has_full_screen: true };
        let mut game = Self::starting(TempDir::new().unwrap(), venue, TURNS, None);
        game.settle();
        game
    }

    fn starting(
        home: TempDir,
        venue: Venue,
        options: Options,
        screen: impl IntoIterator<Item = Destination>,
    ) -> Self {
        let screens = [Destination::Title].into_iter().chain(screen).collect();
        let mut host = TestHost::within(home.path());
        host.venue = venue;
        let host = Arc::new(host);
        let app = App::new(Jobs::new(host.clone()), options, screens);
        let (lines, errors, cues, requests) = Default::default();
        Self { app, host, home, lines, errors, cues, requests }
    }

    pub fn open(options: Options, screen: impl IntoIterator<Item = Destination>) -> Self {
        Self::at(TempDir::new().unwrap(), options, screen)
    }

    pub fn title() -> Self {
        Self::open(REAL_TIME, None)
    }

    pub fn playing(text: &str, options: Options) -> Self {
        Self::open(options, [Destination::Load(single(text), Purpose::PLAY)])
    }

    pub fn watching(text: &str, mode: WatchMode) -> Self {
        Self::open(REAL_TIME, [Destination::Load(single(text), Purpose::Watch(mode))])
    }

    /// Writes `text` to `puzzle.in` and opens that.
    pub fn with_file(text: &str, options: Options, purpose: Purpose) -> (Self, PathBuf) {
        let home = TempDir::new().unwrap();
        let path = home.path().join("puzzle.in");
        std::fs::write(&path, text).unwrap();
        let playlist = Playlist::of_files([(&path).into()]).unwrap();
        (Self::at(home, options, [Destination::Load(playlist, purpose)]), path)
    }

    /// What another game would find on disk.
    pub fn stored(&self) -> Store {
        Store::open(&*self.host)
    }

    pub fn frame(&mut self, seconds: f64) {
        self.app.update(seconds);
        let output = self.app.take_output();
        self.lines.extend(output.lines);
        self.errors.extend(output.errors);
        self.cues.extend(output.cues);
        self.requests.extend(output.requests);
    }

    /// Lets work on other threads finish, with no game time passing.
    pub fn settle(&mut self) {
        self.frame(0.0);
        while self.app.is_busy() {
            std::thread::yield_now();
            self.frame(0.0);
        }
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds / FRAME).round() as u32 {
            self.frame(FRAME);
            if self.app.is_busy() {
                self.settle();
            }
        }
        self
    }

    pub fn send(&mut self, event: Event) -> &mut Self {
        self.app.handle(event);
        self.settle();
        self
    }

    pub fn tap(&mut self, key: Key) -> &mut Self {
        self.send(Event::KeyDown(key)).send(Event::KeyUp(key))
    }

    /// Taps a key for each character, as `key_of` reads it.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for sign in keys.chars() {
            self.tap(key_of(sign));
        }
        self
    }

    pub fn press_pad(&mut self, buttons: &[PadButton]) -> &mut Self {
        for &button in buttons {
            self.send(Event::PadDown(button)).send(Event::PadUp(button));
        }
        self
    }

    pub fn type_text(&mut self, text: &str) -> &mut Self {
        text.chars().for_each(|letter| self.app.handle(Event::Typed(letter)));
        self.tap(Key::Enter)
    }

    /// Plays a route's moves turn by turn.
    pub fn follow(&mut self, route: &Route) -> &mut Self {
        for (step, ticks) in route.runs() {
            let key = match step {
                Move::Left => "<",
                Move::Stay => "v",
                Move::Right => ">",
            };
            self.keys(&key.repeat(ticks as usize));
        }
        self
    }

    pub fn click_at(&mut self, point: Point) -> &mut Self {
        self.send(Event::PointerMoved(point))
            .send(Event::ButtonDown(Button::Main, point))
            .send(Event::ButtonUp)
    }

    /// Clicks on words, wherever they are.
    pub fn click(&mut self, words: &str) -> &mut Self {
        let place = self.find(words).unwrap_or_else(|| panic!("{words:?} is not on the screen"));
        self.click_at(place.offset(2, 3))
    }

    /// What the screen has drawn, with no transition over it.
    pub fn picture(&mut self) -> Canvas {
        self.app.end_transition();
        self.app.draw().clone()
    }

    /// The smallest rectangle around the basket.
    pub fn basket(&mut self) -> Rect {
        let picture = self.picture();
        let mut points = SCREEN.points().filter(|&point| picture.get(point) == Ink::Basket);
        let first = points.next().expect("a basket is on the screen");
        let last = points.last().unwrap_or(first);
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    pub fn count(&mut self, ink: Ink) -> usize {
        self.picture().pixels().iter().filter(|&&pixel| pixel == ink).count()
    }

    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "{words:?} is not on the screen");
        self
    }

    pub fn shows(&mut self, words: &str) -> bool {
        self.find(words).is_some()
    }

    /// Where `words` stand in any one ink, once transitions and reveals have played.
    pub fn find(&mut self, words: &str) -> Option<Point> {
        self.look_for(words).or_else(|| self.wait(0.6).look_for(words))
    }

    fn look_for(&mut self, words: &str) -> Option<Point> {
        let (text, mut stencil, picture) =
            (Text::new(words, Ink::White), Canvas::default(), self.picture());
        text.draw(&mut stencil, Point::default());
        let shape = Rect::new(0, 0, text.width(), 7);
        let dot = shape.points().find(|&point| stencil.get(point) == Ink::White)?;
        Rect::new(0, 0, SCREEN.width - shape.width + 1, SCREEN.height - shape.height + 1)
            .points()
            .find(|corner| {
                let at = |point: Point| picture.get(corner.offset(point.x, point.y));
                shape
                    .points()
                    .all(|point| (stencil.get(point) == Ink::White) == (at(point) == at(dot)))
            })
    }
}
