//! A game with no window, whose frames are timed.

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use crate::reading::{LONGEST_MENU, places_of};
use crate::signs::key_of;
use cpu_time::ThreadTime;
use eggfall::app::App;
use eggfall::canvas::{Ink, Rect};
use eggfall::host::Jobs;
use eggfall::input::Event;
use eggfall::platform::DesktopHost;
use eggfall::ui::{Destination, Options};

const FRAME: f64 = 1.0 / 60.0;
/// Between frames, while jobs need the processor.
const PAUSE: Duration = Duration::from_millis(4);

pub struct Rig {
    app: App,
    frames: Vec<Duration>,
    /// The lines that say that a level was finished.
    pub results: usize,
}

pub fn jobs_in(home: &Path) -> Jobs {
    Jobs::new(Arc::new(DesktopHost::within(home)))
}

impl Rig {
    /// Opens `screen` over the title. Building the screens counts as part of the first frame.
    pub fn open(home: &Path, options: Options, screen: Option<Destination>) -> Self {
        let screens = [Destination::Title].into_iter().chain(screen).collect();
        let began = ThreadTime::now();
        let app = App::new(jobs_in(home), options, screens);
        let building = began.elapsed();
        let mut rig = Self { app, frames: Vec::new(), results: 0 };
        rig.frame([]);
        rig.frames[0] += building;
        rig
    }

    /// All that the window's thread does with the game between two pictures.
    pub fn frame(&mut self, events: impl IntoIterator<Item = Event>) -> &mut Self {
        let began = ThreadTime::now();
        events.into_iter().for_each(|event| self.app.handle(event));
        self.app.update(FRAME);
        let output = self.app.take_output();
        std::hint::black_box(self.app.draw());
        self.frames.push(began.elapsed());
        assert_eq!(output.errors, [""; 0]);
        self.results += output.lines.len();
        if self.app.is_busy() {
            std::thread::sleep(PAUSE);
        }
        self
    }

    /// Counts as part of the next frame, as in the window.
    pub fn resize(&mut self, screen: Rect) -> &mut Self {
        let began = ThreadTime::now();
        self.app.resize(screen, 20);
        let resizing = began.elapsed();
        *self.frame([]).frames.last_mut().unwrap() += resizing;
        self
    }

    pub fn wait(&mut self, seconds: f64) -> &mut Self {
        for _ in 0..(seconds / FRAME) as u32 {
            self.frame([]);
        }
        self
    }

    /// Runs frames until no job is left.
    pub fn settle(&mut self) -> &mut Self {
        while self.frame([]).app.is_busy() {}
        self
    }

    /// Taps a key a frame.
    pub fn keys(&mut self, keys: &str) -> &mut Self {
        for key in keys.chars().map(key_of) {
            self.frame([Event::KeyDown(key), Event::KeyUp(key)]);
        }
        self
    }

    /// Like `keys`, but lets each one's jobs end before the next.
    pub fn steps(&mut self, keys: &str) -> &mut Self {
        for sign in keys.chars() {
            self.keys(&sign.to_string()).settle();
        }
        self
    }

    pub fn shows(&mut self, words: &str) -> bool {
        let picture = self.settle().app.draw();
        !places_of(words, picture.area(), |it| picture.get(it)).is_empty()
    }

    /// Guards against timing another screen than the one that a row names.
    #[track_caller]
    pub fn expect(&mut self, words: &str) -> &mut Self {
        assert!(self.shows(words), "{words:?} is not on the screen");
        self
    }

    /// Walks down a menu to `item`, and takes it.
    pub fn choose(&mut self, item: &str) -> &mut Self {
        for _ in 0..LONGEST_MENU {
            let picture = self.settle().wait(0.8).app.draw();
            if places_of(item, picture.area(), |it| picture.get(it))
                .iter()
                .any(|it| it.1 == Ink::Gold)
            {
                return self.steps("\n");
            }
            self.keys("v");
        }
        panic!("{item:?} is not in the menu")
    }

    /// Leaves the frames so far out of the next report.
    pub fn begin(&mut self) -> &mut Self {
        self.settle().frames.clear();
        self
    }

    /// Prints a row for the frames since the last, once their jobs have ended.
    pub fn report(&mut self, work: &str) -> &mut Self {
        let mut frames = std::mem::take(&mut self.settle().frames);
        frames.sort();
        let [median, worst] =
            [frames.len() / 2, frames.len() - 1].map(|rank| frames[rank].as_secs_f64() * 1e3);
        println!("| {work} | {} | {median:.2} | {worst:.2} |", frames.len());
        self
    }
}
