//! The first screen. Left alone, it goes into attract mode.

use std::sync::Arc;

use super::screen::{
    Context, Destination, Input, Intent, Next, Purpose, Reply, Screen, Tip, WatchMode,
};
use super::widgets::{Item, MENU_INTENTS, Menu, Pick, ROW_HEIGHT, draw_panel};
use crate::canvas::{Backdrop, Canvas, Ink, Mood, Point, Rect, SCREEN, draw_logo, scatter};
use crate::catalog::Playlist;
use crate::level::{Basket, Egg, Field, Level, LevelError, Sight, Spot, Start, Tick};
use crate::round::{Metronome, SolvedLevel};
use crate::sound::{Music, Track};
use crate::world::World;

const IDLE_SECONDS: f64 = 10.0;
const MENU: Rect = Rect::new(118, 53, 84, 9 * ROW_HEIGHT);
const LOGO: Point = Point::new(SCREEN.width / 2, 26);

// Behind the menu the solver plays a light shower, as wide as the screen.
const CELL: i32 = 5;
const GROUND: i32 = 166;
const SHOWER_TICKS: Tick = 1200;
const SHOWER_SPEED: f64 = 9.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Play,
    Daily,
    Endless,
    Seed,
    Open,
    Editor,
    Watch,
    Settings,
    Quit,
}

pub struct Title {
    menu: Menu<Choice>,
    idle: f64,
    shower: SolvedLevel,
    metronome: Metronome,
    tick: Tick,
}

impl Title {
    pub fn new() -> Self {
        let items = [
            (Choice::Play, "Play"),
            (Choice::Daily, "Daily level"),
            (Choice::Endless, "Endless"),
            (Choice::Seed, "From a seed"),
            (Choice::Open, "Open a file"),
            (Choice::Editor, "Editor"),
            (Choice::Watch, "Watch"),
            (Choice::Settings, "Settings"),
            (Choice::Quit, "Quit"),
        ];
        let menu = Menu::new(MENU, items.map(|(choice, label)| Item::new(choice, label)).into());
        Self {
            menu,
            idle: 0.0,
            shower: shower().expect("the shower is a valid level"),
            metronome: Metronome::default(),
            tick: 0,
        }
    }
}

fn shower() -> Result<SolvedLevel, LevelError> {
    let width = (SCREEN.width / CELL) as u32;
    let field = Field::new(width, Basket::Double, Start::Free, Sight::Full)?;
    let eggs =
        (2..SHOWER_TICKS).step_by(3).map(|tick| Egg::new(tick, scatter(tick as u32) % width));
    Ok(SolvedLevel::new(Arc::new(Level::new(field, eggs.collect())?)))
}

impl Screen for Title {
    fn listens_for(&self) -> Vec<Intent> {
        MENU_INTENTS.into()
    }

    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if input != Input::FocusLost {
            self.idle = 0.0;
        }
        let choice = match self.menu.handle(input, context) {
            Some(Pick::Chosen(choice)) => choice,
            Some(Pick::Cancelled) => {
                self.menu.select(Choice::Quit);
                return Next::Stay;
            }
            _ => return Next::Stay,
        };
        Next::Push(match choice {
            Choice::Play => Destination::Levels,
            Choice::Daily => Destination::Daily,
            Choice::Endless => Destination::Endless,
            Choice::Seed => Destination::Seed,
            Choice::Open => Destination::Browser,
            Choice::Editor => Destination::NewLevel,
            Choice::Watch => {
                Destination::Load(Playlist::built_in(), Purpose::Watch(WatchMode::Loop))
            }
            Choice::Settings => Destination::Settings,
            Choice::Quit => return Next::Quit,
        })
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        if self.is_moving(context) {
            self.tick = (self.tick + self.metronome.advance(seconds, SHOWER_SPEED)) % SHOWER_TICKS;
        }
        self.idle += seconds;
        if self.idle < IDLE_SECONDS {
            return Next::Stay;
        }
        let playlist = Playlist::built_in().at(context.fresh_number() as usize);
        Next::Push(Destination::Load(playlist, Purpose::Watch(WatchMode::Attract)))
    }

    fn draw(&self, canvas: &mut Canvas, _context: &Context) {
        Backdrop::of(World::Meadow).draw(canvas, Mood::default());
        let cell = |spot: Spot| {
            let row = (spot.tick() - self.tick) as i32;
            Rect::new(spot.column() as i32 * CELL, GROUND - CELL * (row + 1), CELL, CELL)
        };
        let in_view =
            self.shower.level.eggs_landing(self.tick..=self.tick + (GROUND / CELL) as Tick);
        in_view.iter().for_each(|&egg| canvas.fill(cell(egg), Ink::Egg));
        let basket = cell(self.shower.optimal.route().spot_at(self.tick));
        canvas.fill(Rect { width: 2 * CELL, ..basket }, Ink::Basket);
        draw_logo(canvas, LOGO, 0.0);
        draw_panel(canvas, MENU.inset(-3));
        self.menu.draw(canvas);
    }

    fn tips(&self, _context: &Context) -> Vec<Tip> {
        vec![
            Tip::upright("choose"),
            Tip::new(Intent::Choose, "confirm"),
            Tip::new(Intent::FullScreen, "full screen"),
        ]
    }

    fn resume(&mut self, _reply: Option<Reply>, _context: &mut Context) {
        self.idle = 0.0;
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Title.into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && !context.settings().reduced_motion
    }
}
