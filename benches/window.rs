//! What the window does between two frames, on a tiny level and on a huge one.
//!
//! `EGGFALL_HUGE=FILE cargo bench --bench window` takes the huge level from a file. Otherwise it
//! is 330,000 scattered eggs on a field of 600 columns by ten million rows.

use std::fmt;
use std::sync::atomic::AtomicU64;
use std::sync::{Arc, LazyLock};

use divan::Bencher;
use eggfall::canvas::scatter;
use eggfall::formats;
use eggfall::input::Key;
use eggfall::level::{Basket, Egg, Field, Level, Sight, Start};
use eggfall::play::{Adviser, Playlist, Source, Stage};
use eggfall::rules::State;
use eggfall::screens::{App, Destination, Event, Options, Programme, Purpose};
use eggfall::store::{Folders, Store};

fn main() {
    divan::main();
}

#[derive(Clone, Copy)]
struct Case(&'static str, &'static LazyLock<Arc<Stage>>);

impl fmt::Display for Case {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.0)
    }
}

static EXAMPLE: LazyLock<Arc<Stage>> = LazyLock::new(|| {
    let parsed = formats::read(&include_bytes!("../levels/puzzles/example.in")[..], None).unwrap();
    Arc::new(Stage::new(Arc::new(parsed.level)))
});

static HUGE: LazyLock<Arc<Stage>> = LazyLock::new(|| {
    let source = std::env::var_os("EGGFALL_HUGE").map_or_else(
        || {
            let field = Field::new(600, Basket::Double, Start::At(0), Sight::Full).unwrap();
            let eggs = (0..330_000).map(|egg| {
                Egg::new((scatter(2 * egg) % 10_000_000).into(), scatter(2 * egg + 1) % 600)
            });
            Source::Ready(Arc::new(Level::new(field, eggs.collect()).unwrap()))
        },
        |path| Source::File(path.into(), None),
    );
    Arc::new(Stage::load(source, &AtomicU64::new(0)).unwrap())
});

static CASES: [Case; 2] = [Case("example", &EXAMPLE), Case("huge", &HUGE)];

/// Ticks all over the level, so that nothing stays in the cache.
fn ticks(stage: &Stage) -> impl FnMut() -> u64 + use<> {
    let (mut seed, last_tick) = (0, stage.level.last_tick());
    move || {
        seed += 1;
        u64::from(scatter(seed)) % last_tick
    }
}

/// The best moves, the meter and a screen's height of route, from a new place each time.
#[divan::bench(args = CASES, sample_count = 5000)]
fn hint(bencher: Bencher<'_, '_>, Case(_, stage): Case) {
    let (mut adviser, mut tick) = (Adviser::new(Arc::clone(stage)), ticks(stage));
    bencher.with_inputs(|| stage.optimal.state_at(tick())).bench_local_values(|state: State| {
        (adviser.hint(state), adviser.route(state.basket(), state.now() + 50))
    });
}

#[divan::bench(args = CASES, sample_count = 5000)]
fn seek(bencher: Bencher<'_, '_>, Case(_, stage): Case) {
    bencher.with_inputs(ticks(stage)).bench_local_values(|tick| stage.optimal.state_at(tick));
}

/// A whole frame with the route hint on: updating, and composing every pixel.
#[divan::bench(args = CASES, sample_count = 1000)]
fn play_frame(bencher: Bencher<'_, '_>, Case(_, stage): Case) {
    frames(bencher, stage, Purpose::PLAY, &[Key::Char('h'), Key::Char('h'), Key::Right]);
}

/// The same while watching at top speed, when every frame shows another part of the level.
#[divan::bench(args = CASES, sample_count = 1000)]
fn watch_frame(bencher: Bencher<'_, '_>, Case(_, stage): Case) {
    frames(bencher, stage, Purpose::Watch(Programme::Loop), &[Key::Up; 40]);
}

fn frames(bencher: Bencher<'_, '_>, stage: &Arc<Stage>, purpose: Purpose, keys: &[Key]) {
    let home = tempfile::TempDir::new().unwrap();
    let options =
        Options { step: true, speed: None, today: || jiff::civil::date(2027, 1, 1), entropy: 0 };
    let screen = Destination::Open(
        Arc::clone(stage),
        Playlist::single(Arc::clone(&stage.level), 0),
        purpose,
    );
    let mut app = App::new(Store::open(&Folders::within(home.path())), options, vec![screen]);
    keys.iter()
        .flat_map(|&key| [Event::KeyDown(key), Event::KeyUp(key)])
        .for_each(|event| app.handle(event));
    bencher.bench_local(|| {
        app.update(1.0 / 60.0);
        app.take_output();
        app.draw().pixels()[0]
    });
}
