//! A game in a scratch folder, with a keyboard, a clock and eyes.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::num::NonZeroU8;
use std::path::PathBuf;
use std::sync::Arc;

use crate::host::TestHost;
use crate::reading::{LONGEST_MENU, places_of};
use crate::signs::key_of;
use eggfall::app::App;
use eggfall::canvas::export::write_png;
use eggfall::canvas::{Canvas, Ink, Point, Rect, scatter};
use eggfall::catalog::{Origin, Playlist};
use eggfall::formats;
use eggfall::host::Jobs;
use eggfall::input::{Button, Device, Event, Key, PadButton};
use eggfall::level::Level;
use eggfall::rules::{Move, Route};
use eggfall::sound::Cue;
use eggfall::store::{SaveNotice, Store};
use eggfall::ui::{Destination, Options, Purpose, WatchMode};
use eggfall::world::World;
use tempfile::TempDir;

pub const EXAMPLE: &str = include_str!("../../levels/puzzles/example.in");
/// For `Game::keys`: one of the example's optimal runs.
pub const PERFECT_EXAMPLE: &str = "v>>>vvv<<<";
pub const FRAME: f64 = 1.0 / 60.0;
pub const REAL_TIME: Options =
    Options { step: false, speed: None, entropy: 7, full_screen: false, mute: false };
pub const TURNS: Options = Options { step: true, ..REAL_TIME };

/// The framebuffer of a phone of 390 by 664 points, and the dots in 40 of those.
pub const PHONE: Rect = Rect::new(0, 0, 195, 332);
pub const FINGER: i32 = 20;

const READING_SECONDS: f64 = 0.8;
/// In half seconds.
const LONGEST_WAIT: usize = 400;

thread_local! {
    /// The words that this test has found on any screen.
    static SEEN: RefCell<BTreeSet<String>> = RefCell::default();
    /// Counts its further games, so that each draws numbers of its own.
    static GAMES: Cell<u32> = Cell::default();
}

pub fn level(text: &str) -> Arc<Level> {
    let mut level = formats::read(text.as_bytes(), None).unwrap().level;
    level.about.name.get_or_insert_with(|| "test".into());
    Arc::new(level)
}

pub fn single(text: &str) -> Playlist {
    Playlist::single(Origin::Ready(level(text)), World::Meadow)
}

/// Saves what has changed in `store`, and returns the news of it.
pub fn save(store: &mut Store, jobs: &Jobs) -> Vec<SaveNotice> {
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
    pub home: Arc<TempDir>,
    options: Options,
    pub lines: Vec<String>,
    pub errors: Vec<String>,
    pub cues: Vec<Cue>,
}

impl Game {
    pub fn at(
        home: impl Into<Arc<TempDir>>,
        options: Options,
        screen: impl IntoIterator<Item = Destination>,
    ) -> Self {
        let mut game = Self::starting(home, false, options, screen);
        game.settle();
        game
    }

    /// With its first jobs still running.
    pub fn unsettled(options: Options, screen: impl IntoIterator<Item = Destination>) -> Self {
        Self::starting(TempDir::new().unwrap(), false, options, screen)
    }

    pub fn in_browser() -> Self {
        let mut game = Self::starting(TempDir::new().unwrap(), true, TURNS, None);
        game.settle();
        game
    }

    /// Another game on the same store and date: a second window, or this one after a kill.
    pub fn another(&self, screen: impl IntoIterator<Item = Destination>) -> Self {
        let options = Options { entropy: scatter(GAMES.replace(GAMES.get() + 1)), ..self.options };
        let mut game = Self::starting(Arc::clone(&self.home), self.host.is_page, options, screen);
        *game.host.today.lock().unwrap() = *self.host.today.lock().unwrap();
        game.settle();
        game
    }

    /// Takes the focus from `other`, and looks at the screen.
    pub fn focus_from(&mut self, other: &mut Self) -> &mut Self {
        other.send(Event::Focus(false));
        self.send(Event::Focus(true)).read()
    }

