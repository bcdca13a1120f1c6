//! The first screen, which leads with playing. Left alone, it goes into attract mode.

use crate::canvas::{Canvas, Rect};
use crate::catalog::{journey, puzzles};

use crate::scene::Shower;
use crate::sound::{Music, Track};

use crate::store::Cutscene;
use crate::ui::widgets::{Item, Menu, draw_game_title, draw_panel};
use crate::ui::{Context, Destination, Input, Intent, KeyHint, Next, Reply, Screen};
use crate::world::World;

const IDLE_SECONDS: f64 = 10.0;
const RUN_WAITING: &str = "run waiting";

pub struct Title {
    menu: Menu<Self>,
    shower: Shower,
    idle: f64,
    age: f64,
}

impl Title {
    pub fn new(context: &Context) -> Self {
        let shower = Shower::new(world_reached(context), context.viewport);
        let menu = Menu::new(items(context)).on_cancel(|_, context| {
            if context.host().abilities().can_quit {
                Next::Push(Destination::More { selects_quit: true })
            } else {
                Next::Stay
            }
        });
        Self { menu, shower, idle: 0.0, age: 0.0 }
    }
}

fn world_reached(context: &Context) -> World {
    journey::next_to_play(&context.store.progress).map_or(World::Night, |stop| stop.world)
}

fn items(context: &Context) -> Vec<Item<Title>> {
    let store = &context.store;
    let mut items = vec![journey_item(context)];
    let puzzles_solved = match puzzles::count_solved(&store.progress) {
        0 => String::new(),
        solved => format!("{solved} solved"),
    };
    let endless = if store.waiting_endless_game().is_some() { RUN_WAITING } else { "" };
    let more = if super::more::needs_backup(context) { "back up" } else { "" };
    items.extend([
        Item::opening("Puzzles", || Destination::Puzzles).showing(puzzles_solved),
        Item::opening("Daily", || Destination::Daily).showing(daily_status(context)),
        Item::new("Endless", |_, context| Next::Push(Destination::endless(context)))
            .showing(endless),
        Item::opening("Two players", || Destination::TwoPlayers),
        Item::opening("Files and editor", || Destination::Workshop),
        Item::opening("More…", || Destination::More { selects_quit: false }).showing(more),
    ]);
    items
}

fn journey_item(context: &Context) -> Item<Title> {
    let continuing = Item::opening("Continue", || Destination::Map);
    if journey::waiting_run(&context.store).is_some() {
        return continuing.showing(RUN_WAITING);
    }
    let progress = &context.store.progress;
    match journey::next_to_play(progress) {
        Some(stop) if progress.story.seen.contains(&Cutscene::Opening) => {
            continuing.showing(stop.level.about.name.as_deref().unwrap_or_default())
        }
        _ => Item::opening("Play", || Destination::Map),
    }
}

fn daily_status(context: &Context) -> &'static str {
    let today = context.today();
    let progress = &context.store.progress;
    let is_level_done = progress.day(today).is_some() && !context.store.is_try_waiting(today);
    let is_puzzle_done = progress.puzzle_day(today).is_some_and(|day| day.routes_left() == 0);
    if context.store.is_try_waiting(today) {
        RUN_WAITING
    } else if is_level_done && is_puzzle_done {
        "done"
    } else if is_level_done || is_puzzle_done {
        "1 of 2 done"
    } else if progress.has_played_on(today) {
        "begun"
    } else {
        ""
    }
}

impl Screen for Title {
    fn handle(&mut self, input: Input, context: &mut Context) -> Next {
        if input != Input::FocusLost {
            self.idle = 0.0;
        }
        match self.menu.handle(input, context) {
            Some(action) => action.run(self, context),
            None => Next::Stay,
        }
    }

    fn update(&mut self, seconds: f64, context: &mut Context) -> Next {
        // Another game, a file of saves or midnight may change any of this.
        self.menu.set_items(items(context));
        self.shower.set_world(world_reached(context));
        let shown = if self.is_moving(context) { seconds } else { 0.0 };
        self.shower.pass(shown, context);
        self.age += shown;
        self.idle += seconds;
        if self.idle < IDLE_SECONDS { Next::Stay } else { Next::Push(Destination::Attract) }
    }

    fn draw(&self, canvas: &mut Canvas, context: &Context) {
        let viewport = context.viewport;
        let mut area = context.viewport.body.narrowed(4);
        self.shower.draw(canvas);
        let game_title = if viewport.is_narrow() { 76 } else { 66 };
        let spare = |columns| area.height - game_title - self.menu.height(columns, viewport) - 9;
        let columns = if spare(1) < 0 && !viewport.is_narrow() { 2 } else { 1 };
        let spare = spare(columns).max(0);
        let height = self.menu.height(columns, viewport);
        area.take_top(spare / 3);
        draw_game_title(canvas, &mut area.take_top(game_title), self.age);
        area.take_top(3 + spare / 8);
        let menu = Rect {
            height: height.min(area.height - 4),
            ..area.middle(140 * columns as i32, area.height)
        };
        draw_panel(canvas, menu.inset(-3));
        self.menu.draw(canvas, menu, viewport);
    }

    fn key_hints(&self, context: &Context) -> Vec<KeyHint> {
        let mut key_hints =
            vec![KeyHint::up_down("choose"), KeyHint::keys_only(Intent::Choose, "confirm")];
        if context.full_screen().is_some() {
            key_hints.push(KeyHint::keys_only(Intent::FullScreen, "full screen"));
        }
        key_hints
    }

    fn on_return(&mut self, _reply: Option<Reply>, context: &mut Context) -> Next {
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
