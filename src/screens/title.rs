//! The first screen. Left alone, it goes into attract mode.

use super::scene::Shower;
use super::screen::{
    Context, Destination, Input, Intent, Next, Purpose, Reply, Screen, Tip, WatchMode,
};
use super::widgets::{
    Item, MEDAL_COUNTS_WIDTH, Menu, Pick, ROW_HEIGHT, draw_masthead, draw_medal_counts, draw_panel,
};
use crate::canvas::{Canvas, Ink, Point, Rect, SCREEN};
use crate::catalog::Playlist;
use crate::catalog::career::{self, Medals};
use crate::owner;
use crate::sound::{Music, Track};
use crate::world::World;

const IDLE_SECONDS: f64 = 10.0;
const MENU: Rect = Rect::new(74, 76, 172, 6 * ROW_HEIGHT);
const LOGO: Point = Point::new(SCREEN.width / 2, 28);

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Continue,
    Play,
    Puzzles,
    Daily,
    Endless,
    Seed,
    Open,
    Editor,
    Watch,
    Settings,
    Saves,
    Quit,
}

pub struct Title {
    menu: Menu<Choice>,
    shower: Shower,
    idle: f64,
    age: f64,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let (left, right) = items(context);
        let menu = Menu::in_two_columns(MENU, left, right);
        Self { menu, shower: Shower::new(world_reached(context)), idle: 0.0, age: 0.0 }
    }
}

/// None for a newcomer, who should see the list first.
fn level_to_continue(context: &Context) -> Option<usize> {
    let progress = &context.store.progress;
    career::next_to_play(progress).filter(|&place| place > 0 || progress.last_played.is_some())
}

fn world_reached(context: &Context) -> World {
    Playlist::built_in().at(level_to_continue(context).unwrap_or(0)).current().world
}

/// The two columns.
fn items(context: &Context) -> (Vec<Item<Choice>>, Vec<Item<Choice>>) {
    let daily = match context.store.progress.day(context.today()) {
        None => "",
        Some(_) if owner::try_goes_on(&context.store, context.today()) => "begun",
        Some(_) => "done",
    };
    let go_on = level_to_continue(context).map(|_| Item::new(Choice::Continue, "Continue"));
    let puzzles: Vec<_> = career::puzzles_solved(&context.store.progress).collect();
    let solved = match puzzles.iter().flatten().count() {
        0 => String::new(),
        solved => format!("{solved}/{}", puzzles.len()),
    };
    let modes = [
        Item::new(Choice::Play, "Play"),
        Item::new(Choice::Puzzles, "Puzzles").showing(solved),
        Item::new(Choice::Daily, "Daily level").showing(daily),
        Item::new(Choice::Endless, "Endless"),
        Item::new(Choice::Watch, "Watch"),
    ];
    let others = [
        (Choice::Open, "Open a file"),
        (Choice::Seed, "From a seed"),
        (Choice::Editor, "Editor"),
        (Choice::Settings, "Settings"),
    ];
    let saves = context.host().file_exchange().map(|_| (Choice::Saves, "Your saves"));
    let quit = context.host().abilities().can_quit.then_some((Choice::Quit, "Quit"));
    let others = others.into_iter().chain(saves).chain(quit);
    (
        go_on.into_iter().chain(modes).collect(),
        others.map(|(it, label)| Item::new(it, label)).collect(),
    )
}

impl Screen for Title {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if input != Input::FocusLost {
            self.idle = 0.0;
        }
        let choice = match self.menu.handle(input, context) {
            Some(Pick::Chosen(choice)) => choice,
            Some(Pick::Cancelled) if context.host().abilities().can_quit => {
                self.menu.select(Choice::Quit);
                return Next::Stay;
            }
            _ => return Next::Stay,
        };
        Next::Push(match choice {
            Choice::Continue => {
                let place = level_to_continue(context).unwrap_or(0);
                Destination::Load(Playlist::built_in().at(place), Purpose::Play)
            }
            Choice::Play => Destination::Levels,
            Choice::Puzzles => Destination::Puzzles,
            Choice::Daily => Destination::Daily,
            Choice::Endless => Destination::Endless,
            Choice::Seed => Destination::Seed,
            Choice::Open => Destination::FilePicker,
            Choice::Editor => Destination::NewLevel,
            Choice::Watch => {
                Destination::Load(Playlist::built_in(), Purpose::Watch(WatchMode::Loop))
            }
            Choice::Settings => Destination::Settings,
            Choice::Saves => Destination::Saves,
            Choice::Quit => return Next::Quit,
        })
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        // Another game, a file of saves or midnight may change any of this.
        let (left, right) = items(context);
        self.menu.follow_items(left, right);
        self.shower.set_world(world_reached(context));
        let shown = if self.is_moving(context) { seconds } else { 0.0 };
        self.shower.pass(shown, context);
        (self.age, self.idle) = (self.age + shown, self.idle + seconds);
        if self.idle < IDLE_SECONDS { Next::Stay } else { Next::Push(Destination::Attract) }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        self.shower.draw(canvas);
        draw_masthead(canvas, LOGO, self.age);
        // The last row is for Continue and the medals, which a newcomer lacks.
        let medals = Medals::of_campaign(&context.store.progress);
        let is_new = medals.total() == 0 && context.store.progress.last_played.is_none();
        let area = Rect { height: MENU.height - if is_new { ROW_HEIGHT } else { 0 }, ..MENU };
        draw_panel(canvas, area.inset(-3));
        canvas.fill(Rect { x: MENU.centre().x, width: 1, ..area.inset(2) }, Ink::Slate);
        self.menu.draw(canvas);
        if medals.total() > 0 {
            let left =
                Point::new(MENU.right() - MEDAL_COUNTS_WIDTH, MENU.bottom() - ROW_HEIGHT + 3);
            draw_medal_counts(canvas, left, medals);
        }
    }

    fn tips(&self, context: &Context) -> Vec<Tip> {
        let mut tips =
            vec![Tip::several(Intent::ARROWS, "choose"), Tip::new(Intent::Choose, "confirm")];
        tips.extend(context.full_screen().map(|_| Tip::new(Intent::FullScreen, "full screen")));
        tips
    }

    fn resume(&mut self, _reply: Option<Reply>, context: &mut Context) -> Next {
        self.idle = 0.0;
        self.update(0.0, context)
    }

    fn music(&self) -> Option<Music> {
        Some(Track::Title.into())
    }

    fn is_moving(&self, context: &Context) -> bool {
        context.focused && !context.settings().reduced_motion
    }
}