    fn starting(
        home: impl Into<Arc<TempDir>>,
        is_page: bool,
        options: Options,
        screen: impl IntoIterator<Item = Destination>,
    ) -> Self {
        let screens = [Destination::Title].into_iter().chain(screen).collect();
        let home = home.into();
        let mut host = TestHost::within(home.path());
        host.is_page = is_page;
        let host = Arc::new(host);
        let app = App::new(Jobs::new(host.clone()), options, screens);
        Self { app, host, home, options, lines: Vec::new(), errors: Vec::new(), cues: Vec::new() }
    }

    pub fn open(options: Options, screen: impl IntoIterator<Item = Destination>) -> Self {
        Self::at(TempDir::new().unwrap(), options, screen)
    }

    pub fn title() -> Self {
        Self::open(REAL_TIME, None)
    }

    pub fn playing(text: &str, options: Options) -> Self {
        Self::open(options, [Destination::Load(single(text), Purpose::Play)])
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

    /// Presses a key and keeps it down, on a system that repeats it 20 times a second after half a second.
    pub fn hold(&mut self, key: Key, seconds: f64) -> &mut Self {
        self.send(Event::KeyDown(key)).wait(seconds.min(0.5));
        for _ in 10..(20.0 * seconds) as u32 {
            self.send(Event::KeyRepeat(key)).wait(0.05);
        }
        self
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

    pub fn paste(&mut self, text: &str) -> &mut Self {
        self.send(Event::Pasted(text.into()))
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

    pub fn touch_at(&mut self, point: Point) -> &mut Self {
        self.send(Event::FingerDown(0, point)).send(Event::FingerUp(0))
    }

    /// Reads the screen, and puts a finger to words wherever they are.
    #[track_caller]
    pub fn touch(&mut self, words: &str) -> &mut Self {
        let place = self.read().place_of(words);
        self.touch_at(place.offset(2, 3))
    }

    pub fn resize(&mut self, screen: Rect) -> &mut Self {
        self.app.resize(screen, FINGER);
        self.settle();
        self
    }

    /// Goes on upright, by touch.
    pub fn on_a_phone(&mut self) -> &mut Self {
        self.app.expect(Device::Touch);
        self.resize(PHONE)
    }

    /// Gives the player time to see what is on the screen, as results and questions need.
    pub fn read(&mut self) -> &mut Self {
        self.wait(READING_SECONDS)
    }

    /// Reads the screen, and clicks on words wherever they are.
    #[track_caller]
    pub fn click(&mut self, words: &str) -> &mut Self {
        let place = self.read().place_of(words);
        self.click_at(place.offset(2, 3))
    }

    /// Clicks on an item that is one step on from the title or the results.
    #[track_caller]
    pub fn more(&mut self, item: &str) -> &mut Self {
        self.click("More…").click(item)
    }

    /// Clicks on an item of the title's "Files and editor".
    #[track_caller]
    pub fn workshop(&mut self, item: &str) -> &mut Self {
        self.click("Files and editor").click(item)
    }

    /// Takes the offer to resume the level's saved run.
    #[track_caller]
    pub fn resume(&mut self) -> &mut Self {
        self.expect("You left").choose("Resume")
    }

    /// Leaves a level through its menu.
    #[track_caller]
    pub fn leave(&mut self) -> &mut Self {
        self.tap(Key::Escape).choose("Leave")
    }

    /// Reads the screen, and chooses a menu's item with the arrows and Enter.
    #[track_caller]
    pub fn choose(&mut self, item: &str) -> &mut Self {
        self.select(item).tap(Key::Enter)
    }

    #[track_caller]
    pub fn select(&mut self, item: &str) -> &mut Self {
        self.walk_to(item, |game| game.tap(Key::Down))
    }

    #[track_caller]
    pub fn choose_by_pad(&mut self, item: &str) -> &mut Self {
        self.walk_to(item, |game| game.press_pad(&[PadButton::Down])).press_pad(&[PadButton::A])
    }

    #[track_caller]
    fn walk_to(&mut self, item: &str, step: fn(&mut Self) -> &mut Self) -> &mut Self {
        self.read();
        for _ in 0..LONGEST_MENU {
            if self.places_of(item).iter().any(|&(_, ink)| ink == Ink::Gold) {
                return self;
            }
            step(self);
        }
        self.fail(&format!("{item:?} is not in the menu"))
    }

    /// What the screen has drawn, with no transition over it.
    pub fn picture(&mut self) -> Canvas {
        self.app.end_transition();
        self.app.draw().clone()
    }

    /// The smallest rectangle around the basket.
    pub fn basket(&mut self) -> Rect {
        let picture = self.picture();
        let mut points = picture.area().points().filter(|&point| picture.get(point) == Ink::Basket);
        let first = points.next().expect("a basket is on the screen");
        let last = points.last().unwrap_or(first);
        Rect::new(first.x, first.y, last.x - first.x + 1, last.y - first.y + 1)
    }

    pub fn count(&mut self, ink: Ink) -> usize {
        self.picture().pixels().iter().filter(|&&pixel| pixel == ink).count()
    }

    /// Looking, here and below, never moves the game on.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        self.place_of(words);
        self
    }

    /// The words must have been seen earlier in the test, or a change of wording would pass.
    #[track_caller]
    pub fn expect_no(&mut self, words: &str) -> &mut Self {
        assert!(SEEN.with_borrow(|seen| seen.contains(words)), "{words:?} has never been seen");
        if !self.places_of(words).is_empty() {
            self.fail(&format!("{words:?} is on the screen"));
        }
        self
    }

    /// For a level's or a file's own name, which no rewording changes.
    pub fn shows_name(&mut self, name: &str) -> bool {
        !self.places_of(name).is_empty()
    }

    /// For the tests that do whatever the screen offers.
    pub fn offers(&mut self, words: &str) -> bool {
        !self.places_of(words).is_empty()
    }

    #[track_caller]
    pub fn wait_for(&mut self, words: &str) -> &mut Self {
        for _ in 0..LONGEST_WAIT {
            if !self.places_of(words).is_empty() {
                break;
            }
            self.wait(0.5);
        }
        self.expect(words)
    }

    #[track_caller]
    pub fn place_of(&mut self, words: &str) -> Point {
        match self.places_of(words).first() {
            Some(&(place, _)) => place,
            None => self.fail(&format!("{words:?} is not on the screen")),
        }
    }

    pub fn png(&mut self) -> Vec<u8> {
        let mut png = Vec::new();
        write_png(&self.picture(), self.app.palette(), NonZeroU8::MIN, &mut png).unwrap();
        png
    }

    #[track_caller]
    fn fail(&mut self, cause: &str) -> ! {
        let test = std::thread::current().name().unwrap_or_default().replace("::", "-");
        let file = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join(format!("{test}.png"));
        std::fs::write(&file, self.png()).unwrap();
        panic!("{cause}: see {}", file.display())
    }

    /// Wherever `words` stand in any one ink, or else in letters of twice the size.
    fn places_of(&mut self, words: &str) -> Vec<(Point, Ink)> {
        let picture = self.picture();
        let mut places = places_of(words, picture.area(), |point| picture.get(point));
        if places.is_empty() {
            let Rect { width, height, .. } = picture.area();
            let twice = |point: Point| Point::new(2 * point.x, 2 * point.y);
            let halved = Rect::new(0, 0, width / 2, height / 2);
            let found = places_of(words, halved, |point| picture.get(twice(point)));
            places.extend(found.into_iter().map(|(point, ink)| (twice(point), ink)));
        }
        if !places.is_empty() {
            SEEN.with_borrow_mut(|seen| seen.insert(words.into()));
        }
        places
    }
}
